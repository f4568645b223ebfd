"""A message that keeps itself current: its routes, its retries, and whose turn it is to send."""
