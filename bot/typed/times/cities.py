"""What time zones are called: by their cities, countries and abbreviations, in each language."""

from collections import defaultdict
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.typed.folding import folded

UTC = "UTC"

# A name that is listed under several zones is asked about.
_ABBREVIATIONS = {
    UTC: "UTC, GMT, Etc/UTC, Etc/GMT",
    "America/New_York": "ET, EST, EDT, Eastern",
    "America/Chicago": "CT, CST, CDT, Central",
    "America/Denver": "MT, MST, MDT, Mountain",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "PT, PST, PDT, Pacific",
    "America/Anchorage": "AKST, AKDT",
    "Pacific/Honolulu": "HST",
    "America/Halifax": "AST, ADT",
    "America/Puerto_Rico": "AST",
    "America/Mexico_City": "CST, CDMX",
    "America/Sao_Paulo": "BRT",
    "America/Argentina/Buenos_Aires": "ART",
    "Europe/London": "BST, UK",
    "Europe/Lisbon": "WET, WEST",
    "Europe/Paris": "CET, CEST",
    "Europe/Athens": "EET, EEST",
    "Europe/Moscow": "MSK",
    "Europe/Istanbul": "TRT",
    "Africa/Lagos": "WAT",
    "Africa/Johannesburg": "SAST",
    "Asia/Riyadh": "AST",
    "Asia/Karachi": "PKT",
    "Asia/Kolkata": "IST",
    "Europe/Dublin": "IST",
    "Asia/Jerusalem": "IST",
    "Asia/Jakarta": "WIB",
    "Asia/Shanghai": "CST",
    "Asia/Hong_Kong": "HKT",
    "Asia/Singapore": "SGT",
    "Asia/Manila": "PHT",
    "Asia/Tokyo": "JST",
    "Asia/Seoul": "KST",
    "Australia/Perth": "AWST",
    "Australia/Sydney": "AET, AEST, AEDT",
    "Australia/Brisbane": "AEST",
    "Pacific/Auckland": "NZT, NZST, NZDT",
}
_BIG_CITIES = {
    "America/New_York": "NYC, Boston, Philadelphia, Washington, Washington DC, Atlanta, Miami, "
    "Jersey, Norfolk",
    "America/Chicago": "Houston, Dallas, Austin, Minneapolis, New Orleans, Texas",
    "America/Denver": "Salt Lake City",
    "America/Los_Angeles": "San Francisco, San Diego, San Jose, Seattle, Washington, Las Vegas, "
    "California",
    "America/Toronto": "Ottawa, Montreal, Quebec",
    "America/Edmonton": "Calgary",
    "America/Mexico_City": "Guadalajara, San Luis",
    "America/Mazatlan": "La Paz",
    "America/Costa_Rica": "San José",
    "America/Panama": "Panama City",
    "America/Puerto_Rico": "San Juan",
    "America/Santo_Domingo": "Santiago",
    "America/Bogota": "Medellín, Cali",
    "America/Guayaquil": "Quito",
    "America/Caracas": "Valencia, Mérida",
    "America/Sao_Paulo": "Brasília, Rio de Janeiro, Belo Horizonte, Curitiba, Porto Alegre",
    "Europe/London": "Manchester, Edinburgh, Glasgow, Cardiff",
    "Europe/Lisbon": "Porto",
    "Europe/Madrid": "Barcelona, Seville, Bilbao, Valencia, Córdoba, Granada, La Rioja, Mérida",
    "Europe/Paris": "Lyon, Marseille, Toulouse",
    "Europe/Berlin": "Hamburg, Munich, Cologne, Frankfurt",
    "Europe/Zurich": "Geneva, Bern",
    "Europe/Rome": "Milan, Naples, Turin",
    "Europe/Warsaw": "Kraków, Łódź, Wrocław, Poznań, Gdańsk",
    "Europe/Kyiv": "Kiev",
    "Europe/Moscow": "Saint Petersburg, St Petersburg, Petersburg, Kazan",
    "Europe/Istanbul": "Ankara, Izmir",
    "Africa/Johannesburg": "Cape Town",
    "Asia/Dubai": "Abu Dhabi",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai, Calcutta",
    "Asia/Ho_Chi_Minh": "Hanoi, Saigon",
    "Asia/Shanghai": "Beijing, Shenzhen",
    "Asia/Tokyo": "Osaka",
    "Asia/Kuala_Lumpur": "Penang",
    "Asia/Almaty": "Astana",
    "Asia/Tashkent": "Bukhara",
    "Asia/Nicosia": "Limassol",
    "Australia/Sydney": "Canberra",
    "Pacific/Auckland": "Wellington",
}
_EVERYDAY_COUNTRIES = {
    "GB": "Britain, Great Britain, England, Scotland, Wales, Northern Ireland, Inglaterra, "
    "Angleterre, Англия",
    "NL": "Holland, Holanda, Hollande, Olanda, Holandia, Голландия, the Netherlands",
    "CZ": "Czech Republic, República Checa, République tchèque, Repubblica Ceca",
    "TR": "Turkey",
    "KR": "Korea, Corea, Corée, Coreia, Корея",
    "AE": "UAE, Emirates, ОАЭ",
    "CI": "Ivory Coast",
    "MM": "Myanmar, Burma",
    "BA": "Bosnia",
    "PS": "Palestine",
    "TT": "Trinidad, Tobago",
    "MK": "Macedonia",
    "DO": "Dominicana",
}
"""What people call some countries, besides their names in CLDR."""
_LOCAL = {
    "de": {"Europe/Berlin": "MEZ, MESZ, München, Köln, deutscher, deutsche"},
    "es": {
        "Europe/Madrid": "Sevilla, peninsular, española",
        "Asia/Shanghai": "Pekín",
        "America/Mexico_City": "México",
        "America/Tijuana": "México",
        "America/Cancun": "México",
    },
    "fr": {"Europe/Paris": "française", "Europe/Zurich": "Genève", "Asia/Shanghai": "Pékin"},
    "it": {"Europe/Rome": "Milano, Napoli, Torino, Firenze, italiana"},
    "pl": {"Europe/Warsaw": "polskiego, polski, warszawskiego"},
    "ru": {
        "Europe/Moscow": "МСК, Москве, московскому, Санкт-Петербург, Петербург, Казань",
        "Europe/Kyiv": "Киеву",
        "Europe/Minsk": "Минску",
    },
    "tr": {"Europe/Istanbul": "TSİ"},
}
# Beside a time, these would seldom mean the small or far places that bear the names.
_MISLEADING = {"christmas", "easter", "wake", "center", "midway", "reunion", "georgia"}
_REGIONS = {"Africa": "002", "America": "019", "Asia": "142", "Europe": "150", "Pacific": "009"}
"""The code in CLDR of each of these parts of the world."""
_MOST_MEANINGS = 4
_A_YEAR = [datetime(2035, 1, 1, 12) + timedelta(weeks=week) for week in range(52)]
"""It is far enough ahead that every zone follows its latest rules."""


