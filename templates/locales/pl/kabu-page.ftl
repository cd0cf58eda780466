### Kabu in the Mini App.

kabu-round = Runda { $round } z { $rounds }
kabu-slot =
    { $whose ->
        [own] twoja karta { $number }
       *[other] { $name }, karta { $number }
    }
kabu-hole = puste miejsce
kabu-marked = spóźniony zrzut
kabu-pile = Stos
kabu-drawn = Pobrana
kabu-last-lap = Ostatnia kolejka
kabu-race-open = Masz taką samą? Zrzuć!
kabu-race-barred = Ten zrzut bez ciebie
kabu-race-yours = Możesz zrzucać dalej
kabu-race-won = { $name } zrzuca najszybciej

## Buttons. Four share a row on a small phone, so each is one short word.

kabu-peek = Podejrzyj
kabu-skip-peek = Pomiń
kabu-skip-peek-confirm = Zagrać tę rundę bez podglądania swoich kart?
kabu-ready = Pamiętam
kabu-draw = Pobierz
kabu-take = Weź
kabu-keep = Zachowaj
kabu-discard = Odłóż
kabu-look = Zobacz
kabu-swap = Zamień
kabu-done = Koniec
kabu-throw = Zrzuć
kabu-throw-how = Albo przeciągnij kartę na stos
kabu-drop-on-pile = Nic nie zrzucono. By zrzucić kartę, puść ją na stosie.
kabu-call = Kabu!
kabu-call-confirm = Mówisz „Kabu”? Pozostali mają po jednym ruchu, a potem liczymy punkty.
kabu-pick-move = Ta karta idzie na stos. Jak?
kabu-pick-throw = Zrzuć ją, jeśli ma tę samą wartość
kabu-pick-take = Weź za nią kartę ze stosu
kabu-pick-keep = Zachowaj w jej miejsce pobraną

## Prompts

kabu-prompt-peek = Wybierz dwie swoje karty i „Podejrzyj”
kabu-prompt-remember = Zapamiętaj je i naciśnij „Pamiętam”
kabu-prompt-turn =
    { $lap ->
        [last] Ostatni ruch
       *[usual] Twój ruch
    }: { $take ->
        [yes] pobierz lub weź ze stosu
       *[no] pobierz kartę
    }
kabu-prompt-take = Którą kartę wymienić na tę ze stosu?
kabu-prompt-keep = Którą kartę wymienić na pobraną?
kabu-prompt-drawn =
    { $power ->
        [own] Zachowaj lub odłóż i podejrzyj swoją
        [other] Zachowaj lub odłóż i podejrzyj cudzą
        [jack] Zachowaj lub odłóż i zamień dwie karty
        [queen] Zachowaj lub odłóż: podgląd i zamiana
        [king] Zachowaj lub odłóż: 2 podglądy i zamiana
       *[none] Zachowaj ją zamiast swojej lub odłóż
    }
kabu-prompt-look =
    { $power ->
        [own] Wybierz swoją kartę do podejrzenia
        [other] Wybierz cudzą kartę do podejrzenia
       *[any] { $count ->
            [1] Zobacz dowolną kartę, potem zamień dwie
           *[other] Zobacz dwie karty, potem zamień dwie
        }
    }
kabu-prompt-swap = Wybierz dwie karty do zamiany lub „Koniec”
kabu-prompt-swap-unseen = Wybierz dwie do zamiany bez podglądu
kabu-prompt-done = Zapamiętaj ją i naciśnij „Koniec”
kabu-prompt-throw = Dotknij karty, którą zrzucasz
kabu-prompt-last-throws = Ostatnia szansa na zrzut!

kabu-shout-called = Kabu!
kabu-shout-called-empty = Kabu!
kabu-shout-missed = Pudło!

## The score sheet

kabu-call-failed = pudło
kabu-fifth-card = { $name } dostaje w następnej rundzie pięć kart.
kabu-totals = Runda po rundzie
kabu-total = Suma
kabu-earlier-rounds = Karty z poprzednich rund
kabu-next-round = Następna runda

## Hints

