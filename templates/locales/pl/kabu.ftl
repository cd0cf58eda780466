### Kabu's rules in words: its name, house rules, events and refusals.

kabu = Kabu
kabu-tagline = Zapamiętaj swoje karty. Wygrywa najmniej punktów.
kabu-summary =
    Masz cztery zakryte karty i tylko raz widzisz dwie z nich. W swojej kolejce wymień jedną na niższą, pobraną albo wziętą ze stosu, lub odłóż pobraną kartę i użyj jej mocy. W dowolnej chwili możesz przed innymi zrzucić kartę tej samej wartości co na stosie. Gdy uznasz, że masz najmniej punktów, powiedz „Kabu”. Po ostatniej rundzie wygrywa najniższy wynik.
kabu-tally =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }

## House rules

kabu-rule-late_cards = Spóźnione karty
kabu-rule-late_cards-about = Kto wygra wyścig, może zrzucać karty, po które inni sięgnęli za późno.
kabu-rule-rounds = Rundy
kabu-rule-rounds-about = Ile rund składa się na wynik.
kabu-rule-protect_caller = Ochrona po Kabu
kabu-rule-protect_caller-about = Kart osoby, która mówi „Kabu”, nie wolno już podglądać, zamieniać ani zrzucać.
kabu-rule-memory_aid = Ściąga
kabu-rule-memory_aid-about = Dla początkujących: raz zobaczona karta pozostaje dla ciebie odkryta.
kabu-aid = Ściąga dla jednej osoby
kabu-aid-about = Kto ma ściągę, nadal widzi każdą raz zobaczoną kartę. Wszyscy widzą, kto ją ma.
kabu-aid-mark = ściąga

## Events. None names a card that still lies face down: remembering is the game.

kabu-event-dealt = Zaczyna się runda { $count }.
kabu-event-peeked =
    { $count ->
        [1] { $name } podgląda kartę { $slot1 }.
       *[other] { $name } podgląda karty { $slot1 } i { $slot2 }.
    }
kabu-event-drew = { $name } pobiera kartę.
kabu-event-kept = { $name } zachowuje ją na miejscu { $slot1 } i odkłada { $card1 }.
kabu-event-discarded = { $name } odkłada { $card1 }.
kabu-event-took = { $name } bierze kartę ze stosu na miejsce { $slot1 } i odkłada { $card1 }.
kabu-event-looked =
    { $whose1 ->
        [own] { $name } podgląda swoją kartę { $slot1 }.
       *[other] { $name } podgląda kartę { $slot1 } ({ $owner1 }).
    }
kabu-event-swapped = { $name } zamienia kartę { $slot1 } ({ $owner1 }) z kartą { $slot2 } ({ $owner2 }).
kabu-event-threw =
    { $whose1 ->
        [own] { $name } zrzuca swoją kartę { $slot1 }: { $card1 }!
       *[other] { $name } zrzuca kartę { $slot1 } ({ $owner1 }): { $card1 }!
    }
kabu-event-missed =
    { $whose1 ->
        [own] { $name } zrzuca swoją kartę { $slot1 }, ale to pudło.
       *[other] { $name } zrzuca kartę { $slot1 } ({ $owner1 }), ale to pudło.
    }
kabu-event-reached = { $name } sięga po kartę { $slot1 }, ale za późno.
kabu-event-penalty =
    { $count ->
        [0] { $name } unika kary: brakuje kart.
        [one] { $name } dostaje kartę karną.
        [few] { $name } dostaje { $count } karty karne.
       *[many] { $name } dostaje { $count } kart karnych.
    }
kabu-event-called = { $name } mówi „Kabu!”
kabu-event-called-empty = { $name } nie ma już kart: „Kabu!”
kabu-event-skipped = { $name } nie ma ruchu i traci kolejkę.
kabu-event-out-of-laps =
    Od { $count ->
        [one] { $count } kolejki
        [few] { $count } kolejek
       *[many] { $count } kolejek
    } nikt nie mówi „Kabu”, więc runda się kończy.
kabu-event-counted = Runda { $count } podliczona.
kabu-event-scored = { $name } ma { kabu-tally }.
kabu-event-call-held = { $name } słusznie mówi „Kabu”.
kabu-event-call-failed = { $name } niesłusznie mówi „Kabu”.

## Why a game ended

kabu-event-won-on-points =
    { $count ->
        [one] Runda podliczona: wygrywa najniższy wynik.
        [few] Po { $count } rundach wygrywa najniższy wynik.
       *[many] Po { $count } rundach wygrywa najniższy wynik.
    }

## Highlights

kabu-event-most-throws =
    Najszybsza ręka: { $name }, { $count ->
        [one] { $count } celny zrzut.
        [few] { $count } celne zrzuty.
       *[many] { $count } celnych zrzutów.
    }
kabu-event-most-calls =
    Najlepsze wyczucie: { $name }, { $count ->
        [one] { $count } udane „Kabu”.
        [few] { $count } udane „Kabu”.
       *[many] { $count } udanych „Kabu”.
    }
kabu-event-best-round = Najlepsza runda: { $name }, { kabu-tally }.

## Refusals

kabu-refused-still-peeking = Poczekaj, aż wszyscy podejrzą karty.
kabu-refused-peek-over = Podgląda się tylko raz, na początku rundy.
kabu-refused-peek-two = Podejrzyj dwie różne karty spośród swoich.
kabu-refused-already-ready = Teraz czekamy już tylko na pozostałych.
kabu-refused-not-waiting = Runda już trwa.
kabu-refused-round-over = W tej rundzie nie ma już ruchów.
kabu-refused-no-card-there = Na tym miejscu nie ma karty.
kabu-refused-protected = Po „Kabu” te karty są chronione.
kabu-refused-draw-first = Najpierw pobierz kartę.
kabu-refused-place-drawn = Zachowaj albo odłóż pobraną kartę.
kabu-refused-finish-power = Użyj mocy karty albo zakończ ruch.
kabu-refused-no-card-to-draw = Nie ma już kart do pobrania.
kabu-refused-pile-empty = Stos jest pusty.
kabu-refused-already-called = „Kabu” już padło.
kabu-refused-no-power = Moc ma tylko karta pobrana i od razu odłożona.
kabu-refused-no-look-left = Ta karta nie pozwala już nic podejrzeć.
kabu-refused-look-own = Siódemka i ósemka pozwalają podejrzeć swoją kartę.
kabu-refused-look-other = Dziewiątka i dziesiątka pozwalają podejrzeć cudzą kartę.
kabu-refused-different-cards = Wybierz dwie różne karty.
kabu-refused-no-swap = Zamianę daje tylko walet, dama albo czarny król.
kabu-refused-barred = Po błędnym zrzucie odpadasz z tego wyścigu.
kabu-refused-race-lost = Za późno: ten wyścig wygrywa ktoś inny.
kabu-refused-late-card = Karta, po którą sięgnięto za późno, jest bezpieczna.

## What a slow table’s lobby offers

kabu-slow-offer =
    Trudno pamiętać karty przez wiele dni. Jedna runda ze ściągą to około { $count ->
        [one] { $count } ruchu
        [few] { $count } ruchów
       *[many] { $count } ruchów
    } na osobę.
kabu-slow-rules = Jedna runda ze ściągą
