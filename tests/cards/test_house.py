from collections import Counter
from random import Random

import pytest

from cards.arena import CONTESTANTS, RANDOM, SINGLE_ROUND, Share, contest, next_move, winners
from cards.dealing import deal
from cards.events import Challenged, Passed, Played, Swapped
from cards.games import GAMES, LOCOS
from cards.house import LEVELS, STUCK, choose, hard, jump, notices_lapse, remembers_to_call
from cards.house.bluffs import suspicion
from cards.house.counting import MEMORY, Count
from cards.house.plans import plans
from cards.house.traits import TRAITS, Judge
from cards.house.weights import WEIGHTS
from cards.length import Length
from cards.match import Match
from cards.record.reading import read_move
from cards.rules import Rules, rules_for
from cards.rules.presets import preset
from cards.view import seat_view
from tests.cards.matches import TABLES, played, rearranged, turns

at_every_table = pytest.mark.parametrize("table", TABLES, ids=str)
thinkers = pytest.mark.parametrize("level", ["normal", "hard"])


def move(level, position):
    return str(choose(position.view(), level, Random(1)))


@at_every_table
def test_rearranging_the_hidden_cards_never_changes_a_seeded_move(table):
    for seed, position in enumerate(turns(table, every=11)):
        twin = rearranged(position, position.match.turn, Random(seed))
        for level in LEVELS:
            chosen = choose(position.view(), level, Random(seed))
            assert chosen in position.view().legal
            assert choose(twin.view(), level, Random(seed)) == chosen


@at_every_table
def test_a_plan_leads_where_the_engine_does(table):
    for position in turns(table, every=7):
        view = position.view()
        options = plans(view, 20)
        assert {plan.moves[0] for plan in options} == set(view.legal)
        # Plans suppose that nobody answers a draw card, so the rivals are given none.
        round = position.match.round
        plain = next(card for card in table.rules.game.deck if card.plain)
        hands = tuple(
            hand if seat == view.seat else (plain,) * len(hand)
            for seat, hand in enumerate(round.hands)
        )
        start = position.match._replace(round=round._replace(hands=hands, stock=(plain,) * 99))
        for plan in (plan for plan in options if plan.moves[0].kind != "draw"):
            match = start
            for step in plan.moves:
                match, _ = match.moved(view.seat, step, tuple)
            round = match.round
            assert sorted(map(str, round.hands[view.seat])) == sorted(map(str, plan.hand))
            if plan.hand:
                assert (round.top, round.suit, round.turn) == (plan.top, plan.suit, plan.turn)
            if plan.hand:
                before = sum(view.table.counts) - len(view.hand)
                assert sum(map(len, round.hands)) - len(plan.hand) == before + plan.fed


@at_every_table
def test_the_count_knows_which_cards_are_unseen_and_how_many_each_rival_holds(table):
    for position in turns(table, every=5):
        view, round = position.view(), position.match.round
        count = Count(view)
        hidden = sum((round.hands[seat] for seat in count.rivals), round.stock)
        for card, copies in count.sets.copies.items():
            assert (count.unseen & copies).bit_count() == hidden.count(card)
        for seat, rival in count.rivals.items():
            assert len(rival.cards) + len(rival.known) == len(round.hands[seat])


def test_a_rival_who_had_to_draw_is_known_to_lack_the_suit_until_fed():
    moves = "1 play 7H, 2 draw"
    count = Count(played("locos", "7H 3C 4D", "4S 6C", top="5H", stock="9D", moves=moves).view())
    hearts, clubs = count.sets.suit["H"], count.sets.suit["C"]
    assert count.holds_none(1, hearts) == 1
    assert count.holds_none(1, clubs) < 0.5 < count.holds_none(1, hearts, fed=2) < 1


@pytest.mark.parametrize(("lacked", "other"), ["HS", "SH"])
@thinkers
def test_a_wild_names_the_suit_that_a_rival_lacks(level, lacked, other):
    hands = (f"7{lacked} 8C 4{lacked} 4{other}", "9C")
    moves = f"1 play 7{lacked}, 2 draw"
    position = played("locos", *hands, top=f"5{lacked}", stock="3D", moves=moves)
    view = position.view()
    wilds = tuple(legal for legal in view.legal if legal.card.wild)
    assert choose(view._replace(legal=wilds), level, Random(1)).suit == lacked


@thinkers
def test_a_wild_is_held_while_another_card_fits(level):
    position = played("ocho", "W R1 R2 G3 G4", "B1 B2 B3 B4 B5", top="R5")
    assert move(level, position) in ("play R1", "play R2")


@thinkers
def test_a_run_that_goes_out_is_found(level):
    position = played("ocho", "Rskip Rrev Gskip G1", "B1 B2 B3 B4 B5", top="R5")
    assert move(level, position) == "play Rrev"