kabu-hint-goal = Im niższe karty, tym lepiej. Te dwie widzisz tylko raz, więc zapamiętaj, gdzie leżą.
kabu-hint-red-king = Czerwony król to najlepsza karta: minus 2 punkty.
kabu-hint-joker = Joker to 0 punktów. Warto go zachować.
kabu-hint-power = Ta karta ma moc, ale tylko jeśli od razu ją odłożysz.
kabu-hint-throw = Masz taką jak na stosie? Przeciągnij ją tam w dowolnej chwili. Pudło kosztuje kartę.
kabu-hint-call = Gdy uznasz, że masz najmniej punktów, zamiast ruchu powiedz „Kabu”.
kabu-hint-called = Padło „Kabu”: pozostali mają po jednym ruchu, a potem liczymy punkty.

## Help

kabu-help-play = Przebieg gry
kabu-help-play-goal =
    Dostajesz cztery zakryte karty i raz podglądasz dwie z nich. Po każdej rundzie punkty z twoich kart dolicza się do wyniku. Po { $rounds ->
        [one] jednej rundzie
        [few] { $rounds } rundach
       *[many] { $rounds } rundach
    } wygrywa najniższy wynik.
kabu-help-play-turn = W swojej kolejce pobierz kartę i zachowaj ją zamiast jednej ze swoich albo odłóż na stos. Możesz też wziąć wierzchnią kartę ze stosu w miejsce swojej.
kabu-help-play-call = Zamiast ruchu możesz powiedzieć „Kabu”. Pozostali mają po jednym ruchu, a potem liczy się punkty. Jeśli ktoś ma ich mniej od ciebie, w następnej rundzie dostajesz pięć kart.
kabu-help-points = Punkty
kabu-help-points-red-king = Czerwony król to −2.
kabu-help-points-low = Joker to 0, a as 1.
kabu-help-points-numbers = Karty od 2 do 10 liczą się według oczek.
kabu-help-points-courts = Walet to 11, dama 12, a czarny król 13.
kabu-help-powers = Moce karty pobranej i od razu odłożonej
kabu-help-powers-own = Podejrzyj jedną swoją kartę.
kabu-help-powers-other = Podejrzyj jedną cudzą kartę.
kabu-help-powers-jack = Ślepa zamiana: zamień dwie dowolne karty bez patrzenia.
kabu-help-powers-queen = Podejrzyj dowolną kartę, potem zamień dwie dowolne.
kabu-help-powers-king = Podejrzyj dwie dowolne karty, potem zamień dwie dowolne.
kabu-help-throw = Szybki zrzut
kabu-help-throw-race = W dowolnej chwili możesz zrzucić na stos kartę tej samej wartości co wierzchnia. Udaje się to tylko najszybszej osobie.
kabu-help-throw-others = Gdy zrzucisz cudzą kartę, jej właściciel dostaje dwie karty karne. Gdy się pomylisz, ty dostajesz jedną.
kabu-help-throw-how = Przeciągnij kartę na stos albo naciśnij „Zrzuć” i dotknij karty. Własną można też pstryknąć w stronę stosu. Na klawiaturze zaznacz kartę i naciśnij T.
kabu-ruling-decks = Gra od dwóch do ośmiu osób, talią 52 kart z dwoma jokerami. Od siedmiu osób używa się dwóch takich talii.
kabu-ruling-slots = Karty leżą na ponumerowanych miejscach. Po zrzuconej karcie zostaje luka, a karty karne najpierw wypełniają luki.
kabu-ruling-wrong = Błędny zrzut, nawet własnej karty, pokazuje ją wszystkim, kosztuje kartę karną i wyklucza z tego wyścigu.
kabu-ruling-late = Kto wygra wyścig, może zrzucać dalej. Pozostali mogą sięgnąć po jedną swoją kartę: zostaje oznaczona i jest bezpieczna do następnego wyścigu.
kabu-ruling-tie = Remis na najniższym wyniku to też udane „Kabu”.
kabu-ruling-empty = Kto nie ma kart, w swojej kolejce mówi „Kabu” i niczym nie ryzykuje.
kabu-ruling-end = Po ostatnim ruchu są jeszcze trzy sekundy na zrzuty. Rundę, której nikt nie kończy, podlicza się po 30 kolejkach.
