"""The public address, behind a real Caddy that is set up rightly and in each wrong way."""

import socket

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.caddy import DEPLOY, loopback_address, run_caddy
from tests.process import Stolik

RIGHT = (DEPLOY / "Caddyfile").read_text()
_ANOTHER = '{"status":"ok","database":"ok","telegram":"ok","process":"another"}'


def site(*lines):
    return "\n".join(("{$STOLIK_PUBLIC_URL} {", *lines, "}"))


@pytest.fixture
def behind(doctor, telegram, tmp_path, monkeypatch):
    """The report while Stolik is not running, so that the doctor itself answers the proxy."""

    async def behind(sites, is_trusted=True):
        address = loopback_address()
        stolik = Stolik(tmp_path, telegram, public_url=address)
        variables = {"STOLIK_PUBLIC_URL": address, "UPSTREAM": f"127.0.0.1:{stolik.port}"}
        async with run_caddy(tmp_path, sites, [address], **variables) as root:
            if is_trusted:
                monkeypatch.setenv("SSL_CERT_FILE", str(root))
            return await doctor(stolik)

    return behind


async def test_the_proxy_can_be_checked_before_the_first_start(behind):
    report = await behind(RIGHT)

    assert report.status == 0
    assert report.says("ok", "reaches this server")
    assert report.says("ok", "a WebSocket gets through")
    assert report.says("warning", "127.0.0.1 is a private address", "use a tunnel")


async def test_a_certificate_of_ones_own_making_fails(behind):
    assert (await behind(RIGHT, is_trusted=False)).says("FAILED", "is not trusted", "a public authority")


@pytest.mark.parametrize(
    ("sites", "verdict", "fact", "advice"),
    [
        (site("reverse_proxy unix/nothing.sock"), "FAILED", "status 502", "Point the proxy"),
        (site("respond Welcome"), "FAILED", "status 200, and not as Stolik", "Point the proxy"),
        (RIGHT.replace("URL} {", "URL}/ {"), "FAILED", "not as Stolik", "no slash at the end"),
        (site("redir * /sign-in"), "FAILED", "redirects", "the final address"),
        (site(f"respond `{_ANOTHER}`"), "FAILED", "leads to another Stolik", "Point the proxy"),
        (
            site("reverse_proxy {$UPSTREAM} {", "header_up -Upgrade", "}"),
            "FAILED",
            "a WebSocket does not",
            "proxy_set_header Upgrade",
        ),
        (
            site("reverse_proxy {$UPSTREAM}", "header X-Frame-Options DENY"),
            "warning",
            "adds X-Frame-Options",
            "Remove that header",
        ),
    ],
    ids=["dead end", "another site", "slash", "redirect", "another Stolik", "no WebSocket", "no frames"],
)
async def test_a_proxy_that_is_set_up_wrongly_is_found_out(behind, sites, verdict, fact, advice):
    assert (await behind(sites)).says(verdict, fact, advice)


async def test_an_unknown_name_fails(doctor, telegram, tmp_path):
    report = await doctor(Stolik(tmp_path, telegram))

    assert report.says("FAILED", "the name cards.example is not known", "Give it an A record")


async def test_an_address_with_no_proxy_fails(doctor, telegram, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"https://127.0.0.1:{deaf.getsockname()[1]}"
        report = await doctor(Stolik(tmp_path, telegram, public_url=address))

    assert report.says("FAILED", f"nothing answers at {address}", "Start the proxy or the tunnel")


async def test_an_address_that_speaks_plain_http_fails(doctor, telegram, tmp_path):
    async with TestServer(web.Application()) as plain:
        report = await doctor(Stolik(tmp_path, telegram, public_url=f"https://127.0.0.1:{plain.port}"))

    assert report.says("FAILED", "does not speak HTTPS", "put Caddy or a tunnel in front")
