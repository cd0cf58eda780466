### Makao's lesson. A step's text fills at most five lines of a small phone, and its `-do` one line.

makao-lesson-goal = Wygrywa osoba, która pierwsza pozbędzie się kart. Zwykle dostaje się ich pięć. Tu masz więcej, by wypróbować każdą kartę funkcyjną.

makao-lesson-match = W swoim ruchu wyłóż jedną kartę w tym samym kolorze lub o tej samej wartości co karta na stosie. Kier pasuje do kiera.
makao-lesson-match-do = Dotknij 9♥︎, potem „{ makao-lay }”

makao-lesson-queen = Dama pasuje do każdej karty, a każda karta do damy. Nie jest jednak odpowiedzią na atak ani na żądanie.
makao-lesson-queen-do = Wyłóż Q♦︎

makao-lesson-catch = Kto zostaje z jedną kartą, musi powiedzieć MAKAO. { $name } milczy! Złap taką osobę przed jej następnym ruchem, a pobierze 5 kart.
makao-lesson-catch-do = Naciśnij „{ makao-catch }” ({ $name })

makao-lesson-penalty = Po dwójce następna osoba pobiera dwie karty, a po trójce trzy. Odpowiedz kartą tej samej wartości, a kara się zsumuje i pójdzie dalej.
makao-lesson-penalty-do = Odpowiedz swoją 2♠︎

makao-lesson-four = { $name } nie ma dwójki, więc pobiera cztery karty. Po czwórce następna osoba traci kolejkę, chyba że przekaże to dalej własną czwórką.
makao-lesson-four-do = Wyłóż 4♠︎

makao-lesson-jack = Walet żąda wartości od 5 do 10. Przez jedną kolejkę każdy, ty na końcu, wykłada ją albo pobiera kartę. Walet na walecie zmienia żądanie.
makao-lesson-jack-do = Wyłóż J♠︎ i zażądaj piątek

makao-lesson-draw = Żądanie obowiązuje też ciebie, a nie masz piątki. Gdy nie możesz lub nie chcesz nic wyłożyć, pobierz kartę. Jeśli pasuje, możesz ją od razu wyłożyć.
makao-lesson-draw-do = Naciśnij „Pobierz”

makao-lesson-joker = Joker! Zastępuje dowolną wskazaną kartę, także funkcyjną.
makao-lesson-joker-do = Wyłóż jokera jako 5♥︎

makao-lesson-kings = Po K♥︎ 5 kart pobiera następna osoba, a po K♠︎ poprzednia. Odpowiedz jednym na drugiego, a strona atakująca pobierze 10. K♦︎ i K♣︎ to zwykłe karty.
makao-lesson-kings-do = Skontruj swoim K♠︎

makao-lesson-ace = As żąda koloru. Następna osoba musi wyłożyć ten kolor lub innego asa albo pobrać kartę. Twoje pozostałe karty to kara.
makao-lesson-ace-do = Wyłóż A♠︎ i zażądaj karo

makao-lesson-call = Po tym ruchu zostanie ci jedna karta, więc najpierw powiedz MAKAO. Jeśli zapomnisz i ktoś cię złapie, pobierzesz 5 kart.
makao-lesson-call-do = Naciśnij MAKAO, potem wyłóż 6♦︎

makao-lesson-last = Twoja ostatnia karta pasuje. Wykłada się ją ze słowami PO MAKALE STOP i to jest wygrana.
makao-lesson-last-do = Naciśnij PO MAKALE STOP

makao-lesson-end = Wygrywa osoba, która pierwsza pozbędzie się kart.
