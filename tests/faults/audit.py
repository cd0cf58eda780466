"""Holding what the players were told against what the database has in the end."""

import re
from dataclasses import replace
from itertools import pairwise

from sqlalchemy import select

from core.engine.records.reading import read_record
from core.engine.records.record import MoveLine, ShuffleLine
from core.engine.records.replay import replay
from core.games import GAMES
from core.storage import schema
from core.storage.postgres.election import TIME_TO_STEP_DOWN
from core.storage.queries import results
from core.storage.queries import tables as rows
from core.tables import deadlines
from core.tables.runtime.heartbeat import LONGEST_GAP
from core.tables.table import Stage

_SECRET = re.compile(r"\b[2-9TJQKA][cdhs]\b|auth_date|hash=")
_ERROR = re.compile(r" (?:ERROR|CRITICAL) .*|^stolik: .*|^\S*Warning: .*", re.MULTILINE)


def audit(trial):
    """Every broken promise, in words."""
    trial.tally["calls refused by Telegram's rate limits"] = len(trial.telegram.refusals(429))
    problems = [*trial.problems, *_clock(trial), *_leaders(trial), *_logs(trial)]
    for party in trial.parties:
        problems += (f"{party.game.name} at {party.table_id}: {problem}" for problem in _game(trial, party))
        trial.tally[f"games of {party.game.name} finished"] += 1
        told = sum("the result" in message.text for message in party.group.bot_messages)
        trial.tally["results told more than once"] += told > 1
    return problems


def _game(trial, party):
    table, game = trial.table(party), party.game
    journal = trial.read(rows.journal, table.id, 1, table.journal_length + 1)
    if table.stage is not Stage.OVER or len(journal) != table.journal_length:
        yield "it was shown as over, but is not stored so"
        return
    if len(trial.read(results.in_chat, party.group.id)) != len(table.players):
        yield "its places are not stored once each"

    record = read_record("".join(entry.record for entry in journal), GAMES)
    states = _states(record)
    if game.summary(states[-1]) != game.summary(table.state):
        yield "its journal does not lead to its snapshot"
    for seat, player in enumerate(party.players):
        kept = [line.move for line in record.lines if isinstance(line, MoveLine) and line.seat == seat]
        confirmed = [game.read_move(move.split()) for move in player.accepted]
        if kept != confirmed:
            yield f"seat {seat} had {len(confirmed)} moves confirmed, which are not the {len(kept)} stored"
        for seen, offers in player.sightings:
            trial.tally["views compared with the journal"] += 1
            if seen > len(states) or offers != game.offers(game.view(states[seen - 1], seat)):
                yield f"seat {seat} saw an entry {seen} that is not the stored one"
                break


def _states(record):
    """The state after each entry of the journal."""
    states, lines = [record.state], []
    for line in record.lines:
        lines.append(line)
        if not isinstance(line, ShuffleLine):
            states.append(replay(replace(record, state=states[-1], lines=tuple(lines))).state)
            lines = []
    return states


def _clock(trial):
    before, after = trial.idle_before, trial.table(trial.idle)
    given = deadlines.wake_at(after) - deadlines.wake_at(before)
    outages = trial.read(lambda connection: connection.execute(select(schema.outages)).all())
    noted = sum(
        outage.ended - max(outage.began, before.updated_at)
        for outage in outages
        if before.updated_at < outage.ended <= after.updated_at
    )
    # Stored time may have jumped, so what the table was charged is held against the harness's own clock.
    charged, up = after.updated_at - before.updated_at - given, trial.seconds_idle - trial.seconds_down
    trial.tally["seconds up, at the most"] = round(up)
    trial.tally["seconds charged to a waiting table"] = round(charged)
    if charged > up:
        yield f"time down was charged: {charged:.1f} s went off a clock in {up:.1f} s of being up"
    elif given > noted + 0.01:
        yield f"{given:.2f} s were given back for outages of {noted:.2f} s"
    moments = trial.read(lambda connection: connection.scalars(select(schema.journal.c.at)).all())
    # Processes allow for a slow disk each by its own measure.
    moments = [at for at in moments if not any(began <= at <= ended for began, ended in trial.slow_spells)]
    if any(outage.began + LONGEST_GAP < at < outage.ended for outage in outages for at in moments):
        yield "a move was made in what was counted as an outage"


def _leaders(trial):
    for (one, until), (other, since) in pairwise(trial.calls()):
        if one != other and since - until < TIME_TO_STEP_DOWN / 3:
            yield f"processes {one} and {other} talked to Telegram at once"


def _logs(trial):
    log = "".join(file.read_text() for file in trial.folder.glob("*.log"))
    if trial.telegram.token in log or _SECRET.search(log):
        yield "a log holds a card, the token or initData"
    harmed = [party.table_id[:8] for party in trial.damaged]
    for table_id in harmed:
        if table_id not in log:
            yield f"the damage to table {table_id} is not in the log"
    for error in set(_ERROR.findall(log)):
        if not any(expected in error for expected in ("The database is unavailable", *harmed)):
            yield f"the log says:{error}"
