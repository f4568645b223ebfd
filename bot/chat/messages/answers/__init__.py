"""The first response to an interaction."""
