### Oszust's rules in words: its name, house rules, events and refusals.

oszust = Oszust
oszust-tagline = Bluff your cards away, and catch the cheats.
oszust-summary =
    On your turn, lay a card face down. It should match the face-up card by suit or rank, but you may cheat: lay one that does not, or pass several off as one, a podkład. Before you lay, you may check the previous player. A caught cheat takes the whole pile, and so does a checker who was wrong. A last card is always checked. The first with no cards wins.
oszust-tally =
    { $count ->
        [0] no cards
        [one] { $count } card
       *[other] { $count } cards
    }
oszust-claim-youngest = I’m the youngest

## House rules

oszust-preset-lively = Lively
oszust-rule-moving_target = Moving target
oszust-rule-moving_target-about = A card that a check proves honest becomes the new face-up card.
oszust-rule-podklad = Biggest podkład
oszust-rule-podklad-about = The most cards that can be passed off as one. With 1 there is no podkład.
oszust-rule-sloppy = Sloppy hands
oszust-rule-sloppy-about = A card sometimes lands crooked for all to see, and a podkład does so more often.
oszust-rule-moves = Move limit
oszust-rule-moves-about = After this many moves the game ends, and the fewest cards win.
oszust-rule-anybody_checks = Anybody checks
oszust-rule-anybody_checks-about = Any other player may check the last card until the next is laid. The quickest is the checker, and the turn stays with the next player.

## Events. A podkład reads exactly like one card until it is checked.

oszust-event-laid =
    { $word ->
        [crooked] { $name } lays a card, and it looks crooked.
       *[straight] { $name } lays a card.
    }
oszust-event-checked = { $name } checks { $other }: { $cards }.
oszust-event-shown =
    { $word ->
        [last-card] It is { $name }’s last card, so it is turned over: { $cards }.
       *[last-move] It is the game’s last move, so it is turned over: { $cards }.
    }
oszust-event-honest = { $name } is honest.
oszust-event-cheated =
    { $word ->
        [podklad] { $name } is caught with a podkład of { $count } cards!
       *[misfit] { $name } is caught cheating!
    }
oszust-event-new-top = { $card1 } becomes the face-up card, and { $card2 } leaves the game.
oszust-event-took = { $name } takes the pile: { oszust-tally }.
oszust-event-went-out = { $name } has no cards left.
oszust-event-out-of-moves = All { $count } moves are made, so the fewest cards win.

## Why a game ended

oszust-event-won-going-out = { $name } is the first with no cards.

## Highlights

oszust-event-most-podklads =
    { $count ->
        [one] Smoothest cheat: { $name }, with a podkład that got through.
       *[other] Smoothest cheat: { $name }, whose podkład got through { $count } times.
    }
oszust-event-most-catches = Sharpest eye: { $name }, with { $count } cheats caught.
oszust-event-biggest-pile = Biggest pile: { $name }, with { $count } cards.

## Refusals

oszust-refused-nothing-to-check = There is no card to check.
oszust-refused-own-lay = You cannot check your own card.
oszust-refused-too-many =
    { $count ->
        [one] This table plays without the podkład: lay one card.
       *[other] A podkład has at most { $count } cards.
    }
oszust-refused-keep-one = A podkład must leave a card in your hand.
