"""Why something was refused, and what to do instead."""

from collections.abc import Callable, Sequence

from bot.rooms.refusals import Refusal, Why
from cards.length import Length
from render.terms import length_text
from render.words import Words, phrase

MOST_CHANNELS = 5

WORDS = {
    Why.MATCH_OVER: phrase("That match is over."),
    Why.LOBBY_CLOSED: phrase("That lobby has closed."),
    Why.CLOSED_BY_MODERATOR: phrase("A moderator closed that lobby."),
    Why.ENDED_LONG_AGO: phrase("That match ended long ago."),
    Why.UNREADABLE: phrase(
        "I cannot read that match just now. It is kept, and will come back when I can."
    ),
    Why.NOT_DEALT: phrase("The cards have not been dealt yet."),
    Why.ALREADY_DEALT: phrase("The match has started, so its seats and settings are fixed."),
    Why.NOT_OVER: phrase("This match is not over yet."),
    Why.TABLE_MOVED_ON: phrase("The table had moved on, so that tap played nothing."),
    Why.FINISH_BETWEEN_ROUNDS: phrase(
        "An open tally can be finished between rounds. Play this one out."
    ),
    Why.LEAVE_BY_MENU: phrase("The match has started. To give up your seat, tap **Menu**."),
    Why.PAUSED_ELSEWHERE: phrase("That match is paused, and has no table here."),
    Why.PAUSED_HERE: phrase("The match here is paused."),
    Why.NO_HOUSE_PLAYER: phrase("There is no house player to remove."),
    Why.KICKED: phrase("A moderator removed you from this match."),
    Why.LEFT: phrase("You left this match."),
    Why.NO_SEAT: phrase("You have no seat at this table."),
    Why.NOT_HOST: phrase("Only the host can do that. Ask them, or wait for them."),
    Why.NOT_SEATED_HERE: phrase("That person has no seat in this room."),
    Why.CODE_ONLY: phrase("This room is private. Ask its host for the code."),
    Why.FULL: phrase("This room is full: it seats {seats}."),
    Why.LINE_FULL: phrase("The line is full."),
    Why.IN_LINE: phrase("You are in the line, and have no seat yet."),
    Why.VOTED_OUT: phrase("The table voted to remove you from this match."),
    Why.BANNED_FROM_SEAT: phrase("Moderators barred you from games, so you lost your seat."),
    Why.EXPELLED: phrase("A moderator closed the table that you were playing at."),
    Why.SEAT_FREED: phrase("The host freed your seat."),
    Why.SEAT_PASSED_ON: phrase("You were away, so your seat went to the next in line."),
    Why.CAME_LAST: phrase("You were among the last placed, so your seat went to the line."),
    Why.DREW_LOTS: phrase(
        "No round was scored, so lots were drawn, and your seat went to the line."
    ),
    Why.NO_SUCH_TEAM: phrase("This room no longer has those teams."),
    Why.TEAM_FULL: phrase("That team is full."),
    Why.TOO_MANY_FOR_TEAMS: phrase("Those teams seat only {seats}, and more people are here."),
    Why.TOURNAMENT_HAS_NO_TEAMS: phrase(
        "A tournament has no teams, since it ranks each person and draws new tables for each leg."
    ),
    Why.NOT_COACHED: phrase("Hints and reviews do not cover teams, playing on or multiples."),
    Why.NO_FREE_SEAT: phrase("All {seats} seats are taken."),
    Why.TOO_MANY_HOUSE: phrase(
        "These rules seat {seats}, so `house` can be {most} at most. "
        "For more, add `big table` to `rules`."
    ),
    Why.REMATCH_BEGUN: phrase("The rematch has begun. You can leave it at its own table."),
    Why.REMATCH_PLAYED: phrase("That match has had its rematch."),
    Why.BEATEN_TO_IT: phrase("{name} was quicker, so that tap played nothing."),
    Why.MOVED_ALREADY: phrase("Your earlier move stands, so this one played nothing."),
    Why.CALL_TOO_LATE: phrase("Your call came too late: you had been caught already."),
    Why.CATCH_TOO_LATE: phrase("Play had moved on, so that catch came too late. It costs nothing."),
    Why.CAUGHT_ALREADY: phrase("Someone else was quicker with that catch."),
    Why.VOTE_UNDER_WAY: phrase("Another vote is under way. Wait for it to end."),
    Why.DEAL_WAITS: phrase("The next deal waits until the vote on finishing is over."),
    Why.VOTE_OVER: phrase("That vote is over."),
    Why.VOTE_CARRIED: phrase("That vote has passed already."),
    Why.VOTE_IS_ABOUT_YOU: phrase("That vote is about you, so you cannot agree to it."),
    Why.NOT_YOUR_VOTE: phrase("Only whoever called a vote can withdraw it."),
    Why.LAST_ROUND_ALREADY: phrase("This is the last round already."),
    Why.REMOVING_YOURSELF: phrase("You cannot vote yourself out, but you can leave."),
    Why.TOO_FEW_TO_REMOVE: phrase(
        "Removing someone needs three people at the table, unless they are away."
    ),
    Why.ALREADY_PAUSED: phrase("That match is paused already."),
    Why.TOO_MANY_VOTES: phrase("You have just called for votes. Try again {when}."),
    Why.TOURNAMENT_OVER: phrase("That tournament has ended."),
    Why.TOURNAMENT_BEGUN: phrase("That tournament has begun, so its time and format are fixed."),
    Why.ONE_TABLE_ONLY: phrase(
        "I may not open threads here, so this tournament has one table, and that is full."
    ),
    Why.NOBODY_TO_PING: phrase("Nobody else here has asked to be pinged for games."),
    Why.NO_GAME_PINGS: phrase("I do not ping people for games here."),
    Why.JUST_PINGED: phrase("Players were asked for within the hour. Try again {when}."),
    Why.TOURNAMENT_FULL: phrase("That tournament is full: it takes {most} players."),
    Why.TOURNAMENT_TABLE: phrase(
        "This table is part of a tournament, which decides who sits here and when it ends. "
        "To enter or leave, use the tournament's message."
    ),
    Why.LEFT_HEAT: phrase(
        "You left this table. Unless you come back, you come last here and drop out."
    ),
    Why.LEFT_TOURNAMENT: phrase("You left the tournament, and so this table."),
    Why.REMOVED_FROM_TOURNAMENT: phrase("You were removed from that tournament."),
    Why.NO_LEG_LEFT: phrase("It is too late to join: no leg is left to play in."),
    Why.NOT_ENTERED: phrase("You are not in that tournament."),
    Why.NOT_AN_ENTRANT: phrase("That person is not in the tournament."),
    Why.NOT_ORGANISER: phrase("Only the organiser or a moderator can do that."),
    Why.TOO_FEW_ENTRANTS: phrase("A tournament needs {fewest} players, and has {entered} so far."),
    Why.TOO_MANY_TOURNAMENTS: phrase(
        "This server has {most} tournaments already. Cancel one first."
    ),
    Why.NO_ROOM_HERE: phrase("There is no room here."),
    Why.WRONG_CODE: phrase(
        "No open room has that code. It has six characters: ask the host for it again."
    ),
    Why.NO_FINISHED_MATCH: phrase(
        "You have no finished match from the last 90 days. Play one first."
    ),
    Why.CHANNEL_BUSY: phrase("This channel has another live room. Use a free channel or a thread."),
    Why.CHANNEL_LOST: phrase("Another room has this channel now, so your match stays paused."),
    Why.CHANNEL_KEPT: phrase("A tournament is being played here. Use a free channel or a thread."),
    Why.LEG_NEEDS_AN_END: phrase("A leg needs an end, so it cannot be an open tally."),
    Why.LOCKED_OPEN: phrase(
        "This game's length is locked to an open tally, which rules out tournaments. "
        "Unlock it with `/cards-admin match`."
    ),
    Why.NEWER_ROOM: phrase("That match is over, and this channel has a newer room. Join that one."),
    Why.ALREADY_HOSTING: phrase("You already host a room in {channels}. Finish it, or leave it."),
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
        "Moderators have locked this game's match length ({length}) with `/cards-admin match`."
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
    Why.DAILY_TABLE: phrase("A daily deal is one person's, and is played to its end."),
    Why.DAILY_TRIED: phrase("You have had your try today. A new deal comes at midnight UTC."),
    Why.DAILY_NOT_OVER: phrase(
        "A daily deal's record shows its cards, so it waits until midnight UTC."
    ),
    Why.NO_HINTS: phrase("Hints are for when you play alone against the house."),
    Why.HINT_OFF_TURN: phrase("Ask for a hint on your own turn."),
    Why.NOTHING_TO_REVIEW: phrase("A review is of your own turns, and you had none in that match."),
    Why.NOTHING_TO_SHARE: phrase("Those results are gone, so there is nothing to share."),
    Why.COACH_BUSY: phrase("I am too busy to advise just now. Try again in a minute."),
    Why.TOO_BUSY: phrase("I am too busy for a new room just now. Try again in a minute."),
    Why.TOO_MANY_TABLES: phrase("That is a lot of tables in a short time. Try again {when}."),
    Why.TOO_MANY_WRONG_CODES: phrase("Too many wrong codes. Check yours, and try again {when}."),
    Why.TOO_OFTEN: phrase("That is a lot at once. Try again {when}."),
    Why.TOO_MANY_SHARES: phrase("That is enough sharing for now. Try again {when}."),
    Why.TABLE_JUST_MOVED: phrase("The table has only just moved. Try again {when}."),
    Why.FALSE_CATCH: phrase("After a false catch you must wait. Try again {when}."),
}

