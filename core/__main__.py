"""The `stolik` command. Each subcommand imports what it needs, so that the light ones start fast."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"stolik {version('stolik')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def stolik(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Card games for friends in a Telegram group. With no command, it serves."""
    if context.invoked_subcommand is None:
        serve()


@app.command()
def serve() -> None:
    """Run the bot and the Mini App. With no STOLIK_BOT_TOKEN, run practice tables for a local browser."""
    from core.cli.serve import serve_until_stopped

    raise typer.Exit(serve_until_stopped())


@app.command()
def doctor() -> None:
    """Check the set-up and say what to mend. The server need not be running. Exits with 1 on a failure."""
    from core.cli.doctor import print_findings

    raise typer.Exit(print_findings())


@app.command()
def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A file that does not exist yet.", readable=False)
    ],
) -> None:
    """Copy the SQLite database to a new file. The server may keep running."""
    from core.cli.backup import back_up_to

    raise typer.Exit(back_up_to(file))


@app.command()
def copy_to_postgres(
    address: Annotated[
        str, typer.Argument(metavar="URL", help="An empty database, as postgresql://USER@HOST/NAME.")
    ],
    source: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Another SQLite file than Stolik's own.", readable=False),
    ] = None,
) -> None:
    """Copy the SQLite database to PostgreSQL. The copy is checked. Stop the server first."""
    from core.cli.copy_to_postgres import copy_to_postgres

    raise typer.Exit(copy_to_postgres(address, source))


@app.command()
def change_bot() -> None:
    """Give the database to the bot whose token is set. Its games are kept. Stop the server first."""
    from core.cli.change_bot import change_bot

    raise typer.Exit(change_bot())


@app.command()
def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="Game records.", readable=False)],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each end position as a line of JSON.")
    ] = False,
) -> None:
    """Play game records back. Exits with 1 if a move is refused, and 2 if a record cannot be read."""
    from core.cli.replay import replay_files

    raise typer.Exit(replay_files(files, as_json))


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's name, as in records.")],
    players: Annotated[
        str, typer.Option(metavar="LIST", help="One of easy, normal, hard and random for each seat.")
    ] = "hard,normal",
    games: Annotated[str, typer.Option(metavar="N", help="How many games to play.")] = "1000",
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed plays the same games.")] = "0",
    rules: Annotated[
        list[str] | None, typer.Option(metavar="LIST", help="A preset, or house rules as name=value.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as a line of JSON.")] = False,
) -> None:
    """Play computers against each other. The seats rotate, and each one's share of wins is printed."""
    from core.cli.simulate import simulate_match

    raise typer.Exit(simulate_match(game, players, games, seed, rules or (), as_json))


def main() -> None:
    app(prog_name="stolik")


if __name__ == "__main__":
    main()
