# What brings a group back: calling its regulars, its week, and its weekly cup.

button-invite = 📣 Call the regulars
button-invited = { $count ->
    [0] Nobody else to call
    [1] ✅ Called one person
   *[other] ✅ Called { $count } people
}
regulars-called = { $count ->
    [0] There is nobody else I can call.
    [1] 📣 I told one person in private.
   *[other] 📣 I told { $count } people in private.
}
regulars-called-already = I have called them once for this table.
invitation-regular = 📣 { $name } has a table in “{ $title }”, and they miss you. Coming?
button-notify = 🔔 Tell me
closed-idle-lobby = 💤 The game never started, so I closed the table.
week = 🏆 <b>Last week in “{ $title }”</b>
week-step = { $count ->
    [0] { $name }: no wins
    [1] { $name }: one win
   *[other] { $name }: { $count } wins
}
week-best_hand = 💰 Biggest win: { $name }, { $count } points in one hand
week-bluffs_exposed = { $count ->
    [1] 🕵️ Detective: { $name } called a bluff
   *[other] 🕵️ Detective: { $name } called { $count } bluffs
}
week-catches = { $count ->
    [1] ✋ Sharpest eyes: { $name }, one catch
   *[other] ✋ Sharpest eyes: { $name }, { $count } catches
}
week-hands = { $count ->
    [1] 🪑 Always there: { $name }, one hand
   *[other] 🪑 Always there: { $name }, { $count } hands
}
week-points = ⭐ { $count } points were won in all.
week-footer = This week's table starts from nothing! { $bot }
week-is-off = No more Saturday posts. { $settings } can turn them on again.
button-week-off = 🔕 Stop (admins)
switch-weekly_post = Weekly post
switch-weekly_post-about = One silent post on Saturday.
picture-week = Best of the week
picture-week-until = Until { $date }
picture-wins = { $count ->
    [0] no wins
    [1] 1 win
   *[other] { $count } wins
}
duel =
    ⚔️ <b>Wins against each other in this group</b>
    { $name } { $own } – { $other } { $theirs }
duel-none = ⚔️ { $name } and { $other } have yet to beat each other in this group.
today = Today
tomorrow = Tomorrow
button-cup-weekly = Repeat each week (admins)
cup-is-weekly = 🔁 This cup is at this hour each week. For one sooner, an admin can start it now.
cup-next-week = 🔁 Next week's sign-up is open in the group.
cup-stops-repeating = This cup no longer repeats each week.
lobby-deals-by-itself = { $count ->
    [1] I'll deal when the last game's one other player is back.
   *[other] I'll deal when the last game's { $count } others are back.
}
week-people = { $count ->
    [1] 👥 One person is on the table.
   *[other] 👥 { $count } people played.
}
