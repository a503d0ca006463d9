"""What the screens put into a picture."""

from locales import words
from telegram_bot.chat.messages.pictures import hand_picture, result_picture, table_picture, top_card_picture
from tests.table.driver import ALI, MINA, SARA, arranged, between_hands

FA = words("fa")


def test_a_hand_shows_the_viewers_cards_and_which_of_them_play():
    picture = hand_picture(FA, arranged("R5", "W G9 R1 B5 R1", "R3 R4").view(SARA))
    assert picture.cards == ("R1", "R1", "G9", "B5", "W")
    assert picture.playable == ("R1", "B5", "W")


def test_the_others_follow_the_viewer_in_the_order_of_play():
    driver = arranged("R5", "Rrev R1 R2", "R3 R4", "G7 G8 G9", "B1")

    def others(viewer):
        return [(other.who.seat, other.cards) for other in hand_picture(FA, driver.view(viewer)).others]

    assert others(MINA) == [(2, 3), (3, 1), (0, 3)]
    driver.move(SARA, "Rrev")
    assert others(MINA) == [(0, 2), (3, 1), (2, 3)]


def test_a_hands_picture_does_not_depend_on_the_others_cards():
    first, second = (arranged("R5", "R1 G9", cards).view(SARA) for cards in ("R3 R4", "W B2"))
    assert hand_picture(FA, first) == hand_picture(FA, second)


def test_waiting_players_at_any_table_share_the_top_cards_picture():
    views = arranged("R5", "R1", "G7").view(MINA), arranged("R5", "B1", "B2", "B3").view(ALI)
    assert len({top_card_picture(FA, view) for view in views}) == 1


def test_only_a_match_shows_scores():
    single, match = (arranged("R5", "R1", "G7", target=target) for target in (0, 500))
    match.table.play.match.scores[MINA] = 40
    assert [holder.score for holder in table_picture(FA, single.view()).holders] == [None, None]
    assert [holder.score for holder in table_picture(FA, match.view()).holders] == [0, 40]


def test_subjects_can_be_keys():
    view, ended = arranged("R5", "R1", "G7").view(SARA), between_hands()
    result = result_picture(FA, ended.view(), ended.table.play.result)
    assert len({table_picture(FA, view), hand_picture(FA, view), hand_picture(FA, view), result}) == 3
