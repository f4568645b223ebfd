"""Connecting to Discord, its events, registering commands, and checking that all is well."""
