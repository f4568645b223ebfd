"""Points of the rules that rule-cases.toml leaves out."""

from collections import Counter
from random import Random

import pytest

from cards.dealing import deal, first_lead
from cards.events import Called, Caught, Drew, Reshuffled
from cards.games import LOCOS, OCHO
from cards.length import Length
from cards.moves import Foul, IllegalMove
from cards.record.position import position
from cards.record.reading import RecordError, read_move
from cards.rules import Rules
from tests.cards.matches import played


def after(*hands, **rest):
    return position(played(*hands, **rest).match)


@pytest.mark.parametrize(("game", "cards", "points"), [(OCHO, 108, 1240), (LOCOS, 52, 660)])
def test_a_deck_has_its_size_and_its_value(game, cards, points):
    assert len(game.deck) == cards
    assert sum(card.points for card in game.deck) == points


@pytest.mark.parametrize("game", [OCHO, LOCOS])
def test_a_deal_gives_seven_cards_each_and_turns_up_a_plain_one(game):
    for seed in range(200):
        cards = deal(Rules(game), game.max_seats, 0, Random(seed))
        assert [len(hand) for hand in cards.hands] == [7] * game.max_seats
        assert cards.top.plain
        assert Counter(sum(cards.hands, (cards.top, *cards.stock))) == Counter(game.deck)


def test_the_highest_card_wins_the_cut_and_only_the_tied_cut_again():
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    cuts = [first_lead(LOCOS, 6, Random(seed)) for seed in range(100)]
    for leader, cut in cuts:
        still_in = list(range(6))
        for cards in cut:
            assert list(cards) == still_in
            highest = max(ranks.index(card.rank) for card in cards.values())
            still_in = [seat for seat in cards if cards[seat].rank == ranks[highest]]
        assert still_in == [leader]
    assert any(len(cut) > 1 for _, cut in cuts)


def test_ocho_draws_its_first_lead_by_lot():
    leads = {first_lead(OCHO, 4, Random(seed)) for seed in range(40)}
    assert leads == {(seat, ()) for seat in range(4)}


def test_the_lead_in_ocho_moves_round_the_table_whoever_went_out():
    hands = ("R1", "G2", "G3")
    match = played("ocho", *hands, top="R5", moves="1 play R1", match="rounds 3").match
    assert match.next_leader == 1


def test_every_round_starts_in_seat_order_with_no_call_standing():
    moves = "1 call, 1 play QH, 3 play 3H, deal 3, hand 1 AC, hand 2 AD, hand 3 AH, top 5S, stock"
    round = played("locos", "QH 4C", "9C", "3H", top="5H", moves=moves, match="open").match.round
    assert (round.direction, round.turn, round.called) == (1, 2, set())


def test_a_draw_with_no_card_anywhere_passes_the_turn_and_keeps_the_call():
    now = played("locos", "KD 3C", "4C", top="5H", moves="1 call, 1 draw")
    assert now.history == (Called(0), Drew(0, 0, "turn"))
    assert (now.match.turn, now.match.round.called) == (1, {0})


def test_free_draw_needs_a_card_to_draw():
    assert after("locos", "7H 3C", "4C", top="5H", rules="free-draw")["legal"] == ["play 7H"]


def test_a_drawn_wild_draw_four_does_not_fit_a_hand_that_holds_the_colour():
    now = after("ocho", "R1 G2", "B4", top="R5", stock="W+4", rules="free-draw", moves="1 draw")
    assert now["turn"] == 2


def test_a_penalty_empties_the_stock_before_it_takes_from_the_new_pile():
    moves = "1 play 7H, 2 play 6H, shuffle 6H 5H 7H, 1 play 2H"
    now = after("locos", "7H 2H KD 3D", "6H 4S 4D", top="5H", stock="9C", moves=moves)
    assert (now["hands"][1], now["stock"]) == (["4S", "4D", "9C", "6H"], 2)


def test_a_stock_that_just_suffices_is_not_reshuffled():
    now = played("locos", "2H KD 3D", "4S", top="5H", stock="9C 9D", moves="1 play 2H")
    assert Reshuffled() not in now.history


@pytest.mark.parametrize(
    ("game", "hands", "top", "stock", "moves", "totals"),
    [
        ("ocho", ("R+2 B+2", "G+2", "Y+2"), "R5", "R1 R2 R3 R4 R9", "R+2 G+2", [0, 50, 0]),
        ("locos", ("2H 2C", "2D", "2S"), "5H", "AC AD AH AS", "2H 2D", [20, 0, 20]),
    ],
)
def test_going_out_on_an_answer_feeds_the_whole_stack_only_in_ocho(
    game, hands, top, stock, moves, totals
):
    moves = "1 play {}, 2 play {}".format(*moves.split())
    now = after(game, *hands, top=top, stock=stock, rules="stacking", moves=moves)
    assert now["totals"] == totals


@pytest.mark.parametrize(
    ("hands", "places"),
    [(("G9", "B3", "Y3"), (1, 4, 2, 2)), (("G0", "B0", "Y0"), (1, 1, 1, 1))],
)
def test_in_ocho_the_points_left_in_hand_rank_equal_losing_totals(hands, places):
    assert played("ocho", "R7", *hands, top="R5", moves="1 play R7").match.places == places


def test_calling_again_changes_nothing():
    once = played("ocho", "R1 G2", "B4", top="R5", moves="2 call")
    assert played("ocho", "R1 G2", "B4", top="R5", moves="2 call, 2 call") == once


