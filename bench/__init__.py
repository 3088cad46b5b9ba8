"""The speed goals, measured. `make bench` runs them all."""
