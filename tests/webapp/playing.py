"""Whole games at a real table, by random players who like to get on with it. Use a `HurriedClock`."""

from core.tables.commands import lobby, play
from core.tables.table import Stage

_LIKING = {"play": 20, "check": 6, "kabu": 0.4, "throw": 0.3}
_OUT_OF_TURN = 0.2


def any_house_rules(game, random):
    return {name: random.choice(rule.values) for name, rule in game.house_rules.all.items()}


async def deal(site, game, users, random, aided=(), **house_rules):
    table = await site.lobby(game.name, users, house_rules=any_house_rules(game, random) | house_rules)
    for seat in aided:
        await site.tables.act(table.id, users[0].actor, lobby.GiveAid(seat, users[seat].name, given=True))
    return await site.tables.act(table.id, users[0].actor, play.Start())


def choose(table, random):
    """A seat and its move, or `None` to let the game's timer run out."""
    game, awaited = table.game, table.game.waiting_on(table.state)
    anybody = [random.randrange(len(table.players))] if random.random() < _OUT_OF_TURN else []
    for seat in (*anybody, *random.sample(awaited, len(awaited))):
        if offers := game.offers(game.view(table.state, seat)):
            (offer,) = random.choices(offers, [_LIKING.get(offer.verb, 1) for offer in offers])
            return seat, offer.any_move(random)
    return None


async def step(site, table, users, random):
    choice = choose(table, random)
    return await (site.move(table, users[choice[0]], choice[1]) if choice else site.time_out(table))


async def play_out(site, table, users, random):
    while table.stage is Stage.PLAYING:
        table = await step(site, table, users, random)
    return table
