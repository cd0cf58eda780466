### Kabu's rules in words: its name, house rules, events and refusals.

kabu = Kabu
kabu-tagline = Remember your cards. Fewest points wins.
kabu-summary =
    Your four cards lie face down, and you see only two of them, once. On your turn, trade one for a lower card from the deck or the pile, or discard a drawn card to use its power. At any moment, be the first to throw a card of the pile's rank. Say "Kabu" when you think that you have the fewest points. The lowest total after the last round wins.
kabu-tally =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## House rules

kabu-rule-late_cards = Late cards
kabu-rule-late_cards-about = The winner of a race may throw the cards that others reached for too late.
kabu-rule-rounds = Rounds
kabu-rule-rounds-about = How many rounds are added up.
kabu-rule-protect_caller = Protect the caller
kabu-rule-protect_caller-about = After “Kabu”, nobody may look at, swap or throw the caller’s cards.
kabu-rule-memory_aid = Memory aid
kabu-rule-memory_aid-about = For learners: a card that you have seen stays visible to you.
kabu-aid = Memory aid for one player
kabu-aid-about = A player with the memory aid goes on seeing every card that they have seen. Everybody sees who has it.
kabu-aid-mark = aid

## Events. None names a card that still lies face down: remembering is the game.

kabu-event-dealt = Round { $count } is dealt.
kabu-event-peeked =
    { $count ->
        [1] { $name } peeks at card { $slot1 }.
       *[other] { $name } peeks at cards { $slot1 } and { $slot2 }.
    }
kabu-event-drew = { $name } draws a card.
kabu-event-kept = { $name } keeps it as card { $slot1 } and lets { $card1 } go.
kabu-event-discarded = { $name } discards { $card1 }.
kabu-event-took = { $name } takes from the pile as card { $slot1 } and lets { $card1 } go.
kabu-event-looked =
    { $whose1 ->
        [own] { $name } looks at their own card { $slot1 }.
       *[other] { $name } looks at { $owner1 }’s card { $slot1 }.
    }
kabu-event-swapped = { $name } swaps { $owner1 }’s card { $slot1 } with { $owner2 }’s card { $slot2 }.
kabu-event-threw =
    { $whose1 ->
        [own] { $name } throws their own card { $slot1 }: { $card1 }!
       *[other] { $name } throws { $owner1 }’s card { $slot1 }: { $card1 }!
    }
kabu-event-missed =
    { $whose1 ->
        [own] { $name } throws their own card { $slot1 }, and it does not match.
       *[other] { $name } throws { $owner1 }’s card { $slot1 }, and it does not match.
    }
kabu-event-reached = { $name } reaches for card { $slot1 }, too late.
kabu-event-penalty =
    { $count ->
        [0] There is no penalty card left for { $name }.
        [one] { $name } gets a penalty card.
       *[other] { $name } gets { $count } penalty cards.
    }
kabu-event-called = { $name } says “Kabu!”
kabu-event-called-empty = { $name } has no cards left: “Kabu!”
kabu-event-skipped = { $name } has no move and is skipped.
kabu-event-out-of-laps = Nobody has called in { $count } laps, so the round ends.
kabu-event-counted = Round { $count } is counted.
kabu-event-scored = { $name } scores { kabu-tally }.
kabu-event-call-held = { $name }’s call holds.
kabu-event-call-failed = { $name }’s call fails.

## Why a game ended

kabu-event-won-on-points =
    { $count ->
        [one] The round is counted, and the fewest points win.
       *[other] All { $count } rounds are counted, and the fewest points win.
    }

## Highlights

kabu-event-most-throws = Quickest hand: { $name }, with { $count } correct throws.
kabu-event-most-calls = { $name } called Kabu and was right { $count } times.
kabu-event-best-round = Best round: { $name }, with { kabu-tally }.

## Refusals

kabu-refused-still-peeking = Wait until everybody has peeked.
kabu-refused-peek-over = You peek only once, at the start of a round.
kabu-refused-peek-two = Peek at two different cards of your own.
kabu-refused-already-ready = You are ready already.
kabu-refused-not-waiting = The round is under way.
kabu-refused-round-over = The turns of this round are over.
kabu-refused-no-card-there = There is no card in that slot.
kabu-refused-protected = The caller’s cards are protected.
kabu-refused-draw-first = Draw a card first.
kabu-refused-place-drawn = Keep or discard the card that you drew.
kabu-refused-finish-power = Use the card’s power, or finish your turn.
kabu-refused-no-card-to-draw = There is no card left to draw.
kabu-refused-pile-empty = The pile is empty.
kabu-refused-already-called = Kabu has been called already.
kabu-refused-no-power = Only a card that you draw and discard has a power.
kabu-refused-no-look-left = This card gives you no more looks.
kabu-refused-look-own = A 7 or an 8 looks at one of your own cards.
kabu-refused-look-other = A 9 or a 10 looks at another player’s card.
kabu-refused-different-cards = Choose two different cards.
kabu-refused-no-swap = Only a jack, a queen or a black king swaps cards.
kabu-refused-barred = After a wrong throw you sit out this race.
kabu-refused-race-lost = Somebody else threw first.
kabu-refused-late-card = A card that was reached for too late is safe.

## What a slow table’s lobby offers

kabu-slow-offer =
    Cards are hard to remember for days. One round with the memory aid takes about { $count ->
        [one] { $count } turn each.
       *[other] { $count } turns each.
    }
kabu-slow-rules = One round with the memory aid
