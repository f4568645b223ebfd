"""A tournament in Discord: its live message, and its threads."""
