"""Times as people say them, typed at 16:00 on Friday 6 February 2032 in a server in Madrid."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.typed.times.starts import BadStart, read_start
from render.words import LANGUAGES, words_for

MADRID = "Europe/Madrid"
NOW = datetime(2032, 2, 6, 16, tzinfo=ZoneInfo(MADRID)).timestamp()

# Each line has a date, a time and perhaps a zone, and then the spellings that mean it.
SPELLINGS = {
    "en": """
        02-06 20:00 = Friday 8pm; fri 8 PM; 8pm on Friday; tonight at 8; this evening at eight
        02-06 20:00 = Friday night at 8 o'clock; at 20; Friday @ 8pm; Friday - 20:00
        02-06 17:00 = this afternoon at 5; tonight 5pm; in an hour
        02-06 20:30 = 20.30; 8:30pm; 8.30 p.m.; today 20:30; 2032-02-06T20:30:00
        02-07 00:00 = midnight; tonight at midnight; Friday midnight; Saturday 12am; 24:00
        02-07 12:00 = noon; tomorrow 12pm; 12 noon tomorrow; tomorrow at midday
        02-07 09:00 = 9am; tomorrow morning at 9; Sat 9 in the morning
        02-06 16:30 = in half an hour; 30 minutes from now; in 30 mins
        02-06 17:30 = in an hour and a half; in 1 hour and 30 minutes; in 1h30m; 90 min
        02-13 20:00 = next Friday 8pm; Friday the 13th at 8pm; Feb 13 8pm; 2/13 8pm; 13/2 8pm
        02-13 20:00 = Friday next week 8pm; 13th of February 2032, 8pm; in a week at 8pm
        02-06 20:00 America/New_York = Friday 8pm ET; Friday 8pm New York; 8pm EST; 8pm eastern time
        02-06 20:00 America/Sao_Paulo = 20:00 America/São_Paulo; 8pm in Sao Paulo
        02-06 20:00 Europe/London = 8pm UK time; London 8pm
        02-06 20:00 Europe/Paris = 20:00 CET
    """,
    "de": """
        02-06 20:00 = Freitag 20 Uhr; am Freitag um 20 Uhr; heute Abend um 8; Fr. 20.00 Uhr
        02-06 20:00 = Freitagabend um acht; 20 Uhr am Freitag; Freitag 8pm; Friday 8pm
        02-06 20:30 = 20.30; 20 Uhr 30; 20:30h
        02-12 20:00 = Do 20:00; nächsten Donnerstag 20 Uhr; 12.2. 20:00; 12.02.2032 20 Uhr
        02-08 20:00 = So 20:00; übermorgen um 20; 8. Februar 20 Uhr; in 2 Tagen um 20 Uhr
        02-07 08:00 = morgen früh um 8; morgen 8 Uhr; Samstag 8am
        02-07 00:00 = Mitternacht; um Mitternacht
        02-06 16:30 = in einer halben Stunde; in 30 Min.
        02-06 17:30 = in anderthalb Stunden; in 1,5 Stunden
        02-12 20:00 Europe/Berlin = Do 20:00 Europe/Berlin; Do 20 Uhr MEZ; Do 20 Uhr deutscher Zeit
    """,
    "es": """
        02-06 20:00 = viernes 20:00; el viernes a las 8 de la tarde; esta noche a las 8; hoy 20 hs
        02-10 20:00 = mar 20:00; martes 8pm; el martes que viene a las 20; martes 10 a las 20h
        03-04 20:00 = 4 mar 20:00; el 4 de marzo a las 20:00; 4/3 20:00
        02-07 08:30 = mañana a las 8 y media de la mañana; mañana por la mañana a las 8:30
        02-07 13:00 = mañana a la una de la tarde
        02-07 00:00 = medianoche; a medianoche; a las 12 de la noche
        02-06 16:30 = en media hora; dentro de media hora
        02-06 17:30 = en hora y media; en una hora y media
        02-06 20:00 America/New_York = viernes 20:00 Nueva York; 20:00 hora de Nueva York
    """,
    "fr": """
        02-06 20:00 = vendredi 20h; ce soir à 20 heures; ven. 20h00; 8 heures du soir; 20h
        02-10 20:30 = mar 20h30; mardi prochain à 20 h 30; le 10 février à 20h30; 10/02 20h30
        03-01 12:00 = le 1er mars à midi
        02-07 00:00 = minuit; ce soir à minuit
        02-06 16:30 = dans une demi-heure
        02-06 17:30 = dans une heure et demie; dans 1 heure et 30 minutes
        02-06 20:00 Europe/London = aujourd’hui 20h heure de Londres
        02-06 20:00 America/New_York = vendredi 20h ET
    """,
    "it": """
        02-06 20:00 = venerdì alle 20; stasera alle 8; venerdi ore 20.00; alle otto di sera
        02-10 20:30 = mar 20.30; martedì prossimo alle 20:30; il 10 febbraio alle 20 e mezza
        02-07 00:00 = mezzanotte; a mezzanotte
        02-06 16:30 = tra mezz'ora; fra 30 minuti
        02-06 17:00 = tra un'ora
        02-07 20:00 Europe/Rome = domani alle 20 ora italiana; domani 20:00 Milano
    """,
    "pl": """
        02-06 20:00 = piątek 20:00; w piątek o 20; pt 20:00; 20:00 pt; dziś o 8 wieczorem
        02-07 20:00 = so 20:00; w sobotę o godz. 20.00; jutro o 20; 7 lutego 20:00; 7.02 20:00
        02-11 20:00 = w przyszłą środę o 20:00; w przyszla srode o 20
        02-07 00:00 = o północy; polnoc
        02-06 16:30 = za pół godziny; za 30 minut
        02-06 17:00 = za godzinę
        02-06 20:00 Europe/Warsaw = 20:00 czasu polskiego; 20:00 Warszawa; 20:00 Lodz
        02-06 20:00 America/Los_Angeles = 20:00 PT; pt 20:00 PT
    """,
    "pt_BR": """
        02-06 20:00 = sexta 20h; sexta-feira às 20h; hoje às 8 da noite; na sexta às 20 horas
        02-10 20:30 = ter 20h30; terça que vem às 20:30; dia 10 de fevereiro às 20h30; 10/02 20h30
        02-07 00:00 = meia-noite; à meia-noite
        02-07 12:00 = amanhã ao meio-dia
        02-06 16:30 = daqui a meia hora; em meia hora
        02-06 20:00 America/Sao_Paulo = 20h horário de Brasília; sexta 20h São Paulo; 20h BRT
    """,
    "ru": """
        02-06 20:00 = в пятницу в 20:00; пт 20.00; сегодня в 8 вечера; в 20 часов
        02-10 20:00 = во вторник в 20; 10 февраля в 20:00; 10.02 в 20:00; в следующий вторник 20:00
        02-07 15:00 = завтра в 3 часа дня
        02-07 00:00 = полночь; в полночь
        02-06 16:30 = через полчаса
        02-06 17:00 = через час
        02-06 18:00 = через два часа; через 2 ч
        02-06 20:00 Europe/Moscow = 20:00 мск; в 20:00 по Москве; 20:00 по московскому времени
    """,
    "tr": """
        02-06 20:00 = cuma 20.00; Cuma günü saat 20:00'de; bu akşam 8'de; cuma akşamı saat 8
        02-10 20:00 = SALI 20:00; sali 20:00; Sa 20:00; haftaya salı 20.00; 10 Şubat 20:00
        02-07 20:30 = yarın 20.30; yarin aksam 8 buçukta; on Saturday 8:30pm
        02-07 00:00 = gece yarısı
        02-06 16:30 = yarım saat sonra; 30 dk sonra
        02-06 17:30 = bir buçuk saat sonra; 1,5 saat sonra
        02-06 20:00 Europe/Istanbul = 20:00 İstanbul; 20.00 TSİ; Türkiye saatiyle 20.00
    """,
}


def understood(typed, language):
    try:
        at, zone = read_start(typed, NOW, words_for(language), MADRID)
    except BadStart as refusal:
        return refusal.reason
    return f"{datetime.fromtimestamp(at, ZoneInfo(zone)):%m-%d %H:%M} {zone}".removesuffix(
        f" {MADRID}"
    )


def misread(table, language):
    lines = [line.strip().split(" = ") for line in table.strip().splitlines()]
    meant = {typed: when for when, spellings in lines for typed in spellings.split("; ")}
    found = {typed: understood(typed, language) for typed in meant}
    return {typed: when for typed, when in found.items() if when != meant[typed]}


@pytest.mark.parametrize("language", SPELLINGS)
def test_everyday_spellings_are_understood(language):
    assert not misread(SPELLINGS[language], language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_english_is_understood_from_everyone(language):
    assert not misread(SPELLINGS["en"], language)
