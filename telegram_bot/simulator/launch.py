"""What Telegram tells a Mini App when it is opened."""

import base64
import hashlib
import hmac
import json
from urllib.parse import quote, urlencode, urlsplit

from .calls import Json

_THEME = {
    "bg_color": "#ffffff",
    "secondary_bg_color": "#f4f4f5",
    "text_color": "#000000",
    "hint_color": "#707579",
    "link_color": "#3390ec",
    "button_color": "#3390ec",
    "button_text_color": "#ffffff",
}


def signed(token: str, user: Json, date: int, start_param: str | None) -> str:
    """The launch data. Its `signature` has only the right shape, since Telegram alone has the key for it."""
    user = {key: value for key, value in user.items() if key != "is_bot"}
    fields = {"user": json.dumps(user, ensure_ascii=False, separators=(",", ":")), "auth_date": str(date)}
    if start_param:
        fields["start_param"] = start_param
    signature = hashlib.sha512(repr(fields).encode()).digest()
    fields["signature"] = base64.urlsafe_b64encode(signature).decode().rstrip("=")
    lines = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(secret, lines.encode(), "sha256").hex()}, quote_via=quote)


def launch_url(app: str, data: str, start_param: str = "") -> str:
    url = urlsplit(app)
    query = "&".join(filter(None, (url.query, start_param and f"tgWebAppStartParam={start_param}")))
    fragment = {
        "tgWebAppData": data,
        "tgWebAppVersion": "8.0",
        "tgWebAppPlatform": "weba",
        "tgWebAppThemeParams": json.dumps(_THEME),
    }
    return url._replace(query=query, fragment=urlencode(fragment, quote_via=quote)).geturl()
