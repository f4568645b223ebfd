"""One part's runs as a table: each figure's median and range, and its verdict."""

from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.parts.figures import Figure


def table(runs: Sequence[Sequence[Figure]]) -> Iterator[str]:
    """Yields the lines of a Markdown table, with a row for each figure."""
    yield _row("Figure", "Measured", "Target", "")
    yield _row(*["---"] * 4)
    for figures in zip(*runs, strict=True):
        yield _row(figures[0].name, *_judged(figures))


def _judged(figures: Sequence[Figure]) -> tuple[str, str, str]:
    if (target := figures[0].target) is None:
        return _spread(figures), "", ""
    missed = sum(not target.allows(float(each.value)) for each in figures)
    verdict = "met" if not missed else "**missed**"
    if 0 < missed < len(figures):
        verdict += f" in {missed} of {len(figures)}"
    return _spread(figures), target.text(figures[0].unit), verdict


def _spread(figures: Sequence[Figure]) -> str:
    values, unit = [each.value for each in figures], figures[0].unit
    numbers = [value for value in values if not isinstance(value, str)]
    if len(numbers) < len(values):
        return "; ".join(dict.fromkeys(v if isinstance(v, str) else unit.format(v) for v in values))
    low, middle, high = map(unit.format, (min(numbers), median(numbers), max(numbers)))
    return middle if low == high else f"{middle} ({low} to {high})"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
