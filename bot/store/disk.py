"""Files that are their owner's alone, and that appear whole or not at all."""

import errno
import logging
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

log = logging.getLogger(__name__)

OWN_FILE, OWN_FOLDER = 0o600, 0o700
DRAFT = ".part"


def make_private(path: Path) -> None:
    """Takes away what anyone but the owner may do with a file or a folder, if it exists."""
    try:
        if sys.platform != "win32" and path.exists() and (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & OWN_FOLDER)
    except OSError as error:
        log.warning("Other users of this machine may read %s: %s", path, error.strerror)


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """Gives an empty file, which replaces `target` if the block ends well.

    The draft has a folder to itself, so that whatever SQLite puts beside it goes with it.
    """
    folder = Path(mkdtemp(DRAFT, f"{target.name}.", target.parent))
    try:
        (draft := folder / "draft").touch(OWN_FILE)
        yield draft
        _sync(draft, os.O_RDWR)
        draft.replace(target)
        if sys.platform != "win32":  # Windows cannot open a folder.
            _sync(target.parent, os.O_RDONLY)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def sweep_drafts(folder: Path, targets: str) -> None:
    """Deletes what a kill left of drafts whose targets match a regex. None may be under way."""
    # Release 1.1's drafts are files, with SQLite's own beside them.
    names = re.compile(rf"({targets})\.?\w{{8}}\{DRAFT}(-journal|-wal|-shm)?")
    for draft in (each for each in folder.glob("*") if names.fullmatch(each.name)):
        if draft.is_dir():
            shutil.rmtree(draft)
        else:
            draft.unlink()


def _sync(path: Path, flags: int) -> None:
    handle = os.open(path, flags)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":  # There, fsync leaves the data in the drive's cache.
            import fcntl

            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some network shares cannot.
            raise
    finally:
        os.close(handle)
