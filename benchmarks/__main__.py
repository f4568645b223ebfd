"""`python -m benchmarks [NAME…]`: every figure in docs/performance.md."""

import asyncio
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
from benchmarks.parts.servers import servers
from benchmarks.parts.starting import starting
from benchmarks.parts.stored import stored
from benchmarks.parts.thinking import think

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
QUICK = Scale(0.02, 0.02)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def main(
    names: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None,
    runs: Annotated[int, typer.Option(min=1, help="How often to run each part.")] = 3,
    size: Annotated[float, typer.Option(min=0.02, max=1, help="A share of the tables.")] = 1,
    quick: Annotated[bool, typer.Option("--quick", help="Only try the harness.")] = False,
) -> None:
    """Measures the real process against a stand-in for Discord, as a median and a range."""
    if unknown := [name for name in names or () if name not in PARTS]:
        raise typer.BadParameter(f"{unknown[0]} is not one of {', '.join(PARTS)}")
    print(hardware())
    if quick:
        print("A quick run is a fiftieth of the size described, so its figures prove nothing.")
    elif size < 1:
        print(f"This run has {size:.0%} of the tables, servers and stored matches described.")
    scale = QUICK if quick else Scale(size)
    for name in names or PARTS:
        print(f"\n{name}: {PARTS[name].__doc__}\n", flush=True)
        with Others() as others:
            measured = [asyncio.run(_run(PARTS[name], scale)) for _ in range(runs)]
        print(*summary.table(measured), sep="\n")
        print(f"\n{others.warning or 'Nothing else was using the cores.'}", flush=True)


async def _run(part: Part, scale: Scale) -> list[Figure]:
    return [figure async for figure in part(scale)]


if __name__ == "__main__":
    app()
