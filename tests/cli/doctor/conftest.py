import asyncio
import socket

import pytest

from core.cli.doctor import bot, print_findings
from tests.cli.doctor.report import Report
from tests.process import free_port


@pytest.fixture
def doctor(set_only, capsys, monkeypatch):
    """Runs the doctor inside the test, where no name is known and a rival is not waited for."""
    look_up = socket.getaddrinfo

    def only_loopback(host, *arguments, **options):
        if host != "127.0.0.1":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setattr(bot, "SECONDS_FOR_A_RIVAL", 0)

    async def doctor(stolik=None, **settings):
        """With the settings of this `Stolik`, which need not be running."""
        set_only(**(stolik.settings if stolik else {"port": free_port()}) | settings)
        status = await asyncio.to_thread(print_findings)
        return Report(status, capsys.readouterr().out)

    return doctor
