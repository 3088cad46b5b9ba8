"""Generating, checking, reading and writing maps."""
