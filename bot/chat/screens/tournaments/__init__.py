"""What a tournament shows: its board, its standings, its controls and its pings."""
