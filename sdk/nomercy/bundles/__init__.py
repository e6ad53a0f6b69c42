"""From what a user names as a bot to a checked, stored form. No bot code runs here."""
