"""Tables, and loading and saving a world."""
