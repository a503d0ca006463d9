profile-description =
    🃏 Play UNO with your friends: in a group, in any chat, or by a link.
    Everyone's cards are in their own chat. I need no admin rights.
    Alone? Play strangers or the computer. New to it? I'll teach you in three minutes.
profile-short-description = UNO 🃏 In a group, in any chat, by a link or with strangers.
doctor-trial = 🩺 The host is testing the bot. This message will be gone soon.
