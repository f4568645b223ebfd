"""Today's bot, started on the database and the messages that an earlier release left."""

import json
from contextlib import asynccontextmanager
from datetime import datetime
from unittest.mock import patch

import discord
from simcord.backend.models import Message, Overwrite

from tests.chat.hall import Hall, Shown
from tests.released.dms import dm_visitor, user_install

DOWNTIME = 60


def kept(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


class Upgraded(Hall):
    """`people` and `screens` are by the names that the scenes gave them."""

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
        for name, threads in world.get("threads", {}).items():
            for id in threads:
                with self._next_id(id):
                    backend.create_thread(self.channels[name].id, name, backend.bot_user.id)
        for name, dm in world.get("dms", {}).items():
            with self._next_id(dm["id"]):
                user = self.sim.create_user(name.lower(), global_name=name)
            with self._next_id(dm["channel"]):
                self.people[name] = dm_visitor(self, user)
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

    async def do_without_pictures(self, channel):
        """Drawing the table after every move would take most of a match's time."""
        denied = discord.Permissions(attach_files=True).value
        with self.sim.as_the_bot():
            bot = self.sim.backend.bot_user.id
            self.sim.backend.set_overwrite(channel.id, Overwrite(bot, 1, deny=denied))
        await self.sim.settle()

    def id_on(self, screen):
        """The room or the tournament that a posted message's buttons belong to."""
        button, *_ = self.screens[screen].buttons.values()
        return button["custom_id"].split(":")[1]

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
    with user_install():
        async with Upgraded(scratch) as hall:
            await hall.rebuild(kept(release, "discord"))
            hall.database = database
            await hall.restart(after=DOWNTIME)
            yield hall
