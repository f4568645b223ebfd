"""A tournament as a value, and every change to it as a pure function."""
