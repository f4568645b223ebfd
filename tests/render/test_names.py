import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageFont

from bot.chat.screens.names import tidied
from render.pictures.fonts import FALLBACKS, SANS, draws, font, typeface_for
from render.pictures.lettering import fitted, lettering
from render.pictures.names import initials, name_within, shown_name
from render.players import Player


@pytest.mark.parametrize(
    "name",
    [
        "Begoña",
        "Дмитрий",
        "Αλέξης",
        "Nguyễn Thảo",
        "山田太郎",
        "김민준",
        "محمد",
        "שרה",
        "น้อง",
        ":)",
    ],
)
def test_a_name_that_the_fonts_cover_is_shown_as_it_is(name):
    assert shown_name(Player(name, "username")) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("𝓩𝓸𝓮", "Zoe"),
        ("Ａｎａ", "Ana"),
        ("🅰🅽🅰", "ANA"),
        ("Zoe\u0308", "Zoë"),
        ("B\u0336\u0354\u035ben", "Ben"),
        ("🌸 Ana 🌸", "Ana"),
        ("Ana 🤷\u200d♀\ufe0f", "Ana"),
        ("꧁༺Ana༻꧂", "Ana"),
        ("\u202eAna\n\tBen\x00", "Ana Ben"),
        ("ก" + "\u0e49" * 20, "ก\u0e49\u0e49"),
    ],
)
def test_a_decorated_name_is_folded(name, shown):
    assert shown_name(Player(name, "username")) == shown


@pytest.mark.parametrize(
    "name", ["प्रिया", "தமிழ் 7", "Priपya", "🎉🎉", "\u3164", "\u2800", "\u200b", " ", ""]
)
def test_the_username_stands_in_for_a_name_that_cannot_be_drawn(name):
    assert shown_name(Player(name, "priya.k")) == "priya.k"


def test_a_question_mark_stands_in_when_there_is_no_username_either():
    assert shown_name(Player("🎉")) == "?"


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("ana", "A"),
        ("Tom van Reed", "TV"),
        ("_x_y", "XY"),
        ("山田 太郎", "山"),
        (":)", ":"),
        ("Sam (sam_1)", "S"),
    ],
)
def test_initials_are_at_most_two_letters(name, letters):
    assert initials(name) == letters


@pytest.mark.parametrize("face", FALLBACKS)
def test_a_fonts_box_for_missing_glyphs_does_not_count_as_drawing(face):
    assert draws(face, "A")
    assert not draws(face, "प")


@pytest.mark.parametrize("face", FALLBACKS)
def test_fonts_come_from_the_package_and_do_without_raqm(face):
    assert "assets" in font(face, 20).path
    assert font(face, 20).layout_engine == ImageFont.Layout.BASIC


def test_a_long_name_shrinks_before_it_is_cut():
    text, size = fitted("Bartholomew", 32, 180, SANS)
    assert text == "Bartholomew"
    assert size < 32
    text, _ = fitted("Bartholomew the Third", 32, 180, SANS)
    assert text.startswith("Barth")
    assert text.endswith("…")


@pytest.mark.parametrize(
    ("name", "username", "shown"),
    [
        ("Sam", "sam_1", "Sam (sam_1)"),
        ("Samantha Fuente", "sam_1", "@sam_1"),
        ("प्रिया", "priya.k", "@priya.k"),
        ("S" * 32, "samuel_ortega_de_la_fuente_01987", "@samu…01987"),
    ],
)
def test_a_namesake_keeps_what_tells_them_apart(name, username, shown):
    assert name_within(Player(f"{name} ({username})", username), 28, 170) == shown


def test_hebrew_starts_from_the_right():
    word, first = lettering("שי", 40, 200), lettering("ש", 40, 200)

    def unlike_first(left):
        part = word.crop((left, 0, left + first.width, word.height))
        return sum(ImageChops.difference(part, first).tobytes())

    assert unlike_first(word.width - first.width) < unlike_first(0) / 2


def test_an_arabic_name_loses_no_letters_to_a_ligature():
    assert lettering("عبدالله", 40, 300).width > lettering("عبد", 40, 300).width + 40


def test_arabic_letters_are_joined():
    word = lettering("محمد", 40, 200)
    inked, _ = word.crop(word.getbbox()).getprojection()
    assert all(inked)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=80), st.text(max_size=32), st.integers(80, 300))
def test_any_name_is_drawn_from_real_glyphs_within_its_room(name, username, room):
    shown = shown_name(Player(name, username))
    assert all(map(typeface_for, shown + initials(shown)))
    assert shown.strip()
    assert lettering(shown, 32, room).width <= room


@pytest.mark.parametrize(
    "name", ["\xad", "\u034f", "\u180e\u2061", "\u3164", "\u2800 \u2800", "\ufe0f", "\U000e0041"]
)
def test_a_name_that_shows_nothing_is_no_name(name):
    assert tidied(name) == ""


@pytest.mark.parametrize("name", ["🎉", "👩\u200d🚀", "-", "प्रिया", "A\xadna", "李", "\u2801"])
def test_a_name_that_shows_anything_is_kept(name):
    assert tidied(name) == name
