"""A player's review of a match, one turn to a page."""

from bot.chat.screens import parts
from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.names import escaped
from bot.chat.screens.screen import GOLD, Picture, Screen, lines, small
from cards.coach import Review
from render.advice import calls_text, lesson_lines, meaning_text, position_text, verdict_text
from render.pictures import draw_lesson
from render.words import Words, dotted


def review(room_id: str, found: Review, page: int, say: Words, *, in_words: bool) -> Screen:
    summary = lines(
        f"### {verdict_text(found, say)}",
        meaning_text(found, say),
        small(calls_text(found.calls, say)),
    )
    if not found.turns:
        return Screen(summary, accent=GOLD)
    pages = len(found.turns)
    lesson = found.turns[page := min(page, pages - 1)]
    where = dotted(
        say("Example {page} of {pages}", page=page + 1, pages=pages) if pages > 1 else None,
        say("Round {number}", number=lesson.view.table.round_number),
    )
    advice = lesson_lines(lesson, say, shown=escaped, in_words=in_words)
    alt = position_text(lesson.view, say, in_words=True)
    worse, better = lesson.worse, lesson.better.move
    return Screen(
        lines(summary, f"**{where}**", *advice),
        (parts.pager(Tap(room_id, 0, On.OTHER, "lesson"), page, pages, say),),
        Picture.of(
            alt,
            draw_lesson,
            lesson.view,
            worse,
            better,
            lesson.names,
            say,
            well_chosen=lesson.well_chosen,
        ),
        GOLD,
        full_text=lines(summary, position_text(lesson.view, say, in_words=in_words), *advice),
    )
