"""What people ask of an evening. Each command is for its latest table, which `Evenings` finds."""

from msgspec.structs import replace

from core.engine.errors import Refused
from core.engine.house_rules import RuleValue
from core.tables.commands import lobby
from core.tables.commands.attendance import Leave, Stop
from core.tables.commands.base import Change, Command, Context, require_member, require_stage
from core.tables.commands.play import Start
from core.tables.evenings import company, progress
from core.tables.evenings.state import NEW_EVENING, Evening
from core.tables.games import game_named
from core.tables.people.identity import Person
from core.tables.reasons import Reason
from core.tables.table import OPEN_STAGES, Chat, Player, Stage, Table, TableId

MOST_WAITING = 8


class EveningCommand(Command, frozen=True):
    """A command to an evening that is going on."""

    def apply(self, table: Table, context: Context) -> Change:
        if table.next_table is not None:
            raise Refused(Reason.STALE if table.evening is None else Reason.EVENING_OVER)
        if table.is_evening_over:
            raise Refused(Reason.EVENING_OVER)
        assert table.evening
        return self.apply_to(table.evening, table, context)

    def apply_to(self, evening: Evening, table: Table, context: Context) -> Change:
        """Like `apply`, for a table that holds its evening."""
        raise NotImplementedError


class DealMeIn(EveningCommand, lobby.Seating, frozen=True):
    """Be ready for the next game: take a seat in its lobby, or else wait for one."""

    table: TableId | None = None
    """The lobby that was on show. If another has taken its place, the actor has not agreed to that."""

    def apply_to(self, evening: Evening, table: Table, context: Context) -> Change:
        person = context.actor.person
        if self.table not in (None, table.id):
            raise Refused(Reason.STALE)
        if table.seat_of(person.id) is not None:
            require_member(table, context)
            if table.stage in OPEN_STAGES:
                return Change(table)
        elif not lobby.may_join(table, context.actor):
            raise Refused(Reason.JOIN_IN_GROUP)
        if table.stage is Stage.LOBBY and lobby.has_room_for(table, person.id):
            return lobby.Join().apply(table, context)
        if evening.is_waiting(person.id):
            return Change(table)

        evening = evening.without_wishes_of(person.id)
        table = replace(table, evening=evening)
        if company.is_going_on(table, person.id):
            return Change(table)
        if len(evening.waiting) >= MOST_WAITING:
            raise Refused(Reason.TABLE_FULL)
        return Change(replace(table, evening=replace(evening, waiting=(*evening.waiting, person))))


class SitOut(EveningCommand, frozen=True):
    """Do not be dealt in next, nor waited for."""

    def apply_to(self, evening: Evening, table: Table, context: Context) -> Change:
        person = context.actor.person.id
        if table.stage is Stage.LOBBY and table.seat_of(person) is not None:
            return Leave().apply(table, context)
        if table.stage is Stage.PLAYING and table.seat_of(person) is not None:
            raise Refused(Reason.ALREADY_STARTED)
        if company.is_going_on(table, person):
            return Change(lobby.sitting_out(table, person))
        if evening.is_waiting(person):
            return Change(replace(table, evening=evening.without_wishes_of(person)))
        return Change(table)


class DealNext(EveningCommand, frozen=True):
    """Deal the next game, without those who are not ready."""

    def apply_to(self, evening: Evening, table: Table, context: Context) -> Change:
        return Start().apply(table, context)


class CancelNext(EveningCommand, frozen=True):
    """Close the next game's lobby, so that another can be chosen."""

    def apply_to(self, evening: Evening, table: Table, context: Context) -> Change:
        require_stage(table, Stage.LOBBY)
        return Stop().apply(table, context)


class EndEvening(EveningCommand, frozen=True):
    """End the evening between two games. Only its host may."""

    def apply_to(self, evening: Evening, table: Table, context: Context) -> Change:
        if evening.ends_at is None:
            raise Refused(Reason.STALE)
        host = company.host_of(table)
        if host is None or host.id != context.actor.person.id:
            raise Refused(Reason.HOST_ONLY)
        return Change(table.with_evening_ended())


class OpenNext(lobby.Seating, frozen=True, kw_only=True):
    """Open the table that follows an ended one, unless another than `instead_of` has been opened meanwhile.

    The evening passes to the new table. If it is over, a new one begins with the same company.
    """

    game: str
    usual_rules: dict[str, RuleValue]
    """The house rules to use if these people have not played the game yet."""
    host_deals: bool
    instead_of: TableId | None

    def apply(self, table: Table, context: Context) -> Change:
        require_stage(table, Stage.OVER, Stage.CLOSED)
        if table.next_table != self.instead_of:
            return Change(table)
        following = self._lobby_after(table, context)
        opened = progress.deal_if_ready(following, replace(context, recent=()))
        evening = table.evening if table.is_evening_over else None
        return Change(replace(table, next_table=following.id, evening=evening), opened=opened)

    def _lobby_after(self, table: Table, context: Context) -> Table:
        chooser, game = context.actor.person, game_named(self.game)
        evening = _carried_on(table, chooser)
        chat = table.chat and Chat(table.chat.id, table.chat.thread, post=table.chat.post)
        house_rules = evening.house_rules.get(game.name, self.usual_rules)
        following = lobby.new_table(game, chooser, chat, house_rules, table.pace, context.now, context.random)

        others = [player for player in company.company_of(table) if player.id != chooser.id]
        everybody = company.in_seat_order([Player(chooser.id, chooser.name), *others], evening)
        everybody = company.with_room_for(everybody, game.seats[-1])
        following = replace(
            following,
            sharing=table.sharing.for_new_evening() if table.is_evening_over else table.sharing,
            evening=evening,
            players=tuple(player for player in everybody if player.is_computer or player.id == chooser.id),
            invited=tuple(player.id for player in everybody if not player.is_computer),
            aided=tuple(player.id for player in everybody if player.id in table.aided),
            chosen_by=chooser.id,
            host_deals=self.host_deals,
        )
        if table.is_evening_over:
            return following
        return replace(following, series=table.evening_id, follows=table.id)


def _carried_on(table: Table, chooser: Person) -> Evening:
    """The evening as the next table gets it. One that is over leaves only its seating and house rules."""
    evening = table.evening or NEW_EVENING
    house_rules = evening.house_rules
    if table.state is not None:
        house_rules = house_rules | {table.game_name: table.house_rules}
    seating = company.seating_after(table)
    if table.is_evening_over:
        return Evening(house_rules=house_rules, seating=seating)
    evening = evening.without_wishes_of(chooser.id)
    return replace(evening, house_rules=house_rules, seating=seating, sitting_out=(), ends_at=None)
