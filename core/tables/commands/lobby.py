"""Opening a table, and everything that is settled before the deal."""

from base64 import b32encode
from hashlib import blake2b
from random import Random

from msgspec.structs import replace

from core.engine.errors import Refused
from core.engine.game import AnyGame, Level
from core.engine.house_rules import Choices
from core.engine.seats import Seat
from core.tables.commands.base import (
    Actor,
    Change,
    Command,
    Context,
    require_host,
    require_seat,
    require_stage,
)
from core.tables.evenings import company
from core.tables.evenings.state import NEW_EVENING
from core.tables.games import with_slow_rules
from core.tables.people import identity
from core.tables.people.identity import Person, PersonId
from core.tables.reasons import Reason
from core.tables.sharing import UNSHARED, InlineMessage
from core.tables.table import OPEN_STAGES, Chat, Closing, Control, Pace, Player, Stage, Table, TableId

COMPUTER_NAMES = tuple(identity.COMPUTER_MANNERS)
TABLE_ID_PATTERN = "[a-z2-7]{24}"
_ID_BYTES = 15


def new_table(
    game: AnyGame,
    host: Person,
    chat: Chat | None,
    house_rules: Choices,
    pace: Pace,
    now: float,
    random: Random,
) -> Table:
    """A lobby with only its host in it, not yet stored."""
    # Whoever knows the id may watch, so it has 120 bits that cannot be guessed.
    table_id = _as_id(random.randbytes(_ID_BYTES))
    return Table(
        id=table_id,
        game_name=game.name,
        series=table_id,
        opened_at=now,
        idle_since=now,
        players=(Player(host.id, host.name),),
        pace=pace,
        house_rules=game.house_rules.differences(house_rules),
        chat=chat,
    )


def inline_table_id(message_id: str) -> TableId:
    """The id of the table that an inline message opens. Only the bot is told a message's id."""
    return _as_id(blake2b(message_id.encode(), digest_size=_ID_BYTES).digest())


def opened_by(message: InlineMessage, table: Table) -> Table:
    """A new lobby as an inline message's own. Its id follows from the message's, so there can be only one."""
    table_id = inline_table_id(message.id)
    return replace(table, id=table_id, series=table_id, sharing=UNSHARED.with_message(message))


def _as_id(bits: bytes) -> TableId:
    return b32encode(bits).decode().lower()


def may_join(table: Table, actor: Actor) -> bool:
    """Whether the actor may take a seat.

    Links get forwarded, so a table that a chat shows seats people only from that chat.
    """
    return table.is_open_to_link or actor.is_in_chat_of(table) or table.has_had(actor.person.id)


def is_inviting(table: Table, game: AnyGame, host: Person) -> bool:
    """Whether it is a lobby of this game that the person keeps for friends, outside any chat."""
    if table.stage is not Stage.LOBBY or not table.is_open_to_link or table.invited or table.game is not game:
        return False
    is_against_computers = len(table.people) == 1 < len(table.players)
    return table.host is not None and table.host.id == host.id and not is_against_computers


def without_seat(table: Table, seat: Seat, now: float) -> Table:
    """The lobby with a seat removed. It closes if no person is left."""
    gone = table.players[seat]
    players = tuple(player for player in table.players if player is not gone)
    table = replace(table, players=players, first=None if table.first == gone.id else table.first)
    table = table.with_aid(gone.id, False)
    if gone.id in table.invited:
        table = sitting_out(table, gone.id)
    return table if table.people else table.closed(Closing.EMPTY, now)


def without_invitation(table: Table, person: PersonId) -> Table:
    """The table with no seat kept for the person, here or later in its evening."""
    table = table.with_aid(person, False)
    invited = tuple(other for other in table.invited if other != person)
    return replace(table, invited=invited, evening=table.evening and table.evening.without(person))


def sitting_out(table: Table, person: PersonId) -> Table:
    """The table with the next game no longer waiting for this person."""
    assert table.evening
    evening = table.evening.without_wishes_of(person)
    return replace(table, evening=replace(evening, sitting_out=(*evening.sitting_out, person)))


def has_room_for(table: Table, newcomer: PersonId) -> bool:
    """Whether a lobby has a seat that is kept for nobody else. After a game, a computer gives up its own."""
    is_person = not identity.is_computer(newcomer)
    taken = table.people if table.invited and is_person else table.players
    kept = [] if newcomer in table.expected else table.expected
    return len(taken) + len(kept) < table.game.seats[-1]


