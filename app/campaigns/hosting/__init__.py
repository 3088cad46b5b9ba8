"""What a host may do in place of a GM. None of it shows a secret, and all of it is announced."""