@thinkers
def test_a_rival_who_is_nearly_out_is_made_to_draw(level):
    position = played("ocho", "R1 R2 R+2 G3", "B1", "B2 B3 B4 B5", "Y2 Y3 Y4 Y5", top="R5")
    assert move(level, position) == "play R+2"


def test_hard_sees_when_its_leftovers_would_lose_the_match():
    def fatal(totals):
        match = played("locos", "7H 8S 3C", "4S", top="5H", match="race 100").match
        view = seat_view(match._replace(totals=totals), 0)
        judge = Judge(view)
        return {
            plan.top.code for plan in plans(view, 20) if judge.traits(plan)[TRAITS.index("fatal")]
        }

    assert fatal((46, 90)) == set()
    assert fatal((47, 90)) == {"7H"}


def test_hard_sheds_more_points_in_a_race_and_more_again_when_about_to_lose_it():
    sample = [turn for table in TABLES if table.seats == 2 for turn in turns(table, every=2)]

    def points_shed(length, total):
        matches = [turn.match._replace(length=length, totals=(total, total)) for turn in sample]
        views = [
            turn._replace(match=match).view() for turn, match in zip(sample, matches, strict=True)
        ]
        moves = [choose(view, "hard", Random(1)) for view in views]
        return sum(move.card.points for move in moves if move.card)

    race = Length("race", 1000)
    assert points_shed(SINGLE_ROUND, 0) < points_shed(race, 0) < points_shed(race, 950)


def test_a_huge_run_of_action_cards_is_searched_only_so_far():
    hand = " ".join(card.code for card in GAMES["ocho"].deck if not card.plain)
    view = played("ocho", f"{hand} G1 Y2", "B1", top="R5").view()
    assert len(view.legal) < len(plans(view, hard.MAX_PLANS)) <= hard.MAX_PLANS
    assert choose(view, "hard", Random(1)) in view.legal


@pytest.mark.parametrize("seed", range(12))
def test_every_level_plays_out_a_round_under_any_rules_at_any_table(seed):
    chance = Random(seed)
    game = chance.choice(list(GAMES.values()))
    chosen = [rule for rule in rules_for(game) if chance.random() < 0.7]
    rules = Rules.of(game, [chance.choice(list(rule.spellings)) for rule in chosen])
    players = [CONTESTANTS[LEVELS[(seed + seat) % 3]] for seat in range(rules.max_seats)]
    assert all(outcome.match.over for outcome in contest(rules, players, 2, seed))


@pytest.mark.parametrize("seats", [2, 3, 10])
@pytest.mark.parametrize("game", GAMES.values())
def test_the_count_follows_hands_that_move_among_several_decks(game, seats):
    rules, chance = Rules.of(game, ["big-table", "seven-zero", "jump-in", "hand-10"]), Random(1)
    match = Match.new(rules, SINGLE_ROUND, seats).dealt(deal(rules, seats, 0, chance))
    history, known = (), 0
    while match.turn is not None and len(history) < 2 * MEMORY:
        view, round = seat_view(match, match.turn, history), match.round
        count = Count(view)
        hidden = sum((round.hands[seat] for seat in count.rivals), round.stock)
        assert count.unseen.bit_count() == len(hidden)
        for seat, rival in count.rivals.items():
            assert Counter(rival.known) <= Counter(round.hands[seat])
            assert len(rival.known) + len(rival.cards) == len(round.hands[seat])
            known += len(rival.known)
        match, events = match.moved(view.seat, chance.choice(view.legal), tuple)
        history += events
    assert known


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_uses_every_rule(level):
    rules = Rules.of(GAMES["ocho"], [*preset("party", GAMES["ocho"]).listed, "challenge"])
    outcomes = contest(rules, [CONTESTANTS[level]] * 4, 40, seed=1)
    events = [event for outcome in outcomes for event in outcome.history]
    assert {Swapped, Passed, Challenged} <= set(map(type, events))
    assert any(isinstance(event, Played) and event.jumped for event in events)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seven_takes_the_shortest_hand(level):
    hands = ("R7 G1 G2 B3 B4", "Y1 Y2 Y3 Y4", "Y5 Y6", "B5 B6 B8")
    assert move(level, played("ocho", *hands, top="R5", rules="seven-zero")) == "play R7 3"


@pytest.mark.parametrize("mover", ["R7", "R0"])
@thinkers
def test_a_short_hand_is_not_given_away(level, mover):
    hands = (f"{mover} R1 G2", "Y1 Y2 Y3 Y4 Y5 Y6 Y8 Y9")
    assert move(level, played("ocho", *hands, top="R5", rules="seven-zero")) == "play R1"


@pytest.mark.parametrize(
    ("hand", "expected"), [("R7", "play R7"), ("R7 G1", "None"), ("R7 G1 G2 G3 G4 G5", "play R7 1")]
)
@thinkers
def test_a_jump_is_taken_unless_it_is_a_bad_trade(level, hand, expected):
    position = played("ocho", "Y1 Y2 Y3", hand, top="R7", rules="jump-in seven-zero")
    assert str(jump(position.view(1), level, Random(1))) == expected


