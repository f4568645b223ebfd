"""In any state, for any reader, each button of a tournament works and each count is true."""

import re
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.chat.screens.screen import Picker, Screen
from bot.chat.screens.tournaments import heat, manage
from bot.chat.screens.tournaments.board import board
from bot.chat.screens.tournaments.meanings import command_of
from bot.chat.screens.tournaments.standings import all_standings, is_scored
from bot.rooms.refusals import Refusal
from bot.rooms.server import Server
from bot.tournaments import commands, entering, progress, scheduling
from bot.tournaments.offers import Offers
from bot.tournaments.surroundings import Surroundings, within
from bot.tournaments.tournament import Outcome
from cards.games import OCHO
from cards.length import Length
from cards.rules import Rules
from tests.rooms.readers import SAY, controls, labels, named_buttons, within_discords_limits
from tests.tournaments.sample import PLACE, at, person, signed_up

PEOPLE = [person(number) for number in range(8)]
"""The first organises it. The last only watches, so that there is always a stranger."""
people = st.sampled_from(PEOPLE[:-1])


class Readers(RuleBasedStateMachine):
    @initialize(
        size=st.integers(0, 6),
        legs=st.integers(1, 2),
        when=st.sampled_from(["tap", "time", "weekly"]),
        one_table=st.booleans(),
    )
    def announce(self, size, legs, when, one_table):
        start = None if when == "tap" else 3600
        weekly = scheduling.weekly_from(start, "UTC") if when == "weekly" else None
        night = signed_up(min(size, 4) if one_table else size, legs, starts_at=start, weekly=weekly)
        self.night, self.now = night._replace(organiser=PEOPLE[0].id), 0
        self.around = Surroundings(Server(PLACE.server), one_table=one_table)

    def after(self, who, command):
        asked = commands.Asked(who, at(self.now), self.around, moderator=who is PEOPLE[1])
        try:
            return command.carry_out(self.night, asked)
        except Refusal:
            return None

    def offers(self, who):
        return Offers(self.night, [who], self.around, self.now, moderator=who is PEOPLE[1])

    def board(self):
        return board(
            self.night, Offers.in_public(self.night, self.around, self.now), {}, SAY, str.encode
        )

    def private_screens(self, who):
        screens = [all_standings(self.night, who.id, 0, SAY)]
        if self.after(who, commands.Manage()):
            screens.append(manage.controls(self.night, self.offers(who), SAY))
        for table in (table for leg in self.night.legs for table in leg if table.outcomes):
            if self.night.number_of(who.id) in table.entrants:
                result = Screen("The result")
                screens.append(
                    heat.on_hand(result, self.night, self.offers(who), table.room, who.id, SAY)
                )
        return screens

    @rule(who=people, private=st.booleans(), which=st.integers(0, 99))
    def tap_something(self, who, private, which):
        screens = self.private_screens(who) if private else [self.board()]
        if taps := [command for screen in screens for _, command in commands_on(screen)]:
            self.night = self.after(who, taps[which % len(taps)]) or self.night

    @rule(count=st.integers(2, 7))
    def friends_come(self, count):
        for who in PEOPLE[:count]:
            self.night = self.after(who, commands.Join()) or self.night

    @rule(minutes=st.sampled_from([5, 60]))
    def the_start_is_moved(self, minutes):
        self.night = (
            self.after(PEOPLE[1], commands.MoveStart(self.now + minutes * 60)) or self.night
        )

    @rule(
        who=people,
        what=st.sampled_from(["ban", "forget", "lock", "lock rules", "limit", "threads", "lift"]),
    )
    def something_changes(self, who, what):
        server = self.around.server
        changes = {
            "ban": {"barred": self.around.barred | {who.id}},
            "lock": {"server": server.with_match(OCHO, Length("rounds", 3), True)},
            "lock rules": {"server": server.with_rules(Rules.of(OCHO, ["hand-3"]), True)},
            "limit": {"server": server.with_channel("allow", 99)},
            "threads": {"one_table": not self.around.one_table},
            "lift": {"server": Server(server.id), "barred": frozenset()},
        }
        self.around = self.around._replace(**changes.get(what, {}))
        night = entering.forget(self.night, who.id) if what == "forget" else self.night
        self.night = within(night, self.around, at(self.now))

    @precondition(lambda self: not self.night.ended)
    @rule(absent=st.sets(st.integers(0, 6), max_size=2))
    def time_passes(self, absent):
        night = self.night
        for _, table in night.open_heats:
            came = [number not in absent for number in table.entrants]
            outcomes = tuple(Outcome(n, here, here) for n, here in enumerate(came, 1))
            night = progress.record(night, table.room, outcomes, at(self.now))
        if night is self.night:
            self.now = max(self.now, progress.deadline(night))
        with suppress(Refusal):
            self.night = progress.pass_deadline(
                within(night, self.around, at(self.now)), at(self.now)
            )

    @invariant()
    def nothing_on_a_private_screen_is_refused(self):
        for who in PEOPLE:
            for screen in self.private_screens(who):
                assert within_discords_limits(screen)
                for label, command in commands_on(screen):
                    assert self.after(who, command), (label, screen.text)

    @invariant()
    def the_board_offers_all_that_someone_could_do_and_nothing_else(self):
        screen, night = self.board(), self.night
        for label, command in commands_on(screen):
            outcomes = [self.after(who, command) for who in PEOPLE]
            assert any(each and (each != night or label == "Manage") for each in outcomes), label
        assert set(named_buttons(screen)) <= set(labels(screen)), screen.text
        could_enter = (self.after(who, commands.Join()) for who in PEOPLE)
        if any(each and each.ready != night.ready for each in could_enter):
            assert {"Join", "I'm here"} & set(labels(screen))
        if night.stage == "sign-up":
            assert ("Start" in labels(screen)) == bool(self.after(PEOPLE[1], commands.Start()))

    @invariant()
    def each_count_is_of_people_who_would_be_dealt_in(self):
        text, night = self.board().text, self.night
        if night.stage != "sign-up":
            return
        listed = set(re.findall(r"P\d", text))
        assert listed.isdisjoint(who.name for who in PEOPLE if who.id in self.around.barred)
        assert int(re.search(r"(\d+) players? signed up", text)[1]) == len(listed)
        ticked = set(re.findall(r"✅ (P\d)", text))
        assert not night.check_in or f"Checked in: {len(ticked)} of {len(listed)}" in text
        if begun := self.after(PEOPLE[1], commands.Start()):
            dealt = {begun.entrants[number].who.name for number in begun.ever_seated}
            assert dealt == (ticked if night.check_in else listed)
            assert not self.around.one_table or len(begun.legs[0]) == 1

    @invariant()
    def once_it_has_begun_the_standings_and_each_result_agree(self):
        night = self.night
        if not is_scored(night):
            return
        order = re.findall(r"(?m)^#(\d+) (P\d|Former)", all_standings(night, 0, 0, SAY).text)
        assert [int(place) for place, _ in order] == list(range(1, len(order) + 1))
        assert order == re.findall(r"(?m)^#(\d+) (P\d|Former)", self.board().text)
        for who in PEOPLE:
            for screen in self.private_screens(who):
                if told := re.search(r"#(\d+) of (\d+) overall", screen.text):
                    assert (told[1], who.name) in order and int(told[2]) == len(order)
                if waiting := re.search(r"Waiting for (\d+) table", screen.text):
                    assert int(waiting[1]) == sum(not it.outcomes for it in night.legs[-1])


def commands_on(screen):
    for control in controls(screen):
        if isinstance(control, Picker):
            ticked = {choice.value for choice in control.choices if choice.chosen}
            for choice in control.choices:
                chosen = ticked ^ {choice.value} if control.any_number else [choice.value]
                yield choice.label, command_of(control.tap, list(chosen))
        elif command := command_of(control.tap):
            yield control.label, command


TestNoScreenPromisesWhatTheRulesRefuse = Readers.TestCase
TestNoScreenPromisesWhatTheRulesRefuse.settings = settings(
    max_examples=100, stateful_step_count=25, deadline=None, derandomize=True, database=None
)
