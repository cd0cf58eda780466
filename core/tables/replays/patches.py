"""The difference between two JSON values, in a form that is short for a position after one move.

| a patch that is | does |
|---|---|
| `{"turn": PATCH}`, `{"2": PATCH}` | Patches some fields of an object, or some items of an array. |
| `[START, COUNT, ITEM…]` | Puts the items in place of so many of an array's: with -1, of its last. |
| `{"=": VALUE}` | Replaces the value. |
| anything else | Replaces the value with itself. |

Drawing a card is `[0, 1]` and laying one is `[-1, 0, "5h"]` at any size of stack, which compresses well.
"""

from typing import Any

_WHOLE = "="
_AT_THE_END = -1
_ARRAYS = (list, tuple)
_CONTAINERS = (dict, *_ARRAYS)


def difference(old: Any, new: Any) -> Any:
    """The patch that turns one value into the other."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys() and _WHOLE not in new:
        return {key: difference(old[key], value) for key, value in new.items() if old[key] != value}
    if isinstance(old, _ARRAYS) and isinstance(new, _ARRAYS):
        if len(old) == len(new) and all(isinstance(item, _CONTAINERS) for item in new):
            return {str(at): difference(old[at], item) for at, item in enumerate(new) if old[at] != item}
        return _splice(old, new)
    return {_WHOLE: new} if isinstance(new, _CONTAINERS) else new


def patched(old: Any, patch: Any) -> Any:
    """The value after the patch. It shares with the old one whatever has not changed."""
    if isinstance(patch, list):
        start, count, *items = patch
        start = len(old) - count if start == _AT_THE_END else start
        return [*old[:start], *items, *old[start + count :]]
    if not isinstance(patch, dict):
        return patch
    if _WHOLE in patch:
        return patch[_WHOLE]
    if isinstance(old, dict):
        return old | {key: patched(old[key], part) for key, part in patch.items()}
    return [patched(item, patch[str(at)]) if str(at) in patch else item for at, item in enumerate(old)]


def _splice(old: Any, new: Any) -> list[Any]:
    shorter = min(len(old), len(new))
    head = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    tail = next((at for at in range(shorter - head) if old[-1 - at] != new[-1 - at]), shorter - head)
    start = head if tail or not head else _AT_THE_END
    return [start, len(old) - head - tail, *new[head : len(new) - tail]]
