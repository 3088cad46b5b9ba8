"""Skywatch, a play-by-post host for a secret war against an alien invasion."""
