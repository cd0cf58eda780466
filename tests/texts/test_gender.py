"""No sentence needs to know a player's gender, which Telegram does not say."""

import re

import pytest

from tests.texts.catalogue import messages, wording

# The singular of the past tense and of the conditional, and the adjectives that one would say of a player.
GENDERED = {
    "pl": r"\w+ła?(?:by[mś]?)?|\w+ł(?:em|am|eś|aś)|gotow[ya]|gotów|najmłodsz[ya]|powinieneś|powinnaś",
    "ru": r"\w+[аеёиоуыя]л(?:а|ся|ась)?|готова?|сама?|первы[йм]|первой|соглас(?:ен|на)",
    "uk": r"[\w’]+(?:[аиоуя]в|вся|[аиіуя]ла|лася|[гш]ла|міг|тів|мів)|с[іи]в|сіла"
    r"|готов(?:ий|а)|сам|перш(?:ий|им)|згод(?:ен|на)",
    "be": r"[\w’]+(?:[аеіуыя](?:ў|ўся|ла|лася)|шоў|мог|[гш]ла)"
    r"|гатов(?:ы|ая)|сама?|перш(?:ы|ым)|згодн(?:ы|ая)",
}
# Words of that shape that are no such form, and phrases whose subject is not a player.
HARMLESS = {
    "pl": r"działa|(?:gra|pauza) \w+|została jedna karta|która już zadziałała|najmłodsza osoba",
    "ru": r"стола?|правила?|сначала|игра \w+|с первой",
    "uk": r"правила|сила|відрив|подив|запізніла|(?:хрест|бубн|чирв|пік)ов",
    "be": r"стала|сіла|адрыў|атрымалася|змянілася|перамог"
    r"|(?:раўнд|адміністратар|месц|гульн|тыдн|ўдзельнік|лік|пачаткоўц|падман|вокн|націсканн)[ая]ў",
}


def gendered_words(text, language):
    rest = re.sub(rf"\b(?:{HARMLESS[language]})\b", "", text.lower())
    return [word for word in re.findall(r"[\w’]+", rest) if re.fullmatch(GENDERED[language], word)]


@pytest.mark.parametrize("language", GENDERED)
def test_no_sentence_needs_a_players_gender(language):
    found = {key: gendered_words(wording(language, key), language) for key in messages(language)}

    assert {key: words for key, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("pl", "Ola wygrała, a Jan wziął stos.", ["wygrała", "wziął"]),
        ("pl", "Już pobrałeś. Jesteś gotowa?", ["pobrałeś", "gotowa"]),
        ("ru", "Оля взяла карту, а Ян попался и вышел.", ["взяла", "попался", "вышел"]),
        ("uk", "Оля взяла карту, а Ян попався, вийшов і переміг.", ["взяла", "попався", "вийшов", "переміг"]),
        (
            "be",
            "Воля ўзяла карту, Ян папаўся, выйшаў і дапамог.",
            ["ўзяла", "папаўся", "выйшаў", "дапамог"],
        ),
    ],
)
def test_the_guard_knows_a_gendered_word(language, text, words):
    assert gendered_words(text, language) == words
