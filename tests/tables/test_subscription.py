"""What a watcher is given of a table."""

from tests.tables.sitting import KABU_TURN, at_position


async def test_it_follows_the_table_and_its_journal(tables):
    sitting = await at_position(tables, KABU_TURN)

    async with tables.watch(sitting.id) as subscription:
        await sitting.play("A draw; A discard")

        assert subscription.table == sitting.table
        assert [entry.record for entry in subscription.recent] == ["", "A draw\n", "A discard\n"]


async def test_subscriptions_are_equal_if_they_are_to_one_table(tables):
    here, there = await at_position(tables, KABU_TURN), await at_position(tables, KABU_TURN)

    async with tables.watch(here.id) as one, tables.watch(here.id) as other, tables.watch(there.id) as third:
        assert one == other != third
        assert len({one, other, third}) == 2
