"""A terminal game to test: real rooms and a real file, with a clock that the test turns."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

from bot.cli.keyboard import sit_down
from bot.rooms.deadlines import next_deadline
from bot.rooms.room import Moment
from bot.terminal.app import TerminalGame
from bot.terminal.drawing.cells import HEIGHT, WIDTH
from bot.terminal.plan import MatchPlan
from cards.dealing import Deal
from cards.games import GAMES
from cards.length import Length
from cards.match import Match
from cards.moves import DRAW
from cards.record.writing import write_deal
from cards.rules import Rules
from render.words import words_for

PATIENCE = 30


def plan(game="ocho", match="rounds 1", names=("Ana",), house=1, level="normal", rules=()):
    return MatchPlan(Rules(GAMES[game], frozenset(rules)), Length.parse(match), level, names, house)


def dealt(plan, moment):
    host, opening = plan.opening(words_for("en"))
    return opening.room(host, moment)


def stacked(plan, *hands, top, stock="", now=0.0):
    """A room dealt from a stacked deck, with the first seat to lead."""
    room = dealt(plan, Moment(now, Random("stacked")))

    def cards(codes):
        return tuple(room.game.cards[code.upper()] for code in codes.split())

    deal = Deal(0, tuple(map(cards, hands)), *cards(top), cards(stock))
    match = Match.new(plan.rules, plan.length, len(hands)).dealt(deal)
    return room._replace(match=match, unsaved=(write_deal(deal),), cut=(), showing_cut=False)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


class Seated:
    def __init__(self, pilot, clock, keeper):
        self.pilot, self.clock, self.keeper = pilot, clock, keeper
        self.app, self.hot_seat = pilot.app, pilot.app.hot_seat

    @property
    def room(self):
        return self.hot_seat.views._room

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def hand(self, seat):
        return sorted(card.code for card in self.room.match.round.hands[seat])

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def click(self, words, *, below=0, times=1):
        """On the last place where the screen shows `words`."""
        await self.pilot.pause()
        y, line = [(y, line) for y, line in enumerate(self.lines) if words in line][-1]
        await self.pilot.click(offset=(line.rindex(words), y + below), times=times)

    async def sees(self, words):
        async with asyncio.timeout(PATIENCE):
            while words not in self.text:
                await self.pilot.pause()

    async def next_deadline(self):
        """Turns the clock to it, and lets the rooms' own timer ring."""
        revision, changed = self.room.revision, asyncio.Event()

        def listen(room):
            if room.revision > revision:
                changed.set()

        self.keeper.listeners.append(listen)
        self.clock.now = next_deadline(self.room).at
        await self.keeper.refresh(self.room.id)
        await asyncio.wait_for(changed.wait(), PATIENCE)

    async def play_round(self):
        """By keys alone: each person calls in time, and plays the card that is offered."""
        while self.room.phase == "playing":
            if self.room.seats[self.room.turn].person is None:
                await self.next_deadline()
                continue
            step, view = self.room.step, self.room.seat_view(self.room.turn)
            keys = ["space"] * (len(self.room.people) > 1)
            if view.legal[0] == DRAW:
                keys += ["d"]
            else:
                keys += ["l"] * (len(view.hand) == 2) + ["enter"]
            await self.press(*keys)
            if self.app.screen.scene.asking:
                await self.press("enter")
            assert self.room.step > step, self.text


@asynccontextmanager
async def seated(folder, plan=None, *, room=None, seed=1, size=(WIDTH, HEIGHT)):
    """With a `room`, the game opens at its table."""
    clock = Clock()
    async with sit_down(folder, words_for("en"), clock, Random(seed)) as (hot_seat, service):
        if room:
            await service.keeper.create(room, room.people[0])
        async with TerminalGame(hot_seat, plan).run_test(size=size, notifications=True) as pilot:
            await pilot.pause()
            if room:
                await pilot.app.run_action("table")
                await pilot.pause()
            yield Seated(pilot, clock, service.keeper)
