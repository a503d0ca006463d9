import random
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from core.cards import COLORS, DECK, KINDS, in_order, points_of
from locales import LANGUAGES, words
from telegram_bot.pictures.deck import shape, small_card
from telegram_bot.pictures.draw import draw, paint
from telegram_bot.pictures.subjects import (
    ChampionPicture,
    HandPicture,
    Holder,
    ResultPicture,
    Sitter,
    Standing,
    TablePicture,
    TopCardPicture,
)

PHONE = 330
NAMES = ("محمدرضا کریمی‌نژاد", "Wolfeschlegelsteinha", "😀🔥", "Ali علی", "李小龙", "<b>&Tom", "ش" * 20, "")
SARA, MINA = Sitter("سارا", 0), Sitter("مینا", 1)
TABLE = TablePicture("fa", "W", "R", 1, 0, 0, (Holder(SARA, 2), Holder(MINA, 2)))
RESULT = ResultPicture("fa", "R5", 7, 0, (Standing(SARA, (), 0, 7, won=True), Standing(MINA, ("G7",), 7, 0)))
TOP = TopCardPicture("fa", "W", "R")
HAND = HandPicture("fa", "W", "R", 0, TABLE.holders, ("R1", "G7", "B2"), ("R1",))
CHAMPION = ChampionPicture("fa", "سارا", "خوابگاه", 12, "۴ دی ۱۴۰۵", ("مینا",))


def sitters(count):
    return [Sitter(NAMES[seat % len(NAMES)], seat, seat % 3 == 0, seat % 2) for seat in range(count)]


def result_with(hands, language="fa"):
    deck = random.Random(0).sample(DECK, len(DECK))
    cards = [tuple(in_order(deck.pop() for _ in range(size))) for size in hands]
    standings = [
        Standing(who, held, points_of(held), 12345, who.team == 0)
        for who, held in zip(sitters(len(hands)), cards, strict=True)
    ]
    return ResultPicture(language, "W+4", 1190, 500, tuple(standings))


