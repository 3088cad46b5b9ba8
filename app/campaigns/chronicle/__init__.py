"""The story of a war that is over, when nothing is secret any more."""
