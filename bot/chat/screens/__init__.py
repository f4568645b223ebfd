"""What each message says and offers: pure functions from a room to a `Screen`."""
