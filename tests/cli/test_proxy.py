"""Games through a real Caddy, with the files in deploy/."""

import ssl
from contextlib import AsyncExitStack

from tests.caddy import DEPLOY, loopback_address, run_caddy
from tests.cli.duel import UNHURRIED, duel_at, users_of
from tests.cli.running import load_front_page, metrics_when, run_beside
from tests.process import Stolik, free_port


async def test_a_game_is_played_through_caddy_with_the_doctor_looking_on(tmp_path, telegram, monkeypatch):
    address = loopback_address()
    sites = (DEPLOY / "Caddyfile").read_text()
    async with Stolik(tmp_path, telegram, public_url=address, **UNHURRIED) as stolik:
        variables = {"STOLIK_PUBLIC_URL": address, "UPSTREAM": f"127.0.0.1:{stolik.port}"}
        async with run_caddy(tmp_path, sites, [address], **variables) as root:
            await stolik.start()
            await telegram.until(lambda: telegram.is_polling)
            trust = ssl.create_default_context(cafile=root)
            files = await load_front_page(f"{address}/", ssl=trust)
            async with duel_at(f"{address}/", users_of(telegram), ssl=trust) as duel:
                await duel.move()
                monkeypatch.setenv("SSL_CERT_FILE", str(root))
                status, printed, errors = await run_beside(stolik, "doctor")
                await duel.play_out()

    assert files.keys() > {"main.js", "stolik.css"}
    assert f"Table {duel.table[:8]} finished" in stolik.log
    assert (status, errors) == (0, ""), printed
    for fact in ("Stolik is running at", "reaches this server", "a WebSocket gets through", "met no rival"):
        assert fact in printed
    assert not stolik.complaints
    assert not telegram.refusals(409)


async def test_the_balancer_keeps_a_table_on_one_process_and_moves_it_when_that_dies(
    tmp_path, telegram, postgres
):
    address, people = loopback_address(), users_of(telegram)
    settings = {"database_url": postgres.new_database(), "pages_only": True, **UNHURRIED}
    servers = [Stolik(tmp_path, telegram, metrics_port=free_port(), **settings) for _ in range(2)]
    sites = (DEPLOY / "Caddyfile.balancer").read_text()
    upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)

    async def sockets_on(server):
        return (await metrics_when(server.settings["metrics_port"]))["stolik_sockets"]

    async with AsyncExitStack() as stack:
        for server in servers:
            await (await stack.enter_async_context(server)).start()
        caddy = run_caddy(tmp_path, sites, [address], STOLIK_PUBLIC_URL=address, UPSTREAMS=upstreams)
        trust = ssl.create_default_context(cafile=await stack.enter_async_context(caddy))

        async with duel_at(servers[0].url, people) as duel:
            await duel.move()
        await metrics_when(servers[0].settings["metrics_port"], lambda figures: not figures["stolik_sockets"])

        for _ in range(4):
            await stack.enter_async_context(duel_at(f"{address}/", people, duel.table, ssl=trust))
        by_sockets = {await sockets_on(server): server for server in servers}
        assert by_sockets.keys() == {0, 8}

        await by_sockets[8].kill()
        async with duel_at(f"{address}/", people, duel.table, ssl=trust) as rest:
            await rest.play_out()

    assert f"Table {duel.table[:8]} finished: moves {1 + rest.moves}" in by_sockets[0].log
