"""The running program."""

__all__: list[str] = []
