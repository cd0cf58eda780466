### Makao's rules in words: its name, house rules, events and refusals.

makao = Makao
makao-tagline = Match the suit or rank. First with no cards wins.
makao-summary =
    On your turn, lay a card of the top card’s suit or rank, or draw one. Twos, threes and the kings of hearts and spades make others draw, a four costs a turn, a jack asks for a rank and an ace for a suit. A queen goes on any card but answers none of those, and a joker is any card that you name. Say “MAKAO” with your second-last card, or draw five if you are caught. The first with no cards wins.
makao-tally =
    { $count ->
        [0] no cards
        [one] { $count } card
       *[other] { $count } cards
    }

## House rules

makao-preset-popular = Popular
makao-rule-jokers = Jokers
makao-rule-jokers-about = Each deck has two jokers, which stand for any card.
makao-rule-mix = Twos and threes mix
makao-rule-mix-about = A 2 and a 3 of the same suit answer each other, and the penalties add up.
makao-rule-fours_add = Fours add up
makao-rule-fours_add-about = Whoever cannot pass the fours on loses a turn for each of them.
makao-rule-several = Several at once
makao-rule-several-about = Cards of one rank may be laid together, if the first one fits.
makao-rule-ace_until_met = The ace insists
makao-rule-ace_until_met-about = An ace’s demand stands until somebody lays a card.
makao-rule-first_card_saves = The first card saves
makao-rule-first_card_saves-about = The first card of a penalty is drawn alone, and may be laid if it answers.
makao-rule-kings_cancel = Kings cancel
makao-rule-kings_cancel-about = The king of diamonds or clubs cancels a king’s attack.
makao-rule-late_makao = Late MAKAO
makao-rule-late_makao-about = “MAKAO” still counts after the card, if it comes before a catch.
makao-rule-false_catch = False catches cost
makao-rule-false_catch-about = Whoever makes a false catch draws a card.
makao-rule-auto_makao = Automatic MAKAO
makao-rule-auto_makao-about = “MAKAO” is said for everybody, so nobody can be caught.
makao-rule-places = Play for places
makao-rule-places-about = The game goes on until only one player has cards.

## Events. None points out a missing call: noticing it is the game.

makao-event-laid =
    { $word ->
        [joker] { $name } lays a joker as { $card2 }.
       *[cards] { $name } lays { $cards }.
    }
makao-event-raised-penalty = { $other } must answer or draw { $count }.
makao-event-raised-king = The king attacks { $other }, who must answer or draw { $count }.
makao-event-raised-lost-turns =
    { $count ->
        [one] { $other } must answer or lose a turn.
       *[other] { $other } must answer or lose { $count } turns.
    }
makao-event-raised-rank =
    { $word ->
        [T] { $name } asks for 10s.
       *[digit] { $name } asks for { $word }s.
    }
makao-event-raised-suit =
    { $word ->
        [c] { $name } asks for clubs.
        [d] { $name } asks for diamonds.
        [h] { $name } asks for hearts.
       *[s] { $name } asks for spades.
    }
makao-event-countered = { $name } counters { $other }’s king!
makao-event-cancelled = { $name } cancels { $other }’s attack.
makao-event-drew =
    { $count ->
        [0] { $name } finds no card to draw.
       *[other] { $name } draws a card.
    }
makao-event-penalty =
    { $count ->
        [0] There is no penalty card left for { $name }.
        [one] { $name } draws a penalty card.
       *[other] { $name } draws { $count } penalty cards.
    }
makao-event-fined = { makao-event-penalty }
makao-event-passed = { $name } passes.
makao-event-lost-turns =
    { $count ->
        [one] { $name } loses a turn.
       *[other] { $name } loses { $count } turns.
    }
makao-event-skipped =
    { $count ->
        [0] { $name } sits this turn out.
       *[other] { $name } sits this turn out, with { $count } more to go.
    }
makao-event-called = { $name } says “MAKAO!”
makao-event-called-late = { $name } says “MAKAO!” just in time.
makao-event-caught = { $name } catches { $other } without a “MAKAO”!
makao-event-missed = { $name } tries to catch { $other }, who is safe.
makao-event-went-out = { $name } says “PO MAKALE STOP!”
makao-event-stalled = A whole lap goes by with no card laid or drawn, so the game ends.

## Why a game ended

makao-event-won-going-out = { $name } is the first with no cards.
makao-event-ran-aground = No card was laid or drawn for a whole lap, so the fewest cards win.

## Highlights

makao-event-biggest-penalty = Biggest penalty: { $name }, with { $count } cards.
makao-event-most-catches =
    { $count ->
        [one] Sharpest ears: { $name }, for catching a forgotten “MAKAO”.
       *[other] Sharpest ears: { $name }, with { $count } catches.
    }
makao-event-most-attacks = Fiercest player: { $name }, with { $count } attacks by twos and threes.

## Refusals

makao-refused-no-match = That card matches neither the suit nor the rank of the { card-name }.
makao-refused-no-queen = A queen does not answer a special card.
makao-refused-answer-penalty = Answer with a { rank-name }, or draw { $count }.
makao-refused-answer-mix = Answer with a { rank-name } or the { $other } of { suit-name }, or draw { $count }.
makao-refused-answer-four = Answer with a 4, or pass.
makao-refused-answer-king = Answer with the king of { suit-name }, or draw { $count }.
makao-refused-answer-any-king = Answer with the king of { suit-name }, diamonds or clubs, or draw { $count }.
makao-refused-rank-asked = The jack asks for { rank-short }s.
makao-refused-suit-asked = The ace asks for { suit-name }.
makao-refused-one-card = Lay one card at a time.
makao-refused-one-rank = Cards laid together must be of one rank.
makao-refused-goes-alone = Jokers and the kings of hearts and spades are laid alone.
makao-refused-name-joker = Name the card that the joker stands for.
makao-refused-ask-plain-rank = A jack asks for a rank from 5 to 10, or for nothing.
makao-refused-ask-suit = An ace asks for a suit, or for nothing.
makao-refused-cannot-ask = Only a jack or an ace asks for something.
makao-refused-draw-first = Lay a card or draw before you pass.
makao-refused-already-drew = You have drawn already.
makao-refused-only-drawn = After drawing, lay only the card that you drew, or pass.
makao-refused-call-at-one = Say “MAKAO” with the move that leaves you one card.
makao-refused-call-with-card = At this table “MAKAO” is said with the card, not after it.
makao-refused-no-call-due = You have no “MAKAO” to say now.
makao-refused-catch-self = You cannot catch yourself.
makao-refused-catch-at-one = Only a player with one card can be caught.
makao-refused-already-tried = You have tried that catch already.
makao-refused-finished = You have gone out already.
