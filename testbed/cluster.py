"""A throw-away PostgreSQL cluster on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

FOLDER_PREFIX = "ochos-postgres-"


def find_programs() -> Path | None:
    """The folder of `initdb`, which Debian keeps off the path."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, programs: Path, *, durable: bool = True) -> None:
        self._programs, self._durable = programs, durable
        self._names = (f"ochos{number}" for number in count())
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix=FOLDER_PREFIX))
        self._running = False
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def __enter__(self) -> Self:
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "ochos", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop("immediate")
        shutil.rmtree(self._folder)

    def start(self) -> None:
        if not self._running:
            options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={self._durable}"
            self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)
            self._running = True

    def stop(self, mode: str = "fast") -> None:
        if self._running:
            self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", mode)
            self._running = False

    def new_database(self) -> str:
        """The address of a new, empty database."""
        name = next(self._names)
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "ochos", name)
        return f"postgresql://ochos@127.0.0.1:{self.port}/{name}?sslmode=disable"

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
            timeout=120,
        )
