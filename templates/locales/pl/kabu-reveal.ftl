### Kabu with nothing hidden, once the game is over.

## The log, face up

kabu-event-peeked-face-up = { $name } podgląda i widzi { $cards }.
kabu-event-drew-face-up = { $name } pobiera { $card1 }.
kabu-event-kept-face-up = { $name } zachowuje { $card2 } na miejscu { $slot1 } i odkłada { $card1 }.
kabu-event-looked-face-up =
    { $whose1 ->
        [own] { $name } podgląda swoją kartę { $slot1 }: { $card1 }.
       *[other] { $name } podgląda kartę { $slot1 } ({ $owner1 }): { $card1 }.
    }
kabu-event-missed-face-up =
    { $whose1 ->
        [own] { $name } zrzuca swoją kartę { $slot1 }, ale { $card1 } to pudło.
       *[other] { $name } zrzuca kartę { $slot1 } ({ $owner1 }), ale { $card1 } to pudło.
    }

## Truths about a player

kabu-event-gave-away =
    { $count ->
        [one] { $name } { $count } raz wymienia czerwonego króla lub jokera na gorszą kartę.
        [few] { $name } { $count } razy wymienia czerwonego króla lub jokera na gorszą kartę.
       *[many] { $name } { $count } razy wymienia czerwonego króla lub jokera na gorszą kartę.
    }
kabu-event-threw-right =
    { $count ->
        [one] { $name } celnie zrzuca { $count } raz na { $word }.
        [few] { $name } celnie zrzuca { $count } razy na { $word }.
       *[many] { $name } celnie zrzuca { $count } razy na { $word }.
    }
kabu-event-called-right =
    { $count ->
        [one] { $name } słusznie mówi „Kabu” { $count } raz na { $word }.
        [few] { $name } słusznie mówi „Kabu” { $count } razy na { $word }.
       *[many] { $name } słusznie mówi „Kabu” { $count } razy na { $word }.
    }
