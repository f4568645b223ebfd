"""The table: what each key and click does during a match."""

from collections.abc import Awaitable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen

from bot.errors import Unavailable
from bot.rooms.commands import FinishTally, NextRound, PutAway, Rematch
from bot.rooms.refusals import Refusal
from bot.terminal import cursor, keyboard
from bot.terminal.drawing.frame import fits_notice
from bot.terminal.drawing.results import draw_results
from bot.terminal.drawing.round import draw_round
from bot.terminal.hot_seat import NOT_SAVED, HotSeat
from bot.terminal.reading import coach_page, rules_page
from bot.terminal.scene import Scene
from bot.terminal.sheet import Sheet, size_warning
from cards.card import Card, Suit
from cards.moves import CALL, CATCH, CHALLENGE, DRAW, KEEP, STOP, IllegalMove, Move
from render.advice import hint_lines, review_lines
from render.fouls import explain
from render.refusals import refusal_text
from render.story import cards_text
from render.words import dotted

RESULTS_HELD = 0.7
"""For this many seconds, an Enter meant for a card does not sweep the results away."""

_IN_A_ROUND = {"step", "skip", "play", "name", "draw", "keep", "call", "catch", "seat", "uncover"}


class TablePage(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)"),
        Binding("right", "step(1)"),
        Binding("up", "skip(-1)"),
        Binding("down", "skip(1)"),
        Binding("enter", "play"),
        Binding("enter", "go_on"),
        # Not Enter, or one press too many would show the next person's hand.
        Binding("space", "uncover"),
        Binding("d,D", "draw"),
        Binding("k,K", "keep"),
        Binding("x,X", "challenge"),
        Binding("j,J", "jump"),
        Binding("l,L", "call"),
        Binding("c,C", "catch"),
        *(Binding(key, f"seat({seat})") for seat, key in enumerate(keyboard.SEAT_KEYS)),
        Binding("f,F", "finish"),
        Binding("s,S", "save"),
        Binding("h,H", "hint"),
        Binding("p,P", "partners"),
        Binding("r,R", "review"),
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
            "challenge": room.phase == "playing",
            "jump": room.phase == "playing" and keyboard.may_jump(room),
            "go_on": room.phase != "playing",
            "finish": room.phase == "between" and room.options.length.kind == "open",
            "save": room.ended,
            "hint": room.phase == "playing",
            "review": room.ended,
            "partners": room.phase == "playing" and bool(room.team_of),
        }.get(action, True)

    def action_uncover(self) -> None:
        if self.scene.awaited is not None and not self.scene.choice:
            self._show(cursor.aimed(self.scene._replace(shown=self.scene.awaited, notice="")))

    def action_step(self, by: int) -> None:
        self._show(cursor.stepped(self.scene._replace(notice=""), by))

    def action_skip(self, by: int) -> None:
        self._show(cursor.skipped(self.scene._replace(notice=""), by))

    async def action_play(self, code: str | None = None) -> None:
        """Plays the card that was clicked, or chooses whatever is under the cursor."""
        scene = self.scene
        card = scene.room.game.cards[code.upper()] if code else scene.cursor
        if scene.choice:
            await self.action_seat(scene.choice.at)
        elif scene.naming:
            await self.action_name(scene.naming)
        elif (scene.shown is not None and card in scene.fitting) or self._on_turn():
            await self._play(scene._replace(cursor=card) if card in scene.hand else scene, card)

    async def action_name(self, suit: Suit) -> None:
        await self._take_turn(Move("play", self.scene.cursor, suit))

    async def action_draw(self) -> None:
        await self._take_turn(DRAW)

    async def action_keep(self) -> None:
        scene = self.scene
        await self._take_turn(
            STOP if scene.shown is not None and STOP in scene.view.legal else KEEP
        )

    async def action_challenge(self) -> None:
        await self._take_turn(CHALLENGE)

    async def action_jump(self) -> None:
        if self.scene.in_company:
            self._show(cursor.asking_for_a_jumper(self.scene))
        else:
            await self._begin_jump(keyboard.people_seats(self.scene.room)[0])

    async def action_seat(self, seat: int) -> None:
        """Answers the question on the screen. With none, it calls for that seat."""
        scene, choice = self.scene, self.scene.choice
        if choice is None:
            if seat in keyboard.people_seats(scene.room):
                await self._attempt(self._hot_seat.move(seat, CALL))
        elif seat not in choice.seats:
            return
        elif choice.player is None:
            await self._begin_jump(seat)
        elif choice.player == scene.shown == scene.room.turn:
            await self._move(choice.player, Move("play", scene.cursor, target=seat))
        else:
            await self._jump(choice.player, seat)

    async def action_call(self) -> None:
        scene = self.scene
        player = scene.choice.player if scene.choice else None
        seat = keyboard.caller(scene.room, scene.shown if player is None else player)
        await self._attempt(self._hot_seat.move(seat, CALL))

    async def action_catch(self) -> None:
        catcher = keyboard.catcher(self.scene.room)
        await self._attempt(self._hot_seat.move(catcher, CATCH))
        room, say = self.scene.room, self.scene.say
        waiting = any(self.scene.views.of(person.id).held_catch for person in room.people)
        if waiting and not keyboard.would_warn(room):
            self._tell(say("Your catch is in. It lands in a moment, unless they call first."))

    async def action_go_on(self) -> None:
        hot_seat, room = self._hot_seat, self._hot_seat.room
        if hot_seat.clock() >= self._results_at + RESULTS_HELD:
            await self._attempt(hot_seat.submit(Rematch() if room.ended else NextRound(room.step)))

    async def action_finish(self) -> None:
        await self._attempt(self._hot_seat.submit(FinishTally(self._hot_seat.room.step)))

    async def action_save(self) -> None:
        room, say = self.scene.room, self.scene.say
        try:
            if room.id not in self._records:
                self._records[room.id] = await self._hot_seat.save_record()
        except (OSError, Unavailable):
            self._tell(say(NOT_SAVED))
        else:
            self._tell(say("Saved. Read it with: ochos replay {file}", file=self._records[room.id]))

    async def action_hint(self) -> None:
        """Aims the cursor at the card, so that Enter takes the hint."""
        say = self.scene.say
        try:
            advice = await self._hot_seat.hint()
        except Refusal as refusal:
            return self._tell(refusal_text(refusal, say))
        scene = self.scene.settled
        lines = hint_lines(advice, scene.view, scene.names, say, in_words=True)
        self._show(scene._replace(cursor=advice.move.card or scene.cursor))
        if fits_notice(dotted(*lines)):
            return self._tell(dotted(*lines))
        return await self.app.push_screen(coach_page([(lines[0], lines[1:])], say))

    async def action_review(self) -> None:
        say, sections = self.scene.say, []
        try:
            for who in self.scene.room.people:
                found = await self._hot_seat.review(who)
                heading = who.name if self.scene.in_company else say("Your review")
                sections.append((heading, review_lines(found, say, in_words=True)))
        except Refusal as refusal:
            return self._tell(refusal_text(refusal, say))
        except Unavailable:
            return self._tell(say(NOT_SAVED))
        return await self.app.push_screen(coach_page(sections, say))

    def action_partners(self) -> None:
        scene, say = self.scene, self.scene.say
        if scene.shown is not None:
            sort = scene.room.game.sort
            sections = [
                (scene.names[seat], [cards_text(sort(cards), say, in_words=True)])
                for seat, cards in scene.view.partners
            ]
            self.app.push_screen(coach_page(sections, say))

    def action_rules(self) -> None:
        rules = self.scene.room.options.rules
        self.app.push_screen(rules_page(rules.game, self.scene.say, rules))

    async def action_back(self) -> None:
        if self.scene.asking:
            self._show(self.scene.settled)
            return
        await self._attempt(self._hot_seat.submit(PutAway()))
        if not self._hot_seat.room.live:
            self._hot_seat.on_change = lambda: None
            await self.app.run_action("menu")

    def _on_turn(self) -> bool:
        """Returns whether the shown hand is to move.

        If not, says why, and judges no covered hand.
        """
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
            await self._move(self.scene.shown, move)

    async def _play(self, scene: Scene, card: Card | None) -> None:
        """Plays a card, after asking for whatever it names."""
        seat, plays = scene.view.seat, [move for move in scene.view.legal if move.card is card]
        if any(move.suit for move in plays):
            most_held = max(scene.room.game.suits, key=scene.holds)
            self._show(scene.settled._replace(naming=most_held))
        elif any(move.target is not None for move in plays):
            self._show(cursor.asking_for_a_rival(scene, seat))
        else:
            self._show(scene)
            await self._move(seat, Move("play", card))

    async def _begin_jump(self, seat: int) -> None:
        """A rival is asked for before the hand is looked at, so the question shows nothing."""
        if keyboard.jump_names_a_seat(self.scene.room, seat):
            self._show(cursor.asking_for_a_rival(self.scene, seat))
        else:
            await self._jump(seat)

    async def _jump(self, seat: int, target: int | None = None) -> None:
        scene, view = self.scene, self.scene.view_of(seat)
        jumps = [] if view.on_turn else [move for move in view.legal if move.target == target]
        if jumps:
            await self._move(seat, next((m for m in jumps if m.card is scene.cursor), jumps[0]))
        else:
            refused = scene.say("{name} cannot jump in now.", name=scene.names[seat])
            self._show(scene.settled._replace(notice=refused))

    async def _move(self, seat: int, move: Move) -> None:
        self._show(self.scene.settled)
        await self._attempt(self._hot_seat.move(seat, move))
        scene, say = self.scene, self.scene.say
        if scene.notice or not scene.player(seat).move_waits:
            return
        if not keyboard.would_warn(scene.room):
            self._tell(say("Your move is in. It waits a moment for a catch."))
        elif scene.shown is not None:
            self._tell(say("Your move is in."))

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
        if self.scene.room.phase == "playing" != self._hot_seat.room.phase:
            self._results_at = self._hot_seat.clock()
        self._show(cursor.followed(self.scene, self._hot_seat.views))

    def _show(self, scene: Scene) -> None:
        self.scene = scene
        self._sheet.show((draw_round if scene.room.phase == "playing" else draw_results)(scene))
