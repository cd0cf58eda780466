"""Message text, and Telegram's small dialect of HTML."""

import re
from dataclasses import dataclass, field, replace

from tests.telegram.errors import ApiError, bug

KINDS = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

CHARACTER = re.compile(r"&(?:#([0-9]{1,7})|#x([0-9a-fA-F]{1,6})|(lt|gt|amp|quot)(?![a-zA-Z]));?")
TAG_NAME = re.compile(r"<(/?)([^\s>]*)", re.ASCII)
ATTRIBUTE = re.compile(r"""\s*([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""", re.ASCII)
TAG_END = re.compile(r"\s*>", re.ASCII)
MENTION = re.compile(r"tg://user\?id=([0-9]+)")
BLANKS = " \t\r\n"


@dataclass(frozen=True)
class Entity:
    """A formatted stretch of text, measured in UTF-16 units."""

    kind: str
    offset: int
    length: int
    url: str | None = None
    user_id: int | None = None
    attributes: frozenset[tuple[str, str]] = frozenset()


@dataclass(frozen=True)
class Text:
    """Two texts are equal when they look the same, however they were written."""

    plain: str
    entities: tuple[Entity, ...] = ()
    source: str = field(default="", compare=False)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def literal(source: str) -> Text:
    return Text(source.strip(BLANKS), source=source)


def parse_html(source: str) -> Text:
    plain, position = "", 0
    unclosed: list[tuple[str, Entity]] = []
    entities = []
    while tag := TAG_NAME.search(source, position):
        plain += _unescape(source[position : tag.start()])
        where = f"at byte offset {len(source[: tag.start()].encode())}"
        name = tag[2].lower()
        if tag[1]:
            position = _tag_end(source, tag.end(), f"Unclosed end tag {where}")
            entity = _close(unclosed, name, where)
            entities.append(replace(entity, length=utf16_length(plain) - entity.offset))
        else:
            if name not in KINDS and tag.end() < len(source):
                raise _unparsable(f'Unsupported start tag "{name}" {where}')
            attributes, position = _attributes(source, tag.end())
            position = _tag_end(source, position, f"Unclosed start tag {where}")
            unclosed.append((name, _open(name, attributes, utf16_length(plain), where)))
    if unclosed:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{unclosed[-1][0]}"')
    return _trimmed(plain + _unescape(source[position:]), entities, source)


def _unescape(text: str) -> str:
    """Telegram knows four names; any other, such as `&nbsp;`, is shown as it was typed."""

    def character(match: re.Match) -> str:
        if match[3]:
            return NAMED_CHARACTERS[match[3]]
        code = int(match[1]) if match[1] else int(match[2], 16)
        return chr(code) if 0 < code < 0xD800 or 0xDFFF < code < 0x10FFFF else match[0]

    return CHARACTER.sub(character, text)


def _attributes(source: str, position: int) -> tuple[dict[str, str], int]:
    attributes = {}
    while match := ATTRIBUTE.match(source, position):
        attributes[match[1].lower()] = _unescape(match[2] or match[3] or match[4] or "")
        position = match.end()
    return attributes, position


def _tag_end(source: str, position: int, complaint: str) -> int:
    if end := TAG_END.match(source, position):
        return end.end()
    raise _unparsable(complaint)


def _open(name: str, attributes: dict[str, str], offset: int, where: str) -> Entity:
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {where}')
    if name in {"tg-emoji", "tg-time"}:
        return Entity(KINDS[name], offset, 0, attributes=frozenset(attributes.items()))
    url = attributes.get("href") if name == "a" else None
    if url and (mention := MENTION.fullmatch(url)):
        return Entity("text_mention", offset, 0, user_id=int(mention[1]))
    return Entity(KINDS[name], offset, 0, url=url)


def _close(unclosed: list[tuple[str, Entity]], name: str, where: str) -> Entity:
    if not unclosed:
        raise _unparsable(f"Unexpected end tag {where}")
    expected, entity = unclosed.pop()
    if name and name != expected:
        raise _unparsable(f'Unmatched end tag {where}, expected "</{expected}>", found "</{name}>"')
    return entity


def _trimmed(plain: str, entities: list[Entity], source: str) -> Text:
    """Blanks at either end are dropped, and with them any entity left covering nothing."""
    shift = len(plain) - len(plain.lstrip(BLANKS))
    plain = plain.strip(BLANKS)
    kept = []
    for entity in sorted(entities, key=lambda entity: (entity.offset, -entity.length, entity.kind)):
        start = max(entity.offset - shift, 0)
        end = min(entity.offset + entity.length - shift, utf16_length(plain))
        if end > start:
            kept.append(replace(entity, offset=start, length=end - start))
    return Text(plain, tuple(kept), source)


def _unparsable(reason: str) -> ApiError:
    return bug(f"can't parse entities: {reason}")
