from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from cards.games import GAMES, LOCOS, OCHO
from cards.house.characters import HOUSE_NAMES
from render import pictures
from render.pictures import backdrops
from render.pictures.caches import CACHES
from render.pictures.seats import places
from render.pictures.table import MOST_BYTES, laid_table
from render.players import Player
from render.words import words_for
from testbed.scenes import avatar, company, house_player, mid_round, played_out

say = words_for("en")
VIEW = mid_round(OCHO, 4)._replace(turn=0, counts=(3, 5, 7, 1), called=frozenset({3}), pending=0)
PLAYERS, TEN = company(4), company(10)
TABLES = [(game, seats) for game in GAMES.values() for seats in (*range(2, 8), 10)]


def table(players=PLAYERS, **changes):
    return laid_table(VIEW._replace(**changes), players, say).image


def seated(player):
    return table((player, *PLAYERS[1:]))


def on_a_grey_phone(image):
    return image.convert("L").resize((360, 240), Image.Resampling.LANCZOS)


def plainly_differ(one, other):
    difference = ImageChops.difference(on_a_grey_phone(one), on_a_grey_phone(other))
    return sum(difference.histogram()[60:]) >= 10


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_table_is_a_small_jpeg(game, seats):
    file = pictures.draw_table(mid_round(game, seats), company(seats), say)
    image = Image.open(BytesIO(file))
    assert (image.format, image.size) == ("JPEG", (900, 600))
    assert len(file) <= MOST_BYTES


