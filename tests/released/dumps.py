"""A database as plain SQL, which both SQLite and PostgreSQL run with none of the bot's code."""

import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        # In the order of their making, each table comes after those that it refers to.
        made = database.execute(
            "SELECT type, name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY rowid"
        ).fetchall()
        statements = [sql for _, _, sql in made]
        for table in (name for kind, name, _ in made if kind == "table"):
            rows = database.execute(f"SELECT * FROM {table}")
            if values := ",\n".join(f"({','.join(map(_literal, row))})" for row in rows):
                statements.append(f"INSERT INTO {table} VALUES\n{values}")
    return "".join(f"{statement};\n" for statement in statements)


async def load(script, where):
    if isinstance(where, Path):
        with closing(sqlite3.connect(where)) as database:
            database.executescript(f"BEGIN;\n{script}COMMIT;")
        return
    connection = await asyncpg.connect(where)
    try:
        await connection.execute(script)
    finally:
        await connection.close()


def _literal(value):
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    return "NULL" if value is None else repr(value)
