import asyncio
import shutil
from importlib.metadata import version

import aiohttp
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from testbed.standin.conditions import Fault
from testbed.standin.players import Table
from testbed.standin.process import free_port
from testbed.standin.waiting import until
from tests.store.test_schema import written_by


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit a running process's files")
async def test_a_full_disk_refuses_the_move_until_there_is_room(bot, deal, ledger):
    table = await deal()
    player, button = await table.next_move()
    usual = bot.usage.rlimit(psutil.RLIMIT_FSIZE)
    bot.usage.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    await player.tap(button)
    await until(lambda: "cannot save" in player.hand.text)
    assert table.step == button.step

    bot.usage.rlimit(psutil.RLIMIT_FSIZE, usual)
    await player.tap(button)
    await until(lambda: table.step == button.step + 1)
    await bot.kill()
    assert await ledger.audit(bot.database) == []


async def test_a_backup_taken_during_play_restores_a_match_that_goes_on(bot, deal, tmp_path):
    table = await deal()
    await table.play(moves=2)
    before, copy = table.step, tmp_path / "backup.db"
    backup = asyncio.create_task(bot.command("backup", str(copy)))
    while not backup.done():
        await table.play(moves=1, pace=0.1)
    assert backup.result().status == 0
    after = table.step

    await bot.kill()
    for file in tmp_path.glob("ochos.db*"):
        file.unlink()
    shutil.copy(copy, bot.database)
    await bot.start()
    for player in table.players:
        await player.ask("cards hand")
    restored = table.step_of(table.host.hand)
    assert before <= restored <= after
    await until(lambda: table.step_of(table.host.table) == restored)
    await table.play(moves=2)
    assert table.step == restored + 2


async def test_metrics_and_health_follow_the_bot_on_loopback(discord, new_bot, deal):
    port = free_port()
    bot = new_bot(METRICS_PORT=str(port))
    await bot.start()
    listening = [c.laddr for c in bot.usage.net_connections() if c.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", port)]
    table = await deal()
    discord.conditions.failing, discord.conditions.faults = 0.3, (Fault.RATE_LIMIT,)
    while not discord.meter.faults:
        await table.play(moves=1)
    discord.conditions.failing = 0
    await table.play(moves=1)
    await until(lambda: table.caught_up)

    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:

        async def health_becomes(status):
            async with asyncio.timeout(30):
                while (await session.head("/health")).status != status:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

        await health_becomes(200)
        text = await (await session.get("/metrics")).text()
        families = text_string_to_metric_families(text)
        samples = {sample.name: sample for family in families for sample in family.samples}
        assert samples["ochos_live_rooms"].value == samples["ochos_servers"].value == 1
        assert samples["ochos_moves_total"].value == table.moves > 0
        assert "ochos_matches_finished_total" not in samples
        assert samples["ochos_answer_seconds_count"].value >= 4
        assert samples["ochos_table_staleness_seconds_count"].value >= 1
        assert 'ochos_discord_errors_total{status="429"}' in text
        assert samples["ochos_event_loop_lag_seconds"].value > 0

        for _ in range(2):
            await table.host.ask("cards-admin end")
        text = await (await session.get("/metrics")).text()
        assert 'ochos_matches_finished_total{game="ocho",kind="casual"} 1.0' in text

        await discord.gateway.disconnect(resumable=False)
        await health_becomes(503)


async def test_the_log_tells_a_host_what_runs_and_what_was_done(discord, new_bot, tmp_path):
    bot = new_bot(BACKUP_DIR="copies")
    written_by(2, bot.database)
    await bot.start()
    await until(lambda: "Ready as" in bot.log)
    server = discord.add_server()
    await until(lambda: f"Joined server {server.id}" in bot.log)
    discord.gateway.dispatch(server, "GUILD_DELETE", {"id": str(server.id)})
    await until(lambda: f"Left server {server.id}" in bot.log and "Backed up to" in bot.log)
    for line in (f"Ochos {version('ochos')}", "To go back", "schema 3: 0003_notices"):
        assert line in bot.log
    (backup,) = (tmp_path / "copies").glob("*.db")
    assert f"{backup.name}, is 0 h old" in (await bot.command("doctor")).output


@pytest.mark.parametrize("is_set", [True, False])
async def test_help_has_the_hosts_links_and_the_doctor_misses_them(discord, new_bot, is_set):
    privacy, support = "https://ochos.example/privacy", "https://ochos.example/problems"
    discord.install_settings["privacy_policy_url"] = privacy if is_set else None
    bot = new_bot(SUPPORT_URL=support if is_set else None)
    await bot.start()
    shown = str((await Table.seat(discord).host.ask("cards help")).components)
    assert (privacy in shown, support in shown) == (is_set, is_set)
    output = (await bot.command("doctor")).output
    assert ("no privacy policy" in output, "SUPPORT_URL" in output) == (not is_set, not is_set)
