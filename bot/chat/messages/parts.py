"""What the Discord front end's messages and commands are made with."""

from typing import NamedTuple

from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.live.subject import Context
from bot.chat.messages.notices import Notices
from bot.chat.messages.pictures.avatars import Avatars
from bot.chat.places.languages import Languages
from bot.chat.places.places import Places
from bot.rooms.aftermath import Aftermath
from bot.rooms.view import RoomView
from bot.service import Service


class Parts(NamedTuple):
    service: Service
    publisher: Publisher
    places: Places
    languages: Languages
    avatars: Avatars
    notices: Notices

    async def aftermath(self, room: RoomView, context: Context) -> Aftermath:
        """While numbers replace names, it leaves out anyone not in this room, who has no number."""
        found = await self.service.results.aftermath(room)
        named = (each for each in found.tonight if each[0].id in room.names or not context.note)
        return found._replace(tonight=tuple(named))
