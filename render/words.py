"""The translation catalogue. Every word that a player reads goes through a `Words`.

`make catalogues` collects the literal first argument of `say(...)`, `say.plural(...)` and
`phrase(...)`, so always name the instance `say`.
"""

import gettext
import locale
import os
from functools import cache
from importlib.resources import files
from io import BytesIO

from babel.dates import format_timedelta
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français"}


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = _catalogue(language)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format_map(values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._catalogue.ngettext(one, many, n).format(n=n, **values)

    def duration(self, seconds: float) -> str:
        """Roughly, as in "45 seconds" or "24 hours"."""
        return format_timedelta(max(round(seconds), 1), threshold=2, locale=self.language)

    def listing(self, items: list[str]) -> str:
        """As in "Ana, Ben and Cy"."""
        return format_list(items, locale="en_GB" if self.language == "en" else self.language)


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def phrase(message: str) -> str:
    """Marks a constant for the catalogue. Pass it to `say` when the reader is known."""
    return message


@cache
def words_for(tag: str | None) -> Words:
    """The words for a locale such as `es-419` or `fr_FR.UTF-8`; English for any other."""
    language = (tag or "en")[:2].lower()
    if language not in LANGUAGES:
        language = "en"
    return Words(language) if language == tag else words_for(language)


def system_locale() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of them, and spells its locales out: Spanish_Spain.
    return next(filter(None, named), None) or locale.normalize(
        (locale.getlocale()[0] or "").partition("_")[0]
    )


def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    # Compiled here, so that there is no build step and no stale binary to commit.
    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO((files("render") / f"locales/{language}.po").read_bytes())))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
