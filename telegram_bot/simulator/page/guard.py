"""The page has no login, so other sites open in the same browser must not reach it."""

from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "frame-src http://127.0.0.1:*",  # The bot serves its Mini App on a port of its own.
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


@web.middleware
async def refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    own_origin = f"{request.scheme}://{request.host}"
    # A GET from another site carries no Origin. Allow it only for the page itself, so that links work.
    from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if (
        not _is_own_host(request)
        or request.headers.get("Origin", own_origin) != own_origin
        or (from_elsewhere and request.path != "/")
    ):
        raise web.HTTPForbidden(text="Open the demo at localhost or at its IP address.")
    return await handler(request)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _is_own_host(request: web.Request) -> bool:
    """Against DNS rebinding: any domain can point here, so allow only `localhost` and IP addresses."""
    try:
        return request.url.host == "localhost" or bool(ip_address(request.url.host or ""))
    except ValueError:
        return False
