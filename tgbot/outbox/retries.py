"""When a call that has failed is tried again, and when it is given up."""

from msgspec import Struct
from msgspec.structs import replace

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
FIRST_WAIT = 5
USUAL_WAIT = 5 * MINUTE
LONGEST_WAIT = HOUR
SLOWER_AFTER = 12 * HOUR
GIVEN_UP_AFTER = 7 * DAY
GIVEN_UP_WHEN_MUTED_AFTER = 12 * HOUR
UNSURE_SENDS = 3
"""The most copies of a message that can land while their answers are lost."""


class Retry(Struct, frozen=True, omit_defaults=True):
    """A call's failures so far, and the time of its next try.

    Each method returns the `Retry` that follows one more failure, or `None` if the call is to be given up.
    """

    at: float = 0
    waited: float = 0
    """The sum of the waits between tries, so that time in which nothing was tried does not count."""
    unsure_sends: int = 0

    def after_failure(self, now: float) -> "Retry | None":
        """Double the wait, up to five minutes at first and an hour later."""
        if self.waited >= GIVEN_UP_AFTER:
            return None
        longest = USUAL_WAIT if self.waited < SLOWER_AFTER else LONGEST_WAIT
        return self._waiting(min(max(self.waited, FIRST_WAIT), longest), now)

    def after_mute(self, now: float) -> "Retry | None":
        """Wait five minutes, since an admin who has muted the bot seldom relents within seconds."""
        return self._waiting(USUAL_WAIT, now) if self.waited < GIVEN_UP_WHEN_MUTED_AFTER else None

    def after_unsure_send(self) -> "Retry | None":
        """Count a send that got no answer, and may have landed."""
        sends = self.unsure_sends + 1
        return replace(self, unsure_sends=sends) if sends < UNSURE_SENDS else None

    def _waiting(self, seconds: float, now: float) -> "Retry":
        return replace(self, at=now + seconds, waited=self.waited + seconds)
