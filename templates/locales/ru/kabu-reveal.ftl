### Kabu with nothing hidden, once the game is over.

## The log, face up

kabu-event-peeked-face-up = { $name } смотрит свои карты: { $cards }.
kabu-event-drew-face-up = { $name } берёт { $card1 }.
kabu-event-kept-face-up = { $name } оставляет { $card2 } на месте { $slot1 }, а в сброс уходит { $card1 }.
kabu-event-looked-face-up =
    { $whose1 ->
        [own] { $name } смотрит свою карту { $slot1 }: { $card1 }.
       *[other] { $name } смотрит карту { $slot1 } ({ $owner1 }): { $card1 }.
    }
kabu-event-missed-face-up =
    { $whose1 ->
        [own] { $name } кидает свою карту { $slot1 }, но это { $card1 }: мимо.
       *[other] { $name } кидает карту { $slot1 } ({ $owner1 }), но это { $card1 }: мимо.
    }

## Truths about a player

kabu-event-gave-away =
    { $count ->
        [one] { $name } { $count } раз меняет красного короля или джокера на карту похуже.
        [few] { $name } { $count } раза меняет красного короля или джокера на карту похуже.
       *[many] { $name } { $count } раз меняет красного короля или джокера на карту похуже.
    }
kabu-event-threw-right =
    { $count ->
        [one] { $name } кидает точно { $count } раз из { $word }.
        [few] { $name } кидает точно { $count } раза из { $word }.
       *[many] { $name } кидает точно { $count } раз из { $word }.
    }
kabu-event-called-right =
    { $count ->
        [one] { $name } не зря говорит «Кабу» { $count } раз из { $word }.
        [few] { $name } не зря говорит «Кабу» { $count } раза из { $word }.
       *[many] { $name } не зря говорит «Кабу» { $count } раз из { $word }.
    }
