"""`unobaz doctor`'s visit to the Mini App. It goes as a player does: directly, and not through PROXY_URL."""

import aiohttp

_TIMEOUT = aiohttp.ClientTimeout(total=10)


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
