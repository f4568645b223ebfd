"""A tournament under SimCord, and the people who play it."""

import re


class Played:
    def __init__(self, hall, organiser, people):
        self.hall, self.organiser, self.people = hall, organiser, people

    @property
    def boards(self):
        return [shown for shown in self.hall.public() if re.match("## .* tournament", shown.text)]

    @property
    def board(self):
        return self.boards[-1]

    @property
    def threads(self):
        return sorted(self.hall.channel.threads, key=lambda thread: thread.id)

    async def stored(self):
        ((latest,),) = await self.hall.store.database.rows(
            "SELECT id FROM tournaments ORDER BY status_at DESC, settled LIMIT 1"
        )
        return await self.hall.store.tournaments.load(latest)

    async def seated(self, absent=()):
        """Everyone at their table, as its ping tells them."""
        tables = []
        for thread in self.threads or [self.hall.channel]:
            room = await self.hall.room(thread)
            here = [
                p.at(thread) for p in self.people if room.live and room.seat_of(p.id) is not None
            ]
            tables.append([p for p in here if p.id not in absent])
        for person in (person for table in tables for person in table):
            await person.tap("Hand", person.table)
        return [table for table in tables if table]

    async def play_leg(self, absent=()):
        for table in await self.seated(absent):
            while (await self.hall.room(table[0].channel)).live:
                if not any([await person.take_turn() for person in table]):
                    await self.hall.wait(5)


async def sign_up(hall, size, **options):
    organiser = hall.person("Mod", moderator=True)
    await organiser.type("cards-admin tournament", game="ocho", rules="hand 3", **options)
    night = Played(hall, organiser, [hall.person(f"P{number}") for number in range(size)])
    for person in night.people:
        await person.tap("Join", night.board)
    return night


async def begun(hall, size, **options):
    night = await sign_up(hall, size, **options)
    await night.organiser.tap("Start", night.board)
    return night
