"""Each slash command: its name, options and description."""
