"""What every seat reads alike, and a spectator too: the paper, and after the war the chronicle."""
