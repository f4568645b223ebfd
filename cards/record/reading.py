"""Reading a record by playing it, so that the first bad line is the one reported."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cards.card import Card, Cards
from cards.dealing import Deal
from cards.events import Events
from cards.games import GAMES, MIN_SEATS, Game
from cards.length import Length
from cards.match import Match
from cards.moves import CALL, CATCH, CHALLENGE, DRAW, KEEP, STOP, Foul, IllegalMove, Move
from cards.record import STANDING_IN, VERSION
from cards.rules import Rules

_COMMENT = re.compile(r"(?:^|\s)#")
_BARE_MOVES = {move.kind.upper(): move for move in (DRAW, KEEP, STOP, CHALLENGE, CALL, CATCH)}
_HEADER = ("VERSION", "GAME", "MATCH", "RULES", "SEAT")
_DEAL = ("HAND", "TOP", "STOCK")
_FOULS = {
    Foul.MATCH_OVER: "the match is over",
    Foul.ROUND_OVER: "no round is in play",
    Foul.ROUND_NOT_OVER: "the round before is not over",
    Foul.WRONG_LEADER: "the rules make another seat the leader",
    Foul.NOT_YOUR_TURN: "it is not that seat's turn",
    Foul.NOT_IN_HAND: "that seat does not hold that card",
    Foul.DOES_NOT_FIT: "that card has neither the suit in force nor the top card's rank",
    Foul.HOLDS_THE_SUIT: "that card is barred to a seat that holds the colour in force",
    Foul.ONLY_THE_DRAWN_CARD: "after a draw, only the drawn card may be played",
    Foul.MUST_ANSWER: "that card does not answer the stack",
    Foul.NAME_A_SUIT: "a wild must name one of the game's suits",
    Foul.NAMES_NO_SUIT: "only a wild that does not end the round names a suit",
    Foul.NAME_A_SEAT: "that card must name another seat",
    Foul.NAMES_NO_SEAT: "that card names no seat",
    Foul.MUST_PLAY_DRAWN: "a drawn card that fits must be played",
    Foul.NOTHING_TO_CHALLENGE: "there is nothing to challenge",
    Foul.MUST_PLAY: "that seat holds a card that fits, and may not draw",
    Foul.ALREADY_DREW: "that seat has drawn, and must play or keep the card",
    Foul.NOTHING_TO_KEEP: "there is no drawn card to keep",
    Foul.ONLY_THAT_RANK: "that seat must play another card of the rank, or stop",
    Foul.NOTHING_TO_STOP: "that seat is not playing several cards of a rank",
    Foul.GONE_OUT: "that seat has gone out",
    Foul.CATCHING_A_PARTNER: "a seat cannot catch its partner",
    Foul.TOO_MANY_TO_CALL: "a call needs a hand of one or two cards",
    Foul.NOBODY_TO_CATCH: "nobody can be caught",
    Foul.CATCHING_YOURSELF: "a seat cannot catch itself",
}


class RecordError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"line {line}: {message}")
        self.line = line
        self.message = message


class Replayed(NamedTuple):
    """The match after one deal, move, `sit` or `finish`."""

    match: Match
    events: Events = ()
    deal: Deal | None = None
    sat: tuple[int, str] | None = None
    """A `sit` line gives a seat, and the name of whoever has it from now on."""
    moved: tuple[int, Move] | None = None
    standing_in: bool = False
    """Whether the house made that move for a person."""


class _Line(NamedTuple):
    number: int
    words: list[str]
    standing_in: bool = False

    @property
    def keyword(self) -> str:
        return self.words[0].upper()

    def error(self, message: str) -> RecordError:
        return RecordError(self.number, message)


class RecordReader:
    """A cursor over a record's lines. Every method raises `RecordError`."""

    def __init__(self, text: str) -> None:
        rows = enumerate(re.split(r"\r\n|\r|\n", text), 1)
        lines = (_line(number, row) for number, row in rows)
        self._lines = (line for line in lines if line.words)
        self._ahead = next(self._lines, None)
        self._last = _Line(1, [])

    def header(self) -> tuple[Match, tuple[str, ...]]:
        """Returns the match before its first deal, and the seats' names."""
        stated: set[str] = set()
        game, length, rules_line = None, None, _Line(1, [])
        seats: list[_Line] = []
        while line := self._take(*_HEADER):
            value = " ".join(line.words[1:]).lower()
            if line.keyword in stated:
                raise line.error(f"there is already a '{line.keyword.lower()}' line")
            if line.keyword == "SEAT":
                if not value:
                    raise line.error("a seat needs a name")
                seats.append(line)
                continue
            stated.add(line.keyword)
            if line.keyword == "VERSION" and value not in map(str, range(1, VERSION + 1)):
                raise line.error(f"this program reads records up to version {VERSION}")
            if line.keyword == "GAME" and not (game := GAMES.get(value)):
                raise line.error(f"the game must be {' or '.join(GAMES)}")
            if line.keyword == "MATCH":
                length = _length(line, value)
            if line.keyword == "RULES":
                rules_line = line

        end = self._ahead or self._last
        if self._ahead and end.keyword != "DEAL":
            raise end.error(f"expected the header or a deal, not {_quote(end.words[0])}")
        if game is None or length is None:
            raise end.error(f"a '{'match' if game else 'game'}' line must come before the deal")
        rules = _rules(game, rules_line)
        if not MIN_SEATS <= len(seats) <= rules.seat_limit:
            at = seats[rules.seat_limit] if len(seats) > rules.seat_limit else end
            raise at.error(f"{game.key} has {MIN_SEATS} to {rules.seat_limit} seats")
        if len(seats) not in rules.seat_counts:
            raise end.error("every team needs the same number of seats, and at least two")
        if self._ahead is None:
            raise end.error("the record has no deal")
        names = tuple(" ".join(seat.words[1:]) for seat in seats)
        return Match.new(rules, length, len(seats)), names

    def steps(self, match: Match) -> Iterator[Replayed]:
        """Plays the remaining lines on `match`."""
        while line := self._take():
            try:
                step = self._step(match, line)
            except IllegalMove as illegal:
                raise self._last.error(_FOULS[illegal.foul]) from None
            match = step.match
            yield step

    def _take(self, *keywords: str) -> _Line | None:
        line = self._ahead
        if line is None or (keywords and line.keyword not in keywords):
            return None
        self._last, self._ahead = line, next(self._lines, None)
        return line

    def _step(self, match: Match, line: _Line) -> Replayed:
        if line.keyword == "DEAL":
            deal = self._deal(match, line)
            return Replayed(match.dealt(deal), deal=deal)
        if line.keyword == "FINISH" and len(line.words) == 1:
            return Replayed(match.finished())
        if line.keyword == "SIT":
            return _sat(match, line)
        if line.keyword != "SHUFFLE":
            return _moved(match, line, None)
        order = _cards(match.rules.game, line, line.words[1:])
        move = self._take()
        if move is None:
            raise line.error("a shuffle must be followed by the move that needs it")
        return _moved(match, move, order)

    def _deal(self, match: Match, start: _Line) -> Deal:
        game = match.rules.game
        if len(start.words) != 2:
            raise start.error("a deal names the seat that leads, as in 'deal 1'")
        leader = _seat(match, start, start.words[1])
        match.check_deal(leader)

        spare = Counter(match.rules.deck(len(match.totals)))
        piles: dict[str, Cards] = {}
        while line := self._take(*_DEAL):
            pile, codes = line.keyword.lower(), line.words[1:]
            if pile == "hand":
                if len(codes) < 2:
                    raise line.error("a hand needs a seat and at least one card")
                pile, codes = f"hand {_seat(match, line, codes[0]) + 1}", codes[1:]
            if pile in piles:
                raise line.error(f"this deal already has a '{pile}' line")
            piles[pile] = cards = _cards(game, line, codes)
            if pile == "top" and not (len(cards) == 1 and cards[0].plain):
                raise line.error("the top is one card, neither wild nor an action card")
            for card in cards:
                spare[card] -= 1
                if spare[card] < 0:
                    raise line.error(f"this deal holds more of {card} than the deck does")

        hands = [f"hand {seat + 1}" for seat in range(len(match.totals))]
        for pile in (*hands, "top", "stock"):
            if pile not in piles:
                raise (self._ahead or start).error(f"the deal has no '{pile}' line")
        return Deal(leader, tuple(piles[hand] for hand in hands), piles["top"][0], piles["stock"])


