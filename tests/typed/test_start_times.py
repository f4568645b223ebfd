import os
import subprocess
import sys
from datetime import datetime
from random import Random

import pytest

from bot.typed.times import bad_start as times
from bot.typed.times.starts import BadStart, Start, read_start, spelled, start_text
from render.words import LANGUAGES, words_for


def utc(text):
    return datetime.fromisoformat(f"{text}Z").timestamp()


FRIDAY = utc("2032-02-06 15:00")
MADRID = "Europe/Madrid"
EN = words_for("en")


def read(typed, now=FRIDAY, zone=None):
    """The text may start with its typist's language, as in "es|mar 20:00"."""
    language, _, text = typed.rpartition("|")
    return read_start(text, now, words_for(language), zone)


def refusal(typed, now=FRIDAY, zone=None):
    with pytest.raises(BadStart) as caught:
        read(typed, now, zone)
    return caught.value


@pytest.mark.parametrize(
    ("minutes", "spellings"),
    [
        (
            30,
            [
                "in 30 minutes",
                "es|en 30 minutos",
                "fr|dans 30 minutes",
                "ru|через 30 минут",
                " IN 30 min ",
                "30m",
            ],
        ),
        (60, ["in an hour", "es|dentro de 1 hora", "es|en una hora", "fr|dans une heure", "in 1h"]),
        (90, ["in 1 hour 30 minutes", "in 1.5 hours", "fr|dans 1h30"]),
        (60 * 24 * 60, ["in 60 days", "es|en 60 días", "fr|dans 60 jours"]),
    ],
)
def test_a_wait_is_counted_from_now(minutes, spellings):
    for typed in spellings:
        assert read(typed) == Start(FRIDAY + 60 * minutes, None), typed


@pytest.mark.parametrize("style", ["", ":F", ":R", ":t"])
def test_a_discord_timestamp_is_taken_as_it_is(style):
    assert read(f"<t:{FRIDAY + 99:.0f}{style}>") == Start(FRIDAY + 99, None)


@pytest.mark.parametrize(
    ("typed", "at", "zone"),
    [
        ("Friday 20:00 Europe/Madrid", "02-06 19:00", MADRID),
        ("de|Samstag Mittag Europe/Madrid", "02-07 11:00", MADRID),
        ("es|el próximo viernes 20:00 Europe/Madrid", "02-13 19:00", MADRID),
        ("Friday 15:30 Europe/Madrid", "02-13 14:30", MADRID),
        ("next Friday 20:00 Europe/Madrid", "02-13 19:00", MADRID),
        ("es|el viernes a las 20:00 Europe/Madrid", "02-06 19:00", MADRID),
        ("es|mañana a las 20:00 (Europe/Madrid)", "02-07 19:00", MADRID),
        ("fr|vendredi 20h Europe/Paris", "02-06 19:00", "Europe/Paris"),
        ("fr|demain à 20h30 Europe/Paris", "02-07 19:30", "Europe/Paris"),
        ("20:00 UTC", "02-06 20:00", "UTC"),
        ("tonight 8pm UTC", "02-06 20:00", "UTC"),
        ("2032/03/04 20:00 UTC", "03-04 20:00", "UTC"),
        ("9:00 gmt", "02-07 09:00", "UTC"),
        ("tomorrow 8pm america/new_york", "02-08 01:00", "America/New_York"),
        ("tomorrow 8pm Pacific/Auckland", "02-08 07:00", "Pacific/Auckland"),
        ("Sat, 8.30 p.m. America/Port-au-Prince", "02-08 01:30", "America/Port-au-Prince"),
        ("Sunday at noon UTC", "02-08 12:00", "UTC"),
        ("6 February 20:00 UTC", "02-06 20:00", "UTC"),
        ("es|4 de marzo 20:00 UTC", "03-04 20:00", "UTC"),
        ("2032-03-04 20:00 UTC", "03-04 20:00", "UTC"),
        ("in 7 days at 20:00 UTC", "02-13 20:00", "UTC"),
        ("in 2 hours Europe/Madrid", "02-06 17:00", MADRID),
    ],
)
def test_a_time_is_read_in_its_zone(typed, at, zone):
    assert read(typed) == Start(utc(f"2032-{at}"), zone)


