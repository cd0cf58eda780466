### Words for a table's life, which the chat and the Mini App share.

language-name = English

pace-quick = Quick
pace-normal = Normal
pace-slow = Slow
pace-no-clock = No clock
pace-quick-about = A turn may take 30 seconds.
pace-normal-about = A turn may take 90 seconds.
pace-slow-about = A turn may take 24 hours: a game over days.
pace-no-clock-about = A turn takes as long as it takes. After 10 minutes, the others may hand it to a computer.
length-minutes =
    { $count ->
        [one] The game takes about { $count } minute.
       *[other] The game takes about { $count } minutes.
    }
length-turns =
    { $count ->
        [one] The game takes about { $count } turn each.
       *[other] The game takes about { $count } turns each.
    }

level-easy = Easy
level-normal = Normal
level-hard = Hard

manner-bold = Bold
manner-wary = Wary
manner-suspicious = Suspicious

closed-empty = Everybody left, so the table is closed.
closed-never-started = Nobody started the game, so the table is closed.
closed-before-deal = The table was closed before the deal.
closed-not-dealt = { $game } was chosen as the next game, but not dealt.
closed-stopped = The game was ended with no result.
closed-abandoned = The game was paused for a week, so the table is closed.
closed-idle = Nobody played for two weeks, so the table is closed.
closed-chat-gone = The bot is no longer in this table’s group, so the table is closed.

refused-no-such-table = There is no such table.
refused-try-again = That could not be saved. Try again.
refused-not-understood = That was not understood. Nothing has changed.
refused-too-fast = Too many taps at once. Wait a moment and try again.
refused-too-many-pages = Stolik is open in too many windows, so this one has stopped. Close it and use a newer one: your seat is kept.
refused-stale = Too late: the table has changed.
refused-not-seated = You have no seat at this table.
refused-not-in-group = You are no longer in this table’s group.
refused-members-only = That is for the group’s members. Send /notify in the group.
refused-come-back-first = Take your own seat back first.
refused-host-only = Only the host can do that.
refused-start-later =
    { $count ->
        [one] The host starts the game. If they stay away, you can start in a minute.
       *[other] The host starts the game. If they stay away, you can start in { $count } minutes.
    }
refused-already-seated = You have a seat already.
refused-join-in-group = To take a seat, press Join in this table’s chat.
refused-table-full = The table is full.
refused-too-few = The game needs at least { $count } players.
refused-person-limit = You sit at { $count } open tables, which is the limit. Finish or end one first.
refused-chat-limit = This group has { $count } open tables, which is the limit. Finish or end one first.
refused-record-gone = This game is too old: its record is no longer kept.
refused-not-started = The game has not started yet.
refused-already-started = The cards are dealt already.
refused-not-finished = The game is still being played.
refused-table-finished = This game is over.
refused-closed = This table is closed.
refused-paused = The game is paused.
refused-no-vote = That vote is over, and the game goes on.
refused-hand-over-later =
    { $count ->
        [one] Give them a little longer: a computer can take that seat in a minute.
       *[other] Give them a little longer: a computer can take that seat in { $count } minutes.
    }
refused-resume-later =
    { $count ->
        [one] The host can resume now, and anybody in a minute.
       *[other] The host can resume now, and anybody in { $count } minutes.
    }
