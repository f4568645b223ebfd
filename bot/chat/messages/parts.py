"""What the Discord front end's messages and commands are made with."""

from typing import NamedTuple

from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.notices import Notices
from bot.chat.messages.pictures.avatars import Avatars
from bot.chat.places.languages import Languages
from bot.chat.places.places import Places
from bot.service import Service


class Parts(NamedTuple):
    service: Service
    publisher: Publisher
    places: Places
    languages: Languages
    avatars: Avatars
    notices: Notices
