"""Development tools that stay out of the wheel: the stand-in, the gallery and the benchmarks."""