@pytest.mark.parametrize(
    ("reason", "spellings"),
    [
        (times.NO_ZONE, ["20:00", "Friday 8pm", "fr|demain 20h", "20h", "in 2 days at 20:00"]),
        (times.UNCLEAR_ZONE, ["20:00 CST", "Friday 8pm ist", "es|20:00 Córdoba"]),
        (times.OFFSET, ["20:00 UTC+2", "20:00 GMT+1", "20:00 Etc/GMT+3", "8pm -5", "20:00+01:00"]),
        (times.UNKNOWN_ZONE, ["20:00 Europe/Atlantis", "Friday 8pm Gotham City"]),
        (times.UNCLEAR_HOUR, ["tomorrow at 8 UTC", "8 o'clock", "Friday night 1am", "de|20.10"]),
        (times.WAIT_OR_HOUR, ["2h", "1h30", "es|2 horas", "24h"]),
        (times.WRONG_DAY, ["Monday 6 February 20:00 UTC", "es|mar 4 20:00 UTC"]),
        (times.UNCLEAR_DATE, ["01/02", "01/03 20:00 UTC", "1-3-2032 8pm UTC", "1.3.32 8pm UTC"]),
        (times.BARE_NUMBER, ["30", "2000", "20 UTC", "1959786000"]),
        (times.NO_HOUR, ["tomorrow", "Friday UTC", "es|mar", "tonight"]),
        (times.PAST, ["<t:1234567890:F>", "today 9:00 UTC", "yesterday 20:00 UTC"]),
        (times.TOO_FAR, ["in 61 days", "1 June 20:00 UTC", f"<t:{'9' * 90}>"]),
        (times.UNREADABLE, ["", "soon", "25:00 UTC", "March 20:00 UTC", "in 5 min" + " " * 99]),
    ],
)
def test_what_would_be_a_guess_is_refused_with_its_reason(reason, spellings):
    assert {typed: refusal(typed).reason for typed in spellings} == dict.fromkeys(spellings, reason)


@pytest.mark.parametrize(
    "typed",
    [
        *("in 1,000 minutes", "de|in 1.000 Minuten", "in 1 000 minutes", "in .5 hours"),
        *("in -5 minutes", "in 1½ hours", "in 5 minutes 30", "in 2 hours 3 hours", "in hours"),
        *("in 2 hours at 20:00", "in 1.30 hours", "5 minutes ago", "Friday in 2 hours"),
        *("Friday 8-9pm", "Friday 8pm or 9pm", "not Friday 8pm", "Friday Saturday 8pm"),
        *("20:00 21:00", "20:00 London Paris", "20:00 in the morning", "13am", "20:60", "24:30"),
        *("30 February 20:00", "Christmas 8pm", "last Friday 8pm", "next 8pm", "8pm 🎉"),
        *("Freitag 20:00", "de|viernes 20:00", "pl|do 20:00", "de|halb 9", "Friday 20"),
    ],
)
def test_a_text_that_is_not_wholly_accounted_for_is_refused(typed):
    assert refusal(typed, zone=MADRID).meanings == ()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("zone", [None, MADRID])
def test_a_refusal_gives_examples_that_work(language, zone):
    say = words_for(language)
    quoted = refusal("?", zone=zone).words(say).split("`")[1::2]
    assert quoted[3:] == ([] if zone else ["/cards-admin time-zone"])
    assert all(read_start(typed, FRIDAY, say, zone) for typed in quoted[:3])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_problem_fits_in_a_choice(language):
    reasons = [each for name, each in vars(times).items() if name.isupper() and name != "MOST_DAYS"]
    assert max(len(BadStart(each).problem(words_for(language))) for each in reasons) <= 100


