"""Whatever people do, and in whatever order, a room can go on."""

import asyncio
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.chat.screens.scores import sheet
from bot.rooms import commands, leaving, lobby, moves, playing, presence, rematch, seating
from bot.rooms.deadlines import PAUSE_KEPT, give_back_time, next_deadline, pass_deadline
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.store import Store
from cards.games import GAMES
from cards.length import Length
from cards.moves import CALL, CATCH, DRAW, KEEP, IllegalMove
from cards.record.reading import read_match
from cards.rules import SPELLINGS, Rules
from render.record import record
from render.words import words_for
from tests.rooms.stories import ask

PLACES = [Place(1, 10), Place(1, 10), Place(1, 11), Place(2, 20), Place(1, 10), Place(1, 10)]
PEOPLE = [Person(id, f"P{id}", place) for id, place in enumerate(PLACES, 1)]
people = st.sampled_from(PEOPLE)


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.run = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.store = self.run.run(Store.open(Path(self.folder.name, "ochos.db")))
        self.run.run(self.store.database.rows("PRAGMA synchronous = OFF"))
        self.now, self.room = 0.0, None

    def teardown(self):
        self.run.run(self.store.close())
        self.run.close()
        self.folder.cleanup()

    @property
    def moment(self):
        return Moment(self.now, self.chance)

    def attempt(self, change, *arguments, **options):
        with suppress(Refusal, IllegalMove):
            self.commit(self.room, change(self.room, *arguments, self.moment, **options))

    def commit(self, before, after):
        if after != before:
            after = after._replace(revision=after.revision + 1)
            self.run.run(self.store.rooms.save(before, after))
            self.room = after._replace(unsaved=())

    @initialize(
        seed=st.integers(0, 1000),
        game=st.sampled_from(list(GAMES.values())),
        house_rules=st.lists(st.sampled_from(list(SPELLINGS)), max_size=6),
        length=st.sampled_from(["rounds 1", "rounds 3", "open"]),
        house=st.integers(0, 2),
        friends=st.integers(0, 4),
        dealt=st.sampled_from([True, True, True, False]),
    )
    def open(self, seed, game, house_rules, length, house, friends, dealt):
        self.chance = Random(seed)
        options = Options(Rules.of(game, house_rules), Length.parse(length))
        self.commit(None, lobby.open_room(PEOPLE[0], options, house, self.moment))
        for who in PEOPLE[1 : 1 + friends]:
            self.join(who)
        if dealt:
            self.start(PEOPLE[0])

    @rule(who=people)
    def join(self, who):
        self.attempt(seating.join, who, by_code=True)

    @rule(who=people)
    def wait_in_line(self, who):
        self.attempt(seating.join, who, by_code=True)

    def give(self, who, command):
        self.attempt(lambda room, moment: ask(room, who, command, moment))

    @rule(who=people, motion=st.sampled_from(["pause", "finish", "remove"]), other=people)
    def propose(self, who, motion, other):
        self.give(who, commands.Propose(motion, other.id if motion == "remove" else None))

    @precondition(lambda self: self.room.vote)
    @rule(who=people, answer=st.sampled_from(["Agree", "Agree", "Disagree", "Withdraw"]))
    def answer(self, who, answer):
        self.give(who, getattr(commands, answer)(self.room.vote.id))

    @rule(who=people, command=st.sampled_from([commands.Look(), commands.Resume()]))
    def come_back(self, who, command):
        self.give(who, command)

    @rule(who=people, how=st.sampled_from(["leave", "leave", "kick", "forget", "lose_table"]))
    def go(self, who, how):
        if not self.room.ended:
            subject = {"leave": who, "lose_table": who.place}.get(how, who.id)
            self.attempt(getattr(presence if how == "lose_table" else leaving, how), subject)

    @rule(who=people)
    def start(self, who):
        self.attempt(playing.start, who, self.room.options)

    @rule(who=people, move=st.sampled_from([CALL, CATCH, DRAW, KEEP]), stale=st.booleans())
    def tap(self, who, move, stale):
        self.give(who, commands.MakeMove(self.room.step - stale, move))

    @precondition(lambda self: self.room.live and self.room.match)
    @rule(turns=st.integers(1, 40))
    def play_until_someone_is_catchable(self, turns):
        for _ in range(turns):
            room = self.room
            if room.phase != "playing" or room.paused:
                break
            if room.seats[room.turn].attended:
                move = self.chance.choice(room.seat_view(room.turn).legal)
                self.attempt(moves.move, room.seats[room.turn].person, room.step, move)
                assert self.room != room or room.lapse.next_move, "a legal move was refused"
                if self.room.lapse and self.room.lapse.next_move:
                    self.deadline()
            else:
                self.deadline()
            if self.room.catchable is not None:
                break

    @precondition(lambda self: self.room.catchable is not None and self.room.live)
    @rule(who=people, wait=st.sampled_from([0, 1, 3]))
    def catch(self, who, wait):
        self.now += wait
        self.attempt(moves.move, who, self.room.step, CATCH)

    @rule(who=people)
    def next_round(self, who):
        self.give(who, commands.NextRound(self.room.step))

    @precondition(lambda self: self.room.live)
    @rule()
    def deadline(self):
        before = self.room
        self.now = max(self.now, next_deadline(before).at)
        self.attempt(pass_deadline)
        assert self.room != before, "a deadline passed and nothing happened"

    @rule(downtime=st.sampled_from([0, 5, 4000]))
    def restart(self, downtime):
        assert self.run.run(self.store.rooms.load(self.room.id)) == self.room
        self.now += downtime
        self.attempt(give_back_time)

    @precondition(lambda self: self.room.phase == "over")
    @rule(who=people)
    def rematch(self, who):
        with suppress(Refusal):
            self.commit(
                None,
                presence.put_in_order(rematch.rematch(self.room, who, self.moment), self.moment),
            )
            self.start(self.room.seats[self.room.host].person)

    @invariant()
    def a_live_room_has_a_table_a_host_someone_to_act_and_a_deadline(self):
        room = self.room
        if room.live:
            assert room.tables and room.seats[room.host].person
            assert any(seat.attended for seat in room.seats)
            assert next_deadline(room).at <= self.now + 31 * 60
            assert room.turn is None or room.seat_view(room.turn).legal

    @invariant()
    def the_line_is_of_people_without_seats_and_a_vote_is_of_people_with_them(self):
        room = self.room
        assert not {who.id for who in room.line} & {who.id for who in room.people}
        assert len(room.seats) <= room.max_seats
        assert not (room.phase == "lobby" and room.line and len(room.people) < room.max_seats)
        assert not room.vote or all(room.seats[seat].person for seat in room.vote.ayes)
        assert not room.vote or room.vote.is_open(room.present, room.majority)

    @invariant()
    def the_score_sheet_can_be_shown_and_a_finished_match_replays(self):
        views, say = Views(self.room), words_for("en")
        assert not self.room.match or sheet(views.public, None, say).text
        if self.room.phase == "over":
            entries = self.run.run(self.store.rooms.entries(self.room.id))
            assert read_match(record(views.public, entries, say)).totals == self.room.match.totals

    @invariant()
    def a_paused_room_expires(self):
        if self.room.paused:
            assert pass_deadline(self.room, Moment(self.now + PAUSE_KEPT, Random(0))).ended

    @invariant()
    def no_card_is_lost_and_nobody_sits_twice(self):
        room = self.room
        ids = [person.id for person in room.people] + [gone.person.id for gone in room.departures]
        assert len(ids) == len(set(ids))
        if room.match:
            round = room.match.round
            assert Counter(sum(round.hands, round.stock + round.discards)) == Counter(
                room.options.rules.deck(len(round.hands))
            )


TestARoomNeverSticks = AnyOrder.TestCase
TestARoomNeverSticks.settings = settings(
    max_examples=60, stateful_step_count=40, deadline=None, derandomize=True, database=None
)
