"""In any state, for any reader, all that a screen offers or promises is so."""

from contextlib import suppress
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.chat.screens.screen import Style
from bot.rooms import commands, daily, leaving, playing, presence
from bot.rooms.deadlines import next_deadline, pass_deadline
from bot.rooms.opening import Opening
from bot.rooms.options import Daily, Options, Settings
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.server import Server, without_teams
from bot.rooms.venue import Place
from cards.games import GAMES
from cards.length import Length
from cards.rules import Rules
from cards.rules.presets import PRESETS
from tests.rooms.readers import (
    World,
    controls,
    labels,
    named_buttons,
    named_commands,
    within_discords_limits,
)
from tests.rooms.stories import after, dealt, person

GUEST, PRIVATE = Place(2, 20), Place.private(3, 4)


class Readers(RuleBasedStateMachine):
    """Six people come and go, by the buttons that they are shown. The seventh only watches."""

    checked = None

    @initialize(
        seed=st.integers(0, 1000),
        kind=st.sampled_from(["casual"] * 5 + ["private", "tournament", "daily"]),
        home=st.sampled_from([Place(1, 10), Place.direct(30)]),
        game=st.sampled_from(list(GAMES)),
        preset=st.sampled_from(["classic", *PRESETS]),
        length=st.sampled_from(["rounds 1", "rounds 3", "race 100", "open"]),
        friends=st.integers(0, 3),
        dealt=st.sampled_from([True, True, False]),
        locked=st.booleans(),
        more=st.sets(st.sampled_from(["teams-2", "teams-3", "play-on", "multiples"]), max_size=2),
    )
    def open(self, seed, kind, home, game, preset, length, friends, dealt, locked, more):
        self.chance, self.now, game = Random(seed), 0.0, GAMES[game]
        places = [home, home, GUEST, PRIVATE, home, home, home]
        self.people = [Person(id, f"P{id}", place) for id, place in enumerate(places, 1)]
        rules = Rules.of(game, [*PRESETS[preset], "hand-3", *sorted(more)])
        rules = without_teams(rules) if kind == "tournament" else rules
        options = Options(rules, Length.parse(length), code_only=kind == "private")
        self.server = Server(home.server)
        if locked:
            self.server = self.server.with_match(game, options.length, True).with_rules(rules, True)
        guests = tuple(self.people[1 : 1 + friends])
        opening = Opening(options, friends=guests, dealt=dealt or kind == "tournament")
        last_time = Settings(Rules.of(game, ["teams-2"]), Length.parse("rounds 2"), "hard", "slow")
        self.room = opening._replace(last_time=last_time).room(self.people[0], self.moment)
        if kind == "tournament":
            self.room = self.room._replace(tournament="night")
        if kind == "daily":
            self.people[0] = self.people[0]._replace(place=Place.private(home.server, 1))
            self.room = daily.begin("secret", Daily(0, par=0), self.people[0], self.moment)

    @property
    def moment(self):
        return Moment(self.now, self.chance)

    def world(self, has_commands=True):
        return World(self.room, self.now, self.server, has_commands)

    def give(self, who, command):
        if isinstance(after := self.world().after(who, command), Room):
            if isinstance(command, commands.Rematch):
                after = presence.put_in_order(after, self.moment)
                if not command.in_lobby:
                    after = playing.deal_first(after, after.options, self.moment)
            self.room = after

    @rule(reader=st.integers(0, 5), screen=st.sampled_from(["hand", "menu", "menu", "table"]))
    def tap_something(self, reader, screen):
        world, who = self.world(), self.people[reader]
        shown = world.table(who.place) if screen == "table" else getattr(world, screen)(who)
        if taps := list(world.commands_on(shown)):
            self.give(who, self.chance.choice(taps)[1])

    @rule(first=st.integers(1, 5))
    def friends_bring_the_code(self, first):
        for who in self.people[first:6]:
            self.give(who, commands.Join(by_code=True))

    @precondition(lambda self: self.room.vote)
    @rule()
    def most_agree(self):
        for who in self.room.people:
            if self.room.vote and not self.room.vote.carried:
                self.give(who, commands.Agree(self.room.vote.id))

    @precondition(lambda self: not self.room.ended)
    @rule(reader=st.integers(0, 5), how=st.sampled_from(["away", "away", "kick", "expel", "lose"]))
    def something_befalls(self, reader, how):
        room, who = self.room, self.people[reader]
        with suppress(Refusal):
            if how == "away" and room.match and (seat := room.seat_of(who.id)) is not None:
                room = room.with_seat(seat, room.seats[seat]._replace(away=True))
                self.room = presence.put_in_order(room, self.moment)
            elif how == "kick":
                self.room = leaving.kick(room, who.id, self.moment)
            elif how == "expel":
                self.room = leaving.expel_guests(room, GUEST, self.moment)
            elif how == "lose":
                self.room = presence.lose_table(room, who.place, self.moment)

    @precondition(lambda self: self.room.live)
    @rule()
    def time_passes(self):
        self.now = max(self.now, next_deadline(self.room).at)
        self.room = pass_deadline(self.room, self.moment)

    @precondition(lambda self: self.room.live and self.room.phase == "playing")
    @rule()
    def the_round_is_played_out(self):
        self.room = played_out(self.room, self.moment)

    @invariant()
    def each_new_state_is_told_truly(self):
        if self.room is not self.checked:
            self.checked = self.room
            self.nothing_on_a_private_screen_is_refused()
            self.every_public_button_serves_someone()
            self.whatever_a_command_can_do_a_button_can()
            self.a_seat_comes_and_goes_as_foretold()

    def nothing_on_a_private_screen_is_refused(self):
        for who in self.people:
            has_commands = self.chance.random() < 0.5
            world, in_words = self.world(has_commands), self.chance.random() < 0.2
            for screen in (world.hand(who, in_words=in_words), world.menu(who), *world.more(who)):
                assert screen.text and within_discords_limits(screen)
                for label, command in world.commands_on(screen):
                    assert not world.refuses(who, command), (label, screen.text)
                assert set(named_buttons(screen)) <= set(labels(screen)), screen.text
                assert has_commands or not named_commands(screen), screen.text
                self.check_typing(who, screen)
            waiting = self.room.phase == "lobby" or self.room.in_line(who.id)
            assert waiting or "will appear" not in world.hand(who).text

    def every_public_button_serves_someone(self):
        for place in (place for place in self.room.tables if not place.is_private):
            world = self.world(has_commands=not place.is_direct)
            screen, here = world.table(place), [who._replace(place=place) for who in self.people]
            assert within_discords_limits(screen)
            for label, command in world.commands_on(screen):
                assert not all(world.refuses(who, command) for who in here), label
            assert set(named_buttons(screen)) <= set(labels(screen)), screen.text
            assert world.has_commands or not named_commands(screen), screen.text
            assert "Menu" in labels(screen) or self.room.phase == "closed"
            self.check_typing(here[-1], screen)

    def whatever_a_command_can_do_a_button_can(self):
        room, world = self.room, self.world(has_commands=False)
        for who in self.people:
            shown = {*labels(world.menu(who)), *labels(world.hand(who))}
            wishes = {
                "Pause": commands.Propose("pause"),
                "Finish": commands.Propose("finish"),
                "Leave": commands.Leave(),
            }
            if vote := room.vote:
                answered = room.seat_of(who.id) in vote.ayes | vote.noes
                wishes = {"Withdraw": commands.Withdraw(vote.id), "Leave": commands.Leave()}
                if not answered:
                    wishes |= {"Agree": commands.Agree(vote.id), "No": commands.Disagree(vote.id)}
            if room.seat_of(who.id) is None:
                wishes = {"Join I'm Leave": commands.Join()}
            for buttons, command in (
                wishes.items() if room.seat_of(who.id) is None or not room.ended else ()
            ):
                first_words = {label.split()[0] for label in shown}
                assert world.refuses(who, command) or first_words & set(buttons.split()), command
            at_a_table = who.place in room.tables and not who.place.is_private
            assert at_a_table or "Menu" in labels(world.hand(who))

    def a_seat_comes_and_goes_as_foretold(self):
        room, world = self.room, self.world()
        if not (room.live and room.match and room.line):
            return
        texts = {who.id: world.hand(who).text for who in self.people}
        between = played_out(room, self.moment)
        dealt = None if between.ended else playing.deal_next(between, self.moment)
        if dealt is None or dealt.ended:
            unsure = room.options.length.kind == "race" and not room.last_round
            assert unsure or not any("next deal" in text for text in texts.values())
            return
        for who in self.people:
            seated = dealt.seat_of(who.id) is not None
            if room.in_line(who.id):
                assert ("a seat for you at the next deal" in texts[who.id]) == seated
            elif room.seat_of(who.id) is not None:
                assert ("the line gets your seat" in texts[who.id]) != seated

    def check_typing(self, who, screen):
        """A code is typed by whoever the sentence is for: the reader, or a friend of theirs."""
        for typed in named_commands(screen):
            if typed.startswith("/cards join"):
                assert typed.split()[2] == self.room.code
                typist = self.people[-1] if "friends" in screen.text else who
                elsewhere = typist._replace(place=Place(9, 90))
                assert not self.world().refuses(elsewhere, commands.Join(by_code=True))
            else:
                assert typed in ("/ocho", "/locos", "/cards daily"), "nothing here can try it"


