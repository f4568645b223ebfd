"""One part's runs as a table: each figure's median and range, and its verdict."""

from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.parts.figures import TIMES, Figure, Target

Run = Sequence[Figure]


def table(runs: Sequence[Run], earlier: Sequence[Run] = (), revision: str = "") -> Iterator[str]:
    """`earlier` has the revision's run beside each of `runs`, so a ratio is of neighbours."""
    beside = (f"At {revision}", "Over that", "Target", "") if earlier else ()
    yield _row("Figure", "Measured", "Target", "", *beside)
    yield _row(*["---"] * (4 + len(beside)))
    for place, figures in enumerate(zip(*runs, strict=True)):
        cells = [figures[0].name, *_judged(figures)]
        if earlier:
            then = [run[place] for run in earlier]
            cells += [_spread(then), *_compared(figures, then)]
        yield _row(*cells)


def _compared(now: Sequence[Figure], then: Sequence[Figure]) -> tuple[str, str, str]:
    if (better := now[0].better) is None:
        return "", "", ""
    pairs = zip(now, then, strict=True)
    ratios = (float(new.value) / float(old.value) for new, old in pairs)
    return _judged([Figure("", ratio, TIMES, Target(better, 1)) for ratio in ratios])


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
