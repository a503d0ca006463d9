## Playing on for places, and stacking any penalty

rule-stack_any = Stack anything
rule-stack_any-about = Stacking, where a Draw Four also answers a Draw Two, and a Draw Two of the named color answers a Draw Four.
rule-play_on = Play on for places
rule-play_on-about = Whoever finishes sits out, and the rest play on to see who comes last. It has no effect with teams.
event-went-out = 🏁 { $name } went out and came { $count ->
    [1] first
    [2] second
    [3] third
   *[other] { $count }th
}!
refused-out = You've played all your cards: sit back and watch the others.
event-went-out-by-computer = 🤖 The computer played out { $name }'s cards.
