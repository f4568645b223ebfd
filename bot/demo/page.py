"""What the demo adds to the script and the styles of SimCord's page."""

import json
from importlib.resources import files

from render.words import Words

SCRIPTS = ("page.js", "composer.js", "connection.js", "wording.js")


def script(simcords: str, capability: str, say: Words) -> str:
    """SimCord reads its key from the address, which people shorten or keep from another run."""
    demo = {"key": capability, "language": say.tag, "words": _wording(say)}
    opening = f"const demo = {json.dumps(demo)};\nhistory.replaceState(null, '', '#' + demo.key);"
    return "\n".join([opening, simcords, *map(_read, SCRIPTS)])


def styles(simcords: str) -> str:
    return f"{simcords}\n{_read('page.css')}"


def _read(name: str) -> str:
    return files("bot.demo").joinpath(name).read_text("utf-8")


def _wording(say: Words) -> dict[str, str]:
    return {
        "title": say("Ochos demo"),
        "player": say("Playing as"),
        "offline": say("Reconnecting…"),
        "message": say("Type / for commands"),
        "send": say("Send"),
        "private": say("Only you can see this"),
        "used": say("{name} used", name="{name}"),
        "apply": say("Done"),
        "cancel": say("Cancel"),
        "options": say("Options"),
    }