@pytest.mark.parametrize("seats", [6, 10])
def test_the_busiest_table_is_still_small(seats):
    noise = Image.frombytes("RGB", (80, 80), Random(0).randbytes(80 * 80 * 3))
    players = (
        Player("龘" * 32, avatar=saved(noise.point(lambda v: v // 128 * 255), "PNG")),
    ) * seats
    courts = tuple(LOCOS.cards[code] for code in ("KC", "QD", "JH", "KS"))
    view = mid_round(LOCOS, seats)._replace(
        counts=(8,) * seats, discards=courts, pending=8, stock=4
    )
    assert len(pictures.draw_table(view, players, say)) <= MOST_BYTES


@pytest.mark.parametrize("turn", range(4))
def test_the_seat_to_move_is_much_the_brightest_in_greyscale(turn):
    grey = table(turn=turn).convert("L")
    levels = [
        ImageStat.Stat(grey.crop((x, y - 40, x + 120, y + 40))).mean[0] for x, y, _ in places(4)
    ]
    assert levels.pop(turn) > 2 * max(levels)


@pytest.mark.parametrize(
    "change",
    [
        {"direction": -VIEW.direction},
        {"pending": 4},
        {"challengeable": True},
        {"called": frozenset()},
        {"counts": (9, *VIEW.counts[1:])},
        {"totals": (487, *VIEW.totals[1:])},
        {"discards": (*VIEW.discards[:-1], OCHO.cards["B4"])},
        {"discards": (VIEW.top,)},
        {"stock": 0},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_fact_shows_on_a_phone_in_greyscale(change):
    assert plainly_differ(table(), table(**change))


@pytest.mark.parametrize("seat", range(10))
def test_each_of_ten_seats_shows_its_facts_on_a_phone_in_greyscale(seat):
    def ten(players=TEN, **changes):
        quiet = {"counts": (8,) * 10, "totals": (0,) * 10, "called": frozenset(), "turn": seat - 1}
        return table(players, **quiet | changes)

    def only_here(value, others):
        return (*others[:seat], value, *others[seat + 1 :])

    usual, called = ten(), frozenset({seat})
    assert plainly_differ(usual, ten(counts=only_here(14, (8,) * 10)))
    assert plainly_differ(usual, ten(totals=only_here(487, (0,) * 10)))
    assert plainly_differ(usual, ten(only_here(TEN[seat]._replace(away=True), TEN)))
    assert plainly_differ(usual, ten(called=called))
    assert plainly_differ(ten(called=called), ten(called=called, turn=seat))
    assert plainly_differ(ten(turn=seat), ten(called=called, turn=seat))


def test_each_suit_in_force_has_a_shape_of_its_own():
    chips = [table(suit=suit).crop((620, 240, 730, 345)).convert("L") for suit in OCHO.suits]
    # Yellow's shape is dark on light, so compare the edges and not the shades.
    shapes = [chip.point(lambda level: 255 * (level > 235 or level < 45)) for chip in chips]
    for place, shape in enumerate(shapes):
        for other in shapes[:place]:
            assert ImageChops.difference(shape, other).histogram()[255] > 200


def test_someone_who_is_away_looks_it():
    assert plainly_differ(table(), seated(PLAYERS[0]._replace(away=True)))


def test_an_uncalled_last_card_brings_no_new_colour_to_the_table():
    def warm_pixels(count):
        image = table(counts=(3, 3, 3, count), called=frozenset(), turn=0)
        red, _, blue = image.crop((170, 430, 430, 600)).split()
        return sum(ImageChops.subtract(red, blue).histogram()[70:])

    assert warm_pixels(1) <= warm_pixels(2) + 20


@pytest.mark.parametrize("seats", range(2, 11))
def test_seats_stay_in_the_picture_and_off_each_other(seats):
    spots = places(seats)
    assert len(spots) == seats
    for place, (x, y, width) in enumerate(spots):
        assert width / 2 <= x <= 900 - width / 2
        assert all(other.y != y or abs(other.x - x) > width for other in spots[:place])


def test_a_long_name_changes_nothing_outside_its_seat():
    x, y, width = places(4)[0]
    left, top, right, foot = ImageChops.difference(table(), seated(Player("W" * 500))).getbbox()
    assert x - width / 2 <= left < right <= x + width / 2
    assert y - 46 <= top < foot <= y + 46


def test_every_house_player_has_a_face_of_their_own():
    faces = {seated(house_player(n)._replace(name="A")).tobytes() for n in range(len(HOUSE_NAMES))}
    assert len(faces - {seated(Player("A")).tobytes()}) == len(HOUSE_NAMES)


@pytest.mark.parametrize(
    ("mode", "kind", "size"),
    [
        ("RGB", "WEBP", (128, 128)),
        ("RGBA", "PNG", (128, 128)),
        ("P", "GIF", (128, 128)),
        ("RGB", "JPEG", (300, 100)),
        ("RGB", "PNG", (1, 1)),
    ],
)
def test_an_avatar_is_shown(mode, kind, size):
    file = saved(Image.new("RGB", size, "#00ff00").convert(mode), kind)
    x, y, width = places(4)[0]
    red, green, blue = seated(Player("Ana", avatar=file)).getpixel((x - width // 2 + 46, y))
    assert green > 240 > 15 > max(red, blue)


BAD_AVATARS = {
    "empty": b"",
    "not a picture": b"<html>Not found</html>",
    "cut short": avatar(0)[:200],
    "cut short png": saved(Image.linear_gradient("L"), "PNG")[:100],
    "huge": saved(Image.new("1", (5000, 5000)), "PNG"),
    "cmyk": saved(Image.new("CMYK", (64, 64)), "JPEG"),
    "sixteen bits": saved(Image.new("I;16", (64, 64)), "PNG"),
    "another format": saved(Image.new("RGB", (64, 64)), "TIFF"),
}


@pytest.mark.parametrize("fault", BAD_AVATARS)
def test_a_bad_avatar_gives_initials(fault):
    assert seated(Player("Ana", avatar=BAD_AVATARS[fault])) == seated(Player("Ana"))


def test_a_table_is_the_same_from_the_caches_as_from_nothing():
    table(turn=2, direction=-1, suit="B")
    pictures.draw_final(*played_out(OCHO, 4, 2), PLAYERS, say)
    warm = table()
    for cache in CACHES:
        cache.clear()
    assert table() == warm


def test_the_caches_are_bounded_under_sixty_megabytes():
    assert sum(cache.maxsize for cache in CACHES) < 60_000_000
    table()
    for cache in CACHES:
        held = [kept if isinstance(kept, bytes) else kept.tobytes() for kept in cache.values()]
        assert 0 < sum(map(len, held)) <= cache.currsize


@pytest.mark.parametrize("game", GAMES.values())
def test_every_card_has_an_emoji_of_its_own_even_small_and_grey(game):
    small = set()
    for card in game.cards.values():
        image = Image.open(BytesIO(pictures.draw_emoji(card)))
        assert (image.format, image.size) == ("PNG", (128, 128))
        small.add(image.convert("L").resize((22, 22)).point(lambda level: level // 64).tobytes())
    assert len(small) == len(game.cards)


@pytest.mark.parametrize("height", [300, 1100])
def test_a_kept_cloth_is_cut_or_lengthened_with_no_seam(height):
    whole = backdrops._felt(OCHO, height, lamp=60)
    assert backdrops.cloth(OCHO, height, lamp=60).tobytes() == whole.tobytes()
