"""Measuring a socket's round trip with pings, since nothing that a page says about time is believed."""

import secrets
import time
from collections import deque
from statistics import median_low

SAMPLES = 5


class RoundTrip:
    def __init__(self) -> None:
        self._samples: deque[float] = deque(maxlen=SAMPLES)
        self._unanswered: dict[bytes, float] = {}

    @property
    def seconds(self) -> float:
        return median_low(self._samples) if self._samples else 0

    @property
    def is_settled(self) -> bool:
        return len(self._samples) == SAMPLES

    @property
    def silent_for(self) -> float:
        """How long the oldest ping has gone unanswered."""
        now = time.monotonic()
        return now - min(self._unanswered.values(), default=now)

    def ping(self) -> bytes:
        payload = secrets.token_bytes(8)
        self._unanswered[payload] = time.monotonic()
        return payload

    def pong(self, payload: bytes) -> None:
        sent_at = self._unanswered.get(payload)
        if sent_at is not None:
            self._samples.append(time.monotonic() - sent_at)
            # A client may answer only the latest of several pings.
            self._unanswered = {other: at for other, at in self._unanswered.items() if at > sent_at}
