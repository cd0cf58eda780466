import shutil

import pytest

from core import i18n
from core.i18n import Texts, texts_in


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
