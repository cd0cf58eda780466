"""Deciding alerts: what a person who is not looking has to hear of, apart from their turn and the result."""

from enum import StrEnum

from msgspec import Struct

from core.tables import deadlines
from core.tables.people.identity import PersonId, is_computer
from core.tables.table import Closing, Control, Player, Stage, Table

# Whoever is still at the last table's page has time to sit down unasked.
INVITED_AFTER = 30


class Topic(StrEnum):
    """What an alert is about. The values are in stored keys."""

    JOINED = "joined"
    NEXT_GAME = "rematch"
    STAND_IN = "stand-in"
    VOTE = "vote"
    CLOSED = "closed"
    PODIUM = "podium"


class Alert(Struct, frozen=True):
    """One thing that one person is to be told."""

    person: PersonId
    topic: Topic
    key: str
    """The alert's name at its table, by which it is sent only once. It is stored, and so names no person."""
    due: float = 0


def alerts_for(table: Table) -> list[Alert]:
    """Return the alerts that the table calls for as it stands, whether or not they have been sent."""
    found = [
        Alert(player.id, topic, f"{topic} {seat} {_occasion(table, player, topic)}")
        for seat, player in enumerate(table.players)
        if not player.watching and not player.is_computer and (topic := _topic_for(table, player))
    ]
    # A group is shown an evening's first lobby in a new message, and the later ones only by an edit.
    if table.stage is Stage.LOBBY and (table.chat is None or table.follows):
        found += (
            Alert(person, Topic.NEXT_GAME, f"{Topic.NEXT_GAME} {at}", table.opened_at + INVITED_AFTER)
            for at, person in enumerate(table.invited)
            if person in table.expected
        )
    if table.chat is None and table.evening and table.has_podium:
        people = [score.person.id for score in table.evening.scores if not is_computer(score.person.id)]
        if len(people) > 1:
            found += (Alert(person, Topic.PODIUM, f"{Topic.PODIUM} {at}") for at, person in enumerate(people))
    return found


def _occasion(table: Table, player: Player, topic: Topic) -> int:
    """Return a number that tells one time from the next.

    A lost seat and a vote are told of again only after a move.
    """
    if topic is Topic.VOTE and table.vote:
        return table.vote.entry
    return player.own_moves if topic is Topic.STAND_IN else 0


def _topic_for(table: Table, player: Player) -> Topic | None:
    """Return what a player is to be alerted to. A group sees most of this in its table's message."""
    has_timed_out = player.control is Control.STAND_IN and player.timeouts >= deadlines.TIMEOUTS_TO_LOSE_SEAT
    if table.stage is Stage.PLAYING and has_timed_out and not player.is_expelled:
        return Topic.STAND_IN
    if table.chat is not None:
        return None
    has_answered = player.wants_to_stop or player.wants_to_play_on
    match table.stage:
        case Stage.LOBBY if _is_to_deal(table, player) and _has_unseen_guest(table, player):
            return Topic.JOINED
        case Stage.PLAYING if table.vote and player.is_playing and not has_answered:
            return Topic.VOTE
        case Stage.CLOSED if table.state is None and table.chosen_by and table.closing is Closing.STOPPED:
            return None  # Those who were ready are most likely at the last result, which shows it.
        case Stage.CLOSED if len(table.people) > 1 and table.seat_of(player.id) != table.stopped_by:
            return Topic.CLOSED
    return None


def _is_to_deal(table: Table, player: Player) -> bool:
    """Whether a lobby waits for nothing but this player's word."""
    if table.expected:
        return False
    return (
        player.id == table.chosen_by if table.seat_of(table.chosen_by) is not None else player is table.host
    )


def _has_unseen_guest(table: Table, host: Player) -> bool:
    guests = (player for player in table.people if player is not host)
    return any(not host.opened or guest.joined_at > host.looked_away_at for guest in guests)
