# Words that are drawn, so they are plain text and must be short.

picture-seat = Player { $number }
picture-turn = To play
picture-called = UNO!
picture-team = Team { $number }
picture-penalty = { $count } cards to draw
picture-no-color = What color?
picture-winners = { $count ->
    [1] Winner of this hand
   *[other] Winners of this hand
}
picture-won = Won!
picture-leftover = Cards left
picture-worth = Worth
picture-score = Score
picture-target = First to { $target }
# A unit, set beside a score's figures.
picture-score-unit = pts
picture-place = { $place ->
    [1] First place
    [2] Second place
    [3] Third place
   *[other] { $place }th place
}
picture-last = Last
picture-champion = Cup champion
picture-among = Out of { $count } players
picture-runners-up = The next places
picture-nameless = A friend