def read_match(text: str) -> Match:
    """Returns the match as it stands after a record's last line. Raises `RecordError`."""
    reader = RecordReader(text)
    match, _ = reader.header()
    for step in reader.steps(match):
        match = step.match
    return match


def read_move(game: Game, text: str) -> Move:
    """Reads a move as a record writes it, without the seat. Raises `RecordError`."""
    line = _Line(1, text.split())
    return _move(game, line, line.words)


def _line(number: int, row: str) -> _Line:
    text, *comment = _COMMENT.split(row, 1)
    standing_in = bool(comment) and " ".join(row.lower().split()).endswith(STANDING_IN)
    return _Line(number, text.split(), standing_in)


def _sat(match: Match, line: _Line) -> Replayed:
    if len(line.words) < 3:
        raise line.error("'sit' needs a seat and a name, as in 'sit 2 Cy'")
    grown = len(match.totals) + 1  # Teams would be uneven with one more seat.
    if line.words[1] == str(grown) and grown in match.rules.seat_counts:
        match = match.with_new_seat()
    return Replayed(match, sat=(_seat(match, line, line.words[1]), " ".join(line.words[2:])))


def _moved(match: Match, line: _Line, order: Cards | None) -> Replayed:
    if not line.keyword.isdecimal():
        raise line.error(f"expected a seat's number and a move, not {_quote(line.words[0])}")
    seat = _seat(match, line, line.keyword)
    shuffled: list[Card] = []

    def shuffle(discards: Cards) -> Cards:
        shuffled.extend(discards)
        return discards if order is None else order

    move = _move(match.rules.game, line, line.words[1:])
    match, events = match.moved(seat, move, shuffle)
    if order is not None and Counter(order) != Counter(shuffled):
        needed = " ".join(map(str, shuffled)) or "none"
        raise line.error(f"the shuffle before this move must hold the cards it shuffles: {needed}")
    return Replayed(match, events, moved=(seat, move), standing_in=line.standing_in)


