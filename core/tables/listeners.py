"""Keeping track of who listens for what."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

Key = TypeVar("Key")
News = TypeVar("News")


class Listeners(Generic[Key, News]):
    """The listeners under each key, such as a table's or a person's id. They must not block."""

    def __init__(self) -> None:
        self._by_key: dict[Key, list[Callable[[News], None]]] = {}

    @contextmanager
    def listen(self, key: Key, listener: Callable[[News], None]) -> Iterator[None]:
        """Have the listener called with whatever is told under this key."""
        listeners = self._by_key.setdefault(key, [])
        listeners.append(listener)
        try:
            yield
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._by_key[key]

    def tell(self, key: Key, news: News) -> None:
        """Call each of this key's listeners."""
        for listener in self._by_key.get(key, ()):
            listener(news)
