"""**Find players**: a lobby's host pings the role of people who want games."""

from bot.chat.commands.taps import Buttons
from bot.chat.faults import REFUSED
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.parts import Parts
from bot.chat.places import permissions
from bot.chat.screens import roles
from bot.chat.screens.buttons import Tap
from bot.rooms.commands import FindPlayers
from bot.rooms.venue import Place


class Finding:
    def __init__(self, parts: Parts) -> None:
        self._rooms, self._servers = parts.service.rooms, parts.service.servers
        self._places, self._languages = parts.places, parts.languages
        self._publisher = parts.publisher

    @property
    def buttons(self) -> Buttons:
        return {"find": self._find}

    async def _find(self, reply: Reply, tap: Tap) -> None:
        room = (await self._rooms.submit(tap.room, reply.who, FindPlayers())).public
        place, role = await self._where_and_whom(reply)
        await self._servers.note_finding_players(place.server)
        await reply.response.acknowledge()
        for message in self._publisher.in_server(place.server):
            message.refresh()  # No lobby offers it for an hour.
        say = await self._languages.of(place, reply.who.locale)
        thread = None if place == reply.place else reply.place
        wanted = roles.players_wanted(room, role, reply.who.name, thread, say)
        if (fault := await self._publisher.post(wanted, place).tried()) and fault in REFUSED:
            raise Objection(reply.say(REFUSED[fault]))

    async def _where_and_whom(self, reply: Reply) -> tuple[Place, int]:
        """Returns the place for the ping, and the role. Raises `Objection` if it would not work."""
        say = reply.say
        if not reply.venue.bot_posts and reply.obstacle:
            raise Objection(reply.obstacle.advice(say))
        if (place := self._places.for_role(reply.place)) is None:
            raise Objection(
                say("I can ask for players only from a channel, or its public threads.")
            )
        if lacking := self._places.lacks_to_post(place):
            raise Objection(permissions.needed_in(place.channel, lacking, say))
        role = (await self._servers.get(place.server)).role or 0
        if not self._places.notifies(place, role):
            raise Objection(roles.not_notified(role, say))
        return place, role
