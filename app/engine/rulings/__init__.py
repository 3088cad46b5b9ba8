"""What the GM can change by fiat. Each is a `Ruling`, given with its reason."""
