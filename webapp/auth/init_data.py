"""Checking the signed `initData` that Telegram hands to a Mini App.

aiogram has a check of its own, but it knows no expiry, accepts repeated keys and drops blank values.
"""

import hmac
import re
from enum import StrEnum
from urllib.parse import parse_qsl

import msgspec

from core.engine.errors import Refused

# initData stays the same for as long as the app is open, so it has to outlast a long evening.
LONGEST_AGE = 24 * 3600


class Denial(StrEnum):
    """Why credentials are refused."""

    NOT_SIGNED_IN = "not-signed-in"
    SIGN_IN_EXPIRED = "sign-in-expired"


class User(msgspec.Struct, frozen=True):
    """The fields of Telegram's `WebAppUser` that Stolik reads, and the chat that they opened the app from."""

    id: int
    first_name: str = ""
    username: str | None = None
    language_code: str | None = None
    allows_write_to_pm: bool = False
    chat_instance: str | None = None


def signed_user(init_data: str, token: str, now: float) -> User:
    """The user that Telegram vouches for. Raises `Refused`."""
    try:
        fields = _signed_fields(init_data, token)
        user, signed_at = msgspec.json.decode(fields["user"], type=User), int(fields["auth_date"])
    except (ValueError, KeyError, msgspec.DecodeError):
        raise Refused(Denial.NOT_SIGNED_IN) from None
    if signed_at < now - LONGEST_AGE:
        raise Refused(Denial.SIGN_IN_EXPIRED)
    return msgspec.structs.replace(user, chat_instance=fields.get("chat_instance"))


def _signed_fields(init_data: str, token: str) -> dict[str, str]:
    pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, errors="strict")
    fields = dict(pairs)
    claimed = fields.pop("hash")
    if len(fields) + 1 != len(pairs) or not re.fullmatch("[0-9a-f]{64}", claimed):
        raise ValueError("a key is repeated, or the hash is malformed")
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    text = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    if not hmac.compare_digest(hmac.digest(secret, text.encode(), "sha256").hex(), claimed):
        raise ValueError("the signature is wrong")
    return fields
