"""Pinging a socket, to know its round trip and that its page is still there."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType

from core.clock import Clock, Timer
from webapp import protocol
from webapp.acks import Acks
from webapp.protocol import Beat
from webapp.socket.latency import RoundTrip
from webapp.socket.transport import Transport

FIRST_PINGS_EVERY = 0.4
"""Seconds between pings until the round trip is known."""
PING_EVERY = 8
DEAD_AFTER = 15
"""Seconds that a ping may go unanswered."""


class Pinger:
    """Pings one socket on a timer, and closes it if it falls silent."""

    def __init__(self, transport: Transport, clock: Clock) -> None:
        self.round_trip = RoundTrip(clock)
        self._transport = transport
        self._clock = clock
        self._acks = Acks()
        self._timer: Timer | None = None
        self._pinging: asyncio.Task[None] | None = None

    def start(self, acks: Acks) -> None:
        """Ping now and from now on, and let each pong confirm what this page has been sent."""
        self._acks = acks
        self._ping_soon()

    def stop(self) -> None:
        for pending in (self._timer, self._pinging):
            if pending:
                pending.cancel()

    def note_pong(self, payload: bytes) -> bool:
        """Take a pong, and say whether it answers a ping."""
        is_answer = self.round_trip.pong(payload)
        if is_answer:
            self._acks.note_pong()
        return is_answer

    def _ping_soon(self) -> None:
        if self.round_trip.silent_for < DEAD_AFTER:
            self._pinging = asyncio.create_task(self._ping())
        else:
            self._transport.close_soon()

    async def _ping(self) -> None:
        is_settled = self.round_trip.is_settled
        self._timer = self._clock.call_later(PING_EVERY if is_settled else FIRST_PINGS_EVERY, self._ping_soon)
        self._acks.note_ping()
        with suppress(ConnectionError):
            await self._transport.send(self.round_trip.ping(), WSMsgType.PING)
            if is_settled:
                await self._transport.send(protocol.write(Beat()))
