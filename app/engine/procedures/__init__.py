"""Routines that more than one rule carries out."""
