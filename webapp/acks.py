"""How much of a table's journal is known to have reached a page."""

from webapp.protocol import Update


class Acks:
    """Takes a socket's pongs as acknowledgements, since a signal can be lost long before the socket closes.

    A socket keeps its order, so a pong proves that all that was sent before its ping has arrived.
    """

    def __init__(self) -> None:
        self.confirmed: int | None = None
        """The number of the last journal entry that is known to have arrived."""
        self._sent: int | None = None
        self._sent_before_ping: int | None = None
        self._awaits_pong = False

    def note_sent(self, update: Update) -> None:
        if update.seen is not None:
            self._sent = update.seen

    def note_ping(self) -> None:
        if not self._awaits_pong:
            self._sent_before_ping = self._sent
        self._awaits_pong = True

    def note_pong(self) -> None:
        self.confirmed = self._sent_before_ping
        self._awaits_pong = False

    @property
    def last_before_silence(self) -> int | None:
        """The last confirmed entry if the page has stopped answering, and otherwise `None`."""
        return self.confirmed if self._awaits_pong else None
