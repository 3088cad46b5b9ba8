"""Pages for whoever runs a campaign: its GM, or its host."""
