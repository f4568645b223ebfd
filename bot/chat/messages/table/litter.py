"""Messages of the bot's own that should no longer be in a channel."""

import time
from collections.abc import Iterator

from bot.chat.messages.faults import FAILURES, Fault, diagnose
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.token import Token


class Litter:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._messages: dict[int, Token | None] = {}

    def __bool__(self) -> bool:
        return next(self._within_reach(), None) is not None

    def add(self, message: int | None, token: Token | None = None) -> None:
        """`token` is one that reaches the message, if there is one."""
        if message:
            self._messages[message] = token or self._messages.get(message)

    async def clear_one(self) -> None:
        """Raises only a fault that is worth another try."""
        if (message := next(self._within_reach(), None)) is None:
            return
        token = self._messages[message]
        try:
            if self._channel.reachable:
                await self._channel.wait_turn(time.monotonic())
                await self._channel.delete(message)
            elif token:
                await token.delete()
        except FAILURES as error:
            if diagnose(error) is Fault.PASSING:
                raise
        del self._messages[message]

    def _within_reach(self) -> Iterator[int]:
        """The others wait, as they do at start until the gateway has listed the servers."""
        for message, token in self._messages.items():
            if (token and token.live) or self._channel.reachable:
                yield message
