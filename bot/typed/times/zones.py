"""A time zone as people choose it: by its city."""

import re

from bot.typed.folding import folded, plain
from bot.typed.times.bad_start import OFFSET, UNCLEAR_ZONE, UNKNOWN_ZONE, BadZone
from bot.typed.times.cities import (
    UTC,
    city_and_country,
    countries,
    iana_names,
    places,
    zones_named,
)
from render.words import Words

MAX_TYPED = 100
MOST_CHOICES = 25

_OFFSET = re.compile(r"(?:^|utc|gmt|:\d\d|\d ?[ap]m) ?[+−–-] ?\d|(?:utc|gmt)\d")
_AT_HOME = {
    "de": "Europe/Berlin Europe/Vienna Europe/Zurich",
    "es": "Europe/Madrid America/Mexico_City America/Bogota America/Argentina/Buenos_Aires "
    "America/Lima America/Santiago America/Caracas Atlantic/Canary",
    "fr": "Europe/Paris Europe/Brussels Europe/Zurich America/Toronto Africa/Casablanca",
    "it": "Europe/Rome Europe/Zurich",
    "pl": "Europe/Warsaw",
    "pt_BR": "America/Sao_Paulo America/Manaus America/Fortaleza America/Rio_Branco Europe/Lisbon",
    "ru": "Europe/Moscow Europe/Kaliningrad Europe/Samara Asia/Yekaterinburg Asia/Omsk "
    "Asia/Novosibirsk Asia/Irkutsk Asia/Vladivostok Europe/Minsk Asia/Almaty",
    "tr": "Europe/Istanbul",
}
_EVERYWHERE = (
    "America/New_York America/Chicago America/Denver America/Los_Angeles Europe/London "
    "Europe/Paris Europe/Berlin America/Toronto America/Sao_Paulo Asia/Kolkata Asia/Singapore "
    "Asia/Tokyo Australia/Sydney Pacific/Auckland UTC"
)


def has_offset(typed: str) -> bool:
    return bool(_OFFSET.search(" ".join(plain(typed).split())))


def zones_like(typed: str, say: Words) -> list[str]:
    """Whole names come first, then beginnings, then middles, and the usual zones lead each."""
    usual = list(dict.fromkeys(f"{_AT_HOME.get(say.language, '')} {_EVERYWHERE}".split()))
    if has_offset(typed):
        return []
    if not (wanted := folded(typed[:MAX_TYPED])):
        return usual[:MOST_CHOICES]
    lands = countries("en") | countries(say.language)
    current = {zone for zones in lands.values() for zone in zones}
    names = [
        *places(say.language).items(),
        *lands.items(),
        *(
            (name, (zone,))
            for name, zone in iana_names().items()
            if zone in current or name == wanted
        ),
    ]
    order = {zone: place for place, zone in enumerate(usual)}
    found = sorted(
        (name != wanted, not name.startswith(wanted), order.get(zone, len(order)), zone)
        for name, zones in names
        if wanted in name
        for zone in zones
    )
    return list(dict.fromkeys(zone for *_, zone in found))[:MOST_CHOICES]


def read_zone(typed: str, say: Words) -> str:
    """Raises `BadStart` unless the text names exactly one zone."""
    if has_offset(typed):
        raise BadZone(OFFSET)
    zones = zones_named(folded(typed), say.language) or _labelled(typed, say)
    if not zones:
        raise BadZone(UNKNOWN_ZONE)
    if len(zones) > 1:
        raise BadZone(UNCLEAR_ZONE, zones)
    return zones[0]


def zone_text(zone: str, say: Words) -> str:
    return zone if zone == UTC else f"{city_and_country(zone, say.language)} ({zone})"


def _labelled(typed: str, say: Words) -> tuple[str, ...]:
    """Discord sends a choice's label in place of its value once the field has been edited."""
    zones = zones_named(folded(typed.rpartition("(")[2]), say.language)
    return tuple(zone for zone in zones if folded(zone_text(zone, say)) == folded(typed))
