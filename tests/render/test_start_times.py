import os
import subprocess
import sys
from datetime import datetime
from random import Random

import pytest

from render import start_times as times
from render.start_times import BadStart, Start, read_start
from render.words import words_for


def utc(text):
    return datetime.fromisoformat(f"{text}Z").timestamp()


FRIDAY = utc("2032-02-06 15:00")
MADRID = "Europe/Madrid"


def refusal(typed, now=FRIDAY):
    with pytest.raises(BadStart) as caught:
        read_start(typed, now)
    return caught.value


@pytest.mark.parametrize(
    ("minutes", "spellings"),
    [
        (
            30,
            [
                "in 30 minutes",
                "en 30 minutos",
                "dans 30 minutes",
                "через 30 минут",
                " IN 30 min ",
                "30m",
            ],
        ),
        (60, ["in an hour", "dentro de 1 hora", "en una hora", "dans une heure", "in 1h"]),
        (90, ["in 1 hour 30 minutes", "in 1.5 hours", "dans 1h30"]),
        (60 * 24 * 60, ["in 60 days", "en 60 días", "dans 60 jours"]),
    ],
)
def test_a_wait_is_counted_from_now(minutes, spellings):
    for typed in spellings:
        assert read_start(typed, FRIDAY) == Start(FRIDAY + 60 * minutes, None), typed


@pytest.mark.parametrize("style", ["", ":F", ":R", ":t"])
def test_a_discord_timestamp_is_taken_as_it_is(style):
    assert read_start(f"<t:{FRIDAY + 99:.0f}{style}>", FRIDAY) == Start(FRIDAY + 99, None)


@pytest.mark.parametrize(
    ("typed", "at", "zone"),
    [
        ("Friday 20:00 Europe/Madrid", "02-06 19:00", MADRID),
        ("Samstag Mittag Europe/Madrid", "02-07 11:00", MADRID),
        ("el próximo viernes 20:00 Europe/Madrid", "02-13 19:00", MADRID),
        ("Friday 15:30 Europe/Madrid", "02-13 14:30", MADRID),
        ("next Friday 20:00 Europe/Madrid", "02-13 19:00", MADRID),
        ("el viernes a las 20:00 Europe/Madrid", "02-06 19:00", MADRID),
        ("mañana a las 20:00 (Europe/Madrid)", "02-07 19:00", MADRID),
        ("vendredi 20h Europe/Paris", "02-06 19:00", "Europe/Paris"),
        ("demain à 20h30 Europe/Paris", "02-07 19:30", "Europe/Paris"),
        ("20:00 UTC", "02-06 20:00", "UTC"),
        ("tonight 8pm UTC", "02-06 20:00", "UTC"),
        ("2032/03/04 20:00 UTC", "03-04 20:00", "UTC"),
        ("9:00 gmt", "02-07 09:00", "UTC"),
        ("tomorrow 8pm america/new_york", "02-08 01:00", "America/New_York"),
        ("tomorrow 8pm Pacific/Auckland", "02-08 07:00", "Pacific/Auckland"),
        ("Sat, 8.30 p.m. America/Port-au-Prince", "02-08 01:30", "America/Port-au-Prince"),
        ("Sunday at noon UTC", "02-08 12:00", "UTC"),
        ("6 February 20:00 UTC", "02-06 20:00", "UTC"),
        ("4 de marzo 20:00 UTC", "03-04 20:00", "UTC"),
        ("2032-03-04 20:00 UTC", "03-04 20:00", "UTC"),
        ("in 7 days at 20:00 UTC", "02-13 20:00", "UTC"),
        ("in 2 hours Europe/Madrid", "02-06 17:00", MADRID),
    ],
)
def test_a_time_is_read_in_its_zone(typed, at, zone):
    assert read_start(typed, FRIDAY) == Start(utc(f"2032-{at}"), zone)


@pytest.mark.parametrize(
    ("reason", "spellings"),
    [
        (times.NO_ZONE, ["20:00", "Friday 8pm", "demain 20h", "20h", "in 2 days at 20:00"]),
        (times.UNCLEAR_ZONE, ["20:00 CST", "Friday 8pm ist", "20:00 CET", "20:00 UTC+2"]),
        (times.UNKNOWN_ZONE, ["20:00 Europe/Atlantis"]),
        (times.UNCLEAR_DATE, ["01/02", "01/03 20:00 UTC", "1-3-2032 8pm UTC", "1.3.32 8pm UTC"]),
        (times.BARE_NUMBER, ["30", "2000", "20 UTC", "1959786000"]),
        (times.NO_HOUR, ["tomorrow", "Friday UTC", "tomorrow at 8 UTC"]),
        (times.PAST, ["<t:1234567890:F>", "today 9:00 UTC", "yesterday 20:00 UTC"]),
        (times.TOO_FAR, ["in 61 days", "1 June 20:00 UTC", f"<t:{'9' * 90}>"]),
        (times.UNREADABLE, ["", "soon", "25:00 UTC", "March 20:00 UTC", "in 5 min" + " " * 99]),
    ],
)
def test_what_would_be_a_guess_is_refused_with_its_reason(reason, spellings):
    assert {typed: refusal(typed).reason for typed in spellings} == dict.fromkeys(spellings, reason)


def test_a_refusal_says_what_is_wrong_and_gives_examples_that_work():
    words = refusal("in 61 days").words(words_for("en"))
    assert "more than 60 days" in words
    assert [read_start(typed, FRIDAY).zone for typed in words.split("`")[1::2]] == [
        None,
        MADRID,
        "UTC",
    ]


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
        assert read_start(f"{day} 20:00 {MADRID}", now).at == utc(evening)
    assert read_start(f"in 24 hours {MADRID}", now).at == now + 24 * 3600
    assert refusal(f"Sunday 2:30 {MADRID}", now).reason == reason


@pytest.mark.parametrize("today", ["2032-01-30", "2032-10-01", "2032-12-31"])
def test_a_weekday_is_found_at_the_turn_of_a_month(today):
    now = utc(f"{today} 15:00")
    days = ("Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday")
    hours = [(read_start(f"{day} 20:00 UTC", now).at - now) / 3600 for day in days]
    assert hours == [5 + 24 * n for n in range(7)]


def test_any_jumble_is_refused_or_is_a_start_within_the_limit():
    chance = Random(1)
    bits = "in|dans|0|8|99999999999|20:00|8pm|days|years|friday|mars|9999-12-31|0001-01-01|٣|\0|-"
    for _ in range(200):
        typed = " ".join(chance.choices(bits.split("|"), k=chance.randint(1, 3)))
        try:
            start = read_start(f"{typed} {chance.choice(['', MADRID])}", FRIDAY)
        except BadStart:
            continue
        assert FRIDAY < start.at <= FRIDAY + 60 * 86400


def test_the_library_is_loaded_late_and_the_hosts_zone_is_ignored():
    code = f"""
import sys
from render.start_times import read_start
assert "dateparser" not in sys.modules
assert read_start("today 20:00 UTC", {FRIDAY}).at == {FRIDAY + 5 * 3600}
assert read_start("in 1 hour", {FRIDAY}).at == {FRIDAY + 3600}
"""
    host = os.environ | {"TZ": "Pacific/Kiritimati"}
    assert subprocess.run([sys.executable, "-c", code], env=host).returncode == 0
