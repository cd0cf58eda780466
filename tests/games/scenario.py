"""A position and moves in the notation of records, for tests of any game.

    table = Scenario("game kabu; hand A 5h 9c; hand B 5c 2d; deck 4d; turn A")
    table.play("A draw; A keep 2")
    assert table.hand("A") == "5h 4d"
    assert table.refusal("A draw") == "not-your-turn"

A semicolon is as good as a new line. Seats are letters, and `None` is a spectator.
"""

from dataclasses import replace

from core.engine.records.reading import read_record
from core.engine.records.replay import Replay, replay
from core.engine.seats import letter, read_seat
from core.games import GAMES


class Scenario:
    def __init__(self, record):
        self._text = record.replace(";", "\n")
        self._record = read_record(self._text, GAMES)
        self.game = self._record.game
        self._accept(replay(self._record))

    def play(self, lines):
        """Make moves that must all be accepted. A `shuffle` line goes in the same call as its move."""
        self._accept(self._try(lines))
        return self

    def refusal(self, line):
        """The reason why this move would be refused, or `None` if it would not. It is not made."""
        (played,) = self._try(line).moves
        return played.refusal and played.refusal.reason

    def view(self, seat):
        return self.game.view(self.state, seat and read_seat(seat))

    def offers(self, seat):
        """The seat's offers by their heads."""
        return {offer.head: offer for offer in self.game.offers(self.view(seat))}

    def seen_by(self, seat):
        """The events of the last `play`, as this seat saw them."""
        return [event.seen_by(seat and read_seat(seat)) for event in self.events]

    def hand(self, seat):
        return " ".join(self.end["hands"][seat])

    @property
    def kinds(self):
        """The kinds of the events of the last `play`."""
        return [event.kind for event in self.events]

    @property
    def waiting_on(self):
        """Like `"A C"`."""
        return " ".join(map(letter, self.game.waiting_on(self.state)))

    @property
    def end(self):
        """What `stolik replay --json` would print now."""
        return Replay(self._record, (), self.state).end_position()

    def _try(self, lines):
        longer = read_record(self._text + "\n" + lines.replace(";", "\n"), GAMES)
        return replay(replace(longer, state=self.state, lines=longer.lines[len(self._record.lines) :]))

    def _accept(self, played):
        refused = [(move.line, move.refusal.reason) for move in played.moves if move.refusal]
        assert not refused
        self.state = played.state
        self.events = [event for move in played.moves for event in move.events]
