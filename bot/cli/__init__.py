"""The `ochos` subcommands, and the wiring of clock, store, background and load."""

from bot.cli.subcommands import app, main

__all__ = ["app", "main"]
