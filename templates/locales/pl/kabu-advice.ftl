### What Kabu’s coach says. Nothing names a card that lies face down, or its points.

## The move

kabu-event-do-peek =
    { $count ->
        [1] Podejrzyj kartę { $slot1 }.
       *[other] Podejrzyj karty { $slot1 } i { $slot2 }.
    }
kabu-event-do-ready = Zapamiętaj, co widzisz, i graj dalej.
kabu-event-do-draw = Pobierz kartę.
kabu-event-do-take = Weź kartę ze stosu na miejsce { $slot1 }.
kabu-event-do-keep = Zachowaj ją na miejscu { $slot1 }.
kabu-event-do-discard = Odłóż ją.
kabu-event-do-look =
    { $whose1 ->
        [own] Podejrzyj swoją kartę { $slot1 }.
       *[other] Podejrzyj kartę { $slot1 } ({ $owner1 }).
    }
kabu-event-do-swap =
    { $whose1 ->
        [own] Zamień swoją kartę { $slot1 } z kartą { $slot2 } ({ $owner2 }).
       *[other] Zamień kartę { $slot1 } ({ $owner1 }) z kartą { $slot2 } ({ $owner2 }).
    }
kabu-event-do-done = Zakończ ruch.
kabu-event-do-call = Powiedz „Kabu”.
kabu-event-do-throw =
    { $whose1 ->
        [own] Zrzuć swoją kartę { $slot1 }.
       *[other] Zrzuć kartę { $slot1 } ({ $owner1 }).
    }
kabu-event-do-reach = Mimo spóźnienia zrzuć swoją kartę { $slot1 }.

## Why. Each is said only where it is what counted most.

kabu-event-why-any-cards = Żadnej jeszcze nie znasz, więc wybór jest obojętny.
kabu-event-why-nothing-to-choose = Nie ma innego wyboru.
kabu-event-why-on-balance = W sumie wypada lepiej, choć bez jednego powodu.
kabu-event-why-pile-empty = Stos jest pusty, więc nie ma czego z niego wziąć.
kabu-event-why-deck-empty = Nie ma czego pobrać, a to najlepsze miejsce.
kabu-event-why-deck-better = Talia da ci zapewne więcej niż karta ze stosu.
kabu-event-why-deck-worse = Pobrana karta zapewne bardziej ci zaszkodzi.
kabu-event-why-lower = Jest niższa od karty, którą tam znasz.
kabu-event-why-likely-lower = Zapewne jest niższa od nieznanej karty, która tam leży.
kabu-event-why-known-card = Znanej karty łatwiej się pozbyć niż nieznanej.
kabu-event-why-sets-up-throw = Znasz inną kartę o wartości tej starej i możesz ją potem zrzucić.
kabu-event-why-pair = Masz drugą tej wartości, więc mogą zejść razem.
kabu-event-why-hides = Rywal zna tę starą kartę i może ją zrzucić.
kabu-event-why-no-gift = Na stosie może pomóc rywalom.
kabu-event-why-no-gain = Zachowanie jej raczej nic ci nie da.
kabu-event-why-discard-to-throw = Znasz kartę tej wartości i możesz ją potem zrzucić.
kabu-event-why-power =
    { $word ->
        [swap] Tak użyjesz jej mocy z zamianą kart.
       *[look] Tak użyjesz jej mocy i podejrzysz kartę.
    }
kabu-event-why-call-lap-helps-rivals = Kolejne okrążenie zapewne bardziej pomoże innym niż tobie.
kabu-event-why-call-long-round = Runda trwa już długo, a ty chyba prowadzisz.
kabu-event-why-call-safe-lead = To ostatnia runda, a twoja przewaga wygląda na pewną.
kabu-event-why-call-shrinking-lead = Chyba prowadzisz w grze, a dalsza gra bardziej pomoże innym.
kabu-event-why-look-unknown = Jeszcze jej nie znasz.
kabu-event-why-look-rival = { $other } to najgroźniejszy rywal z nieznaną ci kartą.
kabu-event-why-swap-lower = Zapewne dostaniesz niższą kartę.
kabu-event-why-swap-harms = { $other } zapewne dostanie wyższą kartę.
kabu-event-why-swap-blinds = { $other } traci znaną kartę i dostaje nieznaną.
kabu-event-why-swap-target = { $other } dostaje znaną ci kartę, którą może uda ci się zrzucić.
kabu-event-why-no-good-swap = Żadna zamiana raczej nic ci nie da.
kabu-event-why-nothing-to-see = Moc tej karty nic ci już nie pokaże.
kabu-event-why-throw-own = Znasz ją: ma tę samą wartość co karta na stosie.
kabu-event-why-throw-theirs = Pasuje do stosu, a { $other } dostaje dwie karty karne.
kabu-event-why-throw-reached = { $other } zna ją i po nią sięga, więc zapewne pasuje.
kabu-event-why-shield = { $other } ją zna, ale oznaczonej nie zrzuci.
kabu-event-why-race-lost = Ten wyścig wygrywa ktoś inny.
kabu-event-why-throw-gains-nothing = Żadnej znanej ci pasującej karty nie da się zrzucić z zyskiem.
kabu-event-why-no-known-match = Żadna znana ci karta nie pasuje do stosu.

## Mistakes

kabu-event-mistake-no-peek = Podgląd nic nie kosztuje.
kabu-event-mistake-known-miss = Ta karta jest ci znana i ma inną wartość.
