"""One way to compare all that people type, whatever their keyboard can reach."""

import unicodedata

# Unicode does not take these letters apart into a base and a mark.
_BASES = str.maketrans("ıłøđ", "ilod")


def plain(text: str) -> str:
    """Returns the text without case or accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_BASES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def folded(text: str) -> str:
    """Returns the text without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, plain(text)))
