"""The suite for all games at length: `python -m tests.games.soak --games 1000 --game kabu`."""

import argparse
import secrets
import statistics
from collections import Counter

from core.games import GAMES
from tests.games.checks import CHECKS
from tests.games.playthrough import Computers, Deal, Playthrough, RandomPlayers
from tests.tables.replays.journals import check_replay

SOAK_CHECKS = (*CHECKS, check_replay)


def soak(game, seeds):
    lengths = {RandomPlayers: [], Computers: []}
    kinds = Counter()
    for seed in seeds:
        # The seed alone picks the table, so that a failure can be run again by itself.
        deal = Deal(game, game.seats[seed // 4 % len(game.seats)], seed)
        players = RandomPlayers if seed % 4 else Computers
        try:
            played = Playthrough(deal, players)
            for check in SOAK_CHECKS:
                check(played)
        except Exception as error:
            error.add_note(f"To see it again: --game {game.name} --games 1 --seed {seed}")
            raise
        lengths[players].append(len(played.steps))
        kinds.update(event.kind for event in played.events)

    print(f"{game.name}: {len(seeds)} games passed {len(SOAK_CHECKS)} checks each")
    for players, moves in lengths.items():
        if moves:
            spread = f"shortest {min(moves)}, median {statistics.median_low(moves)}, longest {max(moves)}"
            print(f"  {players.__name__}: {len(moves)} games, {sum(moves)} moves ({spread})")
    print("  events:", ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()), flush=True)


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.games.soak", description=__doc__)
    parser.add_argument("--games", type=int, required=True, help="how many of each game to play")
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="of the first game")
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    print(f"seed {options.seed}", flush=True)
    for name in [options.game] if options.game else GAMES:
        soak(GAMES[name], range(options.seed, options.seed + options.games))


if __name__ == "__main__":
    main()
