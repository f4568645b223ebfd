"""A round by the book: a second engine, made from the rules' wording and the cards' names alone.

It shares no code with the real one. A move is the text that a record has after the seat.
"""

from typing import NamedTuple

PAIRS = ("HD", "CS")
"""The red suits, and the black."""


class Book:
    def __init__(self, game, rules, hands, top, stock, leader):
        self.ocho, self.rules = game == "ocho", rules
        self.hands = [[str(card) for card in hand] for hand in hands]
        self.stock, self.pile = [str(card) for card in stock], [str(top)]
        self.suit, self.turn, self.direction = self.face(self.pile[0]).suit, leader, 1
        self.owed, self.drawn, self.accused = 0, None, None
        self.called, self.catchable, self.out = set(), None, None
        self.teams = next((int(rule[-1]) for rule in rules if rule.startswith("teams")), len(hands))
        self.gone, self.may_follow = [], False
        self.order = []
        """How the next shuffle comes out."""

    def face(self, card):
        if not self.ocho:
            return Face(card[-1], card[:-1], wild=card[0] == "8", draws=2 * (card[0] == "2"))
        draws = int(card.partition("+")[2] or 0)
        if card[0] == "W":
            return Face(None, card, wild=True, draws=draws)
        return Face(card[0], card[1:], wild=False, draws=draws)

    def moves(self, seat):
        """The plays, draws, keeps and challenges that are open to a seat."""
        hand = self.hands[seat]
        if self.out is not None:
            return set()
        if seat != self.turn:
            may_jump = "jump-in" in self.rules and not (self.drawn or self.may_follow)
            return self._plays(seat, filter(self._is_twin, hand)) if may_jump else set()
        if self.may_follow:
            return self._plays(seat, self._of_the_rank(seat)) | {"stop"}
        if self.drawn:
            keep = set() if "force-play" in self.rules else {"keep"}
            return self._plays(seat, [self.drawn]) | keep
        if self.owed:
            others = {"draw", "challenge"} if self.accused else {"draw"}
            return self._plays(seat, filter(self._answers, hand)) | others
        plays = self._plays(seat, filter(self._fits, hand))
        freely = "free-draw" in self.rules and len(self.stock + self.pile) > 1
        return plays | {"draw"} if freely or not plays else plays

    def make(self, seat, move):
        verb, *rest = move.split()
        if verb == "call":
            self.called.add(seat)
            self.catchable = None if self.catchable == seat else self.catchable
            return
        lapsed, drawn, accused = self.catchable, self.drawn, self.accused
        self.catchable = None
        if verb == "catch":
            self._take(lapsed, 2)
            return
        self.drawn = self.accused = self.may_follow = None
        if verb == "play":
            self._play(seat, *rest)
        elif verb == "challenge":
            self._challenge(*accused)
        elif drawn or verb == "stop":
            self._pass()
        elif self.owed:
            self._pay()
        else:
            self._draw()

    def _of_the_rank(self, seat):
        rank = self.face(self.pile[-1]).rank
        return [card for card in self.hands[seat] if self.face(card).rank == rank]

    def _holders(self):
        return [seat for seat, hand in enumerate(self.hands) if hand]

    def _goes_on_without(self, seat):
        sides = {each % self.teams for each in self._holders() if each != seat}
        return "play-on" in self.rules and len(sides) > 1

    def _holds_the_suit(self):
        return any(self.face(card).suit == self.suit for card in self.hands[self.turn])

    def _fits(self, card):
        face = self.face(card)
        if card == "W+4":
            return "challenge" in self.rules or not self._holds_the_suit()
        return face.wild or face.suit == self.suit or face.rank == self.face(self.pile[-1]).rank

    def _answers(self, card):
        ranks = (self.face(self.pile[-1]).rank, "W+4")
        return "stacking" in self.rules and self.face(card).rank in ranks

    def _is_twin(self, card):
        face, top = self.face(card), self.face(self.pile[-1])
        if face.wild or self.ocho:
            return not face.wild and card == self.pile[-1]
        return face.rank == top.rank and any({face.suit, top.suit} <= set(two) for two in PAIRS)

    def _plays(self, seat, cards):
        return {f"play {card}{name}" for card in cards for name in self._names(seat, card)}

    def _names(self, seat, card):
        last = len(self.hands[seat]) == 1
        if self.face(card).wild and (not last or self._goes_on_without(seat)):
            return [f" {suit}" for suit in ("RYGB" if self.ocho else "CDHS")]
        if "seven-zero" in self.rules and self.face(card).rank == "7" and not last:
            return [f" {other + 1}" for other in self._holders() if other != seat]
        return [""]

    def _play(self, seat, card, named=""):
        face, hand, self.turn = self.face(card), self.hands[seat], seat
        holders = len(self._holders())
        hand.remove(card)
        if card == "W+4" and "challenge" in self.rules and hand and not self.owed:
            self.accused = seat, self._holds_the_suit()
        self.pile.append(card)
        self.suit = named if face.wild else face.suit
        self.owed += face.draws
        if not hand:
            self.gone.append(seat)
            self.called.discard(seat)
        if not (hand or self._goes_on_without(seat)):
            self.out = self.gone[0]
            self._pass()
            self._take(self.turn, self.owed if self.ocho and "play-on" not in self.rules else 0)
            return
        if len(hand) == 1 and seat not in self.called:
            self.catchable = seat
        if "seven-zero" in self.rules and face.rank in ("7", "0", "A"):
            if hand:
                self._move_hands(seat, named)
        elif "multiples" in self.rules and self._of_the_rank(seat):
            self.may_follow = not (
                face.wild or face.draws or face.rank in ("J", "Q", "skip", "rev")
            )
            if self.may_follow:
                return
        reverses = face.rank in ("Q", "rev")
        if face.rank in ("J", "skip") or (reverses and holders == 2):
            self._pass()
        elif reverses:
            self.direction *= -1
        self._pass()
        if self.owed and not self.accused and not any(map(self._answers, self.hands[self.turn])):
            self._pay()

    def _move_hands(self, seat, named):
        hands, self.catchable = self.hands, None
        if named:
            other = int(named) - 1
            hands[seat], hands[other] = hands[other], hands[seat]
            self.called -= {seat, other}
        else:
            seats = self._holders()
            givers = seats[-self.direction :] + seats[: -self.direction]
            for taker, hand in zip(seats, [hands[giver] for giver in givers], strict=True):
                hands[taker] = hand
            self.called = set()

    def _challenge(self, player, bluff):
        if bluff:
            self._take(player, 4)
            self.owed = 0
        else:
            self.owed = 6
            self._pay()

    def _draw(self):
        while self._take(self.turn, 1):
            if self._fits(card := self.hands[self.turn][-1]):
                self.drawn = card
                return
            if "draw-until" not in self.rules:
                break
        self._pass()

    def _pay(self):
        self._take(self.turn, self.owed)
        self.owed = 0
        self._pass()

    def _pass(self):
        self.turn = (self.turn + self.direction) % len(self.hands)
        if not self.hands[self.turn]:
            self._pass()

    def _take(self, seat, count):
        """Whether there were enough cards."""
        for _ in range(count):
            if not self.stock:
                assert sorted(self.order) == sorted(self.pile[:-1])
                self.stock, self.pile, self.order = self.order, self.pile[-1:], []
            if not self.stock:
                return False
            self.hands[seat].append(self.stock.pop(0))
            self.called.discard(seat)
        return True


class Face(NamedTuple):
    suit: str | None
    rank: str
    wild: bool
    draws: int
