"""From one game to the next: choosing it, being ready, and being dealt in."""

import asyncio

import pytest

from core.games import GAMES
from core.tables.commands.attendance import Expel, Leave, Stop
from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import AddComputer, Join, SetLevel, SetRule
from core.tables.commands.play import Start
from core.tables.evenings.commands import MOST_WAITING, CancelNext, DealMeIn, DealNext, SitOut
from core.tables.evenings.view import Part, evening_view
from core.tables.people.groups import Groups
from core.tables.reasons import Reason
from core.tables.table import Chat, Pace, Stage
from tests.postgres import on_both_databases
from tests.tables.sitting import GROUP, actor, dealt, in_lobby, person, refusal_of, won_by

MAKAO, OSZUST = GAMES["makao"], GAMES["oszust"]


async def ready(sitting, people):
    for who in people:
        latest = await sitting.ask(who, DealMeIn())
    return latest


async def test_the_cards_are_dealt_when_the_last_one_is_ready_and_everybody_has_their_old_seat(tables):
    over = await won_by("A", tables)

    chosen = await over.choose("C", "kabu")
    assert (await ready(over, "B")).table.stage is Stage.LOBBY
    assert evening_view(await chosen.look()).expected == ("A",)
    following = (await ready(over, "A")).table

    assert (following.id, following.stage, following.game_name) == (chosen.id, Stage.PLAYING, "kabu")
    assert following.names == ("A", "B", "C")


async def test_computers_their_levels_the_pace_and_the_topic_carry_over(tables):
    chat = Chat(GROUP.id, thread=7, below=900, redraws=2, post=5)
    sitting = await in_lobby(tables, OSZUST, "AB", computers=1, pace=Pace.QUICK, chat=chat)
    await sitting.do("A", SetLevel(2, "Bit", "hard"))
    await sitting.do("A", Start())
    await sitting.end_with("A B Bit")

    lobby = (await sitting.choose("B", "makao")).table

    assert [(player.name, player.level) for player in lobby.players] == [("B", "normal"), ("Bit", "hard")]
    assert (lobby.pace, lobby.chat) == (Pace.QUICK, Chat(GROUP.id, thread=7, post=5))


async def test_each_game_has_the_rules_that_these_people_last_used_or_else_the_groups(tables, database):
    groups = Groups(tables, database)
    await groups.set_house_rules(GROUP.id, OSZUST, {"sloppy": True})
    first = await (await dealt(tables, MAKAO, "A", computers=1, house_rules={"mix": True})).end_with("A Bit")

    second = await first.choose("A", "oszust")
    assert second.table.house_rules == {"sloppy": True}
    await second.end_with("A Bit")
    await groups.set_house_rules(GROUP.id, MAKAO, {"jokers": False})

    assert (await second.choose("A", "makao")).table.house_rules == {"mix": True}


async def test_alone_with_computers_there_is_no_lobby_unless_one_asks_for_it(tables):
    first = await won_by("A", tables, people="A", computers=2, chat=None)

    second = await first.choose("A")
    assert (second.table.stage, second.table.version) == (Stage.PLAYING, 1)
    assert (await first.choose("A")).id == second.id
    await second.end_with("A Bit Chip")

    third = await second.choose("A", host_deals=True)
    assert (await third.do("A", SetRule("mix", "on"))).stage is Stage.LOBBY
    assert (await third.do("A", Start())).stage is Stage.PLAYING


@on_both_databases
async def test_different_games_chosen_at_once_in_two_processes_give_one_table(tables, database):
    over = await won_by("A", tables)
    elsewhere = over.on_new_service(database)

    choices = (over.choose("A", "kabu"), elsewhere.choose("B", "oszust"))
    outcomes = await asyncio.gather(*choices, return_exceptions=True)

    (lobby,) = await tables.directory.tables_in(GROUP.id)
    (refusal,) = [each for each in outcomes if isinstance(each, Exception)]
    assert refusal.reason is Reason.OTHER_GAME_CHOSEN
    assert (lobby.game_name, lobby.names) in [("kabu", ("A",)), ("oszust", ("B",))]


@on_both_databases
async def test_the_same_game_chosen_by_all_at_once_and_twice_each_is_dealt_once(tables, database):
    over = await won_by("A", tables)
    sittings = (over, over.on_new_service(database))

    chosen = await asyncio.gather(*(sitting.choose(who) for who in "ABC" for sitting in sittings))

    (table,) = await tables.directory.tables_in(GROUP.id)
    assert {sitting.id for sitting in chosen} == {table.id}
    assert (table.stage, table.names) == (Stage.PLAYING, ("A", "B", "C"))


@pytest.mark.parametrize("dealer", "AB")
async def test_the_host_or_the_chooser_may_deal_without_the_others(tables, dealer):
    over = await (await dealt(tables, MAKAO, "ABCD")).end_with("A B C D")
    await over.choose("B")
    await ready(over, "AC")

    assert await refusal_of(over.ask("C", DealNext())) is Reason.START_LATER
    following = await over.ask(dealer, DealNext())

    assert (following.table.stage, following.table.names) == (Stage.PLAYING, ("A", "B", "C"))
    assert evening_view((await ready(over, "D")).table, person("D").id).part is Part.WAITING


