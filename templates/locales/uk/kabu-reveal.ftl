### Kabu with nothing hidden, once the game is over.

## The log, face up

kabu-event-peeked-face-up = { $name } дивиться на свої карти: { $cards }.
kabu-event-drew-face-up = { $name } бере { $card1 }.
kabu-event-kept-face-up = { $name } лишає { $card2 } на місці { $slot1 }, а у відбій іде { $card1 }.
kabu-event-looked-face-up =
    { $whose1 ->
        [own] { $name } дивиться на свою карту { $slot1 }: { $card1 }.
       *[other] { $name } дивиться на карту { $slot1 } ({ $owner1 }): { $card1 }.
    }
kabu-event-missed-face-up =
    { $whose1 ->
        [own] { $name } кидає свою карту { $slot1 }, але це { $card1 }: промах.
       *[other] { $name } кидає карту { $slot1 } ({ $owner1 }), але це { $card1 }: промах.
    }

## Truths about a player

kabu-event-gave-away =
    { $name } { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } міняє червоного короля чи джокера на гіршу карту.
kabu-event-threw-right =
    { $name } кидає влучно { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } з { $word }.
kabu-event-called-right =
    { $name } недарма каже «Кабу» { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } з { $word }.
