"""The translation catalogue. Every word that a player reads goes through a `Words`.

`make catalogues` collects the literal first argument of `say(...)`, `say.plural(...)` and
`phrase(...)`, so always name the instance `say`. A word that could mean two things starts with its
context, as in `say("card|Skip")`. Code never changes a translation's case, because each language
has its own rules: a word that also stands alone has a second message, with its capital.
"""

import datetime
import gettext
import locale
import os
import re
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple

from babel import Locale, negotiate_locale
from babel.dates import format_date, format_timedelta
from babel.lists import format_list
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po

_LOCALES = files("render") / "locales"
LANGUAGES = (
    "en",
    *sorted(file.name[:-3] for file in _LOCALES.iterdir() if file.name.endswith(".po")),
)
_IN_CONTEXT = re.compile(r"([a-z ]+)\|(.+)")


class Name(NamedTuple):
    """The two messages of a word: within a sentence, and alone or first."""

    inline: str
    label: str


class Words:
    """Whatever the language has not translated is said in English."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = Locale.parse("en_GB" if language == "en" else language)
        catalogue = _catalogue(language)
        self._plural_form = gettext.c2py(catalogue.plural_expr)
        self._translations: dict[object, Any] = {
            f"{each.context}|{each.id}" if each.context else each.id: each.string
            for each in catalogue
            if each.id and is_translated(each)
        }

    def __call__(self, message: str, /, **values: object) -> str:
        text: str = self._translations.get(message) or split_context(message)[1]
        return text.format_map(values)

    @property
    def name(self) -> str:
        """Returns what the language calls itself."""
        own = self(phrase("this language|English"))
        return own if own != "English" else str(Locale.parse(self.language).display_name)

    @property
    def tag(self) -> str:
        """Returns the language as browsers and Discord write it: `pt-BR`."""
        return self.language.replace("_", "-")

    def typed(self, words: str) -> list[str]:
        """Returns the ways to type something, from a message that lists them with commas."""
        return [word.strip() for word in self(words).split(",") if word.strip()]

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        forms = self._translations.get((one, many))
        text = forms[self._plural_form(abs(n))] if forms else one if abs(n) == 1 else many
        return text.format(n=n, **values)

    def duration(self, seconds: float) -> str:
        """Writes a time roughly, as in "45 seconds" or "24 hours"."""
        return format_timedelta(max(round(seconds), 1), threshold=2, locale=self.language)

    def from_now(self, seconds: float) -> str:
        """Writes a wait roughly, as in "in 45 seconds" or "in 5 minutes"."""
        return format_timedelta(
            max(round(seconds), 1), threshold=2, add_direction=True, locale=self.language
        )

    def date(self, day: datetime.date) -> str:
        return format_date(day, locale=self._locale)

    def listing(self, items: list[str]) -> str:
        """Joins items, as in "Ana, Ben and Cy"."""
        return format_list(items, locale=self._locale)


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def phrase(message: str) -> str:
    """Marks a constant for the catalogue. Pass it to `say` when the reader is known."""
    return message


@cache
def split_context(message: str) -> tuple[str | None, str]:
    found = _IN_CONTEXT.fullmatch(message)
    return (found[1], found[2]) if found else (None, message)


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


@cache
def words_for(tag: str | None) -> Words:
    """Returns the nearest words for a locale such as `es-419` or `pt_BR.UTF-8`, or else English."""
    language = _negotiated(tag or "en")
    return Words(language) if language == tag else words_for(language)


def _negotiated(tag: str) -> str:
    wanted = re.split("[.@]", tag)[0].replace("-", "_").lower()
    ours = {language.lower(): language for language in LANGUAGES}
    # Another country's Portuguese is nearer than English.
    nearest = {language.partition("_")[0]: language for language in ours}
    return ours[negotiate_locale([wanted, wanted.partition("_")[0]], ours, aliases=nearest) or "en"]


def system_locale() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of them, and spells its locales out: Spanish_Spain.
    return next(filter(None, named), None) or locale.normalize(
        (locale.getlocale()[0] or "").partition("_")[0]
    )


def _catalogue(language: str) -> Catalog:
    """It is read from its source, so that there is no build step and no stale binary to commit."""
    if language == "en":
        return Catalog()
    return read_po(BytesIO((_LOCALES / f"{language}.po").read_bytes()))
