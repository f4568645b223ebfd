"""Cards for the hand's buttons, as application emojis. Unicode stands in for any missing."""

import asyncio
import logging
from collections.abc import Mapping
from functools import partial

import discord

from bot.chat.faults import FAILURES, describe
from bot.chat.messages.pictures.painter import Painter, Undrawable
from bot.chat.screens.screen import Emoji
from cards.card import Card
from cards.games import GAMES
from render.pictures import draw_emoji

log = logging.getLogger(__name__)

EDITION = 1
"""Raise it when the cards are redrawn, so that hosts get the new ones."""
PAUSE = 1.0
"""Discord does not document how fast emojis may be made."""

CARDS = {
    f"{game.key}{EDITION}_{card.code.replace('+', 'p')}": card
    for game in GAMES.values()
    for card in game.deck
}


class CardEmojis:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self.ready: Mapping[Card, Emoji] = {}
        """It is replaced, never changed, so that a hand can tell that it is out of date."""

    async def gather(self, client: discord.Client, *, upload: bool) -> None:
        """Carries on from wherever the last attempt stopped."""
        if len(self.ready) == len(CARDS):
            return
        try:
            for emoji in await client.fetch_application_emojis():
                self._add(emoji)
            for name, card in CARDS.items():
                if upload and card not in self.ready:
                    image = await self._painter.paint(partial(draw_emoji, card))
                    self._add(await client.create_application_emoji(name=name, image=image))
                    await asyncio.sleep(PAUSE)
        except (*FAILURES, Undrawable) as error:
            log.warning("Some card buttons use Unicode for now: %s", describe(error))

    def drop_if_at_fault(self, error: Exception) -> bool:
        """Someone may have deleted one. They are then gathered again later."""
        if at_fault := bool(self.ready) and "emoji" in str(error).lower():
            self.ready = {}
        return at_fault

    def _add(self, emoji: discord.Emoji) -> None:
        if card := CARDS.get(emoji.name):
            self.ready = {**self.ready, card: Emoji(emoji.name, emoji.id)}
