"""Draws every kind of picture, to be looked at: `python -m tools.gallery DIR`.

DIR gets `full`, `phone` (360 px wide) and `grey` copies of each, and contact sheets.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from cards.arena import CONTESTANTS, contest
from cards.dealing import first_lead
from cards.games import GAMES, LOCOS, MIN_SEATS, OCHO, Game
from cards.length import Length
from cards.match import Match
from cards.moves import DRAW, KEEP, Move
from cards.record.reading import RecordReader
from cards.rules import Rules, spellings_for
from cards.rules.big_table import BIG_TABLE, MOST_SEATS
from cards.rules.stacking import STACKING
from cards.view import SeatView, table_view
from render import pictures
from render.blows import Blow
from render.pictures.deck import LARGE, art
from render.pictures.icon import draw_icon
from render.players import Player, Standing
from render.teams import LETTERS
from render.words import LANGUAGES, Words, words_for
from testbed.scenes import avatar, company, house_player, lesson, mid_round, played_out, ranked

PHONE = 360
_DARK, _LIGHT = "#313338", "#ffffff"
_BUTTONS = ("#4e5058", "#5865f2", "#ebedef")
_SEEDS = {"ocho": 3, "locos": 0}

Pictures = Iterator[tuple[str, bytes]]

HARD_NAMES = (
    Player("Wolfeschlegelsteinhausenberger Jr"),
    Player("Дмитрий", away=True),
    Player("山田太郎"),
    Player("محمد علي"),
    Player("𝓩𝓸𝓮 🌸✨"),
    Player("김민준"),
    Player("Αλέξης"),
    Player("น้ำผึ้ง"),
    Player("שרה 99"),
    Player("प्रिया", username="priya.k"),
    Player("꧁༺Nguyễn Thảo༻꧂"),
    Player("🎉🎉🎉", username="party_time"),
)


def _tables(game: Game, say: Words) -> Pictures:
    for seats in range(MIN_SEATS, game.max_seats + 1):
        view = mid_round(game, seats, seed=_SEEDS[game.key])
        yield f"table-{seats}", pictures.draw_table(view, company(seats), say)
    seats = game.max_seats
    for blow in (Blow("skip", 0, 1), Blow("hit", 1, 2, 12), Blow("catch", 3, 0, 2)):
        yield f"table-{blow.kind}", pictures.draw_table(view, HARD_NAMES[:seats], say, blow)
    feeder = next(card for card in reversed(game.deck) if card.draws)
    view = view._replace(
        counts=(30, *view.counts[1:]),
        totals=(12345, *view.totals[1:]),
        discards=(*view.discards, feeder),
        suit=feeder.suit or view.suit,
        pending=12,
        stock=0,
    )
    for start in range(0, len(HARD_NAMES), seats):
        names = HARD_NAMES[start : start + seats]
        yield f"table-names-{start // seats + 1}", pictures.draw_table(view, names, say)


def _results(game: Game, say: Words) -> Pictures:
    seats, players = game.max_seats, company(game.max_seats)
    view, sheet = played_out(game, seats, 5)
    race = view._replace(length=Length("race", 550))
    yield "round", pictures.draw_round_result(race, players, say)
    yield "final", pictures.draw_final(view, sheet, players, say)
    long = tuple(game.deck[:30] if hand else () for hand in view.leftovers)
    crowded = view._replace(leftovers=tuple(hand[: 30 - 4 * n] for n, hand in enumerate(long)))
    yield "round-30-cards", pictures.draw_round_result(crowded, HARD_NAMES[:seats], say)
    view, sheet = played_out(game, 2, 1)
    yield "final-single-round", pictures.draw_final(view, sheet, players[:2], say)
    tied = view._replace(totals=(60, 60), places=(1, 1), winners=(0, 1))
    yield "final-tie", pictures.draw_final(tied, ((60, 0), (0, 60)), players[:2], say)
    view, sheet = played_out(game, seats, 200)
    yield "final-200-rounds", pictures.draw_final(view, sheet, HARD_NAMES[:seats], say)
    view, sheet = played_out(game, 3, 0)
    yield "final-no-winner", pictures.draw_final(view, sheet, players[:3], say)


def _others(game: Game, say: Words) -> Pictures:
    yield "lobby", pictures.draw_lobby(Rules(game), company(3), say)
    house = tuple(map(house_player, range(game.max_seats)))
    rules = Rules.of(game, (STACKING.name,))
    yield "lobby-full", pictures.draw_lobby(rules, house, say)
    yield "rules", pictures.draw_rules(game, say)
    people = (Player("Ana", avatar=avatar(0)), Player("Begoña", avatar=avatar(1)), *HARD_NAMES[:4])
    standings = tuple(
        Standing(n + 1, player, 1480 - 67 * n, 31 - 5 * n, 52 - 3 * n, asker=n == 4)
        for n, player in enumerate(people)
    )
    yield "leaderboard", pictures.draw_leaderboard(game, standings, say)
    yield "leaderboard-empty", pictures.draw_leaderboard(game, (), say)
    for seats, seed in ((2, 0), (4, 1), (6, 7)) if game.cut_ranks else ():
        leader, cut = first_lead(game, seats, Random(seed))
        yield f"cut-{seats}", pictures.draw_cut(game, cut, leader, company(seats), say)


def _big_tables(game: Game, say: Words) -> Pictures:
    for seats in range(game.max_seats + 1, MOST_SEATS + 1):
        view = mid_round(game, seats, seed=_SEEDS[game.key])
        blow = Blow("hit", 0, 1, 4)
        yield f"table-{seats}", pictures.draw_table(view, company(seats), say, blow)
    busy = view._replace(
        counts=(130, 30, *(1,) * (MOST_SEATS - 2)),
        totals=(12345, 999, *view.totals[2:]),
        called=frozenset(range(2, MOST_SEATS)),
        turn=3,
        pending=4,
        challengeable=True,
    )
    yield "table-10-busy", pictures.draw_table(busy, HARD_NAMES[:MOST_SEATS], say)
    big, every = Rules.of(game, (BIG_TABLE.name,)), Rules.of(game, spellings_for(game))
    house = tuple(map(house_player, range(MOST_SEATS)))
    yield "lobby-big", pictures.draw_lobby(big, company(8), say)
    yield "lobby-every-rule", pictures.draw_lobby(every, house, say)
    for seats, seed in ((7, 1), (10, 2), (10, 7)) if game.cut_ranks else ():
        leader, cut = first_lead(game, seats, Random(seed))
        yield f"cut-{seats}-{seed}", pictures.draw_cut(game, cut, leader, company(seats), say)


def _big_results(game: Game, say: Words) -> Pictures:
    players = company(MOST_SEATS)
    view, _ = played_out(game, 7, 1)
    yield "round-7", pictures.draw_round_result(view, players[:7], say)
    view, sheet = played_out(game, MOST_SEATS, 5)
    hands = tuple(hand * (1 + seat) for seat, hand in enumerate(view.leftovers))
    yield (
        "round-10-large-hands",
        pictures.draw_round_result(view._replace(leftovers=hands), players, say),
    )
    yield "final-10", pictures.draw_final(view, sheet, players, say)
    tied = view._replace(places=(1,) * MOST_SEATS, winners=tuple(range(MOST_SEATS)))
    yield "final-10-tie", pictures.draw_final(tied, sheet[:1], players, say)


def _sides(game: Game, say: Words) -> Pictures:
    for names, seats in (("teams-2", 4), ("teams-5 play-on", 10), ("play-on", 4)):
        rules = Rules.of(game, names.split())
        players = tuple(
            player._replace(team=LETTERS[seat % rules.effects.teams] if rules.effects.teams else "")
            for seat, player in enumerate(company(seats))
        )
        name = names.replace(" ", "-")
        (outcome,) = contest(rules, [CONTESTANTS["normal"]] * seats, 1, 1)
        reader = RecordReader("\n".join(outcome.entries))
        steps = list(reader.steps(Match.new(rules, Length("rounds", 3), seats)))
        late, ended = (table_view(steps[n].match) for n in (-3, -1))
        yield f"{name}-lobby", pictures.draw_lobby(rules, players[:3], say)
        yield f"{name}-table", pictures.draw_table(late, players, say)
        yield f"{name}-round", pictures.draw_round_result(ended, players, say)
        final = table_view(outcome.match)
        yield f"{name}-final", pictures.draw_final(final, (final.points,), players, say)


def _tournaments(game: Game, say: Words) -> Pictures:
    for people in (4, 5, 14, 100):
        ranks = ranked(people, HARD_NAMES if people == 100 else ())
        unscored = tuple(rank._replace(score="") for rank in ranks)
        yield f"sign-up-{people}", pictures.draw_standings(game, "Game night", unscored, say)
        yield f"standings-{people}", pictures.draw_standings(game, "Leg 2 of 3", ranks, say)
        yield f"podium-{people}", pictures.draw_podium(game, "Game night", ranks, say)
    yield "sign-up-empty", pictures.draw_standings(game, "Game night", (), say)
    for people, sharing in ((1, 1), (3, 2), (6, 4)):
        ranks = ranked(people)
        tied = tuple(rank._replace(place=1, score="200") for rank in ranks[:sharing])
        file = pictures.draw_podium(game, "Season 3", tied + ranks[sharing:], say)
        yield f"podium-{sharing}-first-of-{people}", file


def _alone(game: Game, say: Words) -> Pictures:
    real, names = lesson(game), tuple(player.name for player in company(4))
    yield "lesson", pictures.draw_lesson(real.view, real.played, real.better.move, names, say)
    well = pictures.draw_lesson(
        real.view, real.played, real.better.move, names, say, well_chosen=True
    )
    yield "lesson-well-chosen", well
    # The rest are made up, to try the layout.
    wild = game.deck[-1]
    one, other = (Move("play", wild, suit) for suit in game.suits[1:3])
    plain = Move("play", game.deck[5])
    for seats, cards, played, better in (
        (2, 2, KEEP, plain),
        (4, 7, one, plain),
        (6, 11, one, other),
        (7, 16, DRAW, plain._replace(target=2)),
        (10, 30, plain, other),
    ):
        table = mid_round(game, seats, seed=_SEEDS[game.key])._replace(pending=4 * (played == DRAW))
        hand = (wild, game.deck[5], *Random(cards).sample(game.deck[6:-1], cards - 2))
        view, names = SeatView(table, 0, hand, None, ()), tuple(p.name for p in company(seats))
        yield f"lesson-{cards}-cards", pictures.draw_lesson(view, played, better, names, say)
    for par, player, streak in (
        (96, company(1)[0], 12),
        (131, HARD_NAMES[0], 1),
        (204, HARD_NAMES[2], 365),
    ):
        file = pictures.draw_daily(
            game, "25 December 2026", player, (-38, 142, 27), par, streak, say
        )
        yield f"daily-par-{par}", file


GROUPS = (_tables, _results, _others, _big_tables, _big_results, _sides, _tournaments, _alone)


def _sheet(images: list[Image.Image], across: int, paper: str = _DARK) -> Image.Image:
    gap = 10
    lines = [images[start : start + across] for start in range(0, len(images), across)]
    pitch = max(image.width for image in images) + gap
    heights = [max(image.height for image in line) + gap for line in lines]
    sheet = Image.new("RGB", (pitch * across + gap, sum(heights) + gap), paper)
    for number, line in enumerate(lines):
        for place, image in enumerate(line):
            corner = gap + place * pitch, gap + sum(heights[:number])
            sheet.paste(image, corner, image.convert("RGBA"))
    return sheet


def _narrowed(image: Image.Image, width: int) -> Image.Image:
    height = round(image.height * width / image.width)
    return image.resize((width, height), Image.Resampling.LANCZOS)


def _emoji_sheet() -> Image.Image:
    cards = [*OCHO.cards.values(), *LOCOS.cards.values()]
    emojis: list[Image.Image] = [Image.open(BytesIO(pictures.draw_emoji(card))) for card in cards]
    small = [_narrowed(emoji, 22) for emoji in emojis]
    strips = [_sheet(small, 36, button) for button in _BUTTONS]
    large = _sheet([_narrowed(emoji, 54) for emoji in emojis], 18, _LIGHT)
    return _sheet([large, *strips, strips[0].convert("L")], 1)


def write_gallery(folder: Path, say: Words) -> None:
    for kind in ("full", "phone", "grey"):
        (folder / kind).mkdir(parents=True, exist_ok=True)
    for game in GAMES.values():
        for group in GROUPS:
            phones = []
            for name, file in group(game, say):
                (folder / "full" / f"{game.key}-{name}.jpg").write_bytes(file)
                phones.append(_narrowed(Image.open(BytesIO(file)), PHONE))
                phones[-1].save(folder / "phone" / f"{game.key}-{name}.png")
                phones[-1].convert("L").save(folder / "grey" / f"{game.key}-{name}.png")
            sheet, stem = _sheet(phones, 4), game.key + group.__name__.replace("_", "-")
            sheet.save(folder / f"{stem}.png")
            sheet.convert("L").save(folder / f"{stem}-grey.png")
        deck = [art(game, card, LARGE) for card in (*game.cards.values(), None)]
        _sheet(deck, 13).save(folder / f"{game.key}-deck.png")
    _emoji_sheet().save(folder / "emojis.png")
    (folder / "icon.png").write_bytes(draw_icon())


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--language", default="en", choices=LANGUAGES)
    arguments = parser.parse_args()
    write_gallery(arguments.folder, words_for(arguments.language))
    print(f"The gallery is in {arguments.folder}")
