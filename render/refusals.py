"""Why something was refused, and what to do instead."""

from collections.abc import Callable, Sequence

from bot.rooms.refusals import Refusal, Why
from render.words import Words, phrase

MOST_CHANNELS = 5

WORDS = {
    Why.MATCH_OVER: phrase("That match is over. Start another with `/ocho` or `/locos`."),
    Why.LOBBY_CLOSED: phrase("That lobby has closed. Open another with `/ocho` or `/locos`."),
    Why.ENDED_LONG_AGO: phrase("That match ended long ago. Start one with `/ocho` or `/locos`."),
    Why.UNREADABLE: phrase(
        "I cannot read that match just now. It is kept, and will come back when I can. Meanwhile "
        "you can start another with `/ocho` or `/locos`."
    ),
    Why.NOT_DEALT: phrase("The cards have not been dealt yet."),
    Why.ALREADY_DEALT: phrase("The match has started, so its seats and settings are fixed."),
    Why.NOT_OVER: phrase("This match is not over yet."),
    Why.TABLE_MOVED_ON: phrase("The table had moved on, so that tap played nothing."),
    Why.FINISH_BETWEEN_ROUNDS: phrase(
        "An open tally can be finished between rounds. Play this one out."
    ),
    Why.LEAVE_BY_COMMAND: phrase(
        "The match has started. To give up your seat, use `/cards leave`."
    ),
    Why.PAUSED_ELSEWHERE: phrase("That match is paused. Bring it here with `/cards join {code}`."),
    Why.PAUSED_HERE: phrase("The match here is paused. Its players can use `/cards hand`."),
    Why.NO_HOUSE_PLAYER: phrase("There is no house player to remove."),
    Why.KICKED: phrase("A moderator removed you from this match. You can play in the next room."),
    Why.LEFT: phrase("You left this match. Come back with `/cards join {code}`."),
    Why.NO_SEAT_WITHOUT_CODE: phrase(
        "You have no seat in this private room. Ask its host for the code."
    ),
    Why.NO_SEAT_IN_LOBBY: phrase("You have no seat here yet. Tap **Join** first."),
    Why.NO_SEAT_IN_MATCH: phrase("You have no seat in this match. You can wait for one."),
    Why.NOT_HOST: phrase("Only the host can do that. Ask them, or wait for them."),
    Why.NOT_SEATED_HERE: phrase("That person has no seat in this room."),
    Why.CODE_ONLY: phrase("This room is private. Ask its host for the code."),
    Why.FULL: phrase("This room is full: it seats {seats}. You can wait for the next free seat."),
    Why.LINE_FULL: phrase("The line is full. Open another room with `/ocho` or `/locos`."),
    Why.IN_LINE: phrase("You are in the line, and have no seat yet."),
    Why.VOTED_OUT: phrase("The table voted to remove you from this match."),
    Why.BANNED_FROM_SEAT: phrase(
        "Moderators barred you from games. If they lift that, `/cards join {code}` brings you back."
    ),
    Why.EXPELLED: phrase(
        "A moderator closed your table. From elsewhere, `/cards join {code}` brings you back."
    ),
    Why.SEAT_FREED: phrase(
        "The host freed your seat. You can ask for one with `/cards join {code}`."
    ),
    Why.SEAT_PASSED_ON: phrase("You were away, so your seat went to the next in line."),
    Why.NO_FREE_SEAT: phrase("All {seats} seats are taken."),
    Why.TOO_MANY_PEOPLE: phrase(
        "Those rules seat {seats}, and {people} people are here. Keep **Big table** ticked."
    ),
    Why.TOO_MANY_HOUSE: phrase(
        "These rules seat {seats}, so `house` can be {most} at most. "
        "For more, add `big table` to `rules`."
    ),
    Why.REMATCH_PLAYED: phrase(
        "That match has had its rematch. Use the newest table, or `/ocho` or `/locos`."
    ),
    Why.BEATEN_TO_IT: phrase("{name} was quicker, so that tap played nothing."),
    Why.CATCH_TOO_LATE: phrase("Play had moved on, so that catch came too late. It costs nothing."),
    Why.CAUGHT_ALREADY: phrase("Someone else was quicker with that catch."),
    Why.VOTE_UNDER_WAY: phrase("Another vote is under way. Wait for it to end."),
    Why.VOTE_OVER: phrase("That vote is over."),
    Why.REMOVING_YOURSELF: phrase("To give up your own seat, use `/cards leave`."),
    Why.TOO_FEW_TO_REMOVE: phrase(
        "Removing someone needs three people at the table, unless they are away."
    ),
    Why.ALREADY_PAUSED: phrase("That match is paused already."),
    Why.TOO_MANY_VOTES: phrase("You have just called for votes. Try again in {seconds} s."),
    Why.PAUSED_TO_NEWCOMERS: phrase(
        "That match is paused, and only its players can bring it back."
    ),
    Why.ROUND_IN_PLAY: phrase("A round is in play. You can wait for a seat at the next deal."),
    Why.TOURNAMENT_OVER: phrase("That tournament has ended."),
    Why.TOURNAMENT_FULL: phrase("That tournament is full: it takes {most} players."),
    Why.TOURNAMENT_TABLE: phrase(
        "This table is part of a tournament, which decides who sits here and when it ends. "
        "To enter or leave, use the tournament's message."
    ),
    Why.LEFT_HEAT: phrase(
        "You left this table. To come back, tap **Join** on the tournament's message. "
        "If you do not, you come last here and drop out."
    ),
    Why.REMOVED_FROM_TOURNAMENT: phrase("You were removed from that tournament."),
    Why.NO_LEG_LEFT: phrase("It is too late to join: no leg is left to play in."),
    Why.NOT_ENTERED: phrase("You are not in that tournament."),
    Why.NOT_AN_ENTRANT: phrase("That person is not in the tournament."),
    Why.NOT_ORGANISER: phrase("Only the organiser or a moderator can do that."),
    Why.TOO_FEW_ENTRANTS: phrase("A tournament needs {fewest} players, and has {entered} so far."),
    Why.TOO_MANY_TOURNAMENTS: phrase(
        "This server has {most} tournaments already. Cancel one first."
    ),
    Why.NO_ROOM_HERE: phrase("There is no room here. Open one with `/ocho` or `/locos`."),
    Why.WRONG_CODE: phrase(
        "No open room has that code. It has six characters: ask the host for it again."
    ),
    Why.NO_FINISHED_MATCH: phrase(
        "You have no finished match from the last 90 days. Play one first."
    ),
    Why.CHANNEL_BUSY: phrase("This channel has another live room. Use a free channel or a thread."),
    Why.CHANNEL_LOST: phrase(
        "Another room has this channel now. Bring your match back with `/cards join` in a free "
        "channel or thread: its code is offered there."
    ),
    Why.ALREADY_HOSTING: phrase(
        "You already host a room in {channels}. Finish it, or use `/cards leave`."
    ),
    Why.HOSTING_FIVE: phrase("You already host five slow matches: {channels}. Finish one first."),
    Why.PACE_NOT_OFFERED: phrase("Moderators do not offer that pace here (`/cards-admin paces`)."),
    Why.LAST_PACE: phrase("At least one pace must stay on offer."),
    Why.BANNED_HERE: phrase("Moderators have barred you from games here (`/cards-admin ban`)."),
    Why.BANNED_THERE: phrase("Moderators have barred you from games there (`/cards-admin ban`)."),
    Why.OTHER_CHANNELS: phrase(
        "Moderators keep games to these channels (`/cards-admin channels`): {channels}"
    ),
    Why.NO_GUESTS_HERE: phrase(
        "This server does not link rooms with others (`/cards-admin guests`)."
    ),
    Why.NO_GUESTS_THERE: phrase(
        "That room's server does not allow guests (`/cards-admin guests`)."
    ),
    Why.LENGTH_LOCKED: phrase(
        "Moderators have locked this game's match length at `{length}` with `/cards-admin match`."
        " Play that length, or ask them to unlock it."
    ),
    Why.RULES_LOCKED: phrase(
        "Moderators have locked this game's house rules with `/cards-admin rules`."
        " Play with those, or ask them to unlock them."
    ),
    Why.OTHER_SERVERS_ROOM: phrase(
        "This is another server's room. You can remove only your own members."
    ),
    Why.BAD_TURN_TIME: phrase("A turn may take from 15 seconds to 24 hours (86400)."),
    Why.CHANNEL_NOT_LISTED: phrase(
        "That channel is not on the list. To limit games, `allow` the ones you want."
    ),
    Why.LAST_CHANNEL: phrase(
        "That is the only allowed channel. Allow another first, or choose `all`."
    ),
    Why.DAILY_TABLE: phrase(
        "A daily deal is one person's, and is played to its end. It waits for you: `/cards daily`."
    ),
    Why.DAILY_TRIED: phrase("You have had your try today. A new deal comes at midnight UTC."),
    Why.DAILY_NOT_OVER: phrase(
        "A daily deal's review and record show its cards, so they wait until midnight UTC."
    ),
    Why.NO_HINTS: phrase("Hints are for when you play alone against the house."),
    Why.HINT_OFF_TURN: phrase("Ask for a hint on your own turn."),
    Why.NOTHING_TO_REVIEW: phrase("A review is of your own turns, and you had none in that match."),
    Why.NOTHING_TO_SHARE: phrase("Those results are gone, so there is nothing to share."),
    Why.COACH_BUSY: phrase("I am too busy to advise just now. Try again in a minute."),
    Why.TOO_BUSY: phrase("I am too busy for a new room just now. Try again in a minute."),
    Why.TOO_MANY_TABLES: phrase(
        "That is a lot of tables in a short time. Try again in {seconds} s."
    ),
    Why.TOO_MANY_WRONG_CODES: phrase(
        "Too many wrong codes. Check yours, and try again in {seconds} s."
    ),
    Why.TOO_OFTEN: phrase("That is a lot at once. Try again in {seconds} s."),
    Why.TOO_MANY_SHARES: phrase("That is enough sharing for now. Try again in {seconds} s."),
    Why.TABLE_JUST_MOVED: phrase("The table has only just moved. Try again in {seconds} s."),
    Why.FALSE_CATCH: phrase("After a false catch you must wait: {seconds} s more."),
}


def refusal_text(
    refusal: Refusal, say: Words, link: Callable[[int], str] = str, names: Sequence[str] = ()
) -> str:
    """`link` writes a channel as the front end does, and `names` are the seats'."""
    values = dict(refusal.values)
    if isinstance(channels := values.get("channels"), list):
        values["channels"] = " ".join(map(link, channels[:MOST_CHANNELS]))
    if isinstance(seat := values.get("seat"), int):
        values["name"] = names[seat] if names else say("Someone else")
    return say(WORDS[refusal.why], **values)
