"""Reads a slash command that was typed or pasted whole, as Discord's own message box does."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from discord import AppCommandOptionType as Kind
from simcord import SetupError
from simcord.interactions import command_leaves, parse_option_input

from render.words import Words

Json = dict[str, Any]
Mentions = Mapping[Kind, Mapping[str, object]]
"""The people, channels and roles that an option can name, by their names in lower case."""

AROUND = "` \t\n"
"""The bot writes commands in backticks, which may be copied with them."""
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Mistyped(Exception):
    """Its text is for whoever typed the command."""


def is_command(text: str) -> bool:
    return text.lstrip(AROUND).startswith("/")


def read_command(
    text: str, commands: Iterable[Json], mentions: Mentions, say: Words
) -> tuple[str, dict[str, object]]:
    """Returns the command's name and its options. Raises `Mistyped`."""
    words = text.strip(AROUND).removeprefix("/").split()
    for path, command in (leaf for root in commands for leaf in command_leaves(root)):
        if [word.lower() for word in words[: len(path)]] == path:
            name, options = " ".join(path), command.get("options") or []
            try:
                return name, _values(" ".join(words[len(path) :]), options, mentions)
            except ValueError:
                usage = " ".join([f"/{name}", *map(_usage, options)])
                raise Mistyped(say("That was not sent. It goes: `{usage}`", usage=usage)) from None
    raise Mistyped(say("You have no such command. Type `/` to see yours."))


def _values(text: str, options: list[Json], mentions: Mentions) -> dict[str, object]:
    """Words before the first `name:` go to the options that are not named, in order."""
    unfilled = {option["name"]: option for option in options}
    names = "|".join(map(re.escape, unfilled))
    bare, *named = re.split(rf"(?:^| )({names}):", text, flags=re.IGNORECASE)
    values = {}
    for name, typed in zip(map(str.lower, named[::2]), named[1::2], strict=True):
        if name not in unfilled or (value := _value(typed, unfilled.pop(name), mentions)) is None:
            raise ValueError(name)
        values[name] = value
    words = bare.split()
    for name, option in unfilled.items():
        for length in range(len(words), 0, -1):
            if (value := _value(" ".join(words[:length]), option, mentions)) is not None:
                values[name], words = value, words[length:]
                break
    if words or any(option.get("required") and option["name"] not in values for option in options):
        raise ValueError(text)
    return values


def _value(typed: str, option: Json, mentions: Mentions) -> object | None:
    """Reads a typed value, or returns None if the option cannot take it."""
    typed, kind = typed.strip(), Kind(option["type"])
    if kind in mentions:
        return mentions[kind].get(typed.lower().lstrip("@#"))
    if kind is Kind.boolean:
        return TRUTHS.get(typed.lower())
    for choice in option.get("choices") or ():
        names = (
            choice["name"],
            choice["value"],
            *(choice.get("name_localizations") or {}).values(),
        )
        if typed.lower() in (str(name).lower() for name in names):
            typed = str(choice["value"])
    try:
        return parse_option_input("", option, typed) if typed else None
    except SetupError:
        return None


def _usage(option: Json) -> str:
    choices = "|".join(str(choice["value"]) for choice in option.get("choices") or ())
    if Kind(option["type"]) is Kind.boolean:
        choices = "true|false"
    elif option.get("min_value") is not None and option.get("max_value") is not None:
        choices = f"{option['min_value']}-{option['max_value']}"
    usage = f"{option['name']}:{choices or '…'}"
    return usage if option.get("required") else f"[{usage}]"
