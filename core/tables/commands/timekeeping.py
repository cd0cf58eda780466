"""Starting, stopping and moving a table's clocks, and what becomes of a seat whose clock runs out."""

from random import Random

from msgspec.structs import replace

from core.engine.seats import Seat
from core.tables import deadlines, votes
from core.tables.people.identity import PersonId
from core.tables.table import Control, Pace, Pause, Player, Stage, Table, Wait


def after_change(before: Table, table: Table, actor: PersonId, now: float) -> Table:
    """Note any sign of life that a change shows: from a lobby's host, or at a table with no clock."""
    if before.stage is Stage.LOBBY:
        table = _await_host(before, table, actor, now)
    if table.stage is Stage.PLAYING and table.pace is Pace.NO_CLOCK:
        pairs = zip(before.players, table.players, strict=True)
        if before.stage is Stage.LOBBY or any(
            new.id == actor or new.watching != old.watching for old, new in pairs
        ):
            return replace(table, idle_since=now)
    return table


def _await_host(before: Table, table: Table, actor: PersonId, now: float) -> Table:
    """Start or stop a lobby's wait for its host. Their sign of life, or a new host, begins it anew."""
    host = table.host
    if table.stage is not Stage.LOBBY or host is None or host.watching or len(table.people) < 2:
        return replace(table, host_awaited_since=None, anybody_starts=False)
    is_new = before.host is None or before.host.id != host.id
    if table.host_awaited_since is None or is_new or actor == host.id:
        return replace(table, host_awaited_since=now, anybody_starts=False)
    return table


def end_waits(table: Table, now: float) -> Table:
    """Let a vote lapse, and allow what people had to wait for. Storing that has every screen redrawn."""

    def has_come(moment: float | None) -> bool:
        return moment is not None and moment <= now

    if table.vote and has_come(table.vote.ends):
        table = table.without_vote()
    if has_come(deadlines.anybody_starts_at(table)):
        table = replace(table, anybody_starts=True)
    if table.pause and has_come(deadlines.anybody_resumes_at(table)):
        table = replace(table, pause=replace(table.pause, anybody_resumes=True))
    for seat, moment in deadlines.hand_over_times(table).items():
        if (wait := table.players[seat].wait) and has_come(moment):
            table = table.with_player(seat, wait=replace(wait, is_long=True))
    return table


def at_deal(table: Table, now: float) -> Table:
    """Set the clocks to start once everybody has opened the table, or has had time to."""
    players = tuple(replace(player, opened=player.watching) for player in table.players)
    return start_once_all_opened(
        replace(table, players=players, clocks_from=now + deadlines.TIME_TO_OPEN), now
    )


def start_once_all_opened(table: Table, now: float) -> Table:
    """Start the clocks now if every person has opened the table."""
    if all(player.opened for player in table.players if player.is_playing):
        return replace(table, clocks_from=min(table.clocks_from, _on_the_clocks(table, now)))
    return table


def _on_the_clocks(table: Table, now: float) -> float:
    """The time as the table's clocks show it. They stand still in a pause, and `unpause` moves them on."""
    return table.pause.since if table.pause else now


def after_move(before: Table, table: Table, now: float, random: Random) -> Table:
    """Start and stop the waits, the computers' thinking and the game's own timer."""
    game, is_deal = table.game, before.state is None
    awaited = game.waiting_on(table.state)
    same_turn = not is_deal and game.turn(before.state) == game.turn(table.state)

    players = []
    for seat, player in enumerate(table.players):
        goes_on = same_turn and player.wait is not None and seat in awaited
        if not goes_on and (player.wait or seat in awaited):
            control = Control.PERSON if player.control is Control.OVERDUE else player.control
            wait = Wait(table.journal_length, now) if seat in awaited else None
            player = replace(player, wait=wait, control=control, think_at=None)
        if player.think_at is None and _computer_may_move(table, seat, player):
            pause = (
                deadlines.FOLLOWING_UP
                if goes_on
                else deadlines.THINKING
                if player.wait
                else deadlines.REACTING
            )
            player = replace(player, think_at=now + random.uniform(*pause))
        players.append(player)

    timer, timer_ends = game.timer(table.state), table.timer_ends
    if timer is None or is_deal or timer != game.timer(before.state):
        timer_ends = now + timer.seconds if timer else None
    return replace(table, players=tuple(players), timer_ends=timer_ends)


