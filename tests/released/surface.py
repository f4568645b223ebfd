"""What a release offers by name, in a form that can be kept and compared."""

import json
import tomllib
from pathlib import Path
from typing import get_args

import aiohttp
import typer
from prometheus_client.parser import text_string_to_metric_families
from typer.testing import CliRunner

from bot.cli import app
from testbed.standin.process import Bot, free_port
from testbed.standin.server import StandIn

SLASH_FACTS = (
    "type",
    "required",
    "min_value",
    "max_value",
    "autocomplete",
    "default_member_permissions",
)


def version():
    """The checkout's own, since an editable install keeps the one that it was made with."""
    project = Path(__file__).parents[2] / "pyproject.toml"
    return tomllib.loads(project.read_text("utf-8"))["project"]["version"]


def slash_commands(hall):
    """Every command, option and choice that Discord was told of, by its path."""
    registration = next(r for r in hall.sim.http_requests if r.method == "PUT")
    return dict(_flattened(registration.json))


def _flattened(entries, parent=""):
    for entry in entries:
        path = f"{parent} {entry['name']}".strip()
        yield path, {fact: entry.get(fact) for fact in SLASH_FACTS if fact in entry}
        yield from ((f"{path}={choice['value']}", {}) for choice in entry.get("choices", ()))
        yield from ((f"{path}#{kind}", {}) for kind in entry.get("channel_types", ()))
        yield from _flattened(entry.get("options", ()), path)


def command_line():
    """Every subcommand and flag. An argument is known by its place."""
    found = {}
    for name, command in typer.main.get_command(app).commands.items():
        found[name] = {}
        for place, parameter in enumerate(command.params, 1):
            flags = [flag for flag in parameter.opts + parameter.secondary_opts if flag[0] == "-"]
            for path in (f"{name} {flag}" for flag in flags or [f"<{place}>"]):
                found[path] = {
                    "type": _type_name(parameter.type_descriptor.annotation),
                    "required": parameter.required,
                    "repeats": parameter.multiple or parameter.nargs == -1,
                }
    return found


def _type_name(annotation):
    """Of a list, that of its items."""
    return (*get_args(annotation), annotation)[0].__name__


async def metrics(folder):
    """What the real process serves."""
    port = free_port()
    async with StandIn() as discord, aiohttp.ClientSession() as session:
        bot = Bot(discord, folder, METRICS_PORT=str(port))
        try:
            await bot.start()
            text = await (await session.get(f"http://127.0.0.1:{port}/metrics")).text()
        finally:
            await bot.kill()
    families = text_string_to_metric_families(text)
    ours = (f for f in families if f.name.startswith("ochos_") and not f.name.endswith("_created"))
    return {family.name: {"type": family.type} for family in ours}


def replayed(record):
    result = CliRunner().invoke(app, ["replay", "--json", str(record)])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
