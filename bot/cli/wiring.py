"""The clock, the store, the background and the load, wired to the service and to Discord."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from random import Random

from bot.background import Background
from bot.chat.gateway.assembly import assemble
from bot.chat.gateway.chores import Chores
from bot.chat.gateway.client import Client
from bot.chat.messages.pictures.painter import Painter
from bot.clock import Clock
from bot.load import Load
from bot.service import Service
from bot.settings import Settings
from bot.store import Store
from bot.zones import use_newest_zones


class Bot:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        clock: Clock,
        painter: Painter,
        chance: Random | None = None,
        *,
        set_aside: bool = False,
    ) -> None:
        """`set_aside` lets it start however many stored rooms cannot be read."""
        use_newest_zones()
        self.background, self.load = background, load = Background(), Load()
        self.client = client = Client(settings, clock, load, painter)
        self.service = service = Service(store, client.places, clock, load, background, chance)
        self.chores = Chores(
            client, service.restorer, service.upkeep, service.state, clock, background
        )
        threads = assemble(client, service, settings, painter, clock, load, background)
        self._director = service.director(threads)
        client.before_connecting.append(partial(self.chores.start, set_aside=set_aside))
        client.before_connecting.append(lambda: self._director.restore(service.restorer.downtime))

    async def close(self, patience: float) -> None:
        """Gives the work in hand `patience` seconds to finish, and then closes everything."""
        await self.background.stop(patience)
        self._director.close()
        self.service.close()
        self.load.close()


@asynccontextmanager
async def wired_client(settings: Settings, clock: Clock) -> AsyncIterator[Client]:
    async with await Store.open(settings.database) as store:
        with closing(Painter()) as painter:
            yield Bot(store, settings, clock, painter).client
