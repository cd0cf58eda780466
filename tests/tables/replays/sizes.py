"""How large stored replays are: `python -m tests.tables.replays.sizes`."""

from statistics import median

from core.games import GAMES
from tests.games.playthrough import Computers, Deal, Playthrough
from tests.tables.replays.journals import journal_of, stored


class ClassicDeal(Deal):
    @property
    def house_rules(self):
        return {}


def median_size(game, seats, games):
    """In bytes, of so many games between normal computers."""
    played = (Playthrough(ClassicDeal(game, seats, seed), Computers) for seed in range(games))
    return median(len(stored(game, journal_of(each), each.states[-1])) for each in played)


if __name__ == "__main__":
    for game in GAMES.values():
        print(
            game.name, *(f"{seats} seats: {median_size(game, seats, 9) / 1000:.1f} kB" for seats in (2, 4, 8))
        )
