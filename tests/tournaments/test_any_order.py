"""Whatever people do, and in whatever order, a tournament stays in step with its rooms and ends."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.rooms import house, presence
from bot.rooms.refusals import Refusal
from bot.store import Store
from bot.tournaments import heats, progress, scheduling
from bot.tournaments.commands import Join, Leave, MoveStart, Remove, Start
from bot.tournaments.standings import champion
from cards.games import OCHO
from cards.rules import Rules
from tests.tournaments.host import Host, World
from tests.tournaments.sample import OPTIONS, PLACE, person

people, tables = st.integers(0, 11).map(person), st.integers(0, 2)


def timed_out(room, moment):
    return house.time_out(room, moment) if room.live and room.seats[room.turn].person else room


def without_thread(room, moment):
    return presence.lose_tables(room, room.tables, moment)


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.store = self.runner.run(Store.open(Path(self.folder.name, "ochos.db")))
        self.runner.run(self.store.database.rows("PRAGMA synchronous = OFF"))
        self.night, self.counted = None, {}

    def teardown(self):
        try:
            if self.night:
                self.it_ends_with_nobody_doing_anything()
        finally:
            self.runner.run(self.store.close())
            self.runner.close()
            self.folder.cleanup()

    def do(self, job):
        with suppress(Refusal):
            self.runner.run(job)
        self.runner.run(self.host.jobs.done())
        self.tournament = self.runner.run(self.store.tournaments.load(self.night))

    def room_at(self, table):
        playing = self.tournament.open_heats
        return playing[table % len(playing)][1].room if playing else "none"

    @initialize(
        seed=st.integers(0, 1000),
        size=st.integers(4, 10),
        legs=st.integers(1, 3),
        wait=st.sampled_from([60, 60, 7200]),
        zone=st.sampled_from([None, "UTC"]),
    )
    def announce(self, seed, size, legs, wait, zone):
        self.host = Host(self.store, World(seed))
        start = self.host.world.now + wait
        self.night = self.runner.run(
            self.host.tournaments.announce(person(0), OPTIONS, legs, start, zone)
        ).id
        for number in range(size):
            self.join(person(number))

    @rule(who=people)
    def join(self, who):
        self.do(self.host.tournaments.submit(self.night, who, Join()))

    @rule(who=people, how=st.sampled_from(["leave", "remove", "forget", "ban"]))
    def go(self, who, how):
        if how == "leave":
            self.do(self.host.tournaments.submit(self.night, who, Leave()))
        elif how == "remove":
            self.do(self.host.organise(self.night, Remove(who.id)))
        elif how == "ban":
            self.do(self.host.service.servers.ban(1, who.id))
            assert (
                self.tournament.ended
                or self.tournament.number_of(who.id) not in self.tournament.drawn
            )
        else:
            self.do(self.host.service.people.forget(who.id))

    @rule()
    def start(self):
        self.do(self.host.organise(self.night, Start()))

    @rule(failing=st.booleans())
    def discord_fails_or_recovers(self, failing):
        self.host.world.threads_fail = failing

    @rule(table=tables)
    def play(self, table):
        self.do(self.host.ring(self.night))
        self.do(self.host.play(self.room_at(table)))

    @rule(table=tables, mishap=st.sampled_from([timed_out, without_thread]))
    def suffer(self, table, mishap):
        self.do(self.host.rooms.change(self.room_at(table), mishap))

    @rule()
    def wait(self):
        world = self.host.world
        world.now = max(world.now, progress.deadline(self.tournament) or 0)
        self.do(self.host.ring(self.night))

    @rule(count=st.integers(1, 10))
    def check_in(self, count):
        for who in self.tournament.people[:count] if self.tournament.check_in else ():
            self.join(who)

    @rule(later=st.sampled_from([60, 7200]))
    def move_the_start(self, later):
        self.do(self.host.organise(self.night, MoveStart(self.host.world.now + later)))

    @rule(what=st.sampled_from(["lock", "lock", "lock", "limit", "channel", "server"]))
    def the_place_changes(self, what):
        service = self.host.service
        changes = {
            "lock": lambda server: server.with_rules(Rules.of(OCHO, ["hand-3"]), True),
            "limit": lambda server: server.with_channel("allow", 99),
        }
        if what in changes:
            self.do(service.servers.change(1, changes[what]))
        elif self.host.world.chance.random() < 0.3:
            upkeep = service.upkeep
            self.do(upkeep.lose_channel(PLACE) if what == "channel" else upkeep.lose_server(1))
            assert self.tournament.ended

    @rule(seconds=st.sampled_from([30, 1200]))
    def nobody_can_be_heard(self, seconds):
        world = self.host.world
        self.do(self.host.ring(self.night))
        before = self.tournament
        world.gateway.begin()
        world.now += seconds
        self.do(self.host.ring(self.night))
        world.gateway.end()
        self.do(self.host.ring(self.night))
        self.check_nothing_was_forfeited(before)

    @rule(after=st.sampled_from([1, 3600, 8 * 3600]))
    def restart(self, after):
        self.do(self.host.ring(self.night))
        before = self.tournament
        self.host.world.now += after
        self.host = Host(self.store, self.host.world)
        self.do(self.host.start())
        self.check_nothing_was_forfeited(before)

    def check_nothing_was_forfeited(self, before):
        now = self.tournament
        if before.stage == "playing" and not self.host.world.threads_fail:
            assert now.open_heats == before.open_heats and now.entrants == before.entrants
        if scheduling.is_missed(before, self.host.world.now) and now.ending != "not allowed":
            assert now.stage == "sign-up" and now.drawn == before.drawn

    @invariant()
    def each_result_is_its_rooms_and_never_changes(self):
        tournament = self.tournament
        assert len(tournament.legs) <= tournament.legs_wanted + 1
        for leg in tournament.legs:
            seated = [number for heat in leg for number in heat.entrants]
            assert len(seated) == len(set(seated))
        for heat in sum(tournament.legs, ()):
            if heat.room not in self.counted and heat.outcomes:
                room = self.runner.run(self.store.rooms.load(heat.room))
                assert room is None or room.ended
                self.counted[heat.room] = (
                    heats.outcomes_of(room.result) if room else heats.never_dealt(heat)
                )
            assert heat.outcomes == self.counted.get(heat.room)

    @invariant()
    def only_those_who_are_in_sit_at_a_table_that_has_not_ended(self):
        tournament = self.tournament
        entered = {tournament.entrants[number].who.id for number in tournament.drawn}
        for _, heat in tournament.open_heats:
            if room := self.runner.run(self.store.rooms.load(heat.room)):
                assert not room.ended and {who.id for who in room.people} <= entered

    def it_ends_with_nobody_doing_anything(self):
        for _ in range(4 + 3 * (self.tournament.legs_wanted + 1)):
            self.wait()
        assert self.tournament.ended and not self.runner.run(self.store.rooms.unfinished_in(1))
        titles = self.runner.run(self.store.database.rows("SELECT 1 FROM titles"))
        assert len(titles) <= (champion(self.tournament) is not None)


TestATournamentAlwaysEnds = AnyOrder.TestCase
TestATournamentAlwaysEnds.settings = settings(
    phases=[Phase.generate],  # Shrinking through a database takes minutes.
    max_examples=25,
    stateful_step_count=30,
    deadline=None,
    derandomize=True,
    database=None,
)
