"""Opening a room: in this channel, or in a new thread."""

import discord

from bot.chat.commands.playing import Playing
from bot.chat.commands.request import RoomRequest
from bot.chat.commands.taps import Buttons
from bot.chat.faults import FAILURES, REFUSED, diagnose
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.live.message import Answer
from bot.chat.messages.live.token import KeptPrivate
from bot.chat.messages.parts import Parts
from bot.chat.messages.tables import Tables
from bot.chat.places import permissions
from bot.chat.screens import questions
from bot.chat.screens.buttons import On, Tap, roomless, tap
from bot.chat.screens.meanings import offered
from bot.chat.screens.parts import dm_button
from bot.chat.screens.screen import Button, Screen, Style
from bot.chat.screens.seatless import way_in
from bot.rooms.commands import Leave, Look
from bot.rooms.opening import Opening
from bot.rooms.refusals import Refusal, Why
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from bot.service.locks import Locks
from cards.games import GAMES
from render import terms


class Openings:
    def __init__(self, parts: Parts, playing: Playing, tables: Tables) -> None:
        service, self._playing, self._tables = parts.service, playing, tables
        self._rooms, self._finder, self._opener = service.rooms, service.finder, service.opener
        self._people, self._places = service.people, parts.places
        self._limit, self._making_thread = parts.publisher.limit, Locks()

    @property
    def buttons(self) -> Buttons:
        return {"open": self._by_button, "thread": self._take_offer, "alone": self._play_alone}

    async def open(self, reply: Reply, request: RoomRequest, *, thread: bool | None) -> None:
        """Unless told otherwise, a slow match gets a thread where it can."""
        reply.require_servers_install()
        if reply.forced_private:
            await reply.private(questions.only_in_private(str(request), reply.say))
        elif thread or (thread is None and request.pace == "slow" and _can_thread(reply)):
            await self._in_thread(reply, request)
        else:
            await self._here(reply, request)

    async def _here(self, reply: Reply, request: RoomRequest) -> None:
        place, server = reply.place, await self._opener.admit(reply.who)
        opening = request.opening(server)
        if busy := self._finder.live_at(place):
            return await self._channel_busy(busy, reply, request)
        reply.require()
        with self._tables.expecting(place):
            try:
                views = await self._opener.open(reply.who, opening)
            except Refusal as refusal:
                # A room that was opened in the same instant may not be in memory yet.
                if refusal.why is Why.CHANNEL_BUSY and (
                    first := await self._finder.latest_at(place, "live")
                ):
                    return await self._channel_busy(first.public, reply, request)
                raise
            table = self._tables.message(views.public.id, place)
            try:
                # The picture follows in an edit: there is no time for an upload in the answer.
                shown = table and await table.answer(
                    Answer(reply.response.public, reply.may_attach)
                )
            except KeptPrivate as hidden:
                await self._rooms.submit(views.public.id, reply.who, Leave())
                await hidden.token.edit(questions.only_in_private(str(request), reply.say))
                return None
            except FAILURES as error:
                if diagnose(error) in REFUSED:  # A lobby that nobody can see must not stay open.
                    await self._rooms.submit(views.public.id, reply.who, Leave())
                raise
        if request.code_only or not shown or opening.options.pace == "slow":
            await self._playing.send_hand(reply, views, Look())
        return None

    async def _in_thread(self, reply: Reply, request: RoomRequest) -> None:
        who, say = reply.who, reply.say
        # A thread cannot be taken back, so commands sent all at once must not each make one.
        async with self._making_thread(who.id):
            opening, parent = await self._check_may_thread(reply, request)
            await reply.response.acknowledge()
            await self._limit.wait_turn(0)
            thread = await _new_thread(parent, terms.title(request.game), who.name)
            host = who._replace(place=who.place._replace(channel=thread.id))
            room = (await self._opener.open(host, opening)).public
        text = say("Your room is open in {thread}.", thread=thread.mention)
        text = f"{text} {say('Its code is `{code}`.', code=room.code)}"
        unasked = room.options.pace == "slow" and not (await self._people.preferences(who.id)).dm
        await reply.private(Screen(text, ((dm_button(room, On.OTHER, say),) if unasked else (),)))

    async def _channel_busy(self, room: RoomView, reply: Reply, request: RoomRequest) -> None:
        say, views = reply.say, await self._rooms.views(room.id)
        offers = await self._rooms.offers(views, reply.who, has_commands=True)
        hand = Button(say("Hand"), tap(room, On.OTHER, "hand"), Style.PRIMARY)
        thread = Button(say("New room in a thread"), roomless("thread", request))
        may_thread = await self._may_thread(reply, request)
        buttons = (hand, way_in(room, offers, On.OTHER, say), thread if may_thread else None)
        text = say("This channel already has a room of {game}.", game=terms.title(room.game))
        await reply.private(Screen(text, offered(room, offers, buttons)))

    async def _may_thread(self, reply: Reply, request: RoomRequest) -> bool:
        try:
            await self._check_may_thread(reply, request)
        except (Refusal, Objection):
            return False
        return True

    async def _check_may_thread(
        self, reply: Reply, request: RoomRequest
    ) -> tuple[Opening, discord.TextChannel]:
        opening = request.opening(await self._opener.admit(reply.who))
        parent = self._thread_parent(reply)
        await self._opener.check_may_host(reply.who, opening.options.pace)
        return opening, parent

    async def _by_button(self, reply: Reply, tap: Tap) -> None:
        """Does what the game's command would, for someone who could have typed it here."""
        if not permissions.may_use_commands(reply.interaction):
            text = reply.say(
                "You cannot start a game here. Try `/ocho` in a channel where you write."
            )
            raise Objection(text)
        await self.open(reply, RoomRequest(GAMES[tap.detail]), thread=None)

    async def _take_offer(self, reply: Reply, tap: Tap) -> None:
        await self._in_thread(reply, RoomRequest.read(tap.detail))

    async def _play_alone(self, reply: Reply, tap: Tap) -> None:
        who = reply.who._replace(place=Place.private(reply.place.server, reply.who.id))
        if going_on := await self._finder.in_private(who.place):
            return await self._playing.send_hand(reply, going_on, Look())
        opening = RoomRequest.read(tap.detail).opening(await self._opener.admit(who))
        opening = opening._replace(options=opening.options._replace(code_only=True), dealt=True)
        return await self._playing.send_hand(reply, await self._opener.open(who, opening), Look())

    def _thread_parent(self, reply: Reply) -> discord.TextChannel:
        if reply.place.is_direct:
            raise Objection(reply.say("A DM has no threads. Leave `thread` out to play here."))
        if not self._places.has_bot(reply.place) and (absent := self._places.shut_out(reply.place)):
            raise Objection(absent.advice(reply.say))
        parent = reply.interaction.client.get_channel(reply.parent_channel)
        if not isinstance(parent, discord.TextChannel):
            raise Objection(reply.say("I cannot open a thread here. Try a text channel."))
        reply.require(permissions.FOR_A_THREAD)
        return parent


def _can_thread(reply: Reply) -> bool:
    in_channel = isinstance(reply.interaction.channel, discord.TextChannel)
    return in_channel and reply.venue.bot_posts and not reply.missing(permissions.FOR_A_THREAD)


async def _new_thread(parent: discord.TextChannel, title: str, host: str) -> discord.Thread:
    kind = discord.ChannelType["news_thread" if parent.is_news() else "public_thread"]
    try:
        return await parent.create_thread(name=f"{title} · {host}", type=kind)
    except discord.HTTPException as error:
        if error.status != 400:
            raise
        return await parent.create_thread(name=title, type=kind)  # AutoMod may bar the name.
