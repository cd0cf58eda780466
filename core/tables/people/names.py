"""Names as they are shown: cleaned of what cannot be seen, and numbered where two are alike."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import count

_LONGEST_NAME = 64
_JOINERS = "\u200c\u200d"
# Letters and symbols that draw nothing, and the selector that marks a suit sign in Stolik's own texts.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufe0e"


def name_among(person_id: str, name: str, names: Mapping[str, str]) -> str:
    """What to call a person among people who go by these names. A number that they have is kept."""
    if re.fullmatch(rf"{re.escape(name)}( [0-9]+)?", names.get(person_id, "")):
        return names[person_id]
    return told_apart([*(taken for other, taken in names.items() if other != person_id), name])[-1]


def told_apart(given: Sequence[str]) -> tuple[str, ...]:
    """The same names, with each namesake after the first numbered."""
    if len(set(given)) == len(given):
        return tuple(given)
    names: list[str] = []
    for name in given:
        numbered = (f"{name} {number}" for number in count(2))
        free = (other for other in numbered if other not in given and other not in names)
        names.append(next(free) if name in names else name)
    return tuple(names)


def told_apart_by_person(given: Mapping[str, str]) -> dict[str, str]:
    """The same names by person, with each namesake after the first numbered."""
    return dict(zip(given, told_apart(list(given.values())), strict=True))


def readable(name: str) -> str:
    """The name without controls and direction overrides, or nothing if none of it would show."""
    kept = (
        sign
        for sign in " ".join(name.split())
        if sign in _JOINERS or (unicodedata.category(sign) not in ("Cc", "Cf", "Cs") and sign not in _BLANKS)
    )
    # A joiner at the edge of a word joins nothing, and would only make two names that look alike differ.
    words = (word.strip(_JOINERS) for word in "".join(kept).split())
    name = " ".join(filter(None, words))[:_LONGEST_NAME].rstrip(" " + _JOINERS)
    return name if any(unicodedata.category(sign)[0] in "LNPS" for sign in name) else ""
