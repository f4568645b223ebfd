"""Match records: a match as plain text. docs/records.md has the format."""

VERSION = 1
MAX_BYTES = 5_000_000
