"""The real bot and a real database under SimCord, used the way people use it."""

import atexit
import re
from collections import Counter
from dataclasses import replace
from random import Random

import discord

from bot.chat.messages.pictures.painter import Painter
from bot.cli.wiring import Bot
from bot.demo.simulator import SimulatedSettings, Simulator, simulated_clock
from bot.rooms.venue import Place
from bot.store import Store
from cards.dealing import Deal
from cards.match import Match
from cards.record.writing import write_deal

PRIMARY = 1
THREAD_NOTICE = 18
PAINTER = Painter()
"""Every hall shares one, since it is slow to start."""
atexit.register(PAINTER.close)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))


class Shown:
    """A message as it was at one moment."""

    def __init__(self, message):
        self.message = replace(message)
        self.id = message.id
        self.parts = list(walk(message.components))
        texts = [part["content"] for part in self.parts if part["type"] == 10]
        self.text = "\n".join(texts) or message.content
        self.text = re.sub("(?<=[🔺🟡🟩🔷\ufe0e\ufe0f])\xa0", " ", self.text)
        self.commands = re.findall(r"</([^:]+):(\d+)>", self.text)
        self.text = re.sub(r"</([^:]+):\d+>", r"`/\1`", self.text)
        self.buttons = {part["label"]: part for part in self.parts if part["type"] == 2}
        self.menus = {part["placeholder"]: part for part in self.parts if part["type"] == 3}
        self.pictures = [
            item for part in self.parts if part["type"] == 12 for item in part["items"]
        ]
        self.alt = " ".join(picture["description"] for picture in self.pictures)
        self.told = f"{self.text}\n{self.alt}"
        self.lit = [label for label, button in self.buttons.items() if button["style"] == PRIMARY]
        self.private = bool(message.flags & 64)
        ids = [part["custom_id"] for part in self.parts if "custom_id" in part]
        self.kinds = {custom_id.split(":")[3] for custom_id in ids}

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"{self.text}\n{list(self.buttons)}"


class Visitor:
    def __init__(self, hall, actor, channel):
        self.hall, self.actor, self.channel, self.id = hall, actor, channel, actor.id

    def at(self, channel):
        return Visitor(self.hall, self.actor, channel)

    @property
    def private(self):
        messages = self.hall.messages(self.channel)
        return [Shown(m) for m in messages if m.flags & 64 and m.visible_to(self.id)]

    @property
    def hands(self):
        return [shown for shown in self.private if "h" in shown.kinds]

    @property
    def hand(self):
        return self.hands[-1]

    @property
    def table(self):
        return self.hall.table(self.channel)

    async def type(self, command, **options):
        return self.hall.answer(await self.actor.slash(self.channel, command, **options))

    async def tap(self, label, on=None):
        """On the hand if it has that button, and else on the table."""
        on = on or next((h for h in self.hands[-1:] if label in h.buttons), None) or self.table
        return (await self.hall.together((self, label, on)))[0]

    async def choose(self, prompt, *values, on=None):
        """With `on`, the picker may be on an old message. Else it is among the lobby's."""
        if not on and prompt not in self.table.menus:
            on = await self.tap("More settings", self.table)
        if on:
            tap = self.actor, on.message, on.menus[prompt]["custom_id"]
            return self.hall.answer(*await self.hall.sim.tap([tap], values))
        table = self.table
        message = next(m for m in self.channel.history() if m.id == table.id)
        custom_id = table.menus[prompt]["custom_id"]
        return self.hall.answer(await self.actor.select(message, values, custom_id=custom_id))

    async def take_turn(self):
        """Taps lit buttons until none is left. False if none was."""
        moved = False
        while self.hands and (lit := self.hand.lit):
            await self.tap(lit[-1])
            moved = True
        return moved


