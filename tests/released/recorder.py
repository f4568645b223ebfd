"""A hall that notes its servers, people and messages, so that they can be rebuilt later."""

from tests.chat.hall import Hall
from tests.released.dms import dm_visitor

MESSAGE_FIELDS = (
    "id",
    "channel_id",
    "timestamp",
    "type",
    "flags",
    "content",
    "interaction_metadata",
)
PICTURE = 12


class Recorder(Hall):
    def __init__(self, database, release):
        # The release is the seed, so that no test's hall draws the same ids for its rooms.
        super().__init__(database, release)
        self.world = {"servers": {}, "threads": {}, "people": {}, "dms": {}, "screens": {}}

    def gather(self, place, *names, server=None, moderator=False):
        """People in a new channel."""
        channel = (server or self.server).create_text_channel(place)
        self.world["servers"].setdefault(channel.guild.id, {})[place] = channel.id
        return self.gather_at(channel, *names, moderator=moderator)

    def gather_at(self, channel, *names, moderator=False):
        place = channel.name
        people = [self.person(name, channel, moderator=moderator) for name in names]
        for name, who in zip(names, people, strict=True):
            self.world["people"][name] = {"id": who.id, "channel": place, "moderator": moderator}
        return people

    def in_dm(self, name):
        """Someone who shares no server with the bot, in their DM with it."""
        who = dm_visitor(self, self.sim.create_user(name.lower(), global_name=name))
        self.world["dms"][name] = {"id": who.id, "channel": who.channel.id}
        return who

    def keep_threads(self, channel):
        threads = sorted(channel.threads, key=lambda thread: thread.id)
        self.world["threads"][channel.name] = [thread.id for thread in threads]
        return threads

    def keep(self, name, shown):
        fields = {field: getattr(shown.message, field) for field in MESSAGE_FIELDS}
        self.world["screens"][name] = fields | {"components": _bare(shown.message.components)}

    def keep_hands(self, scene, *people):
        for person in people:
            self.keep(
                f"{scene} hand of {self.sim.backend.users[person.id].global_name}", person.hand
            )

    async def open(self, people, game="ocho", **options):
        await people[0].type(game, **options)
        for person in people[1:]:
            await person.tap("Join")

    async def until(self, label, *people):
        while label not in people[0].table.buttons:
            if not any([await person.take_turn() for person in people]):
                await self.wait(1)

    async def next_turn(self, *people):
        """Whoever is to play takes one turn."""
        while not (player := next((each for each in people if each.hand.lit), None)):
            await self.wait(1)
        await player.take_turn()

    async def play_while_live(self, *people):
        while (await self.room(people[0].channel)).live:
            await self.next_turn(*people)


def _bare(components):
    """Without pictures, whose files are not kept."""
    return [
        part | {"components": _bare(part["components"])} if "components" in part else part
        for part in components
        if part["type"] != PICTURE
    ]
