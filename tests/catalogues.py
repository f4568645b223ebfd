"""Brings render/locales/*.po up to date with the source: `make catalogues`.

Translations are kept, new messages are added empty, and unused ones are dropped. A new code in
`LANGUAGES` gets a file of its own.
"""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from render.words import LANGUAGES

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "render" / "locales"
TRANSLATED = [language for language in LANGUAGES if language != "en"]
NOTICE = """\
# Ochos in {language}.
# These translations are model-made, and no native speaker has reviewed them."""

Source = str | tuple[str, str]
"""An English message, or its singular and plural."""


class _Catalogue(Catalog):
    """With no date, tool or person in its header, so that a diff shows only real changes."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
        return [header for header in super().mime_headers if header[0] in kept]


def messages_in(code: str) -> Iterator[Source]:
    # Not Babel's own extractor: before Python 3.12 it misses calls inside f-strings.
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match ast.unparse(call.func).split("."), call.args:
            case [*_, "say" | "phrase"], [ast.Constant(str(message)), *_]:
                yield message
            case [*_, "say", "plural"], [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield one, many


def extract() -> list[Source]:
    """File by file, so that a translator meets each screen's words together."""
    files = sorted(file for package in ("bot", "render") for file in (ROOT / package).rglob("*.py"))
    found = (message for file in files for message in messages_in(file.read_text("utf-8")))
    return list(dict.fromkeys(found))


def read(language: str, folder: Path = LOCALES) -> Catalog:
    file = folder / f"{language}.po"
    if not file.exists():
        name = Locale.parse(language).english_name
        return Catalog(language, header_comment=NOTICE.format(language=name))
    return read_po(BytesIO(file.read_bytes()), abort_invalid=True)


def update(language: str, messages: list[Source], folder: Path = LOCALES) -> Catalog:
    old = read(language, folder)
    new = _Catalogue(language, header_comment=old.header_comment, fuzzy=False)
    for source in messages:
        plural = isinstance(source, tuple)
        message = new.add(source, ("",) * new.num_plurals if plural else "")
        if (known := old.get(source)) and known.id == source:
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags & {"fuzzy"}
    with (folder / f"{language}.po").open("wb") as file:
        # Unwrapped, so that a sentence can be searched for.
        write_po(file, new, width=0, no_location=True)
    return new


def untranslated(catalogue: Catalog) -> list[Source]:
    return [
        message.id
        for message in catalogue
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def main() -> None:
    messages = extract()
    for language in TRANSLATED:
        left = untranslated(update(language, messages))
        print(f"{language}.po: {len(messages)} messages, {len(left)} to translate")
        for source in left:
            print(f"  {source!r}")


if __name__ == "__main__":
    main()
