"""`/ocho` and `/locos`."""

from typing import Any, NamedTuple, Self, cast

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.commands.options import length_choices, length_from, translated
from bot.chat.gateway.assembly import App
from bot.chat.messages import permissions
from bot.chat.messages.reply import Reply
from bot.chat.screens.buttons import On, Tap, roomless, tap
from bot.chat.screens.screen import Button, Screen, Style
from bot.chat.screens.table import table
from bot.rooms.refusals import Refusal
from bot.rooms.room import Options, Person, Room
from bot.rooms.server import Server
from bot.service.keeper import ChannelBusy
from cards.games import GAMES, STACKING, Game, Rules
from cards.house import LEVELS, Level
from cards.length import Length
from render import terms
from render.words import phrase

DESCRIPTIONS = {
    "ocho": phrase("Play Ocho: match colours and numbers, and be the first one out"),
    "locos": phrase("Play Ochos Locos: crazy eights, where the lowest score wins"),
}


class Wish(NamedTuple):
    """A command's options. They fit in a button, so that an offer outlives a restart."""

    game: Game
    length: Length | None
    stacking: bool | None
    house: int
    level: Level
    private: bool

    def __str__(self) -> str:
        stacking = "" if self.stacking is None else int(self.stacking)
        fields = (
            self.game.key,
            self.length or "",
            stacking,
            self.house,
            self.level,
            int(self.private),
        )
        return ",".join(map(str, fields))

    @classmethod
    def read(cls, text: str) -> Self:
        game, length, stacking, house, level, private = text.split(",")
        return cls(
            GAMES[game],
            Length.parse(length) if length else None,
            stacking == "1" if stacking else None,
            int(house),
            cast(Level, level),
            private == "1",
        )

    def options(self, server: Server) -> Options:
        length = self.length or server.match(self.game).length
        server.check_length(self.game, length)
        rules = server.with_house_rules({STACKING: self.stacking}).house_rules
        return Options(Rules(self.game, rules), length, self.level, self.private, server.turn_time)


def command(app: App, game: Game) -> app_commands.Command[Any, ..., None]:
    async def lengths(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return length_choices(interaction, game, typed)

    async def play(
        interaction: discord.Interaction,
        match: str | None = None,
        stacking: bool | None = None,
        house: int = 0,
        level: str = "normal",
        private: bool = False,
        thread: bool = False,
    ) -> None:
        async with app.replying(interaction) as reply:
            length = None if match is None else length_from(match)
            wish = Wish(game, length, stacking, house, cast(Level, level), private)
            await (_open_thread if thread else _open_here)(app, reply, wish)

    # The most house players differs by game, so it cannot be written in the signature.
    play.__annotations__["house"] = app_commands.Range[int, 0, game.max_seats - 1]
    # Described first: the library does not translate descriptions added to a finished command.
    app_commands.describe(
        match=phrase("How long: 3 rounds, race 300, open…"),
        stacking=phrase("Let a draw card be answered with another"),
        house=phrase("How many house players to seat"),
        level=phrase("How well the house players play"),
        private=phrase("Seat people by code only"),
        thread=phrase("Play in a new thread"),
    )(play)
    made: app_commands.Command[Any, ..., None]
    made = app_commands.command(name=game.key, description=DESCRIPTIONS[game.key])(play)
    app_commands.choices(level=[Choice(name=translated(level), value=level) for level in LEVELS])(
        made
    )
    app_commands.autocomplete(match=lengths)(made)
    return app_commands.guild_only(made)


async def open_offered_thread(app: App, reply: Reply, tap: Tap) -> None:
    await _open_thread(app, reply, Wish.read(tap.detail))


async def _open_here(app: App, reply: Reply, wish: Wish) -> None:
    channel = reply.place.channel
    options = wish.options(await app.door.admit(reply.who, reply.parent_channel))
    if busy := app.tables.live_in(channel):
        return await _offer(busy.room, reply, wish)
    reply.require()
    say = await app.public_words(reply)
    with app.tables.expecting(channel):
        try:
            room = await app.door.open(reply.who, options, wish.house)
        except ChannelBusy:
            if not (busy := app.tables.live_in(channel)):
                raise
            return await _offer(busy.room, reply, wish)
        # The picture follows in an edit: there is no time for an upload in the first answer.
        token = await reply.public(table(room, say, app.avatars.get).without_picture())
        if token and (lobby := app.tables.of(room.id, channel)):
            lobby.channel.private_thread = reply.in_private_thread
            lobby.message.adopt(token)
    if options.private or not token:
        await app.send_hand(reply, room)
    return None


async def _open_thread(app: App, reply: Reply, wish: Wish) -> None:
    options = wish.options(await app.door.admit(reply.who, reply.parent_channel))
    if reply.without_bot and reply.obstacle:
        raise Refusal("{advice}", advice=reply.obstacle.advice(reply.say))
    parent = app.client.get_channel(reply.parent_channel) or reply.interaction.channel
    if not isinstance(parent, discord.TextChannel):
        raise Refusal(phrase("I cannot open a thread here. Try a text channel."))
    reply.require(permissions.FOR_A_THREAD)
    # A thread cannot be taken back, so commands sent all at once must not each make one.
    async with app.rooms.lock(f"thread {reply.who.id}"):
        await app.door.check_may_host(reply.who)
        await reply.acknowledge()
        await app.tables.limit.wait_turn(0)
        thread = await _new_thread(parent, terms.title(wish.game), reply.who.name)
        host: Person = reply.who._replace(place=reply.place._replace(channel=thread.id))
        room = await app.door.open(host, options, wish.house)
    text = reply.say("Your room is open in {thread}.", thread=thread.mention)
    code = reply.say("Its code is `{code}`.", code=room.code)
    await reply.line(f"{text} {code}")


async def _new_thread(parent: discord.TextChannel, title: str, host: str) -> discord.Thread:
    kind = discord.ChannelType["news_thread" if parent.is_news() else "public_thread"]
    try:
        return await parent.create_thread(name=f"{title} · {host}", type=kind)
    except discord.HTTPException as error:
        if error.status != 400:
            raise
        return await parent.create_thread(name=title, type=kind)  # AutoMod may bar the name.


async def _offer(room: Room, reply: Reply, wish: Wish) -> None:
    say, seated = reply.say, room.seat_of(reply.who.id) is not None
    buttons = [Button(say("New room in a thread"), roomless("thread", wish))]
    if seated:
        buttons.insert(0, Button(say("Hand"), tap(room, On.OTHER, "hand"), Style.PRIMARY))
    elif not room.options.private:
        buttons.insert(0, Button(say("Join"), tap(room, On.OTHER, "join"), Style.PRIMARY))
    text = say("This channel already has a room of {game}.", game=terms.title(room.game))
    await reply.private(Screen(text, (tuple(buttons),)))