def test_better_players_see_more_twins_and_nobody_jumps_without_one():
    position, chance = played("ocho", "R1 Y2", "R5 G1", "B1", top="R5", rules="jump-in"), Random(1)
    easy, normal, best = (
        sum(bool(jump(position.view(1), level, chance)) for _ in range(100)) for level in LEVELS
    )
    assert 0 < easy < normal < best == 100
    assert [jump(position.view(seat), "hard", chance) for seat in (0, 2)] == [None, None]


@thinkers
def test_a_bluff_stops_a_rival_who_is_about_to_go_out(level):
    position = played("ocho", "W+4 R1 G2", "B1", top="R5", rules="challenge")
    assert move(level, position).startswith("play W+4")


@pytest.mark.parametrize("level", LEVELS)
def test_a_bluff_is_played_when_it_is_forced(level):
    rules = "challenge force-play free-draw"
    hands = ("R1 G2 G3 G4", "B1 B2 B3 B4")
    position = played("ocho", *hands, top="R5", stock="W+4 Y1", moves="1 draw", rules=rules)
    assert move(level, position).startswith("play W+4")


@thinkers
def test_a_long_hand_is_challenged_and_a_short_one_believed(level):
    def reply(rest):
        hands = (f"W+4 {rest}", "B1 B2")
        return move(
            level, played("ocho", *hands, top="R5", moves="1 play W+4 G", rules="challenge")
        )

    assert reply("G1 G2 G3 G4 G5 G6 G8") == "challenge"
    assert reply("G1") == "draw"


@pytest.mark.parametrize(("card", "chance"), [("R1", 1), ("B1", 0)])
def test_hard_knows_whether_a_hand_that_it_gave_away_is_bluffing(card, chance):
    hands, moves = (f"R7 W+4 {card}", "Y1 Y2"), "1 play R7 2, 2 play W+4 G"
    position = played("ocho", *hands, top="R5", moves=moves, rules="challenge seven-zero")
    assert suspicion(position.view()) == chance


def test_every_kind_of_table_has_a_weight_for_every_trait():
    kinds = {hard.table_kind(turns(table)[0].view()) for table in TABLES}
    assert {kind: tuple(rows) for kind, rows in WEIGHTS.items()} == dict.fromkeys(kinds, TRAITS)


@pytest.mark.parametrize("game", GAMES.values())
@thinkers
def test_the_house_clearly_beats_random_play(level, game):
    outcomes = contest(Rules(game), [CONTESTANTS[level], RANDOM], 200, seed=1)
    assert Share(sum(0 in winners(outcome) for outcome in outcomes), 200).interval[0] > 0.55


@pytest.mark.parametrize("alert", [remembers_to_call, notices_lapse])
def test_better_players_are_more_alert_and_hard_never_slips(alert):
    chance = Random(1)
    easy, normal, best = (sum(alert(level, chance) for _ in range(500)) for level in LEVELS)
    assert 0 < easy < normal < best == 500


def test_an_interval_is_wilsons():
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("level", LEVELS)
def test_a_round_in_which_only_wilds_go_round_comes_to_an_end(level):
    hands = "8H 3H 4H 5H 6H 7H", "9S 10S KS AS"
    match = played("locos", *hands, top="3D", stock="8S", rules="draw-until force-play").match
    match = match._replace(round=match.round._replace(discards=match.round.stock, stock=()))
    history, chance, players = (), Random(1), [CONTESTANTS[level]] * 2
    match, _ = match.moved(0, read_move(LOCOS, "play 8H H"), tuple)
    while match.turn is not None and len(history) < 2 * STUCK:
        view, move = next_move(match, history, players, chance)
        match, events = match.moved(view.seat, move, tuple)
        history += events
    assert match.turn is None and len(history) > STUCK


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("own", "partner", "expected"),
    [
        ("Rskip R1 R2 R3", "R9", "play Rskip"),
        ("Rskip W+4 R1", "R9", "play Rskip"),
        ("W+4 W B1 B2", "G9", "play W+4 G"),
    ],
)
def test_a_partner_is_given_the_winning_turn(level, own, partner, expected):
    position = played("ocho", own, "Y1 Y2 Y3 Y4 Y6", partner, "B3 B4 B6", top="R5", rules="teams-2")
    assert move(level, position) == expected


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_every_card_of_a_rank_is_put_down(level):
    hands, moves = ("R4 G4 B4 R9 R8 Y1", "Y2 Y3 Y6"), []
    while (
        position := played("ocho", *hands, top="R5", rules="multiples", moves=", ".join(moves))
    ).match.turn == 0:
        moves.append(f"1 {move(level, position)}")
    assert sorted(moves) == ["1 play B4", "1 play G4", "1 play R4"]
