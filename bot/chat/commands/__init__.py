"""Slash commands and taps, each turned into a command for the service."""
