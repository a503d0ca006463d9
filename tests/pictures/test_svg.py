from io import BytesIO
from pathlib import Path

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from core.cards import COLORS, KINDS
from locales import LANGUAGES, words
from telegram_bot.pictures.deck import HEIGHT, WIDTH, put_card
from telegram_bot.pictures.lettering import BOLD
from telegram_bot.pictures.svg import back_svg, card_svg, carpet_svg, shape_svg


def rendered(svg):
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_dirs=[str(Path(BOLD).parent)])
    return Image.open(BytesIO(png)).convert("RGBA")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_small_document_of_its_own(language):
    documents = {card_svg(words(language), card) for card in KINDS}
    assert len(documents) == len(KINDS)
    assert max(len(document.encode()) for document in documents) < 6000


@pytest.mark.parametrize("card", ["R5", "Yskip", "Grev", "B+2", "W", "W+4"])
def test_a_cards_document_looks_like_the_card_in_the_pictures(card):
    t, drawn = words("fa"), Image.new("RGBA", (WIDTH, HEIGHT))
    put_card(drawn, t, card, WIDTH / 2, HEIGHT / 2)
    difference = ImageChops.difference(rendered(card_svg(t, card)), drawn).convert("L")
    assert ImageStat.Stat(difference).mean[0] < 8


@pytest.mark.parametrize("svg", [back_svg(), carpet_svg(360, 640), *map(shape_svg, COLORS)], ids=len)
def test_the_other_documents_are_small_and_draw_something(svg):
    assert len(svg) < 3000
    assert ImageStat.Stat(rendered(svg).getchannel("A")).mean[0] > 64
