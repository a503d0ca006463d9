profile-description =
    🃏 Play UNO with your friends in a group!
    The table is in the group, and everyone's cards are in their own chat. I need no admin rights.
    Alone? Play the computer. New to it? I'll teach you in three minutes.
profile-short-description = UNO 🃏 Add me to your group and play with your friends, or play the computer right here.
doctor-trial = 🩺 The host is testing the bot. This message will be gone soon.
