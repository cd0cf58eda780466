"""Which language a code leads to."""

import pytest

from core.i18n import language_for, languages, read_code, texts_in
from core.storage import schema
from tests.texts.regional import added_languages


@pytest.mark.parametrize(
    ("code", "language"),
    [
        ("pl", "pl"),
        ("pl-PL", "pl"),
        ("RU", "ru"),
        ("en-GB", "en"),
        ("uk_UA", "uk"),
        ("be-tarask", "be"),
        ("uk-UA,uk;q=0.9,ru;q=0.8", "uk"),
        ("de", "en"),
        ("", "en"),
        ("*", "en"),
        (None, "en"),
    ],
)
def test_a_player_gets_their_language_or_else_english(code, language):
    assert language_for(code) == language


@pytest.mark.parametrize("code", ["kk", "ky", "uz-Cyrl", "bg", "rue", "rup", "tt-RU", "ka,ru;q=0.9", "rus1"])
def test_no_other_language_leads_to_russian(code):
    assert language_for(code) == "en"


@pytest.mark.parametrize(
    ("folders", "chosen"),
    [
        (["pt-BR"], {"pt-br": "pt-BR", "pt_BR": "pt-BR", "pt": "pt-BR", "pt-pt": "pt-BR", "es-br": "en"}),
        (["pt", "pt-BR"], {"pt-br": "pt-BR", "pt": "pt", "pt-pt": "pt"}),
        (["pt-BR", "pt-PT"], {"pt-pt": "pt-PT", "pt-br": "pt-BR", "pt-ao": "pt-BR"}),
        (["zh-Hans", "zh-Hant"], {"zh-hant": "zh-Hant", "zh-Hant-TW": "zh-Hant", "zh": "zh-Hans"}),
        (["es", "es-419"], {"es-419": "es-419", "es-es": "es"}),
    ],
)
def test_a_code_gets_its_region_or_else_its_language_or_else_another_region(tmp_path, folders, chosen):
    with added_languages(tmp_path, *folders):
        assert {code: language_for(code) for code in chosen} == chosen


def test_a_region_has_its_own_plurals(tmp_path):
    with added_languages(tmp_path, "pt-BR", "pt-PT"):
        nothing = [texts_in(language)("kabu-tally", count=0) for language in ("pt-BR", "pt-PT")]

    assert nothing == ["0 point", "0 points"]


@pytest.mark.parametrize("language", languages())
def test_a_folder_is_named_by_a_code(language):
    assert read_code(language) == language.lower()


def test_the_longest_code_fits_every_column():
    longest = read_code("yue-Hant-419-x-private")
    columns = [
        each
        for table in schema.metadata.tables.values()
        for each in table.c
        if each.name.endswith("language")
    ]

    assert longest == "yue-hant-419"
    assert min(column.type.length for column in columns) >= len(longest)
