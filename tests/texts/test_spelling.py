"""Three languages share an alphabet, and each keeps to its own letters and spelling."""

import re

import pytest
from fluent.syntax import ast

from tests.texts.catalogue import messages, parts

APOSTROPHE = r"\w['ʼ]\w"
TWO_ALPHABETS = r"[a-z][Ѐ-ӿ]|[Ѐ-ӿ][a-z]"
MISSPELT = {
    "ru": r"[іїєґў]",
    "uk": r"[ыэъёў]",
    # After a vowel у is short, and after a consonant or a stop it is not. Soft д and т are written дз and ц.
    "be": r"[ищъїєґ]|[аеёіоуыэюя]»? у|(?:[^аеёіоуыэюя»\s]|^) ?ў|[дт][еёіюяь]|[жчшр][еёіюяь]",
}


def misspelt(text, language):
    return re.findall(f"{MISSPELT[language]}|{APOSTROPHE}|{TWO_ALPHABETS}", text.lower())


@pytest.mark.parametrize("language", MISSPELT)
def test_a_language_keeps_to_its_own_spelling(language):
    found = [
        (key, fault)
        for key in messages(language)
        for text in parts(language, key, ast.TextElement)
        for fault in misspelt(text.value, language)
    ]

    assert found == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("uk", "Вы за столом"),
        ("uk", "п'ять"),
        ("uk", "стiл"),
        ("be", "Вы узялі"),
        ("be", "Ён ўжо тут"),
        ("be", "Так, ўсё"),
        ("be", "Вазьміте"),
        ("be", "карты и фішкі"),
        ("ru", "Ваші карты"),
    ],
)
def test_the_guard_knows_a_misspelling(language, text):
    assert misspelt(text, language)