def city(zone: str, language: str) -> str:
    zone = get_global("zone_aliases").get(zone, zone)
    own = Locale.parse(language).time_zones.get(zone, {}).get("city")
    return str(own or zone.rpartition("/")[2].replace("_", " "))


def city_and_country(zone: str, language: str) -> str:
    """Many cities share a name, so the country shows which one was understood.

    A zone that bears its country's name is given its part of the world instead.
    """
    name, country = city(zone, language), _country(zone, language)
    if name == country and (region := _REGIONS.get(zone.partition("/")[0])):
        country = Locale.parse(language).territories[region]
    return ", ".join(filter(None, (name, country)))


def _country(zone: str, language: str) -> str:
    code = get_global("zone_territories").get(get_global("zone_aliases").get(zone, zone))
    return "" if zone == UTC else str(Locale.parse(language).territories.get(code, ""))


@cache
def iana_names() -> dict[str, str]:
    """Maps each folded name to its zone. Those of `Etc` are offsets, with inverted signs."""
    zones = [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")]
    return {folded(zone): zone for zone in sorted(zones)}


@cache
def countries(language: str) -> dict[str, tuple[str, ...]]:
    """Maps each country's folded name to its zones."""
    names, known = Locale.parse(language).territories, set(iana_names().values())
    return {
        folded(name): tuple(zone for zone in zones if zone in known)
        for code, zones in get_global("territory_zones").items()
        if code in names and code.isalpha()
        for name in (names[code], *_EVERYDAY_COUNTRIES.get(code, "").split(","))
        if name
    }


@cache
def places(language: str) -> dict[str, tuple[str, ...]]:
    """Maps each folded name to the zones that it may mean. English gives way to the language."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for zones in countries(language).values():
        for zone in zones:
            found[folded(city(zone, language))].append(zone)
            found[folded(city_and_country(zone, language))].append(zone)
            found[folded(zone.rpartition("/")[2])].append(zone)
    for table in (_ABBREVIATIONS, _BIG_CITIES, _LOCAL.get(language, {})):
        for zone, names in table.items():
            for name in names.split(","):
                found[folded(name)].append(zone)
                found[folded(name + _country(zone, language))].append(zone)
    for name, zones in countries(language).items():
        if len(clocks := _distinct_clocks(zones)) <= _MOST_MEANINGS:
            found[name] += clocks
    own = {name: _distinct_clocks(tuple(zones)) for name, zones in found.items() if zones}
    english = {} if language == "en" else places("en")
    return {name: zones for name, zones in (english | own).items() if name not in _MISLEADING}


def _distinct_clocks(zones: tuple[str, ...]) -> tuple[str, ...]:
    """Returns one zone for each set whose clocks will agree all year: its best known."""
    if len(zones) < 2:
        return zones
    clocks: dict[object, list[str]] = {}
    for zone in zones:
        offsets = tuple(day.replace(tzinfo=ZoneInfo(zone)).utcoffset() for day in _A_YEAR)
        clocks.setdefault(offsets, []).append(zone)
    known = {*_ABBREVIATIONS, *_BIG_CITIES}
    return tuple(min(alike, key=lambda zone: zone not in known) for alike in clocks.values())


def zones_named(name: str, language: str) -> tuple[str, ...]:
    """Returns every zone that a folded name may mean."""
    exact = iana_names().get(name)
    return (exact,) if exact else places(language).get(name, ())
