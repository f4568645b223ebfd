"""Makes the commands that a message names into ones that can be tapped."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import discord

_NAMED = re.compile(r"(?<!\\)`/([a-z-]+(?: [a-z-]+)?)( [^`\n]+)?`")
"""Matches a command in backticks, and what follows its name. A player's backticks are escaped."""


class CommandLinks:
    def __init__(self) -> None:
        self._ids: dict[str, str] = {}

    def learn(self, registered: Iterable[Mapping[str, Any]]) -> None:
        """Takes the commands as Discord lists them. A subcommand has its group's id."""
        subcommand = discord.AppCommandOptionType.subcommand.value
        for command in registered:
            name, options = command["name"], command.get("options") or ()
            within = [f"{name} {each['name']}" for each in options if each["type"] == subcommand]
            self._ids |= dict.fromkeys(within or [name], command["id"])

    def linked(self, text: str) -> str:
        """A command whose id is not known stays as it is written."""
        return _NAMED.sub(self._link, text) if "`/" in text else text

    def _link(self, named: re.Match[str]) -> str:
        name, rest = named.groups()
        if name not in self._ids:
            return named[0]
        return f"</{name}:{self._ids[name]}>" + (f" `{rest.strip()}`" if rest else "")
