### Cards, and the words that every game shares.

card-joker = joker
card-name = { rank-name } of { suit-name }
rank-short =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
rank-name =
    { $rank ->
        [T] ten
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [c] clubs
        [d] diamonds
        [h] hearts
       *[s] spades
    }

event-reshuffled = The pile is shuffled into a new deck.

refused-game-over = The game is over.
refused-not-your-turn = It is not your turn.
refused-not-in-hand = That card is not in your hand.
refused-no-timer = No timer is running.

preset-sheet = Classic
rule-value =
    { $value ->
        [on] on
        [off] off
       *[number] { $value }
    }

replay-refused = REFUSED: { $reason }
replay-unfinished = The game is not over.
replay-place = Place { $place }: { $name }, { $tally }
