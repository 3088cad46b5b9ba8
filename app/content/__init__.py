"""Rulesets, as TOML."""
