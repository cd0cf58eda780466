### What the bot says in Telegram. Names arrive as they are, so no sentence may need to inflect one.

## The bot's profile. Telegram allows 120 characters for the short description and 512 for the long.

bot-short-description = Card games for friends in a Telegram group, with private hands and a quiet chat.
bot-description = Stolik deals cards for you and your friends: { $games }. Add it to a group, or play here with computers and invited friends. Your hand is private, and the chat stays quiet.
bot-menu-button = Play
bot-command-game = Play { $game }
bot-command-play = Choose a game
bot-command-table = Show the current table
bot-command-leave = Give up your seat
bot-command-stop = End the table
bot-command-rules = Read the rules
bot-command-top = See this group’s standings
bot-command-stats = See your own figures
bot-command-notify = Be told when a table opens here
bot-command-settings = Change the settings
bot-command-forget = Delete what is stored about you
bot-command-help = See what this bot does

## Help

bot-about = Stolik deals cards for friends. Take a seat in the chat, then press “Open table” to see your hand and play. If you look away, you are told when it is your turn.
bot-hello = Hello! I deal cards, and keep to one message for each table. Send a command to open one.
bot-add-to-group = Add to a group
bot-which-rules = Which game’s rules?
bot-full-rules = Full rules
bot-try-again = That did not work. Try again.

## Opening a table

bot-which-game = Which game?
bot-anonymous = This message does not show who sent it. Press the button to open the table under your own name.
bot-private-table = Open the table to play with computers, or invite friends to it.
bot-invite = Invite friends
bot-invitation = Come and play { $game } with me.
bot-company = At the table: { $names }

## The lobby

bot-seats = Seats taken: { $count } of { $most }
bot-mark-host = host
bot-mark-lobby = lobby
bot-mark-begins = begins
bot-mark-stand-in = a computer stands in
bot-mark-stood-in = a computer stood in
bot-house-rules = House rules:
bot-anybody-starts = Anybody with a seat may start now.
bot-classic-rules = Classic rules.
bot-join = Join
bot-leave = Leave
bot-add-computer = Add computer
bot-start = Start
bot-start-without = Start without { $names }
bot-pace = Pace: { $pace }
bot-open-table = Open table
bot-joined = You have a seat.
bot-you-are-ready = You are ready for { $game }.
bot-left-lobby = You have left the table.
bot-computer-added = A computer takes a seat.
refused-computer-added = That computer has its seat already. The list will show it in a moment.
bot-rules-set = The rules are set.
bot-you-begin = You will begin.
bot-dealt = The cards are dealt. Press “Open table”.

## The game

bot-awaited =
    { $count ->
        [one] To play: { $names }
       *[other] Waiting for: { $names }
    }
bot-under-way = The game is under way.
bot-paused = The host has paused the game.
bot-paused-empty = The game is paused until somebody comes back.
# $count is the number of people addressed, for languages with a plural "you".
bot-your-turn = { $game }: it is your turn.
bot-reminder =
    { $hours ->
        [one] { $game }: it is still your turn. A computer will make your move within an hour.
       *[other] { $game }: it is still your turn. A computer will make your move within { $hours } hours.
    }

## For somebody who is not looking

bot-alert-joined = Friends have joined. Open the table to deal.
bot-alert-next-game = The next game is waiting for you.
bot-alert-stand-in = Your time ran out twice.
bot-alert-handed-over = The others waited a long time for your move.
bot-opened = A table has opened in your group.
bot-opened-in = A table has opened in “{ $group }”.
bot-notify-offer = Want a private message when a table opens here? It comes at most once an hour. Anybody can press these.
bot-notify-in-group = Send this command in the group whose tables you want to hear of.
bot-tell-me = Tell me
bot-stop-telling = Stop telling me
bot-will-tell = You will be told when a table opens here.
bot-will-tell-once-started = One more step: open a private chat with me and press Start, or I cannot write to you.
bot-not-told = You will not be told of this group’s tables.

## Finding, leaving and ending a table

bot-no-table = There is no open table here. Send { $command } to open one.
bot-your-tables = These are your tables.
bot-other-topics = This topic has no table. These are in the others.
bot-other-posts = There is no table under this post. These are elsewhere in the group.
bot-which-table = Which table do you want to see?
bot-which-leave = Which table do you want to leave?
bot-which-stop = Which table do you want to end?
bot-confirm-leave = Leave this table?
bot-confirm-stop = End this table?
bot-cancel = Cancel
refused-not-asked = This question is for somebody else.
bot-left-game = A computer keeps your seat. To take it back, open the table and press “I’m back”.
bot-vote-called = { $name } asks to end the game with no result. It takes { $needed } votes.
# How long ago a table was opened, on a button.
bot-minutes-ago = { $count } min ago
bot-hours-ago = { $count } h ago
bot-days-ago = { $count } d ago

## A vote to end the game, and a player who has vanished

bot-vote-question = End the game with no result?
bot-vote-yes = Yes ({ $votes } of the { $needed } needed): { $names }
bot-vote-no = No: { $names }
bot-end-game = End the game
bot-play-on = Play on
bot-vote-counted = Your answer is counted. Votes to end the game: { $votes } of the { $needed } needed.
bot-vote-lost = The vote is over, and the game goes on.
bot-hand-over = Hand to a computer: { $name }
bot-handed-over = A computer keeps that seat until its player is back.

## The end

bot-over =
    { $count ->
        [one] The game is over. Winner: { $names }
       *[other] The game is over. Winners: { $names }
    }
bot-result = { $game }: the result
bot-next-game = Next game: { $game }
bot-deal-me-in = Deal me in
bot-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }

## Standings

bot-standing =
    { $games ->
        [one] rating { $rating }, { bot-wins } in { $games } game
       *[other] rating { $rating }, { bot-wins } in { $games } games
    }
bot-top-empty = There are no standings yet. A finished game counts if at least two people sat in it.
bot-top-in-group = Each group has its own standings. Ask for them in the group. For your own figures, send { $command }.

## Settings

bot-group-settings = Choose this group’s language, or a game to set its house rules.
bot-group-rules = { $game }: new tables in this group start with these house rules. Each deal saves its own rules here.
bot-back = Back
bot-done = Done
bot-saved = Saved.
bot-own-settings = Choose your language, and how you want to be told that it is your turn.
bot-language-of-telegram = The language of my Telegram
bot-notify-private = Tell me here
bot-notify-group = Mention me in the group
bot-notify-off = Do not tell me
refused-admins-only = Only this group’s admins can change its settings.
refused-admins-hidden = Telegram does not show me who this group’s admins are. An admin can make me one too, and then ask again.

## Being forgotten

bot-forget-in-private = To delete what is stored about you, send this command to the bot in a private chat.
bot-forget-question = This deletes your name, your settings, your figures and your ratings. Computers take over your seats for good, and past results show an unnamed player. It cannot be undone.
bot-forget-yes = Forget me
bot-forget-no = Cancel
bot-forgotten = Everything that was stored about you is deleted.
bot-not-forgotten = Nothing was deleted.
