### Oszust's lesson. A step's text fills at most five lines of a small phone, and its `-do` one line.

oszust-lesson-goal = Wygrywa osoba, która pierwsza pozbędzie się kart. Każdy po kolei wykłada zakrytą kartę i nikt nie pasuje. Rozdaje się całą talię, ale ta partia już się kończy.

oszust-lesson-honest = Uczciwa karta ma kolor lub wartość odkrytej karty, która nie zmienia się przez całą grę. Tu to każdy kier i każda siódemka, z zielonym znakiem.
oszust-lesson-honest-do = Dotknij K♥︎, potem „{ oszust-lay }”

oszust-lesson-doubted = { $name } ci nie wierzy i sprawdza: twoja karta zostaje odkryta. Jest uczciwa, więc cały zakryty stos bierze osoba sprawdzająca.

oszust-lesson-cheat = Nikt nie widzi, co wykładasz, więc możesz oszukać kartą, która nie pasuje. Jeśli następna osoba nie sprawdzi, masz tę kartę z głowy.
oszust-lesson-cheat-do = Oszukaj: wyłóż 4♣︎

oszust-lesson-check = Udało się. Przed swoim ruchem możesz sprawdzić osobę tuż przed tobą. Jeśli oszukuje, bierze cały stos. Jeśli nie, bierzesz go ty.
oszust-lesson-check-do = Naciśnij „{ oszust-check }” ({ $other })

oszust-lesson-risk = Oszustwo! { $other } bierze wszystkie pięć kart. Po sprawdzeniu i tak wykładasz kartę. Stos jest pusty, więc oszukując, ryzykujesz niewiele.
oszust-lesson-risk-do = Oszukaj znowu: wyłóż 9♠︎

oszust-lesson-caught = Tym razem wpadka: bierzesz stos. Na szczęście jest w nim tylko twoja karta. Im większy stos, tym droższe oszustwo i chybione sprawdzenie.

oszust-lesson-podklad = Podkład to dwie lub trzy karty wyłożone jako jedna. Inni widzą jedną. To zawsze oszustwo, nawet gdy pasują, i nie może objąć ostatniej karty.
oszust-lesson-podklad-do = Unieś 9♠︎ i 10♦︎, a potem je wyłóż

oszust-lesson-last = Ostatnią kartę zawsze się odkrywa. Jeśli pasuje, wygrywasz. Jeśli nie, bierzesz stos. Dlatego zostaw na koniec uczciwą kartę.
oszust-lesson-last-do = Wyłóż 7♠︎

oszust-lesson-end = Wygrywa osoba, która pierwsza pozbędzie się kart, a po 120 ruchach ta, która ma ich najmniej.
