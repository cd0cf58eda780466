### Kabu in the Mini App.

kabu-round = Round { $round } of { $rounds }
kabu-slot =
    { $whose ->
        [own] your card { $number }
       *[other] { $name }, card { $number }
    }
kabu-hole = empty
kabu-marked = reached for too late
kabu-pile = Pile
kabu-drawn = You drew
kabu-last-lap = Last lap
kabu-race-open = Same rank? Throw it!
kabu-race-barred = You sit out this race
kabu-race-yours = Your race: you may throw on
kabu-race-won = { $name } threw first

## Buttons. Four share a row on a small phone, so each is one short word.

kabu-peek = Peek
kabu-skip-peek = Skip
kabu-skip-peek-confirm = Play this round without looking at any of your cards?
kabu-ready = Ready
kabu-draw = Draw
kabu-take = Take
kabu-keep = Keep
kabu-discard = Discard
kabu-look = Look
kabu-swap = Swap
kabu-done = Done
kabu-throw = Throw
kabu-throw-how = Or drag a card onto the pile
kabu-drop-on-pile = Nothing was thrown. To throw a card, let go of it on the pile.
kabu-call = Kabu!
kabu-call-confirm = Call Kabu? Everybody else gets one last turn, and then the cards are counted.
kabu-pick-move = This card goes to the pile. How?
kabu-pick-throw = Throw it, if it has the same rank
kabu-pick-take = Take the pile’s card in its place
kabu-pick-keep = Keep the drawn card in its place

## Prompts

kabu-prompt-peek = Pick two of your cards, then tap Peek
kabu-prompt-remember = Remember them, then tap Ready
kabu-prompt-turn =
    { $lap ->
        [last] Your last turn
       *[usual] Your turn
    }: { $take ->
        [yes] draw, or take from the pile
       *[no] draw a card
    }
kabu-prompt-take = Tap your card that the pile’s card replaces
kabu-prompt-keep = Tap your card that the drawn one replaces
kabu-prompt-drawn =
    { $power ->
        [own] Keep it, or discard to see a card of yours
        [other] Keep it, or discard to see a rival’s card
        [jack] Keep it, or discard to swap two cards
        [queen] Keep it, or discard to look and swap
        [king] Keep it, or discard to look twice and swap
       *[none] Keep it in place of a card, or discard it
    }
kabu-prompt-look =
    { $power ->
        [own] Pick one of your cards to look at
        [other] Pick another player’s card to look at
       *[any] { $count ->
            [1] Look at any card, then swap any two
           *[other] Look at two cards, then swap any two
        }
    }
kabu-prompt-swap = Pick any two cards to swap, or tap Done
kabu-prompt-swap-unseen = Pick two to swap, giving up your look
kabu-prompt-done = Remember it, then tap Done
kabu-prompt-throw = Tap the card to throw
kabu-prompt-last-throws = Last chance to throw!

kabu-shout-called = Kabu!
kabu-shout-called-empty = Kabu!
kabu-shout-missed = Miss!

## The score sheet

kabu-call-failed = call failed
kabu-fifth-card = { $name } gets five cards in the next round.
kabu-totals = Round by round
kabu-total = Total
kabu-earlier-rounds = Earlier rounds’ hands
kabu-next-round = Next round

## Hints

kabu-hint-goal = Low cards are good. You see these two only once, so remember where they lie.
kabu-hint-red-king = A red king is the best card: minus 2 points.
kabu-hint-joker = A joker counts 0 points. It is worth keeping.
kabu-hint-power = This card has a power, but only if you discard it right now.
kabu-hint-throw = Know a card of the pile’s rank? Drag it onto the pile at any moment. A miss costs a card.
kabu-hint-call = Once you think that you have the fewest points, call Kabu instead of moving.
kabu-hint-called = Kabu is called: everybody else has one last turn before the count.

## Help

kabu-help-play = The game
kabu-help-play-goal =
    You get four cards face down and peek at two, once. Each round adds your cards’ points to your total. The lowest total after { $rounds ->
        [one] the one round
       *[other] { $rounds } rounds
    } wins.
kabu-help-play-turn = On your turn, draw a card and either keep it in place of one of yours or discard it. Or take the pile’s top card in place of one of yours.
kabu-help-play-call = Instead of moving you may call “Kabu”. Everybody else has one last turn, and then the cards are counted. If somebody has fewer points than you, you get five cards in the next round.
kabu-help-points = Points
kabu-help-points-red-king = A red king is −2.
kabu-help-points-low = A joker is 0, and an ace 1.
kabu-help-points-numbers = 2 to 10 count their number.
kabu-help-points-courts = A jack is 11, a queen 12 and a black king 13.
kabu-help-powers = Powers of a card that you draw and discard
kabu-help-powers-own = Look at one of your own cards.
kabu-help-powers-other = Look at another player’s card.
kabu-help-powers-jack = Swap any two cards, unseen.
kabu-help-powers-queen = Look at any card, then swap any two.
kabu-help-powers-king = Look at any two cards, then swap any two.
kabu-help-throw = The quick discard
kabu-help-throw-race = At any moment you may throw a card of the top card’s rank onto the pile. Only the first to do so succeeds.
kabu-help-throw-others = Throw another player’s card, and they get two penalty cards. Get it wrong, and you get one.
kabu-help-throw-how = Drag the card onto the pile, or tap Throw and then the card. One of your own can also be flicked there. On a keyboard, press T on the card.
kabu-ruling-decks = Two to eight play, with 52 cards and two jokers. From seven players there are two such decks.
kabu-ruling-slots = Cards lie in numbered slots. A thrown card leaves a hole, and penalty cards fill holes first.
kabu-ruling-wrong = A wrong throw, even of your own card, shows it to all, costs a penalty card and puts you out of that race.
kabu-ruling-late = The winner of a race may throw on. Each of the others may reach for one card of their own, which is marked and safe until the next race.
kabu-ruling-tie = A caller who ties for the fewest points has succeeded.
kabu-ruling-empty = A player with no cards calls Kabu when their turn comes, at no risk.
kabu-ruling-end = After the last turn there are three seconds left to throw. A round that nobody ends is counted after 30 laps.
