"""From a tap to whoever answers it."""

from collections.abc import Awaitable, Callable, Mapping

import discord

from bot.chat.messages.answers.replies import Replies
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.screens.buttons import On, Tap

Buttons = Mapping[str, Callable[[Reply, Tap], Awaitable[None]]]
"""What answers each action."""


class Taps:
    def __init__(self, replies: Replies, *buttons: Buttons) -> None:
        self._replies = replies
        self._buttons = {action: answer for each in buttons for action, answer in each.items()}

    async def answer(self, interaction: discord.Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            tap = Tap.read(str(dict(interaction.data or {}).get("custom_id")))
            if tap is None or tap.action not in self._buttons:
                raise Objection(reply.say("I do not know that button. The table has fresh ones."))
            if tap.on in (On.TABLE, On.OTHER):
                reply.note_tapped(tap.room)
            await self._buttons[tap.action](reply, tap)
