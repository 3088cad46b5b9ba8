"""The rules of the war, as pure functions. The doors are in `turn`."""
