"""The world as plain models, with no behaviour beyond look-ups."""
