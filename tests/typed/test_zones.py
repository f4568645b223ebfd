import pytest

from bot.typed.folding import folded
from bot.typed.times import bad_start
from bot.typed.times.cities import iana_names
from bot.typed.times.starts import BadStart, Start, read_start, spelled
from bot.typed.times.zones import read_zone, zone_text, zones_like
from render.words import LANGUAGES, words_for

EN = words_for("en")


@pytest.mark.parametrize(
    ("language", "typed", "zone"),
    [
        ("en", "new y", "America/New_York"),
        ("en", "America/São_Paulo", "America/Sao_Paulo"),
        ("en", "mumbai", "Asia/Kolkata"),
        ("en", "germany", "Europe/Berlin"),
        ("en", "utc", "UTC"),
        ("de", "wien", "Europe/Vienna"),
        ("es", "nueva", "America/New_York"),
        ("ru", "моск", "Europe/Moscow"),
        ("tr", "ıstanbul", "Europe/Istanbul"),
        ("de", "", "Europe/Berlin"),
        ("pt_BR", " ", "America/Sao_Paulo"),
    ],
)
def test_the_likeliest_zone_is_offered_first(language, typed, zone):
    assert zones_like(typed, words_for(language))[0] == zone


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_is_offered_is_accepted(language):
    say = words_for(language)
    for typed in ["", "america", "cst", *"aeiouxyzои"]:
        offered = zones_like(typed, say)
        assert len(set(offered)) == len(offered) <= 25
        assert [read_zone(zone, say) for zone in offered] == offered


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_zone_is_read_back_from_its_label_and_from_a_start(language):
    say = words_for(language)
    for zone in ["UTC", *iana_names().values()]:
        label = zone_text(zone, say)
        assert len(label) <= 100 and read_zone(label, say) == zone
        assert read_start(spelled(Start(99, zone)), 0, say) == (99, zone)


def test_a_zone_is_shown_with_its_city():
    assert zone_text("America/New_York", EN) == "New York (America/New_York)"


@pytest.mark.parametrize(
    ("reason", "spellings"),
    [
        (bad_start.OFFSET, ["Etc/GMT+3", "GMT+1", "utc -5", "+02:00"]),
        (bad_start.UNCLEAR_ZONE, ["CST", "ist", "Valencia"]),
        (bad_start.UNKNOWN_ZONE, ["", "Atlantis", "localtime", "../UTC/x", "Paris (Asia/Tokyo)"]),
    ],
)
def test_anything_but_one_zone_is_refused(reason, spellings):
    for typed in spellings:
        with pytest.raises(BadStart) as caught:
            read_zone(typed, EN)
        assert caught.value.reason == reason
        assert all(read_zone(each, EN) for each in caught.value.words(EN).split("`")[1::2])


def test_letters_are_folded_alike_from_every_keyboard():
    assert {folded(each) for each in ("ISPARTA", "ısparta", "İsparta")} == {"isparta"}
    assert [folded(each) for each in ("São_Paulo", "Łódź", "Straße")] == [
        "saopaulo",
        "lodz",
        "strasse",
    ]
