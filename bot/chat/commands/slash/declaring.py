"""Declares slash commands, so that each is answered whatever happens."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from discord import Interaction, app_commands
from discord.app_commands import Choice, CommandTree, Group

from bot.chat.messages.answers.replies import Replies
from bot.chat.messages.retrying import insist

Handler = Callable[..., Awaitable[None]]
"""Takes a `Reply`. Its other parameters are the command's options, with their types."""
Suggest = Callable[[Interaction, str], Awaitable[list[Choice[str]]]]


class Option(NamedTuple):
    description: str
    offered: Sequence[Choice[str]] | Suggest = ()
    """Its only choices, or what suggests some as people type."""


class Slash:
    """Adds commands to the tree or to a group. An option `free_draw` is named `free-draw`."""

    def __init__(self, parent: CommandTree[Any] | Group, replies: Replies) -> None:
        self._parent, self._replies = parent, replies

    def group(self, group: Group) -> "Slash":
        self._parent.add_command(group)
        return Slash(group, self._replies)

    def __call__(
        self, name: str, description: str, /, **options: Option | str
    ) -> Callable[[Handler], None]:
        def add(handler: Handler) -> None:
            async def answer(interaction: Interaction, /, **given: object) -> None:
                async with self._replies.to(interaction) as reply:
                    await handler(reply, **given)

            answer.__signature__ = inspect.signature(handler)  # type: ignore[attr-defined]
            for key, option in options.items():
                _declare(answer, key, Option(option) if isinstance(option, str) else option)
            self._parent.command(name=name, description=description)(answer)

        return add


def _declare(answer: Handler, key: str, option: Option) -> None:
    text, offered = option

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        """Sends its own answer, since the library would give up on a dead connection."""
        choices = await offered(interaction, typed) if callable(offered) else []
        await insist(lambda: interaction.response.autocomplete(choices))
        return choices

    app_commands.describe(**{key: text})(answer)
    app_commands.rename(**{key: key.replace("_", "-")})(answer)
    if callable(offered):
        app_commands.autocomplete(**{key: suggest})(answer)
    elif offered:
        app_commands.choices(**{key: list(offered)})(answer)
