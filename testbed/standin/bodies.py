"""Reading a request's body, and holding a message to Discord's limits."""

import json
import re
from typing import Any

from testbed.standin.world import COMPONENTS_V2, ApiError, Json, Message

_FILENAME = re.compile(rb'filename="([^"]*)"')
_MENTION = re.compile(r"<@!?(\d+)>")
_ROW = 1


def read_body(content_type: str, body: bytes) -> tuple[Any, dict[str, bytes]]:
    """The JSON, and any files by name."""
    _, multipart, boundary = content_type.partition("boundary=")
    if not multipart:
        return json.loads(body or "{}"), {}
    # aiohttp's own reader would cost more than all the rest of a move.
    payload, files = {}, {}
    for part in (b"\r\n" + body).split(b"\r\n--" + boundary.strip('"').encode())[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        if named := _FILENAME.search(headers):
            files[named[1].decode()] = content
        else:
            payload = json.loads(content)
    return payload, files


def pinged(message: Message, body: Json) -> frozenset[int]:
    mentioned = frozenset(map(int, _MENTION.findall(message.text)))
    allowed = body.get("allowed_mentions")
    if allowed is None or "users" in allowed.get("parse", ()):
        return mentioned
    return mentioned.intersection(map(int, allowed.get("users", ())))


def check_message(message: Message) -> None:
    parts = message.parts
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    media = [item for part in parts for item in (part, *part.get("items", ()))]
    urls = [(item.get("media") or item.get("file") or {}).get("url", "") for item in media]
    named = {url.removeprefix("attachment://") for url in urls if url.startswith("attachment://")}
    breaches = {
        "over 40 components": len(parts) > 40,
        "a row of none, or of over 5": any(
            part["type"] == _ROW and not 1 <= len(part["components"]) <= 5 for part in parts
        ),
        "over 4,000 characters": sum(len(part.get("content", "")) for part in parts) > 4000,
        "an empty text": any(part.get("content") == "" for part in parts),
        "content over 2,000 characters": len(message.content) > 2000,
        "a label over 80 characters": any(len(part.get("label") or "") > 80 for part in parts),
        "alt text over 1,024": any(len(item.get("description") or "") > 1024 for item in media),
        "a custom_id over 100 characters": any(len(custom_id) > 100 for custom_id in ids),
        "a repeated custom_id": len(set(ids)) < len(ids),
        "a required menu that may be left empty": any(
            part.get("min_values") == 0 and part.get("required", True) for part in parts
        ),
        "content beside components": message.flags & COMPONENTS_V2 and message.content,
        "a file that is not attached": not named <= message.files.keys(),
    }
    for breach, found in breaches.items():
        if found:
            raise ApiError(400, 50035, f"Invalid Form Body: {breach}")