def test_the_largest_hand_has_room_for_a_picture_a_vote_and_every_card_that_fits():
    every = " ".join({card.code: None for card in GAMES["ocho"].deck if card.code != "B0"})
    room = dealt("B0", Ana=every, Ben="B1", Cy="B2", rules=["free-draw"], options={"pace": "slow"})
    ana = person("Ana")._replace(place=Place.private(1, 1))
    room = after(room, "Ben proposes to pause, Cy agrees, Ben proposes to finish")
    world = World(presence.wake(room, ana, Moment(0, Random(0))))
    screen = world.hand(ana)
    assert screen.picture and within_discords_limits(screen)
    assert {"Resume", "Draw", "Agree", "No", "Notify me by DM", "Menu"} <= set(labels(screen))
    lit = [each for each in controls(screen) if each.style is Style.PRIMARY]
    assert len(lit) == len({move.card for move in room.seat_view(0).legal})


def played_out(room, moment):
    """Nobody comes or goes meanwhile."""
    while room.phase == "playing":
        move = moment.chance.choice(room.seat_view(room.turn).legal)
        room = playing.take_turn(room, room.turn, move, moment)
    return room


TestNoScreenPromisesWhatTheRulesRefuse = Readers.TestCase
TestNoScreenPromisesWhatTheRulesRefuse.settings = settings(
    max_examples=80, stateful_step_count=25, deadline=None, derandomize=True, database=None
)
