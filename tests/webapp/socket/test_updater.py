"""A fault in drawing one page stays on that page."""

import shutil

import pytest

from core import i18n
from core.i18n import Texts, texts_in
from tests.webapp.positions import OSZUST
from tests.webapp.site import User
from webapp.screens.table import TableScreen
from webapp.socket import updater

WATCHER = User(99, "Olek", "ru")


async def test_the_table_plays_on_and_the_page_mends_itself(site, monkeypatch, caplog):
    render, failures = TableScreen.render, []

    async def faulty_for_the_watcher(screen, viewer, afresh):
        if viewer.language == WATCHER.language and len(failures) < 4:
            failures.append(ValueError())
            raise failures[-1]
        return await render(screen, viewer, afresh)

    monkeypatch.setattr(TableScreen, "render", faulty_for_the_watcher)
    monkeypatch.setattr(updater, "RETRY_AFTER", 0.2)
    table, users = await site.set_out(OSZUST)

    async with site.page(users[0], table.id) as player, site.page(WATCHER, table.id) as watcher:
        assert texts_in("ru")("page-fault") in watcher.received[1]
        assert "refusal" not in await player.move("play 9c")
        await watcher.until(lambda: watcher.seen == table.journal_length + 1)

    assert texts_in("ru")("page-fault") not in watcher.html
    assert caplog.text.count("could not be drawn") == 1
    caplog.clear()


@pytest.mark.parametrize("line", ["", "watching = { $nobody }"], ids=["missing", "faulty"])
def test_a_bad_text_is_given_in_english_and_logged_once(tmp_path, monkeypatch, caplog, line):
    english = texts_in("en")
    page = shutil.copytree(i18n.LOCALES / "ru", tmp_path / "ru") / "page.ftl"
    lines = page.read_text("utf-8").splitlines()
    page.write_text("\n".join(line if each.startswith("watching =") else each for each in lines), "utf-8")
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    russian = Texts("ru", english)

    assert russian("watching") == russian("watching", count=1) == english("watching")
    assert russian("close") == "Закрыть"
    assert caplog.text.count("watching") == 1
    caplog.clear()
