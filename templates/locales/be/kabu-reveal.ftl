### Kabu with nothing hidden, once the game is over.

## The log, face up

kabu-event-peeked-face-up = { $name } глядзіць свае карты: { $cards }.
kabu-event-drew-face-up = { $name } бярэ { $card1 }.
kabu-event-kept-face-up = { $name } пакідае { $card2 } на месцы { $slot1 }, а ў адбой ідзе { $card1 }.
kabu-event-looked-face-up =
    { $whose1 ->
        [own] { $name } глядзіць сваю карту { $slot1 }: { $card1 }.
       *[other] { $name } глядзіць карту { $slot1 } ({ $owner1 }): { $card1 }.
    }
kabu-event-missed-face-up =
    { $whose1 ->
        [own] { $name } кідае сваю карту { $slot1 }, але гэта { $card1 }: міма.
       *[other] { $name } кідае карту { $slot1 } ({ $owner1 }), але гэта { $card1 }: міма.
    }

## Truths about a player

kabu-event-gave-away =
    { $name } { $count ->
        [one] { $count } раз
        [few] { $count } разы
       *[many] { $count } разоў
    } мяняе чырвонага караля ці джокера на горшую карту.
kabu-event-threw-right =
    { $name } кідае трапна { $count ->
        [one] { $count } раз
        [few] { $count } разы
       *[many] { $count } разоў
    } з { $word }.
kabu-event-called-right =
    { $name } нездарма кажа «Кабу» { $count ->
        [one] { $count } раз
        [few] { $count } разы
       *[many] { $count } разоў
    } з { $word }.
