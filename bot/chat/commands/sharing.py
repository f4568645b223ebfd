"""Share: posting in the channel what someone has read in private.

A screen gains the button through `shareable`, and the button's action calls `Sharing.post`.
"""

from collections.abc import Callable

from bot.chat.messages import permissions
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.places import Places
from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import escaped
from bot.chat.screens.screen import Button, Screen, lines, small
from bot.service.shares import Shares
from render.words import Words, phrase, words_for

_ONLY_PRIVATE = phrase("Discord shows my answers here to you alone, so I cannot share this.")


def shareable(screen: Screen, tap: Tap, reply: Reply, label: str = "") -> Screen:
    """With the button at the end of its last row, unless no answer here can be public."""
    if reply.forced_private:
        return screen
    *rows, last = screen.rows or ((),)
    return screen._replace(rows=(*rows, (*last, Button(label or reply.say("Share"), tap))))


class Sharing:
    def __init__(self, shares: Shares, places: Places) -> None:
        self._shares, self._places = shares, places

    async def post(self, reply: Reply, tap: Tap, compose: Callable[[Words], Screen]) -> None:
        """`compose` is given the place's language. Its buttons are left out."""
        _check_may_post(reply)
        server = await self._shares.admit(reply.who)
        say = words_for(server.language or self._places.locale(reply.place) or reply.who.locale)
        screen = _signed(compose(say), reply.who.name, say)
        self._shares.use(reply.who, str(tap))
        token = await reply.announce(screen)
        if reply.forced_private:  # Discord can reveal that only by its answer.
            await token.edit(Screen(reply.say(_ONLY_PRIVATE)))


def _check_may_post(reply: Reply) -> None:
    reply.require_servers_install()
    if reply.forced_private:
        raise Objection(reply.say(_ONLY_PRIVATE))
    needs = permissions.for_a_table(reply.interaction.channel)
    if not reply.place.is_direct and permissions.missing(reply.interaction.permissions, needs):
        raise Objection(reply.say("You can share only where you may send messages."))


def _signed(screen: Screen, name: str, say: Words) -> Screen:
    by = small(say("Shared by {name}", name=escaped(name)))
    return screen._replace(
        text=lines(screen.text, by),
        full_text=screen.full_text and lines(screen.full_text, by),
        rows=(),
    )
