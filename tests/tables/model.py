"""When a table may close, as docs/chat.md says it, worked out apart from the code that closes tables.

The model is told of each change, and keeps its own count of the time in which Stolik was up.
"""

from core.tables.commands.attendance import Expel, Leave, Stop
from core.tables.commands.lobby import Remove
from core.tables.table import OPEN_STAGES, Closing, Pace, Stage
from core.tables.votes import AnswerVote

MINUTE, DAY = 60, 24 * 3600
# Adding up moments since the epoch loses a little.
ROUNDING = 0.01


class Model:
    def __init__(self, table):
        self.table = table
        self.time = 0
        self._lobby_since = self._idle_since = 0
        self._paused_since = self._vote_since = None
        self._answers = {}

    def note(self, table, actor=None, command=None):
        """Check a change, and take it in. With no actor, it is the passing of time."""
        before = self.table
        self._note_answer(actor, command)
        if table.stage is Stage.CLOSED and before.stage is not Stage.CLOSED:
            assert self._may_close(table, actor, command), f"closed as {table.closing} at {command}"
        if table.pace is not before.pace:
            self._lobby_since = self.time
        if actor and table.version != before.version and table.seat_of(actor.person.id) is not None:
            self._idle_since = self.time
        if table.pause is None or before.pause is None:
            self._paused_since = self.time if table.pause else None
        if table.vote is None:
            self._vote_since, self._answers = None, {}
        self.table = table

    def check_nothing_is_overdue(self):
        """Call it once every deadline has been acted on."""
        if self.table.stage in OPEN_STAGES:
            assert all(left > -ROUNDING for left in self._time_left().values()), "it is still open"
        if self._vote_since is not None:
            life = 5 * MINUTE if self.table.pace in (Pace.QUICK, Pace.NORMAL) else DAY
            assert self.time < self._vote_since + life + ROUNDING, "the vote has not lapsed"

    def _time_left(self):
        """Until each way in which the table may close by itself."""
        table = self.table
        if table.stage is Stage.LOBBY:
            life = DAY if table.pace is Pace.SLOW else 30 * MINUTE
            return {Closing.NEVER_STARTED: self._lobby_since + life - self.time}
        if table.pause:
            return {Closing.ABANDONED: self._paused_since + 7 * DAY - self.time}
        if table.pace is Pace.NO_CLOCK:
            return {Closing.IDLE: self._idle_since + 14 * DAY - self.time}
        return {}

    def _note_answer(self, actor, command):
        if self.table.stage is not Stage.PLAYING:
            return
        match command:
            case Stop(wanted=True) | AnswerVote(stop=True):
                self._vote_since = self.time if self._vote_since is None else self._vote_since
                self._answers[actor.person.id] = True
            case AnswerVote(stop=False):
                self._answers[actor.person.id] = False
            case Stop(wanted=False) if self._answers.get(actor.person.id):
                del self._answers[actor.person.id]
            case Expel(person):
                self._answers.pop(person, None)

    def _may_close(self, table, actor, command):
        before = self.table
        if table.closing is Closing.EMPTY:
            has_left = isinstance(command, Leave | Remove | Expel)
            return before.stage is Stage.LOBBY and has_left and len(before.people) == 1
        if table.closing is Closing.STOPPED:
            return command in (Stop(), AnswerVote(stop=True)) and self._has_the_say(actor)
        return actor is None and self._time_left().get(table.closing, DAY) < ROUNDING

    def _has_the_say(self, actor):
        table = self.table
        if table.stage is Stage.LOBBY:
            return actor.is_admin or actor.person.id == table.people[0].id
        if table.seat_of(actor.person.id) is None:
            return actor.is_admin
        voters = {player.id for player in table.people if player.is_playing} | self._answers.keys()
        return 2 * sum(self._answers.values()) > len(voters)
