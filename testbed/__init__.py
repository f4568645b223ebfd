"""What tests and benchmarks share: a stand-in for Discord, the soak, scenes, a browser."""
