"""Runs tournaments: commits them, takes commands for them, and keeps their rooms in step."""
