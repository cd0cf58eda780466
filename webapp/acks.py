"""How much of the journal has reached a page. A signal can be lost long before the server notices."""

from webapp.protocol import Outgoing, Update


class Acks:
    """A socket keeps its order, so a pong proves that all that was sent before its ping has arrived."""

    def __init__(self) -> None:
        self.confirmed: int | None = None
        """The last journal line that is known to have arrived."""
        self._sent: int | None = None
        self._before_ping: int | None = None
        self._unanswered_pings = 0

    def note_sent(self, message: Outgoing) -> None:
        if isinstance(message, Update) and message.seen is not None:
            self._sent = message.seen

    def note_ping(self) -> None:
        if not self._unanswered_pings:
            self._before_ping = self._sent
        self._unanswered_pings += 1

    def note_pong(self) -> None:
        self.confirmed, self._unanswered_pings = self._before_ping, 0

    @property
    def last_before_silence(self) -> int | None:
        """The last line that is known to have arrived, if the page has stopped answering."""
        return self.confirmed if self._unanswered_pings else None
