"""Failures that every layer may meet."""


class Unavailable(Exception):
    """The database cannot be read or written just now."""


class Unusable(Exception):
    """The database cannot be opened. The message is one line for the host, with no secret in it."""
