hello =
    Hi! I'm unobaz 🃏
    Who shall we play UNO with? New to it? I can teach you in three minutes.
help =
    🃏 <b>unobaz</b>
    Open a table in a group or with a link, and sit down with “I'm in”. Your cards come privately; on your turn, tap one with a ✅.
help-line = { $command }: { $what }
help-more = The rest are in the menu of commands.
command-start = Bring my cards back
command-new = { $chat ->
    [private] Play the computer
   *[group] Open a table
}
command-cup = Open a cup
command-pause = Pause the game
command-resume = Resume the game
command-table = Bring the table down here
command-leave = Leave the table
command-end = Close the table
command-kick = Send a player away
command-ban = Ban someone from games here
command-unban = Lift a ban
command-settings = { $chat ->
    [private] My language and preferences
   *[group] The group's rules and settings
}
command-top = The group's leaderboard
command-stats = My stats
command-notify = Tell me of the next table
command-learn = Learn by playing a hand
command-rules = The rules
command-help = Help
command-forget = Erase my data

## The rules

rules = 📖 <b>The rules at this table</b>
rules-goal = Everyone gets 7 cards. The first to run out wins the hand.
rules-play = On your turn, play a card that matches the top one by color, number or symbol. 🌈 cards go on anything.
rules-draw = Can't or won't? Draw a card. If it fits you may play it; otherwise your turn is over.
rules-draw-bent = Can't? Then draw; that turn, only the last card you drew can be played.
rules-cards =
    🚫 <b>Skip:</b> the next player loses their turn.
    🔄 <b>Reverse:</b> play changes direction; with two players, you go again.
    ✌️ <b>Draw Two:</b> the next player draws 2 and loses their turn.
    🌈 <b>Wild:</b> you name the next color.
rules-four = 🌈 <b>Draw Four:</b> you name the color; the next player draws 4 and loses their turn. If you hold the color in force, it's a bluff. They may challenge: if you bluffed you draw the 4, and if not they draw 6.
rules-four-bent = 🌈 <b>Draw Four:</b> you name the color; the next player draws 4 and loses their turn.
rules-uno = 📣 Tap “UNO!” just before or after playing your last card but one. If you don't, anyone can catch you until the next player moves, and you draw 2.
rules-points = The winner scores the cards left in the opponents' hands: numbers at face value, symbols 20, 🌈 cards 50.
rules-no-stacking = Penalties don't stack.
rules-house = <b>This table's house rules</b>
rules-house-line = • <b>{ $name }:</b> { $about }
rules-timer = ⏳ You have { $time } a turn. Miss two in a row, and a computer plays until you're back.
rule-stacking = Stacking
rule-stacking-about = Answer a Draw Two with a Draw Two, or a Draw Four with a Draw Four, and the sum moves on.
rule-no_bluff = No bluffing
rule-no_bluff-about = A Draw Four can be played only without the color in force, and there's no challenge.
rule-draw_to_match = Draw to match
rule-draw_to_match-about = You keep drawing until a card fits.
rule-force_play = Forced play
rule-force_play-about = If you have a card that fits, you must play.
rule-seven_zero = Seven-zero
rule-seven_zero-about = A 7 swaps your hand with anyone's; a 0 passes every hand on.
rule-jump_in = Jump in
rule-jump_in-about = Hold the very card that's on the table? Play it out of turn, and play goes on from you.
rule-teams = Teams
rule-teams-about = Alternate seats are partners and share a score; for 4, 6, 8 or 10.

## Settings

settings = ⚙️ <b>Game settings</b>
settings-of = ⚙️ <b>Game settings in “{ $title }”</b>
settings-about = • <b>Stacking:</b> a +2 passes a +2 on.
settings-about-table =
    • <b>For places:</b> until one is left.
    • <b>To 500 points:</b> ten hands or so.
settings-saved = Each tap is saved at once, and holds for later tables too.
settings-rules = 🏠 <b>House rules:</b> turn on any that you like.
settings-group = 👥 <b>Group settings:</b> all but the first two are for admins.
settings-locked = 🔒 The settings are locked: only admins can change them.
settings-admins-only = Only the group's admins can change that one.
settings-not-yours = The settings are for admins, and for the host until the game starts.
preset = { $preset ->
    [official] Official
    [party] For places
   *[friendly] Stacking
}
choice-target = { $target ->
    [0] 1 hand
   *[other] To { $target }
}
choice-timer = { $seconds ->
    [0] No limit
    [60] 1 min
    [21600] 6 h
    [86400] 24 h
    [120] 2 min
    [180] 3 min
   *[other] { $seconds } s
}
switch-pictures = Pictures
switch-pictures-about = The table comes as a picture instead of text.
switch-quiet = Quiet mode
switch-quiet-about = The table is one text message, and is never posted again.
switch-locked = Lock settings
switch-locked-about = Hosts can no longer change anything.
switch-admins_open = Admins open tables
switch-admins_open-about = Nobody else can open one.
choose-language = 🌐 Which language do you want for your cards and private messages?
language-auto = As the table
button-change-settings = Change the settings
switch-reactions = Reactions
switch-reactions-about = Players cheer and tease each other with a tap.
settings-saved-own = Each tap is saved at once, for this table and for your own later ones.
settings-next-game = ⏭ A game is under way: the rules, the length and the timer change from the next game.
rules-of = 📖 <b>The rules at { $table }</b>
settings-of-table = ⚙️ <b>Settings of “{ $title }”</b>
settings-saved-cup = Each tap is saved at once, for this cup alone.
settings-slow-here = 🐢 Being slow is for this table alone.
slow-needs-lobby = A slow game is chosen in that table's own settings.
settings-page = { $page ->
    [rules] 🏠 Rules
    [group] 👥 Group
   *[main] 🎮 Game
}
button-back-to-game = ↩️ Done, back to the game
