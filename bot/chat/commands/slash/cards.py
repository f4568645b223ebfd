"""`/cards`: each subcommand's name, options and description."""

from discord.app_commands import Group

from bot.chat.commands.daily import DailyDeal
from bot.chat.commands.helping import Helping
from bot.chat.commands.own_match import OwnMatch
from bot.chat.commands.personal import Personal
from bot.chat.commands.rankings import Rankings
from bot.chat.commands.reading import Reading
from bot.chat.commands.seats import Seats
from bot.chat.commands.slash.declaring import Option, Slash
from bot.chat.commands.slash.options import GAME, WHO
from render.words import phrase


def add_cards_commands(
    root: Slash,
    seats: Seats,
    own: OwnMatch,
    reading: Reading,
    rankings: Rankings,
    personal: Personal,
    daily: DailyDeal,
    helping: Helping,
) -> None:
    about = phrase("Your seat, your results and the rules")
    slash = root.group(Group(name="cards", description=about))
    code = Option(phrase("The room's six-character code"), seats.paused_codes)
    period = Option(phrase("Today, this week, a season or the daily deal"), rankings.period_choices)

    slash("join", phrase("Take a seat by share code, or bring back a paused match"), code=code)(
        seats.join
    )
    slash("daily", phrase("Today's deal: three rounds, the same for everyone"))(daily.play)
    slash("hand", phrase("Show my hand again"))(lambda reply: own.do(reply, "hand"))
    slash("table", phrase("Move the table to the bottom of the channel"))(seats.move_table)
    slash("tables", phrase("My matches, and whose turn it is in each"))(reading.tables)
    slash("leave", phrase("Give up my seat"))(lambda reply: own.do(reply, "leave"))
    slash("pause", phrase("Pause my match, if the table agrees"))(
        lambda reply: own.do(reply, "pause")
    )
    slash("finish", phrase("Finish my match early, if the table agrees"))(
        lambda reply: own.do(reply, "finish")
    )
    slash("remove", phrase("Remove a player from my match, if the table agrees"), player=WHO)(
        own.remove
    )
    slash("score", phrase("The score sheet, round by round"))(reading.score)
    slash("record", phrase("My last finished match, as a record file"))(reading.record)
    slash("stats", phrase("Wins, streaks and catches here"), player=phrase("Whose, if not mine"))(
        rankings.stats
    )
    slash("leaderboard", phrase("The ratings here"), game=GAME, period=period)(rankings.leaderboard)
    slash("rules", phrase("How to play, with advice"), game=GAME)(reading.rules)
    slash("help", phrase("How to start, and a link to invite me"))(
        lambda reply: reply.private(helping.screen(reply))
    )
    slash(
        "preferences",
        phrase("My own settings"),
        pings=phrase("Ping me when my turn is waiting"),
        text_only=phrase("A hand in words, for screen readers"),
        dm=phrase("Send my turn notices as direct messages"),
        draw_for_me=phrase("Make the draw when it is my only move"),
    )(personal.set_preferences)
    slash("forget-me", phrase("Delete what is stored about me"))(personal.ask_to_forget)
