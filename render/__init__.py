"""What a view looks and reads like. Knows nothing of Discord."""

__all__: list[str] = []
