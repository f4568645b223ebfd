"""Answering people, and keeping tables, hands and pings current whatever Discord does."""
