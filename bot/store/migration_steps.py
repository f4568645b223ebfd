"""What a migration does after its SQL, where the two databases have no SQL in common for it.

Like that SQL, a step that has been released is never edited.
"""

import json
from contextlib import suppress

from bot.store.database import Queries, insert


async def _move_tournaments_messages(queries: Queries) -> None:
    """Up to schema 4, a tournament's snapshot held the ids of its board and its pings."""
    sql = "SELECT id, server, snapshot FROM tournaments WHERE settled = 0"
    for tournament, server, text in await queries.rows(sql):
        rows = []
        with suppress(ValueError, LookupError, TypeError):  # An unreadable one stays so.
            snapshot = json.loads(text)
            owner = {"owner": tournament, "tournament": tournament, "server": server}
            owner["channel"] = snapshot["place"][1]
            rows.append({**owner, "kind": "board", "message": snapshot["message"], "told": ""})
            for page, (told, message) in enumerate(snapshot.get("called", ())):
                rows.append(
                    {**owner, "kind": f"ping {page}", "message": message, "told": str(told)}
                )
        await insert(queries, "messages", rows)


STEPS = {"0005_messages": _move_tournaments_messages}