def test_another_seats_call_does_not_save_a_lapse():
    now = played("ocho", "R1 G2", "B4", top="R5", stock="Y1 Y2", moves="1 play R1, 2 call, 2 catch")
    assert now.history[-2:] == (Caught(0, by=1), Drew(0, 2, "caught"))


def test_a_penalty_cancels_a_call():
    now = played("ocho", "R+2 G2 G3", "B4", top="R5", stock="Y1 Y2", moves="2 call, 1 play R+2")
    assert not now.match.round.called


def test_a_catch_leaves_a_stack_standing():
    moves = "1 play R+2, 2 catch"
    now = after("ocho", "R+2 G2", "B+2 B1", top="R5", stock="Y1 Y2", rules="stacking", moves=moves)
    assert (now["turn"], now["pending"], now["stock"]) == (2, 2, 0)


def test_finishing_mid_round_scores_nothing_and_leaves_nothing_to_do():
    now = after("ocho", "R1 G2", "R4", top="R5", moves="1 play R1, finish")
    assert (now["totals"], now["winners"]) == ([0, 0], [])
    assert (now["turn"], now["legal"], now["catchable"]) == (None, [], None)


def test_no_round_is_dealt_once_the_match_is_over():
    with pytest.raises(RecordError, match="the match is over"):
        played("ocho", "R1", "R4", top="R5", moves="1 play R1, deal 2")


@pytest.mark.parametrize(
    ("before", "seat", "move", "foul"),
    [
        ("", 1, "play B+2", Foul.NOT_YOUR_TURN),
        ("", 0, "play R9", Foul.NOT_IN_HAND),
        ("", 0, "play G2", Foul.DOES_NOT_FIT),
        ("", 0, "play W+4 G", Foul.HOLDS_THE_SUIT),
        ("", 0, "play W", Foul.NAME_A_SUIT),
        ("", 0, "play W H", Foul.NAME_A_SUIT),
        ("", 0, "play R1 G", Foul.NAMES_NO_SUIT),
        ("", 0, "draw", Foul.MUST_PLAY),
        ("", 0, "keep", Foul.NOTHING_TO_KEEP),
        ("", 0, "call", Foul.TOO_MANY_TO_CALL),
        ("", 0, "catch", Foul.NOBODY_TO_CATCH),
        ("1 play R+2", 1, "play R7", Foul.MUST_ANSWER),
        ("1 play W Y, 2 draw", 1, "draw", Foul.ALREADY_DREW),
        ("1 play W Y, 2 draw", 1, "play R7", Foul.ONLY_THE_DRAWN_CARD),
        ("1 play R1, 2 play R7", 1, "catch", Foul.CATCHING_YOURSELF),
    ],
)
def test_a_refusal_says_why(before, seat, move, foul):
    hands = ("R1 R+2 G2 W W+4", "B+2 R7")
    match = played("ocho", *hands, top="R5", stock="Y1", rules="stacking", moves=before).match
    with pytest.raises(IllegalMove) as refusal:
        match.moved(seat, read_move(OCHO, move), tuple)
    assert refusal.value.foul is foul


@pytest.mark.parametrize(
    ("before", "seat", "move", "foul"),
    [
        ("", 0, "play R7", Foul.NAME_A_SEAT),
        ("", 0, "play R7 1", Foul.NAME_A_SEAT),
        ("", 0, "play R7 3", Foul.NAME_A_SEAT),
        ("", 0, "play R1 2", Foul.NAMES_NO_SEAT),
        ("", 0, "challenge", Foul.NOTHING_TO_CHALLENGE),
        ("", 1, "play B5", Foul.NOT_YOUR_TURN),
        ("1 play W Y, 2 draw", 1, "keep", Foul.MUST_PLAY_DRAWN),
        ("1 play W+4 Y", 0, "challenge", Foul.NOT_YOUR_TURN),
    ],
)
def test_a_refusal_under_a_house_rule_says_why(before, seat, move, foul):
    rules, hands = "force-play jump-in seven-zero challenge", ("R1 R7 W W+4", "B5 G2")
    match = played("ocho", *hands, top="R5", stock="Y1", rules=rules, moves=before).match
    with pytest.raises(IllegalMove) as refusal:
        match.moved(seat, read_move(OCHO, move), tuple)
    assert refusal.value.foul is foul


@pytest.mark.parametrize("text", ["rounds 1", "rounds 20", "race 50", "race 1000", "open"])
def test_a_length_reads_back_as_it_is_written(text):
    assert str(Length.parse(text)) == text


@pytest.mark.parametrize(
    "text", ["rounds 0", "rounds 21", "race 49", "race 1001", "race -5", "race", "open 3", ""]
)
def test_an_impossible_length_is_refused(text):
    with pytest.raises(ValueError, match=r"a (match|race)"):
        Length.parse(text)


def test_a_seat_is_told_which_cards_it_took_since_it_last_played():
    moves = "1 play 2H, 1 play 3H, 2 draw"
    view = played("locos", "2H 3H KD", "4S", top="5H", stock="9C 9D AC", moves=moves).view(1)
    assert str(view.received()) == "{3: (AC,), 1: (9C, 9D)}"


def test_hands_are_shown_when_someone_goes_out_but_not_when_a_match_is_cut_short():
    out = played("locos", "7H", "KD 3C", top="5H", moves="1 play 7H").view(0).table
    assert (str(out.leftovers), out.points) == ("((), (3C, KD))", (0, 13))
    assert played("locos", "7H", "KD 3C", top="5H", moves="finish").view(0).table.leftovers == ()
