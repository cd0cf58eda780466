"""Each target leads to its screen."""

import pytest

from core.games import GAMES
from core.i18n import texts_in
from tests.webapp.site import Site, friends

(ANIA,) = friends(1)
english = texts_in("en")


@pytest.mark.parametrize("game", GAMES)
async def test_a_help_target_shows_that_games_rules(site: Site, game: str) -> None:
    async with site.page(ANIA, f"help-{game}") as page:
        assert english("help-for", game=english(game)) in page.zones["screen"]


@pytest.mark.parametrize("target", ["help-chess", "help-", "kabu", "home/"])
async def test_any_other_word_is_taken_for_a_table_that_is_not_there(site: Site, target: str) -> None:
    async with site.page(ANIA, target) as page:
        assert english("refused-no-such-table") in page.zones["screen"]


@pytest.mark.parametrize("target", ["home", "help-kabu", "nowhere"])
@pytest.mark.parametrize("command", ["Join", "DealMeIn"])
async def test_a_screen_with_no_table_refuses_table_commands(site: Site, target: str, command: str) -> None:
    async with site.page(ANIA, target) as page:
        assert (await page.ask(command))["refusal"] == english("refused-no-such-table")
