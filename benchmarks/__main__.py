"""`python -m benchmarks [NAME…]`: every figure in docs/performance.md."""

import asyncio
import subprocess
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import summary
from benchmarks.machine import Others, hardware
from benchmarks.parts.alone import engine, picture
from benchmarks.parts.figures import Figure, Part, Scale
from benchmarks.parts.memory import memory
from benchmarks.parts.moves import cpu, ten, thousand, tokenless
from benchmarks.parts.overload import overload, overload_half
from benchmarks.parts.processes import postgres
from benchmarks.parts.ramp import ramp
from benchmarks.parts.rig import RELEASE
from benchmarks.parts.servers import servers
from benchmarks.parts.starting import starting
from benchmarks.parts.stored import stored
from benchmarks.parts.thinking import think
from testbed.standin.process import ROOT

PARTS: dict[str, Part] = {
    part.__name__: part
    for part in (
        engine,
        picture,
        cpu,
        think,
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
COMPARABLE = ("cpu", "think", "thousand", "tokenless", "ramp", "servers", "memory")
"""These need nothing of a release but that it plays."""
QUICK = Scale(0.02, 0.02)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def main(
    names: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None,
    runs: Annotated[int, typer.Option(min=1, help="How often to run each part.")] = 3,
    against: Annotated[
        str | None, typer.Option(metavar="REVISION", help="Run that commit's bot too, by turns.")
    ] = None,
    size: Annotated[float, typer.Option(min=0.02, max=1, help="A share of the tables.")] = 1,
    quick: Annotated[bool, typer.Option("--quick", help="Only try the harness.")] = False,
) -> None:
    """Measures the real process against a stand-in for Discord, as a median and a range."""
    known = COMPARABLE if against else tuple(PARTS)
    if unknown := [name for name in names or () if name not in known]:
        raise typer.BadParameter(f"{unknown[0]} is not one of {', '.join(known)}")
    with tempfile.TemporaryDirectory(prefix="ochos-release-") as folder:
        release = _unpacked(against, Path(folder)) if against else None
        print(hardware())
        if quick:
            print("A quick run is a fiftieth of the size described, so its figures prove nothing.")
        elif size < 1:
            print(f"This run has {size:.0%} of the tables, servers and stored matches described.")
        for name in names or known:
            print(f"\n{name}: {PARTS[name].__doc__}\n", flush=True)
            with Others() as others:
                now, then = _by_turns(PARTS[name], QUICK if quick else Scale(size), runs, release)
            print(*summary.table(now, then, against or ""), sep="\n")
            print(f"\n{others.warning or 'Nothing else was using the cores.'}", flush=True)


def _unpacked(revision: str, folder: Path) -> Path:
    command = (
        "git",
        "archive",
        "--format=zip",
        "--end-of-options",
        revision,
        "bot",
        "cards",
        "render",
    )
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        raise typer.BadParameter(f"git has no release at {revision}")
    zipfile.ZipFile(BytesIO(archive.stdout)).extractall(folder)
    return folder


def _by_turns(
    part: Part, scale: Scale, runs: int, release: Path | None
) -> tuple[list[summary.Run], list[summary.Run]]:
    """Each goes first in every other run, so that a machine that is slowing favours neither."""
    now, then = list[summary.Run](), list[summary.Run]()
    order = [(now, None), (then, release)] if release else [(now, None)]
    for _ in range(runs):
        for found, code in order:
            found.append(asyncio.run(_run(part, scale, code)))
        order.reverse()
    return now, then


async def _run(part: Part, scale: Scale, release: Path | None) -> list[Figure]:
    RELEASE.set(release)
    return [figure async for figure in part(scale)]


if __name__ == "__main__":
    app()
