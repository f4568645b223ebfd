from datetime import datetime

import pytest

from bot.typed.folding import folded
from bot.typed.times import bad_start
from bot.typed.times.cities import countries, iana_names
from bot.typed.times.starts import BadStart, Start, read_start, spelled, start_text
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
    assert zone_text("America/New_York", EN) == "New York, United States (America/New_York)"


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


@pytest.mark.parametrize(
    ("language", "typed", "zone"),
    [
        ("en", "Argentina", "America/Argentina/Buenos_Aires"),
        ("en", "Holland", "Europe/Amsterdam"),
        ("en", "Czech Republic", "Europe/Prague"),
        ("es", "Alemania", "Europe/Berlin"),
        ("ru", "Малайзия", "Asia/Kuala_Lumpur"),
        ("en", "San Juan, Puerto Rico", "America/Puerto_Rico"),
    ],
)
def test_a_country_whose_clocks_agree_is_a_zone(language, typed, zone):
    assert read_zone(typed, words_for(language)) == zone


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "San Juan"), ("es", "Granada"), ("en", "Spain")]
)
def test_a_name_that_two_clocks_share_is_asked_about(language, typed):
    with pytest.raises(BadStart) as caught:
        read_zone(typed, words_for(language))
    assert len(caught.value.zones) == 2


@pytest.mark.parametrize(("language", "locale"), [("en", "en-US"), ("es", "es-419"), ("tr", "tr")])
def test_a_start_is_read_back_from_its_label_in_every_country(language, locale):
    say, at = words_for(language), 1_800_000_000 // 3600 * 3600
    for zone in {zone for zones in countries(language).values() for zone in zones}:
        assert (
            read_start(start_text(Start(at, zone), say, locale), at - 9, say, None, locale).at == at
        )


def utc(text):
    return datetime.fromisoformat(f"2027-01-{text}Z").timestamp()


@pytest.mark.parametrize(
    ("typed", "now", "locale", "meant"),
    [
        ("Friday 8:30", "04 18:00", "en-US", ["08 08:30", "08 20:30"]),
        ("7:30", "04 18:00", "en-US", ["04 19:30", "05 07:30"]),
        ("7:30", "04 18:00", "en-GB", ["05 07:30"]),
        ("07:30", "04 18:00", "en-US", ["05 07:30"]),
        ("today 7:30", "04 18:00", "en-US", ["04 19:30"]),
        ("tonight at 12:30", "04 00:10", "en-US", ["04 00:30"]),
        ("tonight at 12:30", "04 20:00", "en-GB", ["05 00:30"]),
        ("tonight at midnight", "04 00:10", "en-US", ["05 00:00"]),
        ("tonight at 12:30", "04 05:30", "en-US", ["05 00:30"]),
        ("12:30", "04 00:10", "en-US", ["04 00:30", "04 12:30"]),
        (
            "Friday 8:30 San Juan",
            "04 18:00",
            "en-US",
            ["08 11:30", "08 12:30", "08 23:30", "09 00:30"],
        ),
        ("tonight 1am", "04 20:00", "en-US", ["05 01:00"]),
    ],
)
def test_an_hour_is_asked_about_where_the_typists_clock_has_twelve(typed, now, locale, meant):
    try:
        starts = [read_start(typed, utc(now), EN, "UTC", locale)]
    except BadStart as unclear:
        starts = unclear.meanings
    assert sorted(start.at for start in starts) == list(map(utc, meant))
