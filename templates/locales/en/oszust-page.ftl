### Oszust in the Mini App.

oszust-top = To match
oszust-pile = Pile · { $count }
oszust-matches = matches
oszust-moves-left =
    { $count ->
        [one] { $count } move left
       *[other] { $count } moves left
    }
oszust-last =
    { $crooked ->
        [yes] { $name }’s card looks crooked
       *[no] { $name }’s card is on top
    }

oszust-check = Check!
oszust-lay = Lay
oszust-lay-podklad = Lay podkład

oszust-prompt-lay = Your turn: lay a card face down
oszust-prompt-check = Lay a card, or first check { $name }
oszust-prompt-honest = Your card matches: an honest move
oszust-prompt-cheat = This card does not match: cheating
oszust-prompt-podklad = A podkład: it will look like one card

oszust-shout-checked = Check!
oszust-shout-honest = Honest!
oszust-shout-cheated =
    { $word ->
        [podklad] Podkład!
       *[misfit] Cheat!
    }

## Hints

oszust-hint-lay = Cards marked green match the face-up card. Any other card is a cheat, but who will know?
oszust-hint-check = Check the last card if you smell a cheat. Whoever is wrong takes the whole pile.
oszust-hint-out-of-turn = At this table you may check out of turn too, until the next card is laid. The quickest checks.
oszust-hint-podklad = Lift several cards to pass them off as one: a podkład. It is always cheating.
oszust-hint-crooked = A crooked card may be chance, but a podkład lands crooked more often.
oszust-hint-last = Your last card is turned over at once. It wins only if it matches.

## Help

oszust-help-play = The game
oszust-help-play-goal = Be the first with no cards. One card lies face up, and the rest are dealt out. The youngest player begins, and everybody in turn lays a card face down.
oszust-help-play-honest = An honest card matches the first card by suit or rank.
oszust-help-cheat = Cheating and checking
oszust-help-cheat-misfit = You may lay a card that does not match.
oszust-help-cheat-podklad = You may also pass several cards off as one: a podkład.
oszust-help-cheat-check = Before your turn you may check the previous player. A caught cheat takes all the face-down cards. If the move was honest, you take them.
oszust-ruling-decks = Two to eight play. From seven players there are two decks, so every card has a twin.
oszust-ruling-top = The card to match is the face-up card, and it stays when the pile is taken.
oszust-ruling-check =
    { $anybody_checks ->
        [on] Nobody passes. Whoever checks, and whatever the outcome, the next player then lays a card. A check that comes too late costs nothing.
       *[off] Nobody passes. Only the next player checks, and then lays a card whatever the outcome.
    }
oszust-ruling-podklad =
    { $podklad ->
        [1] This table plays without the podkład.
       *[other] A podkład is cheating even if all its cards match. It has at most { $podklad } cards and must leave one in your hand.
    }
oszust-ruling-counts = To the others a podkład counts as one card, until a check makes all counts true again.
oszust-ruling-last = A last card is checked at once, and wins only if it is honest.
oszust-ruling-limit = After { $moves } moves the game ends, and the fewest cards win.
