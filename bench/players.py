"""A table of players who move as soon as all of them have seen the last move, or after a pause to think."""

import asyncio
import socket
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

import aiohttp
import msgspec

from core.engine.offers import Offer

# Races wait 300 ms by design, so they would measure the rule and not the server.
_LIKING = {"throw": 0, "catch": 0, "makao": 0, "play": 1e6, "check": 3e5, "kabu": 0.2}
_RECEIVED_IN_TCP_INFO = struct.Struct("128xQ")
_FRAME_HEADER = 4
_ids = count()


class _Message(msgspec.Struct):
    type: str
    seen: int | None = None
    offers: tuple[Offer, ...] = ()
    clocks: tuple[Any, ...] = ()
    id: str = ""
    refusal: str = ""
    go: str = ""
    answers: tuple["_Message", ...] = ()
    keeps_socket: bool = False


_read = msgspec.json.Decoder(_Message).decode


@dataclass
class Tally:
    """What is counted during a run."""

    latencies: list[float] = field(default_factory=list)
    games: int = 0
    updates: int = 0
    update_bytes: int = 0
    closed_sockets_bytes: int = 0


@dataclass
class Load:
    """What all tables of one run share."""

    session: aiohttp.ClientSession
    game: str
    think: float
    compress: bool
    tally: Tally = field(default_factory=Tally)


class Player:
    """One seat's socket, which reads no more of a message than it needs to move."""

    def __init__(self, table: "Table", credentials: str) -> None:
        self._table = table
        self._credentials = credentials
        self._socket: aiohttp.ClientWebSocketResponse[bytes] | None = None
        self._keeps_socket = False
        self._is_going = False
        self.answers: dict[str, asyncio.Future[str]] = {}
        self.seen: int | None = None
        self.offers: tuple[Offer, ...] = ()
        self.has_clocks = False
        self.dealt_into = ""

    async def go(self, target: str) -> None:
        """Go to a target as the page does: on the same socket if the server allows that."""
        self.seen, self.dealt_into, self._is_going = None, "", True
        if self._socket and self._keeps_socket:
            await self.send("Go", target=target, visible=True)
        else:
            await self._connect(target)
        await self._table.until(lambda: self.seen is not None)

    async def _connect(self, target: str) -> None:
        load = self._table.load
        await self.leave()
        self._socket = await load.session.ws_connect(
            f"{self._table.url}ws/{target}", compress=15 if load.compress else 0, decode_text=False
        )
        await self._socket.send_json({"credentials": self._credentials})
        self._listening = asyncio.create_task(self._listen(self._socket))

    async def leave(self) -> None:
        if self._socket:
            self._table.load.tally.closed_sockets_bytes += self.bytes_received
            leaving, self._socket = self._socket, None
            await leaving.close()

    @property
    def bytes_received(self) -> int:
        """How much the open socket has received, as the kernel counts it: after compression."""
        raw = self._socket.get_extra_info("socket") if self._socket else None
        if raw is None or raw.fileno() < 0:
            return 0
        info = raw.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, _RECEIVED_IN_TCP_INFO.size)
        return int(_RECEIVED_IN_TCP_INFO.unpack(info)[0])

    async def send(self, do: str, **fields: Any) -> str:
        assert self._socket
        request_id = f"{next(_ids):012x}"
        request = msgspec.json.encode({"id": request_id, "command": {"do": do, **fields}})
        await self._socket.send_frame(request, aiohttp.WSMsgType.TEXT)
        return request_id

    async def ask(self, do: str, **fields: Any) -> str:
        """Send a command, and give the target that its answer leads to."""
        answer = self.answers[await self.send(do, **fields)] = asyncio.get_running_loop().create_future()
        return str(await answer)

    async def _listen(self, opened: "aiohttp.ClientWebSocketResponse[bytes]") -> None:
        with suppress(ConnectionError):
            await self._read_all(opened)
        if opened is self._socket:
            self._table.fail("a socket closed during the run")

    async def _read_all(self, opened: "aiohttp.ClientWebSocketResponse[bytes]") -> None:
        counted = 0
        async for frame in opened:
            message, size = _read(frame.data), len(frame.data) + _FRAME_HEADER
            if opened.compress:
                size = self.bytes_received - counted
                counted += size
            for each in (message, *message.answers):
                if each.refusal or each.type == "denied":
                    self._table.fail(f"the server refused: {each.refusal or frame.data[:300]!r}")
                if (answer := self.answers.pop(each.id, None)) and not answer.cancelled():
                    answer.set_result(each.go)
            if message.type == "welcome":
                self._keeps_socket, self._is_going = message.keeps_socket, False
            if message.type == "update" and not self._is_going:
                if self.seen and message.seen != self.seen:
                    self._table.load.tally.updates += 1
                    self._table.load.tally.update_bytes += size
                self.seen, self.offers = message.seen or 0, message.offers
                self.has_clocks, self.dealt_into = bool(message.clocks), message.go
                self._table.wake_waiters()


