"""The bot's icon, description and status. What the host has set is left as it is."""

import logging

import discord

from bot.chat.faults import FAILURES, describe
from bot.chat.messages.pictures.painter import Painter, Undrawable
from render.pictures import draw_icon

log = logging.getLogger(__name__)

STATUS = "/ocho · /locos"
"""Everyone sees the same status, so it has no word to translate."""
DESCRIPTION = (
    "Card games for your server. Type /ocho to match colours, or /locos for crazy eights, and "
    "tap Start. Play with friends, or alone against the house. /cards help has the rest."
)


async def fill_in_profile(client: discord.Client, painter: Painter) -> None:
    """Sets whatever was blank when the client logged in. A failure is left for the next start."""
    application, user = client.application, client.user
    assert application and user
    try:
        if not application.description:
            await application.edit(description=DESCRIPTION)
        if not (application.icon or user.avatar):  # Ours would not suit a picture of the host's.
            icon = await painter.paint(draw_icon)
            await user.edit(avatar=icon)
            await application.edit(icon=icon)
    except (*FAILURES, Undrawable) as error:
        log.warning("Part of the bot's profile is still blank: %s", describe(error))