def with_player_seated(table: Table, player: Player) -> Table:
    """The lobby with one more player, who gets the place that they had in the last game. Raises `Refused`."""
    if not has_room_for(table, player.id):
        raise Refused(Reason.TABLE_FULL)
    evening = table.evening or NEW_EVENING
    kept = sum(each != player.id for each in table.expected)
    players = company.with_room_for(
        company.in_seat_order([*table.players, player], evening), table.game.seats[-1] - kept
    )
    return replace(table, players=tuple(players), evening=evening.without_wishes_of(player.id))


def _require_host_in_lobby(table: Table, context: Context) -> None:
    require_stage(table, Stage.LOBBY)
    require_host(table, context)


def _require_named(table: Table, seat: Seat, name: str) -> None:
    """Refuse unless the seat still has the player of this name. Seats move up when somebody leaves."""
    if (seat, name) not in enumerate(table.names):
        raise Refused(Reason.STALE)


class Seating(Command, frozen=True):
    """A command that may give its actor a seat, and so needs the name by which the group knows them."""


class Join(Seating, frozen=True):
    """Take a seat in a lobby."""

    def apply(self, table: Table, context: Context) -> Change:
        person = context.actor.person
        require_stage(table, Stage.LOBBY)
        if table.seat_of(person.id) is not None:
            raise Refused(Reason.ALREADY_SEATED)
        if not may_join(table, context.actor):
            raise Refused(Reason.JOIN_IN_GROUP)
        player = Player(person.id, person.name, joined_at=context.now, watched_on=context.watched_on)
        return Change(with_player_seated(table, player))


class EnsureSeat(Seating, frozen=True):
    """Take a seat in a lobby, unless the actor has one at this table already."""

    def apply(self, table: Table, context: Context) -> Change:
        if table.stage in OPEN_STAGES and table.seat_of(context.actor.person.id) is not None:
            return Change(table)
        return Join().apply(table, context)


class AddComputer(Command, frozen=True, kw_only=True):
    """Seat a computer."""

    level: Level = Level.NORMAL

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        computers = (identity.computer(name) for name in COMPUTER_NAMES)
        computer = next(computer for computer in computers if table.seat_of(computer.id) is None)
        player = Player(computer.id, computer.name, Control.COMPUTER, self.level)
        return Change(with_player_seated(table, player))


class Remove(Command, frozen=True):
    """Take a player's seat away."""

    seat: Seat
    name: str

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        _require_named(table, self.seat, self.name)
        return Change(without_seat(table, self.seat, context.now))


class SetLevel(Command, frozen=True):
    """Change how well a computer plays."""

    seat: Seat
    name: str
    level: Level

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        _require_named(table, self.seat, self.name)
        if not table.players[self.seat].is_computer:
            raise Refused(Reason.STALE)
        return Change(table.with_player(self.seat, level=self.level))


class GiveAid(Command, frozen=True):
    """Give the game's aid to one person, or take it back."""

    seat: Seat
    name: str
    given: bool

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        _require_named(table, self.seat, self.name)
        player = table.players[self.seat]
        if player.is_computer or not table.offers_aid:
            raise Refused(Reason.STALE)
        return Change(table.with_aid(player.id, self.given))


class SetRule(Command, frozen=True):
    """Change one house rule."""

    name: str
    value: str

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        declared = table.game.house_rules
        choices = table.house_rules | {self.name: declared.named(self.name).read(self.value)}
        return Change(replace(table, house_rules=declared.differences(choices)))


class SetPreset(Command, frozen=True):
    """Replace all the house rules by a preset's."""

    name: str

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        presets = table.game.house_rules.presets
        if self.name not in presets:
            raise Refused(Reason.NOT_UNDERSTOOD)
        return Change(replace(table, house_rules=dict(presets[self.name])))


class UseSlowRules(Command, frozen=True):
    """Take the house rules that the game offers to a slow table, and leave the others as they are."""

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        return Change(replace(table, house_rules=with_slow_rules(table.game, table.house_rules)))


class SetPace(Command, frozen=True):
    """Change the pace. A lobby's life depends on it, and so begins anew."""

    pace: Pace

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        if self.pace is table.pace:
            return Change(table)
        return Change(replace(table, pace=self.pace, opened_at=context.now))


class Renew(Command, frozen=True):
    """Begin a lobby's life anew."""

    def apply(self, table: Table, context: Context) -> Change:
        _require_host_in_lobby(table, context)
        return Change(replace(table, opened_at=context.now))


class ClaimFirst(Command, frozen=True):
    """Claim the first move. The latest claim stands, so that somebody younger still can speak up."""

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.LOBBY)
        require_seat(table, context)
        if table.game.first_claim is None:
            raise Refused(Reason.NOT_UNDERSTOOD)
        return Change(replace(table, first=context.actor.person.id))