def test_a_zone_with_several_meanings_is_asked_about():
    asked = refusal("Saturday 8pm CST", zone=MADRID)
    assert asked.meanings == (
        Start(utc("2032-02-08 02:00"), "America/Chicago"),
        Start(utc("2032-02-08 02:00"), "America/Mexico_City"),
        Start(utc("2032-02-07 12:00"), "Asia/Shanghai"),
    )
    assert all(city in asked.words(EN) for city in ("Chicago", "Mexico City", "Shanghai"))


def test_a_start_is_said_with_its_weekday_and_city():
    start = Start(FRIDAY, "Europe/Vienna")
    assert (
        start_text(start, words_for("de")) == "Freitag, 6. Februar 2032, 16:00 (Wien, Österreich)"
    )
    assert start_text(Start(FRIDAY, None), EN).endswith("6 February 2032, 15:00 (UTC)")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_choice_is_read_back_from_its_value_or_its_label(language):
    say = words_for(language)
    zones = ["UTC", "America/New_York", "Asia/Kolkata", "America/Argentina/Buenos_Aires"]
    for days in range(1, 58):
        start = Start(FRIDAY + days * 86400, zones[days % 4])
        for text in (spelled(start), start_text(start, say)):
            assert len(text) <= 100 and read_start(text, FRIDAY, say, MADRID) == start, text


@pytest.mark.parametrize("zone", [None, MADRID])
@pytest.mark.parametrize("at", ["00:30", "01:30"])
def test_a_value_is_exact_in_the_hour_that_comes_twice(at, zone):
    start = Start(utc(f"2032-10-31 {at}"), zone)
    assert read(spelled(start), utc("2032-10-30 12:00")) == start


@pytest.mark.parametrize(
    ("eve", "evening", "reason"),
    [
        ("2032-03-27 12:00", "2032-03-28 18:00", times.SKIPPED),
        ("2032-10-30 12:00", "2032-10-31 19:00", times.REPEATED),
    ],
)
def test_a_change_of_clocks_moves_a_time_of_day_but_not_a_wait(eve, evening, reason):
    now = utc(eve)
    for day in ("Sunday", "tomorrow"):
        assert read(f"{day} 20:00 {MADRID}", now).at == utc(evening)
    assert read(f"in 24 hours {MADRID}", now).at == now + 24 * 3600
    assert refusal(f"Sunday 2:30 {MADRID}", now).reason == reason


@pytest.mark.parametrize("today", ["2032-01-30", "2032-10-01", "2032-12-31"])
def test_a_weekday_is_found_at_the_turn_of_a_month(today):
    now = utc(f"{today} 15:00")
    days = ("Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday")
    hours = [(read(f"{day} 20:00 UTC", now).at - now) / 3600 for day in days]
    assert hours == [5 + 24 * n for n in range(7)]


def test_any_jumble_is_refused_or_is_a_start_within_the_limit():
    chance = Random(1)
    bits = "in|dans|0|8|99999999999|20:00|8pm|days|years|friday|mars|9999-12-31|0001-01-01|٣|\0|-"
    for _ in range(2000):
        typed = " ".join(chance.choices(bits.split("|"), k=chance.randint(1, 4)))
        try:
            start = read(f"{typed} {chance.choice(['', MADRID])}")
        except BadStart:
            continue
        assert FRIDAY < start.at <= FRIDAY + 60 * 86400


def test_the_hosts_zone_is_ignored():
    code = f"""
from bot.typed.times.starts import read_start
from render.words import words_for
assert read_start("today 20:00 UTC", {FRIDAY}, words_for("en")).at == {FRIDAY + 5 * 3600}
"""
    host = os.environ | {"TZ": "Pacific/Kiritimati"}
    assert subprocess.run([sys.executable, "-c", code], env=host).returncode == 0
