"""What people do with a campaign. Each function is one transaction."""