def gray_on_a_phone(picture):
    """Before encoding, so that a change of JPEG quality can't pass for a change of content."""
    canvas = paint(picture)
    return canvas.convert("L").resize((PHONE, canvas.height * PHONE // canvas.width))


def plainly_different(first, second):
    """How many pixels differ by a quarter of the way from black to white."""
    return sum(ImageChops.difference(first, second).histogram()[64:])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", range(1, 11))
def test_the_busiest_table_is_a_small_square_jpeg(players, language):
    holders = tuple(Holder(who, 28, who.seat % 2 == 0, 488) for who in sitters(players))
    jpeg = draw(TablePicture(language, "W+4", "Y", -1, 0, 16, holders))
    image = Image.open(BytesIO(jpeg))
    assert (image.format, image.size) == ("JPEG", (576, 576))
    assert len(jpeg) <= 40_000


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "hands", [(0, 1), (0, 107), (0, 35, 35, 35), (0, *[13] * 8), (0, *[12] * 8, 11), (0, 99, *[1] * 8)]
)
def test_a_result_is_small_and_never_very_tall(hands, language):
    jpeg = draw(result_with(hands, language))
    width, height = Image.open(BytesIO(jpeg)).size
    assert len(jpeg) <= 70_000
    assert height <= width * 4 / 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("others", [1, 3, 9])
@pytest.mark.parametrize("count", [1, 5, 7, 8, 20, 40, 99])
def test_a_hand_is_small_and_has_the_shape_of_the_top_cards_picture(count, others, language):
    cards = tuple(in_order(random.Random(0).sample(DECK, count)))
    holders = tuple(Holder(who, 28, who.seat % 2 == 0) for who in sitters(others))
    jpeg = draw(HandPicture(language, "W+4", "Y", 16, holders, cards, cards))
    assert len(jpeg) <= 30_000
    assert Image.open(BytesIO(jpeg)).size == paint(TOP).size == (640, 320)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_top_cards_picture_is_small(language):
    tops = [(card, card[0]) for card in KINDS if card[0] in COLORS]
    tops += [(card, color) for card in ("W", "W+4") for color in (*COLORS, None)]
    assert max(len(draw(TopCardPicture(language, *top))) for top in tops) <= 20_000


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text", NAMES)
def test_a_champions_picture_is_small_whatever_the_names(text, language):
    assert len(draw(ChampionPicture(language, text, text * 3, 128, "۴ دی ۱۴۰۵", (text,) * 3))) <= 80_000


@pytest.mark.parametrize("count", [2, 7, 8, 20, 40])
@pytest.mark.parametrize(("language", "first_is_left"), [("fa", False), ("en", True)])
def test_cards_run_in_reading_order_and_the_playable_one_stands_out(count, language, first_is_left):
    hand = replace(HAND, language=language, cards=tuple(KINDS)[:count], playable=())

    def left_edge(card):
        lit = gray_on_a_phone(replace(hand, playable=(card,)))
        assert plainly_different(lit, gray_on_a_phone(hand)) >= 20
        return ImageChops.difference(lit, gray_on_a_phone(hand)).getbbox()[0]

    assert (left_edge("R0") < left_edge("R1")) == first_is_left


def test_twins_that_share_a_place_are_counted():
    hand = replace(HAND, cards=tuple(KINDS))
    assert draw(hand) != draw(replace(hand, cards=(*KINDS, "W+4")))


def second_holder(**changes):
    return {"holders": (TABLE.holders[0], replace(TABLE.holders[1], **changes))}


def second_standing(**changes):
    return {"standings": (RESULT.standings[0], replace(RESULT.standings[1], **changes))}


SITTER_CHANGES = [replace(MINA, name="علی"), replace(MINA, computer=True), replace(MINA, team=1)]
CHANGES = [
    *((TABLE, {"color": color}) for color in ("Y", "G", "B", None)),
    *((TABLE, second_holder(who=who)) for who in SITTER_CHANGES),
    *((RESULT, second_standing(who=who)) for who in SITTER_CHANGES),
    (TABLE, {"language": "en"}),
    (TABLE, {"top": "W+4"}),
    (TABLE, {"direction": -1}),
    (TABLE, {"turn": 1}),
    (TABLE, {"penalty": 2}),
    (TABLE, second_holder(cards=3)),
    (TABLE, second_holder(called=True)),
    (RESULT, {"language": "en"}),
    (RESULT, {"top": "R6"}),
    (RESULT, {"points": 80}),
    (RESULT, {"target": 500}),
    (RESULT, second_standing(cards=("Bskip",))),
    (RESULT, second_standing(points=20)),
    (RESULT, second_standing(score=31)),
    (RESULT, second_standing(won=True)),
    *((RESULT, second_standing(place=place)) for place in (2, 4)),
    (RESULT, second_standing(last=True)),
    (TABLE, second_holder(score=0)),
    *((picture, {"color": color}) for picture in (TOP, HAND) for color in ("Y", "G", "B", None)),
    *((picture, {"top": "W+4"}) for picture in (TOP, HAND)),
    *((HAND, {"others": second_holder(who=who)["holders"]}) for who in SITTER_CHANGES),
    (HAND, {"others": second_holder(cards=13)["holders"]}),
    (HAND, {"others": second_holder(called=True)["holders"]}),
    (HAND, {"others": HAND.others[::-1]}),
    (HAND, {"penalty": 2}),
    (HAND, {"cards": ("R1", "G8", "B2")}),
    (CHAMPION, {"language": "en"}),
    (CHAMPION, {"name": "علی"}),
    (CHAMPION, {"title": "فامیل"}),
    (CHAMPION, {"players": 8}),
    (CHAMPION, {"date": "۲ بهمن ۱۴۰۵"}),
    (CHAMPION, {"runners_up": ("علی",)}),
]


@pytest.mark.parametrize(("picture", "change"), CHANGES)
def test_every_field_shows_in_grayscale_on_a_phone(picture, change):
    assert plainly_different(gray_on_a_phone(picture), gray_on_a_phone(replace(picture, **change))) >= 20


def test_no_two_top_cards_look_alike_in_grayscale():
    seen = {card: gray_on_a_phone(replace(TABLE, top=card)) for card in KINDS}
    assert [(a, b) for a, b in combinations(KINDS, 2) if plainly_different(seen[a], seen[b]) < 40] == []


def test_no_two_leftover_cards_look_alike_in_grayscale():
    seen = {card: small_card(words("fa"), card).convert("L") for card in KINDS}
    assert [(a, b) for a, b in combinations(KINDS, 2) if plainly_different(seen[a], seen[b]) < 20] == []


@pytest.mark.parametrize(("first", "second"), list(combinations(COLORS, 2)))
def test_each_color_has_its_own_silhouette(first, second):
    assert plainly_different(shape(first, 18), shape(second, 18)) > 18 * 18 / 8


def test_cards_that_find_no_room_are_still_counted():
    crowded = result_with((0, 40, *[1] * 8))
    winner, loser, *others = crowded.standings
    fewer = replace(crowded, standings=(winner, replace(loser, cards=loser.cards[:-9]), *others))
    assert plainly_different(gray_on_a_phone(crowded), gray_on_a_phone(fewer)) > 0


def test_threads_draw_the_same_bytes_and_leave_no_trace_on_shared_sprites():
    pictures = [replace(picture, **change) for picture, change in CHANGES]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(draw, pictures))
    assert together == [draw(picture) for picture in reversed(pictures)][::-1]
