"""Players and seeded matches to draw."""

from collections.abc import Iterator, Sequence
from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageFilter, ImageOps

from cards.arena import CONTESTANTS, SINGLE_ROUND, Contestant, Outcome, contest
from cards.chance import shuffled
from cards.coach import Lesson, review
from cards.dealing import deal
from cards.games import Game
from cards.house.characters import HOUSE_NAMES
from cards.length import Length
from cards.match import Match
from cards.record.writing import write_record
from cards.round import legal_moves
from cards.rules import Rules
from cards.rules.big_table import BIG_TABLE
from cards.rules.stacking import STACKING
from cards.view import TableView, table_view
from render.pictures.chart import Sheet
from render.pictures.paths import symmetric
from render.pictures.pen import Pen
from render.players import Player, Rank

_SKIES = (
    ("#33267d", "#ff9a62"),
    ("#0f6fb5", "#c8f3f0"),
    ("#9b2d7f", "#ffd28a"),
    ("#10204d", "#58c9a5"),
)


def avatar(seed: int) -> bytes:
    """A grainy landscape, as a 128 px WebP: what the bot asks Discord for."""
    chance, pen = Random(seed), Pen.new(128, 128)
    sky = _SKIES[seed % len(_SKIES)]
    pen.fill("M -65 -65 L 65 -65 L 65 40 L -65 40", sky)
    pen.disc(chance.uniform(-25, 25), chance.uniform(-22, -6), 19, "#fff4d6")
    for foot, rock in ((50, sky[0]), (66, "#1c1b3a"), (78, "#101024")):
        hill = pen.at(chance.uniform(-40, 40), foot)
        hill.fill(symmetric("M 0 -52 Q 30 -14 110 -8 L 110 40 L 0 40"), rock)
    grain = Image.frombytes("L", (128, 128), chance.randbytes(128 * 128))
    grain = ImageOps.autocontrast(grain.filter(ImageFilter.SMOOTH)).convert("RGB")
    file = BytesIO()
    Image.blend(pen.sprite().convert("RGB"), grain, 0.1).save(file, "WEBP", method=0)
    return file.getvalue()


def house_player(face: int) -> Player:
    return Player(HOUSE_NAMES[face], house=face)


def company(seats: int) -> tuple[Player, ...]:
    """People with avatars, house players, people without, and two namesakes."""
    return (
        Player("Ana", avatar=avatar(0)),
        house_player(0),
        Player("Begoña", avatar=avatar(1)),
        house_player(1),
        Player("Tom Reed"),
        house_player(4),
        house_player(6),
        Player("Sam (sam_1)", "sam_1", avatar(2)),
        house_player(9),
        Player("Sam (samuel_ortega_1987)", "samuel_ortega_1987"),
    )[:seats]


def ranked(people: int, names: tuple[Player, ...] = ()) -> tuple[Rank, ...]:
    """A field of any size, best first, that begins with `names`."""
    known = (*names, *(player for player in company(10) if player.house is None))
    others = (
        Player(f"Player {n + 1}", avatar=avatar(n) if n < 16 else None)
        for n in range(len(known), people)
    )
    players = (*known, *others)[:people]
    return tuple(
        Rank(n + 1, player, f"{200 * (people - n) / people:.1f}".removesuffix(".0"))
        for n, player in enumerate(players)
    )


def playing(game: Game, seats: int, length: Length, seed: int = 0) -> Iterator[Match]:
    """A match of random moves, after each of them. An open tally never ends."""
    chance = Random(seed)
    chosen = (STACKING, BIG_TABLE) if seats > game.max_seats else (STACKING,)
    rules = Rules.of(game, (rule.name for rule in chosen))
    match = Match.new(rules, length, seats)
    while not match.over:
        if match.round is None or match.turn is None:
            match = match.dealt(deal(rules, seats, match.next_leader or 0, chance))
        else:
            move = chance.choice(legal_moves(match.round, match.round.turn))
            match, _ = match.moved(match.turn, move, lambda cards: shuffled(cards, chance))
        yield match


@cache
def mid_round(game: Game, seats: int, seed: int = 0) -> TableView:
    """Some rounds in, with a mixed pile, and a player who is down to one card and has called."""
    for match in playing(game, seats, Length("open"), seed):
        view = table_view(match)
        lively = view.stock > 3 and len({card.suit for card in view.discards[-4:]}) > 2
        if match.scored >= 2 and view.turn is not None and 1 in view.counts and lively:
            return view._replace(called=frozenset({view.counts.index(1)}))
    raise AssertionError("an open tally has no end")


@cache
def played_out(game: Game, seats: int, rounds: int, seed: int = 0) -> tuple[TableView, Sheet]:
    """A match that is finished after so many rounds, and its score sheet."""
    sheet: Sheet = ()
    for match in playing(game, seats, Length("open"), seed):
        if match.turn is None:
            sheet += (table_view(match).points,)
        if len(sheet) == rounds:
            break
    return table_view(match.finished()), sheet


def lesson(game: Game) -> Lesson:
    """From the review of a weak player at a table of four."""
    rules, players = Rules(game), [CONTESTANTS["easy"]] * 4
    reviews = (review(written(rules, players, each), 0) for each in contest(rules, players, 99, 1))
    return next(each for found in reviews for each in found.lessons if len(each.view.hand) > 5)


def written(rules: Rules, players: Sequence[Contestant], outcome: Outcome) -> str:
    return write_record(rules, SINGLE_ROUND, [player.name for player in players], outcome.entries)
