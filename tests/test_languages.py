"""Every language has every text, in good grammar."""

import re
from collections import Counter
from itertools import product

import pytest
from babel import Locale
from fluent.syntax import ast

from core.engine.cards import STANDARD_DECK
from core.i18n import Texts, languages, texts_in
from tests.texts.catalogue import files, messages, selections, variables, wording

TRANSLATIONS = [language for language in languages() if language != "en"]
CYRILLIC = ("be", "ru", "uk")

every_language = pytest.mark.parametrize("language", languages())
every_translation = pytest.mark.parametrize("language", TRANSLATIONS)


def with_number(language, key, name, number):
    return texts_in(language)(key, **dict.fromkeys(variables(language, key), "x") | {name: number})


@pytest.mark.parametrize("russian", ["", "turn = Ход { $misspelt }\n"], ids=["missing", "faulty"])
def test_a_text_that_cannot_be_had_comes_in_english_and_is_logged_once(
    tmp_path, monkeypatch, caplog, russian
):
    for language, source in {
        "en": "turn = Over to { $name }\nyes = Yes\n",
        "ru": f"{russian}yes = Да\n",
    }.items():
        (tmp_path / language).mkdir()
        (tmp_path / language / "all.ftl").write_text(source, encoding="utf-8")
    monkeypatch.setattr("core.i18n.LOCALES", tmp_path)
    texts = Texts("ru", fallback=Texts("en"))

    assert [texts("turn", name="Ann"), texts("turn", name="Bob")] == ["Over to Ann", "Over to Bob"]
    assert texts("yes") == "Да"
    assert caplog.messages == ["The text turn is missing or faulty in the language ru"]


@every_language
def test_the_files_have_no_junk_and_no_key_twice(language):
    entries = [entry for entries in files(language).values() for entry in entries]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []

    assert [key for key, count in Counter(entry.id.name for entry in entries).items() if count > 1] == []


@every_translation
def test_a_translation_has_the_files_and_the_keys_of_english(language):
    def keys(language):
        return {
            (name, entry.id.name)
            for name, entries in files(language).items()
            for entry in entries
            if isinstance(entry, ast.Message)
        }

    assert list(files(language)) == list(files("en"))
    assert keys(language) ^ keys("en") == set()


@every_translation
def test_a_translation_uses_the_variables_of_english(language):
    def differing(key):
        # English has one "you" for any number of people, so it may ignore a count that others need.
        return variables(language, key) - ({"count"} - variables("en", key)) ^ variables("en", key)

    assert {key: differing(key) for key in messages("en") if differing(key)} == {}


@every_translation
def test_a_translation_tells_apart_the_cases_that_english_does(language):
    def cases(language, key):
        named = {(variable, case) for variable, cases in selections(language, key) for case in cases}
        return {(variable, case) for variable, case in named if variable not in ("rank", "suit", "word")}

    lost = {key: cases("en", key) - cases(language, key) for key in messages("en")}

    assert [(key, case) for key in lost for _, case in lost[key] if case not in ("1", "one", "other")] == []


@every_language
def test_every_variant_of_every_text_can_be_formatted(language):
    with_no_fallback = Texts(language)
    for key in messages(language):
        values = {name: {1, 2, 5} for name in variables(language, key)}
        for name, cases in selections(language, key):
            values[name] |= cases
        for chosen in product(*values.values()):
            text = with_no_fallback(key, **dict(zip(values, chosen, strict=True)))

            assert text.strip() == text != "", key
            assert not re.search(r"[{}\n]|  ", text), key


@every_language
def test_a_plural_has_every_form_of_its_language(language):
    forms = set(map(Locale.parse(language, sep="-").plural_form, range(200)))
    incomplete = [
        key
        for key in messages(language)
        for _, cases in selections(language, key)
        if cases & {"one", "few", "many"} and not cases >= forms
    ]

    assert incomplete == []


@every_translation
def test_a_number_that_inflects_english_inflects_a_translation(language):
    def is_inflected(language, key):
        return any("one" in cases for _, cases in selections(language, key))

    def shows_number(key):
        return any("21" in with_number("en", key, name, 21) for name, _ in selections("en", key))

    inflected = [key for key in messages("en") if is_inflected("en", key) and shows_number(key)]

    assert len(inflected) > 10
    assert [key for key in inflected if not is_inflected(language, key)] == []


@pytest.mark.parametrize("language", CYRILLIC)
def test_the_singular_does_not_swallow_twenty_one(language):
    swallowed = [
        key
        for key in messages(language)
        for name, cases in selections(language, key)
        if "one" in cases
        and "25" in with_number(language, key, name, 25)
        and "21" not in with_number(language, key, name, 21)
    ]

    assert swallowed == []


