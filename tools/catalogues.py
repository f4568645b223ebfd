"""Brings render/locales/*.po up to date with the source: `make catalogues`.

Translations are kept, new messages are added empty, and unused ones are dropped. An empty file
becomes the catalogue of the language that it is named after.
"""

import ast
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from render.words import LANGUAGES, is_translated, split_context

ROOT = Path(__file__).parent.parent
LOCALES = ROOT / "render" / "locales"
TRANSLATED = [language for language in LANGUAGES if language != "en"]
NOTES = tomllib.loads((LOCALES / "notes.toml").read_text("utf-8"))
NOTICE = """\
# Ochos in {language}.
# These translations are model-made, and no native speaker has reviewed them."""

Source = str | tuple[str, str]
"""An English message with any context, or its singular and plural."""


class Found(NamedTuple):
    source: Source
    within: str
    """The name of the call that it is an argument of, such as `Button`."""


class _Catalogue(Catalog):
    """With no date, tool or person in its header, so that a diff shows only real changes."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
        return [header for header in super().mime_headers if header[0] in kept]


def messages_in(code: str) -> Iterator[Found]:
    # Not Babel's own extractor: before Python 3.12 it misses calls inside f-strings.
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    within = {argument: ast.unparse(call.func) for call in calls for argument in call.args}
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match ast.unparse(call.func).split("."), call.args:
            case [*_, "say" | "phrase"], [ast.Constant(str(message)), *_]:
                yield Found(message, within.get(call, ""))
            case [*_, "say", "plural"], [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield Found((one, many), within.get(call, ""))


def extract() -> dict[Source, list[str]]:
    """Each message with its notes. File by file, so that a screen's words stay together."""
    files = sorted(file for package in ("bot", "render") for file in (ROOT / package).rglob("*.py"))
    notes: dict[Source, list[str]] = {}
    for file in files:
        path = file.relative_to(ROOT).as_posix()
        here = [note for start, note in NOTES["paths"].items() if path.startswith(start)]
        for source, within in messages_in(file.read_text("utf-8")):
            english = source if isinstance(source, str) else source[0]
            context, _ = split_context(english)
            own = NOTES["messages"].get(english, NOTES["contexts"].get(context))
            found = [*notes.get(source, ()), own, NOTES["calls"].get(within), *here]
            notes[source] = list(dict.fromkeys(filter(None, found)))
    return notes


def read(language: str, folder: Path = LOCALES) -> Catalog:
    if text := (folder / f"{language}.po").read_bytes():
        return read_po(BytesIO(text), abort_invalid=True)
    name = Locale.parse(language).english_name
    return Catalog(language, header_comment=NOTICE.format(language=name))


def update(language: str, messages: dict[Source, list[str]], folder: Path = LOCALES) -> Catalog:
    old = read(language, folder)
    new = _Catalogue(language, header_comment=old.header_comment, fuzzy=False)
    for source, notes in messages.items():
        plural = isinstance(source, tuple)
        context, english = split_context(source) if isinstance(source, str) else (None, source)
        empty = ("",) * new.num_plurals if plural else ""
        message = new.add(english, empty, auto_comments=notes, context=context)
        if (known := old.get(english, context)) and known.id == english:
            message.string, message.user_comments = known.string, known.user_comments
            message.flags |= known.flags & {"fuzzy"}
    with (folder / f"{language}.po").open("wb") as file:
        # Unwrapped, so that a sentence can be searched for.
        write_po(file, new, width=0, no_location=True)
    return new


def untranslated(catalogue: Catalog) -> list[object]:
    return [message.id for message in catalogue if message.id and not is_translated(message)]


def main() -> None:
    messages = extract()
    for language in TRANSLATED:
        done = len(messages) - len(untranslated(update(language, messages)))
        print(f"{language:6}{100 * done // len(messages):4}%  {done} of {len(messages)} translated")


if __name__ == "__main__":
    main()
