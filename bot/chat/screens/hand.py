"""A player's private message. The whole match can be played from it."""

from bot.chat.screens import company, daily, parts, results
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.hand_buttons import hand_rows
from bot.chat.screens.lobby import invitation
from bot.chat.screens.meanings import offered
from bot.chat.screens.names import escaped, escaped_names
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import GOLD, Button, Row, Screen, Style, lines, small
from bot.chat.screens.seatless import seatless, told
from bot.chat.screens.votes import vote, vote_buttons
from bot.rooms.aftermath import NO_AFTERMATH, Aftermath
from bot.rooms.commands import Resume
from bot.rooms.events import SeatEvent
from bot.rooms.offers import Offers
from bot.rooms.stats import SoloResult
from bot.rooms.view import PlayerView, RoomView
from cards.card import Card
from cards.events import Drew
from cards.house import Level
from cards.moves import CHALLENGE, DRAW, KEEP, STOP
from cards.view import SeatView
from render import terms
from render.news import Sentence, Teller, shortened
from render.recap import missed_rounds
from render.story import card_teller, cards_text
from render.words import Words, dotted, phrase

YOUR_TURN = 0x5865F2
WHOLE_STORY = 20
"""In a slow match, a player is told up to this many of the events since their last turn."""
STORY_LENGTH = 70
"""A story of this many characters fills two of a phone's lines."""


def hand(
    view: PlayerView,
    offers: Offers,
    reader: Reader,
    notice: str = "",
    choosing: Card | None = None,
    solo_result: SoloResult | None = None,
    aftermath: Aftermath = NO_AFTERMATH,
    hint: str = "",
) -> Screen:
    """`choosing` is the card whose suit or seat is being chosen. A `hint` replaces the story."""
    room, seat, say = view.room, view.seat, reader.say
    last = _last_row(view, offers, reader)
    if room.phase == "closed":
        return Screen(told(offers.no_way_in, offers, say), (last,))
    if seat is None:
        screen = seatless(view, offers, say, notice)
        return screen._replace(rows=(*screen.rows, last))
    if room.phase == "playing":
        screen = _playing(view, offers, reader, choosing, hint, last)
    else:
        screen = _between_deals(room, seat, offers, reader, solo_result or SoloResult(), aftermath)
        screen = screen._replace(rows=(*offered(room, offers, *screen.rows), last))
    text = lines(
        screen.text,
        vote(room, say, in_full=not reader.reads_table),
        say("Your move is in. It waits a moment for a catch.") if view.move_waits else None,
        notice and f"> {notice}",
    )
    return screen._replace(text=text)


def _last_row(view: PlayerView, offers: Offers, reader: Reader) -> Row:
    room, seat, say = view.room, view.seat, reader.say
    voting = () if seat is None else vote_buttons(room, On.HAND, say, seat)
    notify = parts.dm_button(room, On.HAND, say) if _needs_notices(view, reader) else None
    menu = None if reader.by_table else parts.menu_button(room, On.HAND, say)
    return sum(offered(room, offers, (*voting, notify, menu)), ())


def _needs_notices(view: PlayerView, reader: Reader) -> bool:
    """They are offered on sitting down at a slow match, and for as long as no ping would do."""
    room = view.room
    company = room.phase == "lobby" or len(room.people) > 1
    if room.options.pace != "slow" or room.ended or reader.by_dm or not company:
        return False
    if view.seat is None:
        return view.place_in_line is not None
    seat = room.seats[view.seat]
    return not seat.own_turns or seat.sitter.person in reader.unreached


def _between_deals(
    room: RoomView,
    seat: int,
    offers: Offers,
    reader: Reader,
    solo_result: SoloResult,
    aftermath: Aftermath,
) -> Screen:
    say = reader.say
    if room.cards is None:
        return _waiting(room, seat, offers, say)
    if (deal := room.options.daily) and daily.is_scored(room):
        return daily.result(room, deal, solo_result, say, in_words=reader.in_words)
    text = lines(
        parts.bold(Teller(room, say, escape=escaped).inheritance(seat)),
        results.own_line(room, seat, say)
        if reader.reads_table
        else results.standings(room, say, aftermath, in_words=reader.in_words),
        daily.so_far(room, deal, say) if deal and not room.ended else None,
        _at_a_rematch(room, seat, offers, say) if room.ended else _absence(room, seat, offers, say),
    )
    back = parts.back_button(room, seat, say) if room.live else None
    buttons = (*filter(None, [back]), *results.result_buttons(room, On.HAND, say))
    screen = Screen(text, (buttons,), accent=GOLD)
    if solo_result.next_level:
        return _suggesting(screen, room, solo_result.next_level, say)
    return screen


