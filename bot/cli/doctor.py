"""`ochos doctor`: finds what would stop the bot, without starting it or changing its data."""

from collections.abc import Callable

from bot.chat.gateway.doctor.checks import check_discord
from bot.chat.gateway.doctor.findings import Findings
from bot.errors import Unusable
from bot.settings import BadSetting, Settings
from bot.store.checkup import check_database


async def examine(
    settings: Settings, tell: Callable[[str], None], channel: int | None = None
) -> bool:
    """Tells a line for each check, tries a table in `channel`, and returns whether all passed."""
    found = Findings(tell)
    try:
        for line, worrying in await check_database(settings.database, settings.backups):
            (found.warn if worrying else found.ok)(line)
    except (BadSetting, Unusable) as error:
        found.fail(str(error))
    if not settings.support_url:
        found.warn("/cards help does not say where to report a problem. Set SUPPORT_URL.")
    await check_discord(settings, found, channel)
    return found.well
