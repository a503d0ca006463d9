import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.servers import chromium
from tests.web.rig import web_stage


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=chromium())


@pytest_asyncio.fixture(loop_scope="module")
async def stage(browser):
    """With its module's Chromium. That module is marked `SHARES_A_BROWSER`."""
    async with web_stage() as stage:
        stage.browser = browser
        try:
            yield stage
        finally:
            for context in browser.contexts:
                await context.close()
