"""`python -m benchmarks [NAME…]`: every figure in docs/performance.md."""

import asyncio
import platform
import re
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import psutil
import typer

from benchmarks.parts.alone import engine, picture
from benchmarks.parts.figures import Figure, Part, Scale
from benchmarks.parts.memory import memory
from benchmarks.parts.moves import cpu, ten, thousand, tokenless
from benchmarks.parts.overload import overload, overload_half
from benchmarks.parts.processes import postgres
from benchmarks.parts.ramp import ramp
from benchmarks.parts.servers import servers
from benchmarks.parts.starting import starting
from benchmarks.parts.stored import stored

PARTS: dict[str, Part] = {
    part.__name__: part
    for part in (
        engine,
        picture,
        cpu,
        ten,
        thousand,
        tokenless,
        starting,
        stored,
        ramp,
        overload,
        overload_half,
        postgres,
        servers,
        memory,
    )
}
QUICK = Scale(0.02)
HEADING = f"| {'Figure':<66} | {'Measured':>11} | {'Target':<19} | {'':<10} |\n|---|--:|---|---|"

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def main(
    names: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None,
    size: Annotated[float, typer.Option(min=0.02, max=1, help="Shrinks counts and times.")] = 1,
    quick: Annotated[bool, typer.Option("--quick", help="Only try the harness.")] = False,
) -> None:
    """Measures the real process against a stand-in for Discord. All parts take about 25 minutes."""
    if unknown := [name for name in names or () if name not in PARTS]:
        raise typer.BadParameter(f"{unknown[0]} is not one of {', '.join(PARTS)}")
    print(hardware())
    if quick:
        print("A quick run is a fiftieth of the size described, so its figures prove nothing.")
    elif size < 1:
        print(f"This run is {size:.0%} of the size described.")
    began, figures = time.monotonic(), []
    for name in names or PARTS:
        print(f"\n{name}: {PARTS[name].__doc__}\n\n{HEADING}", flush=True)
        figures += asyncio.run(_report(PARTS[name], QUICK if quick else Scale(size)))
        print(f"\nLoad average at its end: {psutil.getloadavg()[0]:.1f}")
    verdicts = [figure.met for figure in figures]
    minutes = (time.monotonic() - began) / 60
    print(f"\n{verdicts.count(True)} met, {verdicts.count(False)} missed, in {minutes:.1f} minutes")


async def _report(part: Part, scale: Scale) -> list[Figure]:
    figures = []
    async for figure in part(scale):
        print(figure, flush=True)
        figures.append(figure)
    return figures


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())[0]
    return (
        f"{processor}, {psutil.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB; {platform.system()}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}; "
        f"load {psutil.getloadavg()[0]:.1f} at the start"
    )


if __name__ == "__main__":
    app()