@pytest.mark.parametrize("leaves_first", [True, False])
async def test_nobody_waits_for_somebody_who_has_left(tables, leaves_first):
    over = await won_by("A", tables)
    if leaves_first:
        await over.ask("C", SitOut())
    await over.choose("A")
    await ready(over, "B")

    following = await over.ask("C", SitOut())

    assert (following.table.stage, following.table.names) == (Stage.PLAYING, ("A", "B"))


async def test_somebody_who_has_left_can_change_their_mind(tables):
    over = await won_by("A", tables)
    await over.ask("C", SitOut())
    await over.ask("C", DealMeIn(), chat=None)

    lobby = await over.choose("A")
    await lobby.do("C", Leave())
    await lobby.do("C", Join(), chat=None)

    assert (await ready(over, "B")).table.names == ("A", "B", "C")


async def test_a_seat_that_a_stand_in_finished_is_not_waited_for(tables):
    sitting = await dealt(tables, MAKAO)
    await sitting.do("C", Leave())
    await sitting.close_page("C")
    await sitting.end_with("A B C")

    assert evening_view((await sitting.choose("A")).table).expected == ("B",)


async def test_somebody_who_is_banned_is_not_waited_for(tables):
    lobby = await (await won_by("A", tables)).choose("A")
    await lobby.do("B", Join())

    table = await tables.act(lobby.id, SYSTEM, Expel(person("C").id))

    assert (table.stage, table.names) == (Stage.PLAYING, ("A", "B"))


async def test_a_choice_can_be_cancelled_and_a_late_ready_for_it_counts_for_no_other_game(tables):
    over = await won_by("A", tables)
    cancelled = await over.choose("B", "kabu")
    await ready(over, "C")
    assert await refusal_of(over.ask("C", CancelNext())) is Reason.HOST_ONLY
    await over.ask("B", CancelNext())

    lobby = await over.choose("C", "oszust")

    assert await refusal_of(over.ask("A", DealMeIn(cancelled.id))) is Reason.STALE
    assert (evening_view(lobby.table).expected, lobby.table.evening.games) == (("A", "B"), 1)


async def test_a_game_that_is_stopped_counts_for_nothing_and_the_evening_goes_on(tables):
    first = await won_by("A", tables, people="A", computers=2)
    stopped = await first.choose("A")
    await stopped.do("A", Stop())

    following = (await first.choose("A", "kabu")).table

    assert (following.evening_id, following.evening.games, following.names) == (
        first.id,
        1,
        ("A", "Bit", "Chip"),
    )


async def test_a_member_who_asks_during_a_game_is_dealt_in_next(tables):
    sitting = await dealt(tables, MAKAO, "AB")
    assert await refusal_of(sitting.ask("E", DealMeIn(), chat=None)) is Reason.JOIN_IN_GROUP
    await ready(sitting, "EEF")
    await sitting.ask("F", SitOut())
    await sitting.end_with("A B")
    assert await refusal_of(sitting.choose("E")) is Reason.NOT_SEATED

    await sitting.choose("B")
    following = (await ready(sitting, "A")).table

    assert (following.stage, following.names, following.evening.waiting) == (
        Stage.PLAYING,
        ("A", "B", "E"),
        (),
    )


async def test_a_computer_gives_its_seat_to_a_friend_and_a_ninth_person_waits_for_one(tables):
    sitting = await dealt(tables, OSZUST, "ABCDEFG", computers=1)
    await ready(sitting, "HI")
    await sitting.end_with("A B C D E F G Bit")

    lobby = await sitting.choose("A")
    assert (lobby.table.names, evening_view(lobby.table).waiting) == (("A", "H"), ("I",))
    assert await lobby.refusal("A", AddComputer()) is Reason.TABLE_FULL
    assert await lobby.refusal("J", Join()) is Reason.TABLE_FULL
    await sitting.ask("G", SitOut())

    assert (await ready(sitting, "BCDEF")).table.names == tuple("ABCDEFHI")


async def test_only_so_many_can_wait(tables):
    sitting = await dealt(tables, people="AB")
    await ready(sitting, "CDEFGHIJ"[:MOST_WAITING])

    assert await refusal_of(sitting.ask("K", DealMeIn())) is Reason.TABLE_FULL


async def test_any_table_of_an_evening_leads_to_its_latest_and_whoever_sat_there_may_sit_again(tables):
    first = latest = await won_by("A", tables)
    await first.ask("C", SitOut())
    for _ in range(3):
        await first.choose("A")
        latest = await (await ready(first, "B")).end_with("A B")

    assert (await tables.evenings.latest(first.id, person("Z").id)).id == latest.id
    await latest.ask("C", DealMeIn(), chat=None)
    assert (await first.choose("A")).table.names == ("A", "C")


async def test_there_is_no_next_game_before_the_end_or_after_a_first_table_that_closed(tables):
    sitting = await dealt(tables, people="A", computers=1)
    assert await refusal_of(sitting.choose("A")) is Reason.NOT_FINISHED

    await sitting.do("A", Stop())

    assert await refusal_of(sitting.choose("A")) is Reason.CLOSED
    assert await refusal_of(tables.evenings.act(sitting.id, actor("B"), DealMeIn())) is Reason.EVENING_OVER
