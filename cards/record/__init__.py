"""Match records: a match as plain text. docs/records.md has the format."""

VERSION = 2
"""Version 2 adds the `sit` line. A record without one is written as version 1."""
STANDING_IN = "# by the house"
MAX_BYTES = 5_000_000
