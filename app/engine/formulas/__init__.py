"""Arithmetic that the rules, the pages' previews and the bots share."""
