### What Kabu’s coach says. Nothing names a card that lies face down, or its points.

## The move

kabu-event-do-peek =
    { $count ->
        [1] Peek at card { $slot1 }.
       *[other] Peek at cards { $slot1 } and { $slot2 }.
    }
kabu-event-do-ready = Remember what you see, and go on.
kabu-event-do-draw = Draw a card.
kabu-event-do-take = Take the pile’s card in place of your card { $slot1 }.
kabu-event-do-keep = Keep it as card { $slot1 }.
kabu-event-do-discard = Discard it.
kabu-event-do-look =
    { $whose1 ->
        [own] Look at your card { $slot1 }.
       *[other] Look at { $owner1 }’s card { $slot1 }.
    }
kabu-event-do-swap =
    { $whose1 ->
        [own] Swap your card { $slot1 } with { $owner2 }’s card { $slot2 }.
       *[other] Swap { $owner1 }’s card { $slot1 } with { $owner2 }’s card { $slot2 }.
    }
kabu-event-do-done = End your turn.
kabu-event-do-call = Say “Kabu”.
kabu-event-do-throw =
    { $whose1 ->
        [own] Throw your card { $slot1 }.
       *[other] Throw { $owner1 }’s card { $slot1 }.
    }
kabu-event-do-reach = Throw your card { $slot1 }, late as it is.

## Why. Each is said only where it is what counted most.

kabu-event-why-any-cards = You know none of them yet, so any will do.
kabu-event-why-nothing-to-choose = There is nothing else to choose.
kabu-event-why-on-balance = It comes out ahead on balance, for no one reason.
kabu-event-why-pile-empty = The pile is empty, so there is nothing to take.
kabu-event-why-deck-empty = There is nothing to draw, and this is its best place.
kabu-event-why-deck-better = The deck is likely to do more for you than the pile’s card.
kabu-event-why-deck-worse = A drawn card is likely to do you more harm.
kabu-event-why-lower = It is lower than the card that you saw there.
kabu-event-why-likely-lower = It is likely to be lower than the card there, which you have not seen.
kabu-event-why-known-card = A card that you know is easier to get rid of than one that you do not.
kabu-event-why-sets-up-throw = You know another card of the old one’s rank, to throw after it.
kabu-event-why-pair = You hold another of its rank, so the two can go together.
kabu-event-why-hides = A rival has seen the old card, and could throw it.
kabu-event-why-no-gift = On the pile it could help a rival.
kabu-event-why-no-gain = Keeping it is not likely to gain you anything.
kabu-event-why-discard-to-throw = You know a card of its rank, to throw after it.
kabu-event-why-power =
    { $word ->
        [swap] That lets you use its power, with a swap.
       *[look] That lets you use its power, and look at a card.
    }
kabu-event-why-call-lap-helps-rivals = Another lap is likely to help the others more than you.
kabu-event-why-call-long-round = The round has gone on long, and you seem to be ahead.
kabu-event-why-call-safe-lead = It is the last round, and your lead looks safe.
kabu-event-why-call-shrinking-lead = You seem to lead the game, and another lap would help the others more.
kabu-event-why-look-unknown = You do not know it yet.
kabu-event-why-look-rival = { $other } is your closest rival with a card that you do not know.
kabu-event-why-swap-lower = You are likely to get the lower card.
kabu-event-why-swap-harms = { $other } is likely to get the higher card.
kabu-event-why-swap-blinds = { $other } loses a card that they know for one that they do not.
kabu-event-why-swap-target = { $other } gets a card that you know, so you may be able to throw it.
kabu-event-why-no-good-swap = No swap is likely to gain you anything.
kabu-event-why-nothing-to-see = This card’s power has nothing more to show you.
kabu-event-why-throw-own = You have seen it, and it has the pile’s rank.
kabu-event-why-throw-theirs = It has the pile’s rank, and { $other } gets two penalty cards.
kabu-event-why-throw-reached = { $other } knows it and reached for it, so it is likely to match.
kabu-event-why-shield = That marks it, so { $other }, who has seen it, cannot throw it.
kabu-event-why-race-lost = Somebody else has won this race.
kabu-event-why-throw-gains-nothing = No match that you know of is open to a throw that pays.
kabu-event-why-no-known-match = No card that you know has the pile’s rank.

## Mistakes

kabu-event-mistake-no-peek = The peek costs nothing.
kabu-event-mistake-known-miss = You had seen that card, and it is of another rank.
