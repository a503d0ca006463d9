"""The profile that the bot gives itself at the start."""

import asyncio

from locales import DEFAULT, words
from telegram_bot.api import registration
from telegram_bot.pictures.avatar import draw_avatar
from telegram_bot.simulator import Fault
from tests.scenery import BLANK_PICTURE, bare, inline, staged

t = words(DEFAULT)


async def fill(stage, draw=lambda: BLANK_PICTURE):
    await registration.fill_profile(stage.services.bot, t, lambda: inline(draw), asyncio.Event())
    return stage.tg.profile


@staged
async def test_a_blank_profile_is_filled_once(stage):
    profile = await fill(stage, draw_avatar)
    assert bare(profile.descriptions[""]) == bare(t("profile-description"))
    assert bare(profile.short_descriptions[""]) == bare(t("profile-short-description"))
    assert [photo.details for photo in profile.photos] == [{"width": 640, "height": 640}]
    stage.calls.clear()
    await fill(stage)
    assert not stage.calls


@staged
async def test_the_owners_words_stay_and_a_failure_costs_only_its_part(stage):
    stage.tg.profile.descriptions[""] = "ربات ما"
    stage.tg.fault = lambda method, _: Fault(502, "Bad Gateway") if "ShortDescription" in method else None
    profile = await fill(stage)
    assert (profile.descriptions, profile.short_descriptions, len(profile.photos)) == ({"": "ربات ما"}, {}, 1)