def _waiting(room: RoomView, seat: int, offers: Offers, say: Words) -> Screen:
    text = lines(
        say("You are seated. Your cards will appear here."),
        None if seat == room.host else company.host_wait(room, say),
        invitation(room, offers, say),
    )
    if seat == room.host or (room.host_wait and room.host_wait.over):
        button = Button(say("Start"), tap(room, On.HAND, "start"), Style.GO)
    else:
        # A hand that has stopped updating needs something to tap.
        button = Button(say("Hand"), tap(room, On.HAND, "hand"))
    return Screen(text, ((button,),))


def _at_a_rematch(room: RoomView, seat: int, offers: Offers, say: Words) -> str | None:
    if room.seats[seat].away and room.kind.run_by_players:
        return small(say("A rematch will leave you out, unless you ask for it."))
    return small(say("At a rematch, your seat goes to the line.")) if offers.losing_seat else None


def _suggesting(screen: Screen, room: RoomView, level: Level, say: Words) -> Screen:
    ready = say("**You keep winning.** Are you ready for the next level?")
    label = say("Rematch ({level})", level=terms.level_name(level, say))
    button = Button(label, tap(room, On.HAND, "rematch", level), Style.PRIMARY)
    return screen._replace(text=lines(screen.text, ready), rows=(*screen.rows, (button,)))


def _playing(
    player: PlayerView, offers: Offers, reader: Reader, choosing: Card | None, hint: str, last: Row
) -> Screen:
    room, view, say, in_words = player.room, player.hand, reader.say, reader.in_words
    assert view is not None
    if player.move_waits:
        view = view._replace(legal=())
    if sum(move.card is choosing for move in view.legal) < 2:
        choosing = None  # The card can no longer be played.
    rows, rest = hand_rows(room, view, offers, reader, choosing, last)
    if room.paused and not offers.allows(Resume()):
        rows, rest = (last,), list(room.game.sort(view.hand))
    names = escaped_names(room, say)
    rivals = parts.in_turn_order(view.table, view.seat)[1:]
    counts = parts.seat_counts(room, view.table, rivals, names, say, in_words=in_words)
    now = dotted(
        _gone_out(view, say),
        _absence(room, view.seat, offers, say)
        or _turn(room, view, names, reader, choosing, waits=player.move_waits),
        parts.last_round(room, say),
    )
    pile = parts.pile(view.table, say, in_words=in_words)
    held = cards_text(tuple(rest), say, in_words=in_words)
    deal = None if room.seats[view.seat].own_turns else room.options.daily
    text = lines(
        deal and daily.terms(deal, say),
        *(() if choosing else [hint] if hint else _story(room, view, names, reader)),
        # In print, fewer lines keep the table's picture on a phone's screen.
        *((now, pile) if in_words else (dotted(now, pile),)),
        "; ".join(counts) if in_words else small(" → ".join(counts)),
        *_partners(view, names, reader),
        say("Your call stands.") if view.seat in view.table.called else None,
        say("You also hold {cards}", cards=held) if rest else None,
        None if view.on_turn or room.paused else _out_of_reach(room, names, reader),
    )
    # Under its table a hand does without a frame, so that a phone shows them both.
    accent = YOUR_TURN if view.on_turn else None
    return Screen(text, rows, accent=accent, framed=not reader.by_table)


def _gone_out(view: SeatView, say: Words) -> str | None:
    if view.hand:
        return None
    place = view.table.round_places[view.seat]
    return parts.bold([say("You went out"), *([f"#{place}"] if place else [])])


