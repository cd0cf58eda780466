### An evening of several games, in the chat and in the Mini App.

## Between games

evening-next = Next game
evening-set-up = Change the rules or seats first: { $game }
evening-chosen = { $name } has set up { $game }.
evening-being-set-up = { $name } is setting up { $game }, and will deal.
evening-waits = The next game is waiting: { $game }.
evening-ready = Ready: { $names }
evening-expected = Not ready: { $names }
evening-waiting = To be dealt in next: { $names }
evening-sitting-out = Not playing: { $names }
evening-not-ready = not ready
evening-lobby = Rules and seats
evening-be-ready = Ready
evening-you-are-ready = You are ready. Waiting for the others
evening-deal-now = Deal now
evening-add-players = Add players
evening-deal-confirm = Deal without { $names }?
evening-under-way = A game of { $game } is under way.
evening-to-table = Open table
evening-watch = Watch

## Being dealt in

evening-deal-me-in = Deal me in
evening-deal-me-in-next = Deal me in next
evening-dealt-in-next = You will be dealt in next.
evening-count-me-out = Count me out
evening-ask-in-group = To play next, press “Deal me in” in the chat.
refused-other-game-chosen = Somebody has just chosen another game.
refused-evening-over = This evening is over.

## The score and the podium

evening-how = A game gives you a point for each player who finishes behind you.
evening-end = End the evening
evening-end-confirm = End the evening and show the podium?
evening-over = The evening is over
evening-podium = Podium
evening-last-game = The last game
evening-score =
    { $count ->
        [one] This evening · { $count } game
       *[other] This evening · { $count } games
    }
evening-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
evening-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
evening-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
