"""Measuring a socket's round trip with pings, since nothing that a page says about time is believed."""

import secrets
from collections import deque
from statistics import median_low

from core.clock import Clock

SAMPLES = 5


class RoundTrip:
    """One socket's round trip, as the median of its last few pings."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._samples: deque[float] = deque(maxlen=SAMPLES)
        self._unanswered: dict[bytes, float] = {}

    @property
    def seconds(self) -> float:
        return median_low(self._samples) if self._samples else 0

    @property
    def is_settled(self) -> bool:
        """Whether enough pings have been answered to trust `seconds`."""
        return len(self._samples) == SAMPLES

    @property
    def silent_for(self) -> float:
        """How long the oldest ping has gone unanswered."""
        now = self._clock.monotonic()
        return now - min(self._unanswered.values(), default=now)

    def ping(self) -> bytes:
        """Start timing a ping, and give its payload, which a page cannot guess to answer early."""
        payload = secrets.token_bytes(8)
        self._unanswered[payload] = self._clock.monotonic()
        return payload

    def pong(self, payload: bytes) -> bool:
        """Time a pong, and say whether it answers a ping."""
        sent_at = self._unanswered.get(payload)
        if sent_at is None:
            return False
        self._samples.append(self._clock.monotonic() - sent_at)
        # A client may answer only the latest of several pings.
        self._unanswered = {other: at for other, at in self._unanswered.items() if at > sent_at}
        return True