def _move(game: Game, line: _Line, words: list[str]) -> Move:
    match [word.upper() for word in words]:
        case [word] if word in _BARE_MOVES:
            return _BARE_MOVES[word]
        case ["PLAY", _, seat] if seat.isdecimal() and len(seat) < 3:
            return Move("play", _cards(game, line, words[1:2])[0], target=int(seat) - 1)
        case ["PLAY", _, *suit] if len(suit) < 2:
            return Move("play", _cards(game, line, words[1:2])[0], suit[0] if suit else None)
    raise line.error(
        "a move is 'play CARD', 'play CARD SUIT', 'play CARD SEAT', 'draw', 'keep', "
        "'stop', 'challenge', 'call' or 'catch'"
    )


def _cards(game: Game, line: _Line, codes: list[str]) -> Cards:
    for code in codes:
        if code.upper() not in game.cards:
            raise line.error(f"{_quote(code)} is not a card in {game.key}")
    return tuple(game.cards[code.upper()] for code in codes)


def _seat(match: Match, line: _Line, word: str) -> int:
    if word.isdecimal() and len(word) < 10 and 1 <= int(word) <= len(match.totals):
        return int(word) - 1
    raise line.error(f"the seats are 1 to {len(match.totals)}, not {_quote(word)}")


def _rules(game: Game, line: _Line) -> Rules:
    try:
        return Rules(game, frozenset(word.lower() for word in line.words[1:]))
    except ValueError as error:
        raise line.error(str(error)) from None


def _length(line: _Line, text: str) -> Length:
    try:
        return Length.parse(text)
    except ValueError as error:
        raise line.error(str(error)) from None


def _quote(word: str) -> str:
    return repr(word[:30])
