"""Generating and checking maps."""
