### Kabu's lesson. A step's text fills at most five lines of a small phone, and its `-do` one line.

kabu-lesson-goal = Twoje cztery karty leżą zakryte i mają być warte jak najmniej. Po każdej rundzie ich punkty dodaje się do sumy. Po siedmiu rundach wygrywa najniższa.

kabu-lesson-points = Karty od 2 do 10 są warte tyle, ile pokazują. As to 1, walet 11, dama 12, a czarny król 13. Najlepsze są joker, 0, i czerwony król, −2.

kabu-lesson-peek = Na początku rundy możesz raz podejrzeć dwie swoje karty.
kabu-lesson-peek-do = Twoje karty 1 i 2, potem „{ kabu-peek }”

kabu-lesson-ready = Karta 1 to piątka. Karta 2 to walet: 11 punktów, więc warto się go pozbyć. Zaraz znów będą zakryte i trzeba je pamiętać.
kabu-lesson-ready-do = Zapamiętaj je i naciśnij „{ kabu-ready }”

kabu-lesson-draw = W swoim ruchu robisz jedną z trzech rzeczy: pobierasz kartę z talii, bierzesz wierzchnią ze stosu albo mówisz „Kabu”.
kabu-lesson-draw-do = Naciśnij „{ kabu-draw }”

kabu-lesson-keep = Pobraną kartę zachowujesz zamiast jednej ze swoich, która idzie na stos, albo ją odkładasz. Ta dwójka jest dużo lepsza od waleta.
kabu-lesson-keep-do = „{ kabu-keep }”, potem twoja karta 2

kabu-lesson-throw = Na stosie jest piątka, a twoja karta 1 to też piątka! Kartę tej samej wartości możesz zrzucić w każdej chwili, nawet poza kolejką. Kto pierwszy!
kabu-lesson-throw-do = „{ kabu-throw }”, potem twoja karta 1

kabu-lesson-miss = O kartę mniej. Możesz też zrzucić pasującą cudzą kartę: ta osoba bierze dwie karne. Za pudło ty bierzesz jedną. Zrzut to nie ruch, więc graj dalej.
kabu-lesson-miss-do = Naciśnij „{ kabu-draw }”

kabu-lesson-power = Niektóre karty mają moc, gdy je pobierzesz i odłożysz. 7 i 8: podglądasz swoją kartę. 9 i 10: cudzą. Walet: zamieniasz dwie dowolne w ciemno.
kabu-lesson-power-do = Dama też ma moc: naciśnij „{ kabu-discard }”

kabu-lesson-look = Dama pozwala podejrzeć jedną dowolną kartę, a potem zamienić dwie dowolne. Czarny król daje dwa podglądy i zamianę.
kabu-lesson-look-do = Karta 2 ({ $name }), potem „{ kabu-look }”

kabu-lesson-swap = Czerwony król: −2 punkty, najlepsza karta w grze. Zabierz go, a oddaj kartę, której nie znasz.
kabu-lesson-swap-do = Król, twoja karta 3, potem „{ kabu-swap }”

kabu-lesson-take = Na stosie leży as: tylko 1 punkt. Zamiast pobierać, możesz wziąć wierzchnią kartę ze stosu w miejsce jednej ze swoich.
kabu-lesson-take-do = „{ kabu-take }”, potem twoja karta 4

kabu-lesson-call = Masz tylko 1 punkt, więc powiedz „Kabu”. Inni mają po jednym ruchu, potem liczy się punkty. Jeśli ktoś ma mniej, w następnej rundzie dostajesz pięć kart.
kabu-lesson-call-do = Naciśnij „{ kabu-call }” i potwierdź

kabu-lesson-end = To jedna runda. Pełna gra ma ich siedem i wygrywa najniższa suma.