def drop_reactions(table: Table) -> Table:
    """Call off the computers' moves out of turn, so that none has a head start in a new race."""
    players = tuple(
        player if player.wait or player.think_at is None else replace(player, think_at=None)
        for player in table.players
    )
    return replace(table, players=players)


def _computer_may_move(table: Table, seat: Seat, player: Player) -> bool:
    if player.control is Control.PERSON:
        return False
    return player.wait is not None or bool(table.game.offers(table.game.view(table.state, seat)))


def time_out(table: Table, now: float) -> Table:
    """Have a computer move for each player whose clock has run out."""
    for seat, player in enumerate(table.players):
        ends = deadlines.clock_ends(table, player)
        if ends is not None and ends <= now:
            timeouts = player.timeouts + 1
            control = Control.STAND_IN if timeouts >= deadlines.TIMEOUTS_TO_LOSE_SEAT else Control.OVERDUE
            table = hand_over(table.with_player(seat, timeouts=timeouts), seat, control, now)
    return table


def hand_over(table: Table, seat: Seat, control: Control, now: float) -> Table:
    """Let a computer move for a person. With no person left, the table pauses."""
    shown = _on_the_clocks(table, now)
    table = votes.drop_if_decided(table.with_player(seat, control=control, think_at=shown))
    if table.host is None:
        return replace(table, pause=Pause(shown, by_host=False))
    return start_once_all_opened(table, now)


def take_back(table: Table, seat: Seat, now: float) -> Table:
    """Give a seat back to its person. Their wait begins anew, unless their own clock is running."""
    if table.pause and not table.pause.by_host:
        table = unpause(table, now)
    player = table.players[seat]
    wait = player.wait
    if wait and (player.control is not Control.PERSON or table.pace is Pace.NO_CLOCK):
        wait = Wait(wait.entry, _on_the_clocks(table, now))
    return table.with_player(
        seat, control=Control.PERSON, is_expelled=False, timeouts=0, think_at=None, wait=wait
    )


def unpause(table: Table, now: float) -> Table:
    """End the pause, and move the clocks on by its length."""
    return replace(_move_clocks(table, now - table.pause.since), pause=None) if table.pause else table


def postpone(table: Table, seconds: float) -> Table:
    """Move every deadline on by time in which Stolik was down."""
    if table.evening and table.evening.ends_at:
        return replace(table, evening=replace(table.evening, ends_at=table.evening.ends_at + seconds))
    if table.stage is Stage.LOBBY:
        since = _later(table.host_awaited_since, seconds)
        return replace(table, opened_at=table.opened_at + seconds, host_awaited_since=since)
    return replace(
        _move_clocks(table, seconds),
        pause=table.pause and replace(table.pause, since=table.pause.since + seconds),
        vote=table.vote and replace(table.vote, ends=table.vote.ends + seconds),
        idle_since=_later(table.idle_since, seconds),
    )


def with_end_fixed(table: Table, player: Player) -> Wait | None:
    """The player's wait, made to keep what quiet hours add to it, before those or its start are changed."""
    return player.wait and replace(player.wait, extension=deadlines.extension(table, player))


def _move_clocks(table: Table, seconds: float) -> Table:
    """Move on the deadlines that stand still in a pause."""

    def moved(player: Player) -> Player:
        wait = with_end_fixed(table, player)
        wait = wait and replace(wait, since=wait.since + seconds)
        return replace(player, think_at=_later(player.think_at, seconds), wait=wait)

    players = tuple(map(moved, table.players))
    timer_ends = _later(table.timer_ends, seconds)
    return replace(table, players=players, clocks_from=table.clocks_from + seconds, timer_ends=timer_ends)


def _later(moment: float | None, seconds: float) -> float | None:
    return None if moment is None else moment + seconds
