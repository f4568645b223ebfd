"""The daily backups, and how long each kind of copy lives."""

import asyncio
import logging
import os
import time
from datetime import UTC, date, datetime
from itertools import chain, count
from math import inf
from pathlib import Path

from filelock import FileLock

from bot.background import Background
from bot.clock import Clock
from bot.errors import Unusable
from bot.rooms.pace import DAY, HOUR
from bot.settings import default_backups
from bot.store.backups.finding import DAILY, Backup, dailies
from bot.store.backups.lineage import Lineage
from bot.store.backups.writing import DAYS_TO_GO_BACK, back_up
from bot.store.disk import OWN_FOLDER, make_private, sweep_drafts
from bot.store.sqlite_file import Damaged, earlier_copies, inspect, made_at

log = logging.getLogger(__name__)

DAYS_KEPT = 7
FIRST_BACKUP = 5.0
FOLDER_WAIT = 60
"""Another database's backup in the same folder is waited for this long."""
QUICK = 1.5
"""A backup that takes no more seconds than this is made once more as the bot stops."""


class Backups:
    def __init__(self, path: Path, folder: Path | None, lineage: Lineage, clock: Clock) -> None:
        """With no `folder`, no daily backup is made."""
        self._path, self._folder, self._lineage, self._clock = path, folder, lineage, clock
        self._took = inf

    def start(self, background: Background) -> None:
        """Call it once the database has passed its checks, or a bad one would replace a backup."""
        self._took = 0
        background.every(HOUR, self.keep, first=FIRST_BACKUP)

    async def keep(self) -> None:
        """Brings today's backup up to date, and deletes the copies that have had their time.

        It does nothing until the clock has been set by Discord's, as the host's may be far out.
        """
        if self._clock.confirmed:
            began = time.monotonic()
            await asyncio.to_thread(self._keep, self._clock())
            self._took = time.monotonic() - began

    async def keep_if_quick(self) -> None:
        if self._took <= QUICK:
            await self.keep()

    def _keep(self, now: float) -> None:
        try:
            if not self._path.exists():
                return  # The watch on the file tells the host.
            if not inspect(self._path):
                raise Damaged(self._path)
            if self._folder:
                self._back_up(self._folder, now)
            else:
                inspect(self._path, thorough=True)
        except Damaged as damage:
            log.error("%s", damage)
            return  # Any copy may now be needed.
        except (OSError, Unusable) as error:
            log.warning("The backup failed, and will be tried again. Check BACKUP_DIR: %s", error)
        self._drop_earlier_copies(now)

    def _back_up(self, folder: Path, now: float) -> None:
        """An old backup goes only once a new one has been checked."""
        today = datetime.fromtimestamp(now, UTC).date()
        folder.mkdir(OWN_FOLDER, parents=True, exist_ok=True)
        if folder.resolve() == default_backups(self._path).resolve():
            make_private(folder)
        with FileLock(folder / ".ochos.lock", timeout=FOLDER_WAIT):
            sweep_drafts(folder, DAILY.pattern)
            own = [each for each in dailies(self._path, folder) if self._owns(each)]
            todays = [
                each.file for each in own if (each.day, each.lineage) == (today, self._lineage)
            ]
            copy = todays[-1] if todays else self._free_name(folder, today)
            back_up(self._path, copy, now)
            log.log(logging.DEBUG if todays else logging.INFO, "Backed up to %s", copy)
            kept = sorted({today, *(each.day for each in own if each.day and each.day < today)})
            for backup in own:
                make_private(backup.file)
                if backup.day and backup.day < kept[-DAYS_KEPT:][0]:
                    backup.file.unlink()

    def _owns(self, backup: Backup) -> bool:
        if backup.lineage is None:
            return backup.readable and self._lineage.inherits
        return backup.lineage.database == self._lineage.database

    def _free_name(self, folder: Path, today: date) -> Path:
        endings = chain([""], (f"-{number}" for number in count(2)))
        names = (folder / f"{self._path.stem}-daily-{today}{ending}.db" for ending in endings)
        return next(name for name in names if not os.path.lexists(name))

    def _drop_earlier_copies(self, now: float) -> None:
        """A copy holds people who have since asked to be forgotten, so none is kept for ever."""
        copies, usual = earlier_copies(self._path.resolve()), default_backups(self._path)
        if not self._folder or self._folder.resolve() != usual.resolve():
            copies += [each.file for each in dailies(self._path, usual) if self._owns(each)]
        for copy in copies:
            try:
                if (made := made_at(copy)) is None:
                    os.utime(copy, (now, now))
                elif now - made > DAYS_TO_GO_BACK * DAY:
                    copy.unlink()
                    log.info("Deleted %s, which was over %d days old", copy, DAYS_TO_GO_BACK)
            except OSError as error:
                log.warning("Cannot delete %s: %s", copy, error.strerror)
