"""The parts of `python -m benchmarks`. Each takes a `Scale`, and yields `Figure`s."""
