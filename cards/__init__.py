"""The two games as pure values: no clock, no I/O and no randomness of their own."""

__all__: list[str] = []
