"""Keeps tables and hands up to date, in the background, whatever Discord does."""
