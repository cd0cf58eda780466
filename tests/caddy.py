"""A real Caddy on loopback, with its own certificate authority. It asks nobody outside for anything."""

import asyncio
import os
import shutil
import ssl
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from tests.process import TIMEOUT, free_port

DEPLOY = Path(__file__).parent.parent / "deploy"

_OPTIONS = """{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	auto_https disable_redirects
	default_bind 127.0.0.1
	servers {
		protocols h1 h2
	}
}
"""


def loopback_address():
    return f"https://127.0.0.1:{free_port()}"


@asynccontextmanager
async def run_caddy(folder, sites, addresses, **variables):
    """Gives the file of the root certificate, once each of the addresses answers under it."""
    program = shutil.which("caddy") or pytest.skip(
        "Caddy is missing: install it, as with `apt install caddy`"
    )
    config, log = folder / "Caddyfile", folder / "caddy.log"
    root = folder / "caddy/pki/authorities/local/root.crt"
    config.write_text(_OPTIONS + sites)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with log.open("w") as output:
        process = await asyncio.create_subprocess_exec(
            program, "run", "--config", config, env={"PATH": os.defpath} | homes | variables, stderr=output
        )
    try:
        async with asyncio.timeout(TIMEOUT):
            for address in addresses:
                while not await _answers(address, root):
                    assert process.returncode is None, log.read_text()
                    await asyncio.sleep(0.05)
        yield root
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _answers(address, root):
    try:
        trust = ssl.create_default_context(cafile=root)
        _, writer = await asyncio.open_connection("127.0.0.1", address.rpartition(":")[2], ssl=trust)
    except OSError:
        return False
    writer.transport.abort()
    return True
