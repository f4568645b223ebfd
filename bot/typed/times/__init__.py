"""When a tournament starts, and in which time zone."""
