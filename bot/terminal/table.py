"""The table: what each key and click does during a match."""

from collections.abc import Awaitable, Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen

from bot.errors import Unavailable
from bot.rooms.refusals import Refusal
from bot.terminal import keyboard
from bot.terminal.drawing.results import draw_results
from bot.terminal.drawing.round import draw_round
from bot.terminal.hot_seat import NOT_SAVED, HotSeat
from bot.terminal.plan import MOST_SEATS
from bot.terminal.rules import RulesPage
from bot.terminal.scene import Scene
from bot.terminal.sheet import Sheet, size_warning
from cards.card import Suit
from cards.moves import CALL, CATCH, DRAW, KEEP, IllegalMove, Move
from render.fouls import explain
from render.refusals import refusal_text

RESULTS_HELD = 0.7
"""Seconds in which an Enter meant for a card does not sweep the results away."""

_IN_A_ROUND = {"step", "jump", "play", "name", "draw", "keep", "call", "catch", "uncover"}

Item = TypeVar("Item")


class TablePage(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
        Binding("up", "jump(-1)"),
        Binding("down", "jump(1)"),
        Binding("enter", "play"),
        Binding("enter", "go_on"),
        # Not Enter, or one press too many would show the next person's hand.
        Binding("space", "uncover"),
        Binding("d,D", "draw"),
        Binding("k,K", "keep"),
        Binding("l,L", "call"),
        Binding("c,C", "catch"),
        *(Binding(str(seat + 1), f"call({seat})") for seat in range(MOST_SEATS)),
        Binding("f,F", "finish"),
        Binding("s,S", "save"),
        Binding("question_mark", "rules"),
        Binding("escape", "back"),
        Binding("q,Q", "app.quit"),
    ]

    def __init__(self, hot_seat: HotSeat) -> None:
        super().__init__()
        self._hot_seat = hot_seat
        self._sheet = Sheet(id="table")
        self._results_at = 0.0
        self._records: dict[str, Path] = {}
        self.scene = Scene(hot_seat.views, hot_seat.say)
        hot_seat.on_change = self._follow
        self._follow()

    def compose(self) -> ComposeResult:
        yield size_warning(self.scene.say)
        yield self._sheet

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        room = self.scene.room
        if action in _IN_A_ROUND:
            return room.phase == "playing"
        return {
            "go_on": room.phase != "playing",
            "finish": room.phase == "between" and room.options.length.kind == "open",
            "save": room.ended,
        }.get(action, True)

    def action_uncover(self) -> None:
        if self.scene.awaited is not None:
            self._show(_aimed(self.scene._replace(shown=self.scene.awaited, notice="")))

    def action_step(self, by: int) -> None:
        scene = self.scene._replace(notice="")
        if scene.naming:
            self._show(scene._replace(naming=_along(scene.room.game.suits, scene.naming, by)))
        elif scene.cursor:
            cards = list(dict.fromkeys(scene.hand))
            self._show(scene._replace(cursor=_along(cards, scene.cursor, by)))

    def action_jump(self, by: int) -> None:
        """To the next card that fits."""
        scene = self.scene._replace(notice="")
        if scene.naming or scene.cursor is None or not scene.fitting:
            return self.action_step(by)
        stops = scene.room.game.sort(tuple({*scene.fitting, scene.cursor}))
        return self._show(scene._replace(cursor=_along(stops, scene.cursor, by)))

    async def action_play(self, code: str | None = None) -> None:
        """The card under the cursor, or the one that was clicked."""
        if not self._on_turn():
            return
        scene = self.scene
        card = scene.room.game.cards[code.upper()] if code else scene.cursor
        if scene.naming:
            await self.action_name(scene.naming)
        elif any(move.card is card and move.suit for move in scene.view.legal):
            most_held = max(scene.room.game.suits, key=scene.holds)
            self._show(scene._replace(cursor=card, naming=most_held, notice=""))
        else:
            if card is not scene.cursor and card in scene.hand:
                self._show(scene._replace(cursor=card))
            await self._take_turn(Move("play", card))

    async def action_name(self, suit: Suit) -> None:
        await self._take_turn(Move("play", self.scene.cursor, suit))

    async def action_draw(self) -> None:
        await self._take_turn(DRAW)

    async def action_keep(self) -> None:
        await self._take_turn(KEEP)

    async def action_call(self, seat: int | None = None) -> None:
        room = self.scene.room
        seat = keyboard.caller(room, self.scene.shown) if seat is None else seat
        if seat in keyboard.people_seats(room):
            await self._attempt(self._hot_seat.move(seat, CALL))

    async def action_catch(self) -> None:
        catcher = keyboard.catcher(self.scene.room)
        await self._attempt(self._hot_seat.move(catcher, CATCH))
        room, say = self.scene.room, self.scene.say
        waiting = any(self.scene.views.of(person.id).held_catch for person in room.people)
        # A person who has lapsed is reading this screen too, and must not be warned.
        if waiting and keyboard.last_to_play(room) not in keyboard.people_seats(room):
            self._tell(say("Your catch is in. It lands in a moment, unless they call first."))

    async def action_go_on(self) -> None:
        hot_seat = self._hot_seat
        if hot_seat.clock() >= self._results_at + RESULTS_HELD:
            await self._attempt(
                hot_seat.rematch() if hot_seat.room.ended else hot_seat.next_round()
            )

    async def action_finish(self) -> None:
        await self._attempt(self._hot_seat.finish())

    async def action_save(self) -> None:
        room, say = self.scene.room, self.scene.say
        try:
            if room.id not in self._records:
                self._records[room.id] = await self._hot_seat.save_record()
        except (OSError, Unavailable):
            self._tell(say(NOT_SAVED))
        else:
            self._tell(say("Saved. Read it with: ochos replay {file}", file=self._records[room.id]))

    def action_rules(self) -> None:
        self.app.push_screen(RulesPage(self.scene.room.game, self.scene.say))

    async def action_back(self) -> None:
        if self.scene.naming:
            self._show(self.scene._replace(naming=None, notice=""))
            return
        await self._attempt(self._hot_seat.pause())
        if not self._hot_seat.room.live:
            self._hot_seat.on_change = lambda: None
            await self.app.run_action("menu")

    def _on_turn(self) -> bool:
        """If not, says why, without judging a move against a covered hand."""
        scene, say = self.scene, self.scene.say
        assert scene.room.turn is not None
        name = scene.names[scene.room.turn]
        if scene.awaited is not None:
            self._tell(say("Press Space when only {name} can see the screen.", name=name))
        elif scene.room.turn != scene.shown:
            self._tell(say("It is {name}'s turn. Wait for yours.", name=name))
        return scene.room.turn == scene.shown

    async def _take_turn(self, move: Move) -> None:
        if self._on_turn():
            assert self.scene.shown is not None
            await self._attempt(self._hot_seat.move(self.scene.shown, move))

    async def _attempt(self, change: Awaitable[None]) -> None:
        say, objection = self.scene.say, ""
        try:
            await change
        except IllegalMove as illegal:
            objection = explain(illegal.foul, self.scene.room.table, self.scene.names, say)
        except Refusal as refusal:
            objection = refusal_text(refusal, say)
        except Unavailable:
            return self._tell(say(NOT_SAVED))
        # A key that arrives just as the round ends needs no answer but the results.
        return self._tell(objection.replace("**", "") if self.scene.room.phase == "playing" else "")

    def _tell(self, notice: str) -> None:
        if notice != self.scene.notice:
            self._show(self.scene._replace(notice=notice))

    def _follow(self) -> None:
        before, room = self.scene.room, self._hot_seat.room
        scene = self.scene._replace(views=self._hot_seat.views)
        if before.phase == "playing" != room.phase:
            self._results_at = self._hot_seat.clock()
        if not scene.in_company:
            scene = scene._replace(shown=keyboard.people_seats(room)[0])
        elif room.turn != scene.shown or room.paused:
            scene = scene._replace(shown=None)
        if scene.shown is None or room.phase != "playing":
            scene = scene._replace(cursor=None, naming=None)
        elif room.step != before.step or scene.cursor is None:
            scene = _aimed(scene._replace(naming=None))
        self._show(scene._replace(notice="") if room.entries != before.entries else scene)

    def _show(self, scene: Scene) -> None:
        self.scene = scene
        self._sheet.show((draw_round if scene.room.phase == "playing" else draw_results)(scene))


def _aimed(scene: Scene) -> Scene:
    """With the cursor on a card that fits, if one does."""
    choices = scene.fitting or scene.hand
    return scene if scene.cursor in choices else scene._replace(cursor=choices[0])


def _along(items: Sequence[Item], item: Item, by: int) -> Item:
    return items[(items.index(item) + by) % len(items)]
