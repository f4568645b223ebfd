"""`ochos init`: from a token to a `.env` file and an invite link, with no network."""

import os
from base64 import urlsafe_b64decode
from pathlib import Path

import typer

from bot.chat.places.permissions import invite_link
from bot.cli.program import program
from bot.settings import PORTAL, BadSetting, read_token

OWNER_ONLY = 0o600


def set_up(file: Path) -> None:
    """Asks for the token and writes it to a new `file`. Raises `BadSetting`."""
    if os.path.lexists(file):
        raise BadSetting(f"{file} exists already, and was left alone. Edit it, or remove it first.")
    typer.echo(f"At {PORTAL}, choose New Application, Bot, Reset Token.")
    typed = typer.prompt("Paste the token (it will not show)", hide_input=True)
    try:
        token = read_token(typed)
        application = _application_of(token)
    except ValueError:
        raise BadSetting(
            "That is not a bot's token, which is on the Bot page and has two dots in it. "
            "Nothing was saved."
        ) from None
    _create(file, f"DISCORD_TOKEN={token}\n")
    typer.echo(f"Saved the token in {file.absolute()}")
    typer.echo(f"Invite link: {invite_link(application)}")
    typer.echo(f"Open the link and choose your server. Then, in this folder: {program()} run")


def _application_of(token: str) -> int:
    """A token begins with its bot's ID in Base64, and a bot has its application's ID."""
    bot, _, _ = token.split(".")
    return int(urlsafe_b64decode(f"{bot}=="))


def _create(file: Path, text: str) -> None:
    try:
        handle = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, OWNER_ONLY)
        try:
            with os.fdopen(handle, "wb") as stream:
                stream.write(text.encode())
        except OSError:
            file.unlink()  # An empty file would stop the next attempt.
            raise
    except OSError as error:
        raise BadSetting(f"Cannot write {file}: {error.strerror}.") from None
