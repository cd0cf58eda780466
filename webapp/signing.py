"""Keyed hashes, by which an address or a page names something that nobody can guess or forge."""

import hmac


def keyed_hash(secret: bytes, text: str, digits: int) -> str:
    """The first hexadecimal digits of the text's HMAC-SHA256. Links that have been given out rest on it."""
    return hmac.digest(secret, text.encode(), "sha256").hex()[:digits]
