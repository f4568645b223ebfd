"""An effect is told once, with the card and the player that caused it."""

from collections import Counter
from random import Random

import pytest

from bot.rooms import moves, playing
from bot.rooms.view import Views
from cards.events import Caught, Challenged, Drew, Passed, Played, Reversed, Skipped, Swapped
from cards.games import GAMES
from cards.round import legal_moves
from cards.rules.presets import PRESETS
from render.news import Teller, shortened, texts
from render.story import tell_cut
from render.terms import card_text
from tests.rooms.readers import SAY, World
from tests.rooms.stories import after, at, cases, dealt, lobby, person

NAMES = ("Ana", "Ben", "Cy", "Di")
BARE = ("missed a turn", "The direction changed", "Every hand was", "You now hold")
JUMPING = dealt(Ana="B1 B2 B3", Ben="G2 G3", Cy="B1 Y4 Y5", rules=["jump-in"])
TWOS = dealt("7D", "7C 6H AD 9S", game="locos", Ana="2D 2H 4C 5C", Ben="KS QS")

HEADLINES = {
    "a two": (TWOS, "Ana plays 2D", "Ana's ♦️ 2 made you draw ♣︎ 7 and ♥️ 6"),
    "two in a row": (
        TWOS, "Ana plays 2D, Ana plays 2H",
        "You drew 4 cards, for ♦️ 2 and ♥️ 2 from Ana",
    ),
    "a jump over my turn": (
        JUMPING, "Ana plays B1, Cy plays B1", "Cy jumped in on your turn with 🔷 1",
    ),
    "my return": (JUMPING, "Ben leaves, Ben joins", "You are back in your seat"),
}  # fmt: skip


@cases("room, story, headline", HEADLINES)
def test_what_befalls_a_player_is_their_headline(room, story, headline):
    assert (
        World(after(room, story))
        .hand(person("Ben"))
        .text.split("\n")[0]
        .endswith(f"**{headline}**")
    )


def random_play(game, preset, seats, seed):
    """Yields the room after every move of a round, with jumps and catches."""
    chance = Random(seed)
    room = lobby(" ".join(NAMES[:seats]), game, "rounds 1", PRESETS[preset])
    room = playing.deal_first(room, room.options, at(seed))
    for _ in range(120):
        if room.catchable is not None and chance.random() < 0.7:
            room = moves.land_catch(room, (room.catchable + 1) % seats, at(0))
        else:
            legal = [(n, move) for n in range(seats) for move in legal_moves(room.match.round, n)]
            room = playing.take_turn(room, *chance.choice(legal), at(0))
        if room.ended:
            return
        yield room


def latest_effect(history, since):
    """The last effect of the latest move, with the play and any dispute that led to it."""
    for place in reversed(range(since, len(history))):
        event = history[place]
        forced = isinstance(event, Drew) and event.why != "turn"
        if forced or isinstance(event, Skipped | Reversed | Swapped | Passed):
            play = next(each for each in reversed(history[:place]) if isinstance(each, Played))
            disputes = (e for e in history[since:place] if isinstance(e, Caught | Challenged))
            return event, play, next(disputes, None)
    return None


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", GAMES)
def test_no_effect_is_told_without_its_cause_and_no_cause_twice(game, preset):
    seen = Counter()
    for seed in range(12):
        seats, since = 2 + seed % 3, 0
        for room in random_play(game, preset, seats, seed):
            views, found = Views(room), latest_effect(room.history, since)
            teller, since = Teller(views.public, SAY), len(room.history)
            stories = {None: teller.for_table()}
            hands = [views.of(n + 1).hand for n in range(seats)]
            stories |= {hand.seat: shortened(teller.for_seat(hand), hand, 70) for hand in hands}
            for reader, news in stories.items():
                assert not [each for each in texts(news) if any(b in each for b in BARE)]
                if found:
                    check(news, reader, room, *found)
                    seen[type(found[2] or found[0])] += 1
    assert {Drew, Skipped, Reversed, Caught} <= set(seen)
    assert preset != "party" or {Swapped, Passed} <= set(seen)
    assert (preset, game) != ("ruthless", "ocho") or seen[Challenged]


def check(news, reader, room, effect, play, dispute):
    def named(seat):
        return "you" if seat == reader else NAMES[seat].lower()

    sentence, card = news[-1].text, card_text(play.card, SAY)
    assert named(dispute.by if isinstance(dispute, Caught) else play.seat) in sentence.lower()
    assert isinstance(dispute, Caught) or card in sentence
    if isinstance(effect, Drew | Skipped):
        assert named(effect.seat) in sentence.lower()
        assert reader != effect.seat or news[-1].striking
    if isinstance(effect, Drew) and reader == effect.seat and effect.count:
        drawn = room.match.round.hands[reader][-effect.count :]
        assert all(card_text(each, SAY) in sentence for each in drawn) or "cards" in sentence
    copies = sum(isinstance(e, Played) and e.card is play.card for e in room.history)
    if copies == 1 and not (play.jumped or isinstance(dispute, Caught)):
        assert not [each for each in texts(news) if f"played {card} " in f"{each} "]


def test_a_cut_after_a_tie_says_so():
    one, other = GAMES["locos"].deck[:2]
    first, again, _ = tell_cut(({0: one, 1: one}, {0: other, 1: one}), 1, NAMES, SAY)
    assert "tie" in again and "tie" not in first
