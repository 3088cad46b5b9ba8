"""Players that see only their desk and give ordinary orders."""
