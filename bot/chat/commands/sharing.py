"""Share: posting in the channel what someone has read in private.

A screen gains the button through `shareable`, and the button's action calls `Sharing.post`.
"""

from collections.abc import Callable

from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.live.token import KeptPrivate
from bot.chat.places import permissions
from bot.chat.places.languages import Languages
from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import escaped
from bot.chat.screens.screen import Button, Row, Screen
from bot.service import Service
from render.words import Words, phrase

_ONLY_PRIVATE = phrase("Discord shows my answers here to you alone, so I cannot share this.")


def shareable(screen: Screen, tap: Tap, reply: Reply, label: str = "") -> Screen:
    """With the button at the end of its last row, unless no answer here can be public."""
    if reply.forced_private:
        return screen
    *rows, last = screen.rows or ((),)
    return screen._replace(rows=(*rows, (*last, Button(label or reply.say("Share"), tap))))


class Sharing:
    def __init__(self, service: Service, languages: Languages) -> None:
        self._opener, self._limits, self._languages = service.opener, service.limits, languages

    async def post(
        self,
        reply: Reply,
        tap: Tap,
        compose: Callable[[Words], Screen],
        for_everyone: Callable[[Words], Row] | None = None,
    ) -> None:
        """Both are given the place's language. The screen's own buttons are its reader's alone."""
        _check_may_post(reply)
        await self._opener.admit(reply.who)  # People may share wherever they may play.
        say = await self._languages.of(reply.place, reply.who.locale)
        screen = compose(say).with_note(say("Shared by {name}", name=escaped(reply.who.name)))
        self._limits.share(reply.who, str(tap))
        try:
            await reply.announce(screen._replace(rows=(for_everyone(say),) if for_everyone else ()))
        except KeptPrivate as hidden:
            await hidden.token.edit(Screen(reply.say(_ONLY_PRIVATE)))


def _check_may_post(reply: Reply) -> None:
    reply.require_servers_install()
    if reply.forced_private:
        raise Objection(reply.say(_ONLY_PRIVATE))
    needs = permissions.for_a_table(reply.interaction.channel)
    if not reply.place.is_direct and permissions.missing(reply.interaction.permissions, needs):
        raise Objection(reply.say("You can share only where you may send messages."))