class Hall:
    def __init__(self, database, seed=1):
        self.database, self.chance = database, Random(seed)

    async def __aenter__(self):
        self.sim = Simulator(await self._new_bot())
        await self.sim.start()
        self.server = self.sim.create_guild("Home")
        self.channel = self.server.create_text_channel("cards")
        await self.sim.settle()
        return self

    async def __aexit__(self, *error):
        await self.sim.shutdown()
        await self.store.close()
        self.sim.raise_errors()

    async def _new_bot(self):
        self.store = await Store.open(self.database)
        settings = SimulatedSettings(self.database)
        wired = Bot(self.store, settings, simulated_clock(), PAINTER, self.chance)
        self.bot, self.service, self.load = wired.client, wired.service, wired.load
        return self.bot

    async def restart(self, after=0):
        """A crash: nothing is told to stop, and `after` seconds pass before the next start."""
        await self.sim.restart_bot(
            discord.AutoShardedClient(intents=self.bot.intents, shard_count=1)
        )
        await self.store.close()
        await self.wait(after)
        await self.sim.restart_bot(await self._new_bot())
        await self.sim.settle()

    def person(self, name, channel=None, *, moderator=False, locale=None):
        channel = channel or self.channel
        user = self.sim.create_user(f"user{len(self.sim.backend.users)}", global_name=name)
        power = discord.Permissions(manage_guild=True)
        roles = [channel.guild.create_role("Mod", permissions=power)] if moderator else []
        if locale:
            self.sim.locales[user.id] = locale
        return Visitor(self, channel.guild.add_member(user, roles=roles), channel)

    def elsewhere(self, **options):
        """A channel in a second server."""
        return self.sim.create_guild("Away", **options).create_text_channel("games")

    async def wait(self, seconds):
        await self.sim.advance_time(seconds)

    async def skip(self, seconds):
        """Days pass without ringing each minute's timers on the way."""
        self.sim.backend.advance_clock(seconds)
        await self.sim.settle()

    def messages(self, channel=None):
        stored = self.sim.backend.messages.get((channel or self.channel).id, {})
        return [stored[id] for id in sorted(stored)]

    def public(self, channel=None):
        bot = self.sim.backend.bot_user.id
        return [Shown(m) for m in self.messages(channel) if not m.flags & 64 and m.author_id == bot]

    def table(self, channel=None):
        written = (shown for shown in self.public(channel) if shown.message.type != THREAD_NOTICE)
        return [shown for shown in written if "p" not in shown.kinds][-1]

    def pings(self, channel=None):
        return [shown for shown in self.public(channel) if "p" in shown.kinds]

    async def room(self, channel=None):
        """The latest room in a channel, as the database has it."""
        channel = channel or self.channel
        place, statuses = Place(channel.guild.id, channel.id), ("live", "paused", "over", "closed")
        return await self.store.rooms.load(await self.store.rooms.latest_in(place, *statuses))

    def answer(self, result):
        """The last message of an answer. Every interaction must have been answered."""
        assert result.acknowledged
        messages = [result.response, *result.followups]
        stored = self.sim.backend.messages
        found = [stored[m.channel_id].get(m.id) for m in messages if m]
        return Shown(found[-1]) if found and found[-1] else None

    async def together(self, *taps):
        results = await self.sim.tap(
            (who.actor, on.message, on.buttons[label]["custom_id"]) for who, label, on in taps
        )
        return [self.answer(result) for result in results]

    async def seat(self, game="ocho", names=("Ana", "Ben"), **options):
        people = [self.person(name) for name in names]
        await people[0].type(game, **options)
        for person in people[1:]:
            await person.tap("Join")
        return people

    async def start(self, game="ocho", names=("Ana", "Ben"), **options):
        people = await self.seat(game, names, **options)
        await people[0].tap("Start")
        return people

    async def deal(self, *hands, top, stock="", game="ocho", people=None, **options):
        """Starts a match on chosen cards. The first hand leads, and `stock` is drawn first."""
        if people is None:
            names = ("Ana", "Ben", "Cy", "Di")[: len(hands) - options.get("house", 0)]
            people = await self.seat(game, names, **options)
        room = await self.room(people[0].channel)
        turn_time = room.options.turn_time
        with self.sim.as_the_bot():
            await self.service.keeper.change(
                room.id, lambda r, m: dealt(r, m, hands, top, stock, turn_time)
            )
        await self.sim.settle()
        await people[0].tap("Hand", people[0].table)
        return people

    async def play_out(self, *people, check=None):
        """Plays until the match is over. `check` is awaited between turns."""
        for _ in range(5000):
            if "Rematch" in people[0].table.buttons:
                return
            if check:
                await check(self)
            if "Next round" in people[0].hand.buttons:
                await people[0].tap("Next round")
            elif not any([await person.take_turn() for person in people]):
                await self.wait(1)
        raise AssertionError(f"The match is stuck:\n{people[0].table}")


def dealt(room, moment, hands, top, stock, turn_time):
    def cards(text):
        return tuple(room.game.cards[code.upper()] for code in text.split())

    hands, (top,), stock = tuple(map(cards, hands)), cards(top), cards(stock)
    rest = Counter(room.game.deck) - Counter([*sum(hands, ()), top, *stock])
    deal = Deal(leader=0, hands=hands, top=top, stock=(*stock, *rest.elements()))
    options = room.options._replace(turn_time=turn_time)
    match = Match.new(options.rules, options.length, len(hands)).dealt(deal)
    room = room._replace(options=options, match=match, step=1, laid_at=1, since=moment.now)
    return room.recorded(write_deal(deal))
