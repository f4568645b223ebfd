"""All that a picture of the table depends on."""

from typing import NamedTuple, Self

from rich.cells import cell_len, set_cell_size

from bot.rooms.view import PlayerView, RoomView, Views
from cards.card import Card, Cards, Suit
from cards.view import SeatView
from render.pictures.palette import THEMES, Theme, mix
from render.seats import seat_names
from render.words import Words

NAME_CELLS = 16


class SeatChoice(NamedTuple):
    seats: list[int]
    at: int
    """The seat under the cursor."""
    player: int | None = None
    """This seat's seven waits for a rival. It is None while the question is who jumps in."""


class Scene(NamedTuple):
    views: Views
    say: Words
    shown: int | None = None
    """The seat whose hand is face up."""
    cursor: Card | None = None
    naming: Suit | None = None
    """The suit under the cursor, while the wild waits for one."""
    notice: str = ""
    choice: SeatChoice | None = None

    @property
    def asking(self) -> bool:
        return bool(self.naming or self.choice)

    @property
    def settled(self) -> Self:
        """Returns the scene with no question open, and no notice."""
        return self._replace(naming=None, choice=None, notice="")

    @property
    def room(self) -> RoomView:
        return self.views.public

    @property
    def theme(self) -> Theme:
        return THEMES[self.room.game.key]

    @property
    def cloth(self) -> str:
        return mix(self.theme.shade, self.theme.felt, 0.3)

    @property
    def names(self) -> list[str]:
        """The names are cut short enough for any sentence to fit."""
        return list(map(short_name, seat_names(self.room, self.say)))

    @property
    def in_company(self) -> bool:
        return len(self.room.people) > 1

    @property
    def awaited(self) -> int | None:
        """Returns the person whose turn it is, while their hand is still covered."""
        turn = self.room.turn
        covered = turn is not None and self.shown is None and self.room.seats[turn].person
        return turn if covered else None

    @property
    def view(self) -> SeatView:
        assert self.shown is not None
        return self.view_of(self.shown)

    def view_of(self, seat: int) -> SeatView:
        hand = self.player(seat).hand
        assert hand is not None
        return hand

    def player(self, seat: int) -> PlayerView:
        person = self.room.seats[seat].person
        assert person is not None
        return self.views.of(person.id)

    @property
    def hand(self) -> Cards:
        return self.room.game.sort(self.view.hand)

    @property
    def fitting(self) -> list[Card]:
        fits = {move.card for move in self.view.legal}
        return [card for card in dict.fromkeys(self.hand) if card in fits]

    def holds(self, suit: Suit) -> int:
        return sum(card.suit == suit and not card.wild for card in self.view.hand)


def short_name(name: str) -> str:
    if cell_len(name) <= NAME_CELLS:
        return name
    return set_cell_size(name, NAME_CELLS - 1).rstrip() + "…"
