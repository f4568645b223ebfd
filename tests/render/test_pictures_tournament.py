from io import BytesIO

import pytest
from PIL import Image

from cards.games import LOCOS, OCHO
from render.pictures import draw_podium, draw_standings
from render.pictures.caches import LETTERING
from render.pictures.lettering import fitted, lettering
from render.players import Player, Rank
from render.words import LANGUAGES, words_for
from testbed.scenes import ranked

say = words_for("en")


def field(people):
    return tuple(Rank(n, Player(f"Name {n}"), f"{900 - n}.5") for n in range(1, people + 1))


def lettered(draw, ranks, words=say):
    """Each line of the picture, as it is after any cutting short."""
    LETTERING.clear()
    draw(OCHO, "Game night", ranks, words)
    lines = [key[1:] for key in LETTERING if key[0] is lettering.__wrapped__]
    return {fitted(*line)[0] for line in lines}


@pytest.mark.parametrize(("draw", "most"), [(draw_standings, 24), (draw_podium, 8)])
@pytest.mark.parametrize("people", [1, 2, 4, 5, 8, 9, 14, 24, 25, 100])
def test_everyone_is_either_shown_with_their_score_or_counted(draw, most, people):
    ranks = field(people)
    lines = lettered(draw, ranks)
    shown = [rank for rank in ranks if {str(rank.place), rank.player.name, rank.score} <= lines]
    assert shown == list(ranks[:most])
    counted = [line for line in lines if line.endswith("more")]
    assert counted == ([f"and {people - most} more"] if people > most else [])
    assert "Game night" in lines


def test_an_empty_sign_up_says_so():
    assert "Nobody has joined yet" in lettered(draw_standings, ())


@pytest.mark.parametrize("people", [4, 14])
def test_a_sign_up_gives_no_places(people):
    lines = lettered(draw_standings, tuple(rank._replace(score="") for rank in field(people)))
    assert "Name 1" in lines and "1" not in lines


@pytest.mark.parametrize(
    ("places", "headline"),
    [
        ((1,), "Name 1 is the champion!"),
        ((1, 2, 2, 2), "Name 1 is the champion!"),
        ((1, 1, 3), "2 share the title!"),
        ((1,) * 100, "100 share the title!"),
    ],
)
def test_the_podium_names_a_champion_only_if_there_is_one(places, headline):
    ranks = tuple(
        rank._replace(place=place) for rank, place in zip(field(100), places, strict=False)
    )
    assert headline in lettered(draw_podium, ranks)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_name_leaves_the_champion_their_title(language):
    words = words_for(language)
    ending = words("{name} is the champion!", name="|").partition("|")[2]
    lines = lettered(draw_podium, (Rank(1, Player("W" * 32), "200"),), words)
    assert any("WWW" in line and line.endswith(ending) for line in lines)


@pytest.mark.parametrize("draw", [draw_standings, draw_podium])
def test_a_hundred_people_make_a_picture_little_taller_than_it_is_wide(draw):
    image = Image.open(BytesIO(draw(LOCOS, "Game night", ranked(100), say)))
    assert image.height < 1.3 * image.width
