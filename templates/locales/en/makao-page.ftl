### Makao in the Mini App.

makao-pile = Pile
makao-joker-as = Joker
makao-place = No. { $place }
makao-sitting-out = skips { $count }

## What is live

makao-live-draw = Draw { $count }
makao-live-or-lay = or lay { $cards }
makao-live-or-lay-any = or lay any { $rank }
makao-live-or-lay-either = or lay any { $rank }, or the { $cards }
makao-live-lose =
    { $count ->
        [1] Lose a turn
       *[other] Lose { $count } turns
    }
makao-live-rank =
    { $rank ->
        [5] Fives
        [6] Sixes
        [7] Sevens
        [8] Eights
        [9] Nines
       *[T] Tens
    }
makao-live-players =
    { $count ->
        [one] { $count } more player
       *[other] { $count } more players
    }
makao-live-suit =
    { $suit ->
        [c] Clubs
        [d] Diamonds
        [h] Hearts
       *[s] Spades
    }
makao-live-ace = asked by the ace

## Buttons

makao-lay = Lay
makao-draw =
    { $count ->
        [1] Draw
       *[other] Draw { $count }
    }
makao-pass =
    { $count ->
        [0] Pass
       *[other] Draw { $count } more
    }
makao-catch = Catch
makao-catch-whom = Catch { $name }
makao-pick-joker = The joker stands for…
makao-pick-demand = Ask for…
makao-ask-nothing = Ask for nothing

## Prompts

makao-prompt-turn =
    { $can ->
        [yes] Your turn: lay a card or draw
       *[no] Your turn: nothing fits, so draw
    }
makao-prompt-drawn =
    { $can ->
        [yes] Lay the card that you drew, or pass
       *[no] No luck: the card does not fit
    }
makao-prompt-penalty =
    { $can ->
        [yes] Answer the attack, or draw { $count }
       *[no] You have no answer: draw { $count }
    }
makao-prompt-first-card =
    { $can ->
        [yes] Answer, or draw the first of { $count }
       *[no] You have no answer: draw the first of { $count }
    }
makao-prompt-rest =
    { $can ->
        [yes] Lay that card, or draw { $count } more
       *[no] No luck: draw { $count } more
    }
makao-prompt-demand =
    { $can ->
        [yes] Your turn: answer the demand, or draw
       *[no] You cannot meet the demand, so draw
    }
makao-prompt-four =
    { $can ->
        [yes] Answer with a 4, or pass
       *[no] You have no 4, so you must pass
    }
makao-prompt-sitting-out =
    { $count ->
        [1] You lose your next turn
       *[other] You lose your next { $count } turns
    }

makao-shout-called = MAKAO!
makao-shout-called-late = MAKAO!
makao-shout-went-out = PO MAKALE STOP!
makao-shout-caught = Caught you!
makao-shout-countered = Counter!
makao-trace-called = MAKAO
makao-trace-called-late = MAKAO

## Hints

makao-hint-lay = Match the top card’s suit or rank. Tap a card to lift it, and again to lay it.
makao-hint-call = Tap MAKAO before you lay your second-last card, or you can be caught and draw 5.
makao-hint-catch = Did they say “MAKAO” for their last card? If not, catch them and they draw 5.
makao-hint-penalty = A 2 or a 3 makes the next player draw that many, unless they pass it on with another.
makao-hint-lost-turns = A 4 costs the next player a turn, unless they pass it on with another 4.
makao-hint-rank = A jack may ask for a rank from 5 to 10. Everybody in turn lays it or draws.
makao-hint-suit = An ace may ask for a suit. The next player lays that suit or another ace, or draws.
makao-hint-king = The king of hearts makes the next player draw 5, and the king of spades the previous one.
makao-hint-queen = A queen goes on any card and any card on a queen, but she answers no special card.
makao-hint-joker = A joker stands for any card that you name, special ones too.

## Help

makao-help-play = The game
makao-help-play-goal = Be the first with no cards.
makao-help-play-turn = On your turn, lay a card of the top card’s suit or rank, or draw one.
makao-help-play-call = Say “MAKAO” before you lay your second-last card. If you forget and somebody catches you, you draw 5. The last card is laid with “PO MAKALE STOP”.
makao-help-special = Special cards
makao-help-special-penalty = The next player draws 2 or 3. Another card of the same rank passes the penalty on, and it adds up.
makao-help-special-four = The next player loses a turn, or passes that on with another 4.
makao-help-special-jack = May ask for a rank that is not special. Everybody in turn, you last, lays it or draws. A jack on the jack changes the demand.
makao-help-special-queen = Goes on any card, and any card goes on her. She never answers a special card.
makao-help-special-kings = The king of hearts makes the next player draw 5, and the king of spades the previous one. Each counters the other: the attacker then draws 10.
makao-help-special-ace = May ask the next player for a suit. They lay it, replace the demand with another ace, or draw.
makao-help-special-joker = Stands for any card that you name.
makao-ruling-deal =
    { $jokers ->
        [off] Everybody gets five cards. From five players there is a second deck.
       *[on] Everybody gets five cards. There are two jokers, and from five players a second deck.
    }
makao-ruling-draw = You may draw even with a card that fits. If the drawn card fits, you may lay it at once.
makao-ruling-served = Once a special card’s effect is served, it is a plain card.
makao-ruling-queen = A queen cannot be laid under any penalty, lost turn or demand.
makao-ruling-jack = A jack asks for 5 to 10, or for nothing.
makao-ruling-counter = A king’s counter cannot be countered. After the king of spades, play goes on forwards from whoever laid it.
makao-ruling-catch = Catch shows beside everybody with one card, called or not. It works until that player’s next move.
makao-ruling-last = Any card may be the last. If a whole lap passes with no card laid or drawn, the fewest cards win.
