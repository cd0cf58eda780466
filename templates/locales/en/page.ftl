### The Mini App, apart from each game's own words.

loading = Shuffling…
too-old = This device is too old for Stolik’s table. It needs iOS 16.2 or later, or on Android an up-to-date Android System WebView. You can also play in Telegram on a computer.
offline = No connection. Reconnecting…
page-fault = This page could not be drawn, and is trying again. The game goes on.
close = Close
cancel = Cancel
home = Home
menu = Menu
log = What happened
log-stand-in = Played by a computer:
away = While you were away
away-earlier =
    { $count ->
        [one] …and { $count } move before these
       *[other] …and { $count } moves before these
    }
away-glimpses = The computer saw these cards for you. Remember them: they show only now.
away-slot =
    { $whose ->
        [own] your { $number }
       *[other] { $name } { $number }
    }
away-done = Back to the table
hint-dismiss = Got it
watching = You are watching this table.
to-the-chat = To the chat
elsewhere =
    { $awaited ->
        [yes] It is your turn at another table: { $game }.
       *[no] You have another table open: { $game }.
    }
elsewhere-open = Open

refused-not-signed-in = Open Stolik from Telegram, with the bot’s Open table button.
refused-sign-in-expired = This page has been open for too long. Close it and open the table again: your seat is kept.
refused-table-damaged = This table cannot be opened. Whoever runs this bot will find the reason in its log.

## The table

your-cards = Your cards
card-back = face down
card-playable = playable
deck = Deck · { $count }
seat-here = here
seat-away = away
seat-computer = computer
seat-stand-in = a computer stands in
seat-awaited = to move
prompt-waiting =
    { $more ->
        [0] Waiting for { $name }
       *[other] Waiting for { $name } and { $more } more
    }
prompt-stand-in = A computer is playing for you
come-back = I’m back
resume = Resume
resume-wait = The host can resume now, and anybody after ten minutes.
notify-why = Want a private message when it is your turn?
notify-allow = Allow

## Home

home-tables = Your tables
home-lobby = Lobby
home-paused = Paused
home-stand-in = Computer plays
home-playing = Playing
home-your-turn = Your turn
home-computers = Play computers
home-friends = Invite friends

## The lobby

lobby-players = Players · { $count } of { $most }
lobby-host = host
lobby-begins = begins
lobby-remove = Remove { $name }
lobby-add-computer = Add a computer
lobby-level = Level: { $name }
lobby-invite = Invite a friend
lobby-invitation = Come and play { $game } with me!
lobby-link-copied = The link is copied. Open it in another tab to take a second seat.
lobby-changed = changed
lobby-pace = Pace
lobby-join = Join
lobby-start = Start
lobby-needs-players = Waiting for another player
lobby-waiting = Waiting for the host to start
house-rules = House rules

## The result

result-you-win = You win!
result-winner = { $name } wins
result-stand-in-wins = A computer wins for { $name }
result-stood-in =
    { $place ->
        [1] A computer stood in, so no win counts.
       *[other] A computer stood in.
    }
result-shared = A shared win
result-record = Save the game’s record

## The menu

pause = Pause
leave = Leave
leave-confirm = Leave the game? A computer keeps your seat until you come back.
stop = End the game
stop-confirm =
    { $count ->
        [1] End the game with no result?
       *[other] Vote to end the game with no result? It takes { $count } votes.
    }
stop-withdraw = Take back my vote
stop-votes = Votes to end the game: { $votes } of { $needed }.
vote-open = { $name } wants to end the game ({ $votes } of { $needed } votes).
vote-stop = End it
vote-play-on = Play on
hand-over-why = { $name } has not moved for a long time.
hand-over = Let a computer play
hand-over-confirm = Let a computer play this seat? { $name } can take it back at any time.
setting-one-tap = One tap lays a card
setting-one-tap-about = Unless more cards could go with it.
setting-forced = Make forced moves for me
setting-forced-about = Passes after a moment when nothing else is possible.
setting-four-colours = Four-colour deck
setting-four-colours-about = Green clubs and blue diamonds.
setting-sound = Sound
setting-sound-about = Cards, your turn, penalties and a win.
setting-hints = Tips
setting-hints-about = Each shows once. Switch off and on to see them again.
setting-photo = Show my photo
setting-photo-about = Your Telegram photo, on your seat.
setting-regular = Tell me of new tables
setting-regular-about = In this group, at most once an hour.
language = Language
language-automatic = Automatic

## Help

help = How to play
help-for = { $game }: how to play
help-sources = These are the game’s classic rules, apart from those marked as rulings.
help-ruling = ruling
help-this-table = At this table
help-classic = This table plays by the classic rules.
help-rulings = Rulings
help-rulings-about = Where the classic rules are silent, Stolik decides like this.
