"""Copies of the SQLite file: making them, keeping them for a time, and putting one back."""