def _partners(view: SeatView, names: list[str], reader: Reader) -> list[str]:
    say, sort = reader.say, view.table.game.sort
    held = {
        seat: cards_text(sort(cards), say, in_words=reader.in_words)
        for seat, cards in view.partners
    }
    return [
        say("Your partner {name} holds {cards}", name=names[seat], cards=cards)
        for seat, cards in held.items()
        if cards
    ]


def _story(room: RoomView, view: SeatView, names: list[str], reader: Reader) -> list[str]:
    say, in_words, slow = reader.say, reader.in_words, room.options.pace == "slow"
    teller = Teller(room, say, in_words=in_words, escape=escaped)
    story = teller.for_seat(view, WHOLE_STORY) if slow else teller.for_seat(view)
    if reader.reads_table:
        story = [it for it in story if it.striking or not isinstance(it.told.event, SeatEvent)]
    if not (slow or in_words):
        story = shortened(story, view, STORY_LENGTH)
    cut = "" if view.table.history else parts.cut(room, names, say, in_words=in_words)
    missed = missed_rounds(room, view.seat, say, escaped) if slow else ()
    return [*missed, parts.story(story), small(cut), _about_calling(room, view.seat, story, say)]


def _about_calling(room: RoomView, seat: int, story: list[Sentence], say: Words) -> str:
    """Someone who has just been caught for the first time in a match may not know the rule."""
    draws = (each.told.event for each in story if each.striking)
    caught = any(isinstance(it, Drew) and (it.seat, it.why) == (seat, "caught") for it in draws)
    if not (caught and room.seats[seat].tally.caught == 1):
        return ""
    advice = say(
        "You had one card, and had not called. Tap **{call}** when you hold two or one.",
        call=terms.call_label(room.game, say),
    )
    return small(advice)


def _out_of_reach(room: RoomView, names: list[str], reader: Reader) -> str | None:
    if room.turn is None or room.seats[room.turn].sitter.person not in reader.unreached:
        return None
    return reader.say(
        "I cannot reach {name}, so tell them it is their turn.", name=names[room.turn]
    )


def _absence(room: RoomView, seat: int, offers: Offers, say: Words) -> str | None:
    if room.paused:
        return dotted(parts.paused(room, say), told(offers.refusal(Resume()), offers, say))
    if not room.seats[seat].away:
        return None
    if offers.losing_seat:
        return say(
            "**The house is playing for you,** and the line gets your seat at the next deal."
        )
    return say("**The house is playing for you.**")


def _turn(
    room: RoomView,
    view: SeatView,
    names: list[str],
    reader: Reader,
    choosing: Card | None,
    *,
    waits: bool,
) -> str:
    say = reader.say
    assert room.turn is not None
    advice, tell = None, card_teller(reader.in_words)
    if choosing:
        ask = terms.TERMS[room.game.key].ask_suit if choosing.wild else phrase("Take whose hand?")
        advice = dotted(tell(choosing, say), f"**{say(ask)}**")
    if waits:
        return ""
    if not view.on_turn:
        if view.legal:
            advice = advice or f"**{say('You can jump in')}**"
        waiting = say("{name} to play", name=names[room.turn])
        return dotted(waiting, advice, parts.turn_ends(room, say))
    advice = advice or _advice(view, reader)
    mark = "" if reader.in_words else "▶ "
    return dotted(f"**{mark}{say('Your turn')}**", advice, parts.turn_ends(room, say))


def _advice(view: SeatView, reader: Reader) -> str | None:
    say, total = reader.say, view.table.pending
    if view.drawn:
        card = card_teller(reader.in_words)(view.drawn, say)
        if KEEP in view.legal:
            return say("play {card} or keep it", card=card)
        return say("play {card}", card=card)
    if STOP in view.legal:
        return say("play another, or choose **Done**")
    if CHALLENGE in view.legal:
        return say("draw {total}, or challenge a bluff and risk two more", total=total)
    if view.legal == (DRAW,) and reader.draw_for_me:
        return say("nothing fits, so I will draw for you")
    if total:
        return say("stack a card, or draw {total}", total=total)
    return say("nothing fits, so draw") if view.legal == (DRAW,) else None
