"""Rendering table talk: the tray, and a remark in its reader's language."""

from functools import lru_cache

from core.engine.game import AnyGame
from core.engine.talk import FACES
from core.i18n import Texts, isolated, texts_in
from core.tables.people.identity import PersonId
from core.tables.talk.remark import Remark
from webapp.protocol import Said
from webapp.render.environment import CACHE_SIZE, macros
from webapp.render.filters import short
from webapp.signing import keyed_hash

Speakers = tuple[tuple[PersonId, str], ...]
"""People and computers, each with the name to show."""


@lru_cache(CACHE_SIZE)
def tray(game: AnyGame, speakers: Speakers, reader: PersonId, language: str, secret: bytes) -> str:
    """The sheet with a game's faces and phrases, and a switch to mute each speaker but the reader."""
    texts = texts_in(language)
    labels = {saying: _words(saying, game, texts) for saying in game.talk.sayings}
    keyed = [(_key_of(speaker, secret), name) for speaker, name in speakers if speaker != reader]
    return str(macros(language, "talk.html").tray(FACES, game.talk.phrases, labels, keyed)).strip()


def said(remark: Remark, game: AnyGame, reader: PersonId | None, language: str, secret: bytes) -> Said:
    """A remark as one person reads it."""
    texts = texts_in(language)
    return Said(
        speaker=_key_of(remark.speaker, secret),
        name=spectators_name(remark.name, language) if remark.seat is None else isolated(remark.name),
        text=_words(remark.saying, game, texts),
        face=FACES.get(remark.saying),
        seat=remark.seat,
        is_own=remark.speaker == reader,
    )


def spectators_name(name: str, language: str) -> str:
    """A name with a mark that keeps a spectator from passing for a player."""
    return texts_in(language)("talk-spectator", name=short(name))


def _words(saying: str, game: AnyGame, texts: Texts) -> str:
    own = f"{game.name}-say-{saying}"
    return texts(own if own in texts else f"say-{saying}")


def _key_of(speaker: PersonId, secret: bytes) -> str:
    """The key by which a speaker is muted. It is the same at every table, and hides their id."""
    return keyed_hash(secret, f"speaker {speaker}", 12)
