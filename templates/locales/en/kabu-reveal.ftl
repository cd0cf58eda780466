### Kabu with nothing hidden, once the game is over.

## The log, face up

kabu-event-peeked-face-up = { $name } peeks, and sees { $cards }.
kabu-event-drew-face-up = { $name } draws { $card1 }.
kabu-event-kept-face-up = { $name } keeps { $card2 } as card { $slot1 } and lets { $card1 } go.
kabu-event-looked-face-up =
    { $whose1 ->
        [own] { $name } looks at their own card { $slot1 }: { $card1 }.
       *[other] { $name } looks at { $owner1 }’s card { $slot1 }: { $card1 }.
    }
kabu-event-missed-face-up =
    { $whose1 ->
        [own] { $name } throws their own card { $slot1 }, and { $card1 } does not match.
       *[other] { $name } throws { $owner1 }’s card { $slot1 }, and { $card1 } does not match.
    }

## Truths about a player

kabu-event-gave-away =
    { $count ->
        [1] { $name } traded a red king or a joker for a worse card.
        [one] { $name } traded a red king or a joker for a worse card { $count } time.
       *[other] { $name } traded a red king or a joker for a worse card { $count } times.
    }
kabu-event-threw-right =
    { $count ->
        [one] { $name } threw right { $count } time in { $word }.
       *[other] { $name } threw right { $count } times in { $word }.
    }
kabu-event-called-right =
    { $count ->
        [one] { $name } won { $count } call of Kabu out of { $word }.
       *[other] { $name } won { $count } calls of Kabu out of { $word }.
    }