class Table:
    """Players who sit down together and play game after game."""

    def __init__(self, load: Load, url: str, credentials: list[str], random: Random) -> None:
        self.load = load
        self.url = url
        self.players = [Player(self, each) for each in credentials]
        self._random = random
        self._waiting: list[tuple[Callable[[], bool], asyncio.Future[None]]] = []
        self._failure: str | None = None

    async def sit_down(self) -> None:
        host, *guests = self.players
        await host.go("home")
        table = await host.ask("OpenTable", game=self.load.game, with_computers=False)
        await host.go(table)
        for guest in guests:
            await guest.go(table)
            await guest.ask("Join")

    async def play(self) -> None:
        """Play game after game in one evening. Each takes the pages to a new table."""
        host, *guests = self.players
        await host.ask("Start")
        while True:
            await self._play_game()
            self.load.tally.games += 1
            await host.ask("ChooseNext", game=self.load.game)
            for guest in guests:
                await guest.ask("DealMeIn")
            await self.until(lambda: all(player.dealt_into for player in self.players))
            await asyncio.gather(*(player.go(player.dealt_into) for player in self.players))

    async def _play_game(self) -> None:
        entry = 1
        await self._all_see(entry)
        while self.players[0].has_clocks:
            if self.load.think:
                await asyncio.sleep(self._random.uniform(0, 2 * self.load.think))
            choice = self._choose()
            entry, tapped = self.players[0].seen or entry, time.perf_counter()
            if choice:
                await choice[0].send("Move", move=choice[1], seen=entry)
            await self._all_see(entry + 1)
            if choice:
                self.load.tally.latencies.append(time.perf_counter() - tapped)

    def _choose(self) -> tuple[Player, str] | None:
        """A player and their move, or `None` while only the game's own timer runs."""
        for player in self.players:
            likings = [_LIKING.get(offer.verb, 1) for offer in player.offers]
            if any(likings):
                return player, self._random.choices(player.offers, likings)[0].any_move(self._random)
        return None

    async def _all_see(self, entry: int) -> None:
        await self.until(lambda: all((player.seen or 0) >= entry for player in self.players))

    async def until(self, condition: Callable[[], bool]) -> None:
        if self._failure:
            raise RuntimeError(self._failure)
        if not condition():
            self._waiting.append((condition, asyncio.get_running_loop().create_future()))
            await self._waiting[-1][1]

    def wake_waiters(self) -> None:
        for waiter in [waiter for waiter in self._waiting if waiter[0]()]:
            self._waiting.remove(waiter)
            if not waiter[1].done():
                waiter[1].set_result(None)

    def fail(self, cause: str) -> None:
        self._failure = self._failure or cause
        answers = [answer for player in self.players for answer in player.answers.values()]
        for future in (*answers, *(future for _, future in self._waiting)):
            if not future.done():
                future.set_exception(RuntimeError(cause))
