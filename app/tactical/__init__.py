"""Battles played figure by figure. It knows nothing of the campaign or the web."""
