### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

makao-event-faces-top-card = Wyłóż kartę na { $card1 } albo pobierz.
makao-event-faces-drawn-card =
    { $count ->
        [0] Wyłóż pobraną kartę, jeśli pasuje, albo spasuj.
       *[other] Wyłóż pobraną kartę, jeśli pasuje, albo pobierz jeszcze { $count }.
    }
makao-event-faces-penalty =
    Pobierz { $count } albo wyłóż { $word ->
        [2] dwójkę
       *[3] trójkę
    }.
makao-event-faces-mixed-penalty =
    Pobierz { $count } albo wyłóż { $word ->
        [2] dwójkę
       *[3] trójkę
    } lub { $card1 }.
makao-event-faces-king = Pobierz { $count } albo wyłóż { $card1 }.
makao-event-faces-king-that-cancels = Pobierz { $count } albo wyłóż { $card1 }, { $card2 } lub { $card3 }.
makao-event-faces-lost-turns =
    Wyłóż czwórkę albo tracisz { $count ->
        [one] kolejkę.
        [few] { $count } kolejki.
       *[many] { $count } kolejek.
    }
makao-event-faces-rank =
    Walet żąda { $word ->
        [5] piątek
        [6] szóstek
        [7] siódemek
        [8] ósemek
        [9] dziewiątek
       *[T] dziesiątek
    }: wyłóż taką kartę albo pobierz.
makao-event-faces-suit =
    As żąda koloru { $word ->
        [c] trefl
        [d] karo
        [h] kier
       *[s] pik
    }: wyłóż taką kartę albo pobierz.
