"""Signs the initData that Telegram hands to a Mini App."""

import hmac
import json
from urllib.parse import quote, urlencode


def sign_init_data(
    user: dict | None,
    *,
    token: str,
    auth_date: float,
    start_param: str | None = None,
    allows_write_to_pm: bool = False,
    **extra: str,
) -> str:
    """The query string of `Telegram.WebApp.initData`. With `user=None` it is signed but names nobody."""
    fields = {"auth_date": str(int(auth_date))}
    if user is not None:
        permission = {"allows_write_to_pm": True} if allows_write_to_pm else {}
        text = json.dumps(user | permission, ensure_ascii=False, separators=(",", ":"))
        # Telegram escapes slashes, which trips a checker that serialises the user anew.
        fields["user"] = text.replace("/", "\\/")
    if start_param is not None:
        fields["start_param"] = start_param
    fields |= extra

    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    signed = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    return urlencode(fields | {"hash": hmac.digest(secret, signed.encode(), "sha256").hex()}, quote_via=quote)
