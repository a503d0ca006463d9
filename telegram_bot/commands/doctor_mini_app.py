"""`unobaz doctor`'s visits to the public address. It goes as a player does, and not through PROXY_URL."""

import asyncio
import re
from urllib.parse import urljoin

import aiohttp

_TIMEOUT = aiohttp.ClientTimeout(total=10)
_MAX_ANSWER = 256 * 1024  # bytes; whatever else lives on the origin may answer with any amount

# How a worker answers on each private path, by status. A site that answers every path doesn't match.
_OWN_ANSWERS = {
    "/metrics": {200: rb"(?m)^# TYPE unobaz_"},
    "/healthz": {200: rb"\Aok\n\Z", 503: rb"\A(the store takes no writes|[^<\n]*Telegram)"},
}


async def find_fault(url: str) -> str | None:
    async with aiohttp.ClientSession(timeout=_TIMEOUT) as session:
        try:
            async with session.get(url, allow_redirects=False) as response:
                if response.status != 200:
                    return (
                        f"{url} answers {response.status}. Give every worker this MINI_APP_URL, and have "
                        "your HTTPS proxy pass on its path unchanged. With Docker Compose the path is /app/."
                    )
            async with session.ws_connect(f"{url}stream"):
                return None
        except aiohttp.WSServerHandshakeError as error:
            return f"{url}stream answers {error.status}. Have your HTTPS proxy pass on WebSockets."
        except (aiohttp.ClientError, TimeoutError) as error:
            return (
                f"{url} doesn't answer ({str(error) or 'timed out'}). Check that the bot runs, that "
                "the address leads to HOST:PORT through DNS and the firewall, and its certificate."
            )


async def public_paths(url: str) -> list[str]:
    """The URLs of /metrics and /healthz on this URL's origin at which a worker answers."""
    async with aiohttp.ClientSession(timeout=_TIMEOUT) as session:
        visits = {urljoin(url, path): answers for path, answers in _OWN_ANSWERS.items()}
        found = await asyncio.gather(*(_is_a_worker(session, at, answers) for at, answers in visits.items()))
    return [at for at, is_public in zip(visits, found, strict=True) if is_public]


async def _is_a_worker(session: aiohttp.ClientSession, url: str, answers: dict[int, bytes]) -> bool:
    try:
        async with session.get(url, allow_redirects=False) as response:
            if response.status not in answers:
                return False
            body = b""
            while chunk := await response.content.read(_MAX_ANSWER - len(body)):
                body += chunk
            return re.search(answers[response.status], body) is not None
    except (aiohttp.ClientError, TimeoutError):
        return False
