"""What may stand between the bot and PostgreSQL: a network that goes silent, or a pooler."""

import asyncio
from contextlib import suppress

TERMINATE = b"X\0\0\0\4"
READY = b"Z\0\0\0\5I"


class Relay:
    """Gives each client a connection of its own, as a session pooler does."""

    def __init__(self, cluster):
        self._cluster, self._writers = cluster, []
        self.silent = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._cluster.new_database().replace(f":{self._cluster.port}/", f":{port}/")
        return self

    async def __aexit__(self, *error):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def _serve(self, reader, writer):
        answers, server = await self._connect()
        self._writers.append(writer)
        await asyncio.gather(self._carry(reader, server), self._carry(answers, writer))

    async def _connect(self):
        answers, server = await asyncio.open_connection("127.0.0.1", self._cluster.port)
        self._writers.append(server)
        return answers, server

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if not self.silent:
                    writer.write(data)
        if not self.silent:
            writer.close()


class TransactionPooler(Relay):
    """Lends one session to whichever client spoke last."""

    _greeting = None

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        startup = await reader.read(65536)
        if self._greeting is None:
            answers, self._session = await self._connect()
            self._session.write(startup)
            self._greeting = await answers.readuntil(READY)
            self._answering = asyncio.create_task(self._answer(answers))
        writer.write(self._greeting)
        with suppress(ConnectionError):
            while (data := await reader.read(65536)) not in (b"", TERMINATE):
                self._borrower = writer
                self._session.write(data)

    async def _answer(self, answers):
        while data := await answers.read(65536):
            self._borrower.write(data)