@pytest.mark.parametrize(
    ("language", "key", "expected"),
    [
        ("pl", "makao-tally", "1 karta|2 karty|5 kart|12 kart|21 kart|22 karty"),
        ("ru", "makao-tally", "1 карта|2 карты|5 карт|12 карт|21 карта|22 карты"),
        ("pl", "kabu-tally", "1 punkt|2 punkty|5 punktów|12 punktów|21 punktów|22 punkty"),
        ("ru", "kabu-tally", "1 очко|2 очка|5 очков|12 очков|21 очко|22 очка"),
        ("pl", "evening-wins", "1 wygrana|2 wygrane|5 wygranych|12 wygranych|21 wygranych|22 wygrane"),
        ("ru", "evening-wins", "1 победа|2 победы|5 побед|12 побед|21 победа|22 победы"),
        ("uk", "makao-tally", "1 карта|2 карти|5 карт|12 карт|21 карта|22 карти"),
        ("be", "makao-tally", "1 карта|2 карты|5 карт|12 карт|21 карта|22 карты"),
        ("uk", "kabu-tally", "1 очко|2 очки|5 очок|12 очок|21 очко|22 очки"),
        ("be", "kabu-tally", "1 ачко|2 ачкі|5 ачкоў|12 ачкоў|21 ачко|22 ачкі"),
        ("uk", "evening-games", "1 гра|2 гри|5 ігор|12 ігор|21 гра|22 гри"),
        (
            "be",
            "oszust-moves-left",
            "Яшчэ 1 ход|Яшчэ 2 хады|Яшчэ 5 хадоў|Яшчэ 12 хадоў|Яшчэ 21 ход|Яшчэ 22 хады",
        ),
        (
            "pl",
            "makao-event-penalty",
            "Ola pobiera kartę karną.|Ola pobiera 2 karty karne.|Ola pobiera 5 kart karnych.|"
            "Ola pobiera 12 kart karnych.|Ola pobiera 21 kart karnych.|Ola pobiera 22 karty karne.",
        ),
        (
            "ru",
            "makao-event-penalty",
            "Ola берёт штрафную карту.|Ola берёт 2 штрафные карты.|Ola берёт 5 штрафных карт.|"
            "Ola берёт 12 штрафных карт.|Ola берёт 21 штрафную карту.|Ola берёт 22 штрафные карты.",
        ),
    ],
)
def test_plurals(language, key, expected):
    said = [texts_in(language)(key, count=count, name="Ola") for count in (1, 2, 5, 12, 21, 22)]

    assert said == expected.split("|")


@pytest.mark.parametrize(
    ("language", "expected"), [("pl", "-2 punkty"), ("ru", "-2 очка"), ("uk", "-2 очки"), ("be", "-2 ачкі")]
)
def test_a_score_below_zero_has_its_plural(language, expected):
    assert texts_in(language)("kabu-tally", count=-2) == expected


@pytest.mark.parametrize(
    ("key", "facts", "expected"),
    [
        (
            "card-name",
            {"rank": "7", "suit": "h"},
            ("7 of hearts", "siódemka kier", "семёрка червей", "чирвова сімка", "чырвовая сямёрка"),
        ),
        (
            "card-name",
            {"rank": "K", "suit": "d"},
            ("king of diamonds", "król karo", "король бубен", "бубновий король", "званковы кароль"),
        ),
        ("makao-live-rank", {"rank": "7"}, ("Sevens", "Siódemki", "Семёрки", "Сімки", "Сямёркі")),
        ("makao-live-rank", {"rank": "T"}, ("Tens", "Dziesiątki", "Десятки", "Десятки", "Дзясяткі")),
        (
            "makao-refused-rank-asked",
            {"rank": "5"},
            (
                "The jack asks for 5s.",
                "Walet żąda piątek.",
                "Валет заказывает пятёрки.",
                "Валет замовляє п’ятірки.",
                "Валет замаўляе пяцёркі.",
            ),
        ),
        (
            "makao-refused-answer-mix",
            {"rank": "3", "other": "2", "suit": "c", "count": 6},
            (
                "Answer with a 3 or the 2 of clubs, or draw 6.",
                "Odpowiedz dowolną trójką lub dwójką trefl albo pobierz 6.",
                "Ответьте любой тройкой или двойкой треф либо возьмите 6.",
                "Відбийтеся будь-якою трійкою чи хрестовою двійкою або візьміть 6.",
                "Адкажыце любой тройкай ці крыжовай двойкай або вазьміце 6.",
            ),
        ),
    ],
)
def test_ranks_and_suits_take_the_case_of_their_sentence(key, facts, expected):
    assert tuple(texts_in(language)(key, **facts) for language in ("en", "pl", "ru", "uk", "be")) == expected


@every_language
def test_every_card_has_a_name_of_its_own(language):
    names = {texts_in(language)("card-name", rank=rank, suit=suit) for rank, suit in STANDARD_DECK}

    assert len(names) == 52


@every_translation
@pytest.mark.parametrize("polish", ["MAKAO", "PO MAKALE STOP"])
def test_the_calls_stay_polish(language, polish):
    called = [key for key in messages("en") if polish in wording("en", key)]

    assert called
    assert [key for key in called if polish not in wording(language, key)] == []


@every_translation
def test_podklad_stays_polish(language):
    named = [key for key in messages("en") if "podkład" in wording("en", key).lower()]

    assert named
    assert [key for key in named if "podkład" not in wording(language, key).lower()] == []


@every_language
@pytest.mark.parametrize(
    ("prefix", "longest"),
    [("bot-short-description", 120), ("bot-description", 512), ("bot-command-", 256), ("refused-", 200)],
)
def test_the_profile_and_a_buttons_notice_keep_to_telegrams_limits(language, prefix, longest):
    keys = [key for key in messages(language) if key.startswith(prefix)]
    said = [texts_in(language)(key, **dict.fromkeys(variables(language, key), "x" * 40)) for key in keys]

    assert said
    assert [text for text in said if len(text) > longest] == []
