"""What the fuzz tests have in common. They are derandomized, so a failure is the same on every machine."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from core.engine.cards import STANDARD_DECK


def examples(count):
    return settings(
        max_examples=count,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


ODD_WORDS = (
    "",
    "-1",
    "0",
    "99",
    "²",
    "٣",
    "9" * 30,
    "\x00",
    "ß",
    "İ",
    "{$x}",
    "<b>",
    "__class__",
    "%s",
    "None",
)
words = st.sampled_from(ODD_WORDS) | st.text(max_size=8)
numbers = st.integers(-2, 9) | st.sampled_from([2**31, 2**63, -(2**63) - 1, 10**30]) | st.integers()
json_values = st.recursive(
    st.none() | st.booleans() | numbers | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=4,
)

_VERBS = (
    "play check draw pass makao catch peek ready keep take discard look swap done kabu throw timeout shuffle"
)
_PARTS = "X as ask makao crooked A B Z A1 B1 A0 A9 Z1 A² A٣ A-1 1 2 5 s T 10 5h 9c 7h 2d"
moves = st.builds(
    lambda verb, rest: " ".join([verb, *rest]),
    st.sampled_from(_VERBS.split()),
    st.lists(st.sampled_from(_PARTS.split()) | st.sampled_from(STANDARD_DECK) | words, max_size=3),
)
