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
picture-points = { $count ->
    [1] { $count } point
   *[other] { $count } points
}
picture-won = Won!
picture-leftover = Cards left
picture-worth = Worth
picture-score = Score
picture-target = First to { $target }