_START_ANOTHER = phrase("Start another with `/ocho` or `/locos`.")
_BRING_IT = phrase("In a free channel or thread, `/cards join {code}` brings it back.")
TO_TYPE = {
    Why.MATCH_OVER: _START_ANOTHER,
    Why.LOBBY_CLOSED: _START_ANOTHER,
    Why.CLOSED_BY_MODERATOR: _START_ANOTHER,
    Why.ENDED_LONG_AGO: _START_ANOTHER,
    Why.UNREADABLE: _START_ANOTHER,
    Why.REMATCH_PLAYED: _START_ANOTHER,
    Why.NO_ROOM_HERE: phrase("Open one with `/ocho` or `/locos`."),
    Why.PAUSED_ELSEWHERE: _BRING_IT,
    Why.CHANNEL_LOST: _BRING_IT,
    Why.DAILY_TABLE: phrase("It waits for you: `/cards daily`."),
}
"""Advice that names a command. It is kept apart, because some players have none."""


def refusal_text(
    refusal: Refusal,
    say: Words,
    link: Callable[[int], str] = str,
    names: Sequence[str] = (),
    *,
    has_commands: bool = False,
) -> str:
    """`link` writes a channel as the front end does, and `names` are the seats'."""
    values = dict(refusal.values)
    if isinstance(channels := values.get("channels"), list):
        values["channels"] = " ".join(map(link, channels[:MOST_CHANNELS]))
    if isinstance(seat := values.get("seat"), int):
        values["name"] = names[seat] if names else say("Someone else")
    if isinstance(length := values.get("length"), Length):
        values["length"] = length_text(length, say)
    if isinstance(seconds := values.get("seconds"), int):
        values["when"] = say.from_now(seconds)
    advice = TO_TYPE.get(refusal.why) if has_commands else None
    return " ".join(say(each, **values) for each in (WORDS[refusal.why], advice) if each)
