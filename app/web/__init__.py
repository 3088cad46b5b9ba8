"""Thin routes, by audience."""
