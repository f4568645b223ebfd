"""Today's bot, started on the database and the messages that an earlier release left."""

import json
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from simcord.backend.models import Message

from tests.chat.hall import Hall, Shown

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/ochos.sql"))
DOWNTIME = 60


def kept(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


class Upgraded(Hall):
    """`people` and `screens` are by the names that `record.py` gave them."""

    async def rebuild(self, world):
        backend = self.sim.backend
        now = datetime.fromisoformat(world["now"])
        await self.skip((now - backend.clock.now()).total_seconds() + 1)
        self.channels, self.people, self.screens = {}, {}, {}
        for server, channels in world["servers"].items():
            guild = self.sim.create_guild(id=int(server))
            for name, id in channels.items():
                with self._next_id(id):
                    self.channels[name] = guild.create_text_channel(name)
        for name, person in world["people"].items():
            with self._next_id(person["id"]):
                self.people[name] = self.person(
                    name, self.channels[person["channel"]], moderator=person["moderator"]
                )
        for name, fields in world["screens"].items():
            message = Message(author_id=backend.bot_user.id, **fields)
            backend.messages.setdefault(message.channel_id, {})[message.id] = message
            self.screens[name] = Shown(message)

    def _next_id(self, id):
        """SimCord lets only a server choose its id."""
        ids, fresh = [id], self.sim.backend.snowflake
        return patch.object(self.sim.backend, "snowflake", lambda: ids.pop() if ids else fresh())

    async def tap(self, name, label, screen):
        """Taps a button as the earlier release posted it, whatever its message shows by now."""
        return await self.people[name].tap(label, self.screens[screen])

    async def choose(self, name, prompt, screen, *values):
        """Likewise, in a menu."""
        old, who = self.screens[screen], self.people[name]
        stored = self.sim.backend.messages[who.channel.id][old.id]
        message = next(m for m in who.channel.history() if m.id == old.id)
        today, stored.components = stored.components, old.message.components
        custom_id = old.menus[prompt]["custom_id"]
        result = await who.actor.select(message, values, custom_id=custom_id)
        if stored.components is old.message.components:
            stored.components = today
        return self.answer(result)


@asynccontextmanager
async def upgraded(release, database, scratch):
    """The servers are rebuilt around a bot on `scratch`, which then restarts on `database`."""
    async with Upgraded(scratch) as hall:
        await hall.rebuild(kept(release, "discord"))
        hall.database = database
        await hall.restart(after=DOWNTIME)
        yield hall
