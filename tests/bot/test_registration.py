"""Setting the webhook at the start."""

import asyncio
from functools import partial

import pytest
from telegram.error import BadRequest

from telegram_bot.api import registration
from telegram_bot.simulator import Fault
from tests import virtual
from tests.scenery import staged

UNRESOLVED = "Failed to resolve host: Temporary failure in name resolution"


async def register(stage, refusal, seconds):
    """Telegram refuses the webhook for so many seconds."""
    await stage.services.bot.delete_webhook()
    await stage.wait(2)
    ends, fault = virtual.now() + seconds, Fault(400, f"Bad Request: bad webhook: {refusal}")
    stage.tg.fault = lambda method, _: fault if method == "setWebhook" and virtual.now() < ends else None
    connect = partial(registration.connect, stage.services.bot, stage.settings)
    return await registration.retry_until_answered(connect, asyncio.Event())


@pytest.mark.parametrize("seconds", [1, 9 * 60])
@staged
async def test_a_passing_dns_failure_is_waited_out(stage, seconds):
    assert await register(stage, UNRESOLVED, seconds)
    assert stage.tg.updates.webhook.url == stage.settings.webhook_url


@pytest.mark.parametrize(("refusal", "tries"), [(UNRESOLVED, 26), ("An HTTPS URL must be provided", 1)])
@staged
async def test_a_refusal_that_lasts_is_raised(stage, refusal, tries):
    with pytest.raises(BadRequest, match=f"(?i){refusal}"):
        await register(stage, refusal, 11 * 60)
    assert sum(call.status == 400 for call in stage.calls) == tries


@staged
async def test_telegram_out_of_reach_is_a_fault_only_when_it_lasts(stage):
    stage.tg.fault = lambda *_: Fault(502, "Bad Gateway")
    await stage.wait(25)
    assert stage.services.link.fault is None
    await stage.wait(15)
    assert "Bad Gateway" in stage.services.link.fault
    stage.tg.fault = None
    await stage.wait(3)
    assert stage.services.link.fault is None
