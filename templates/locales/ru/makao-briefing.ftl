### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

makao-event-faces-top-card = Сыграйте карту на { $card1 } или возьмите из колоды.
makao-event-faces-drawn-card =
    { $count ->
        [0] Сыграйте взятую карту, если она подходит, или спасуйте.
       *[other] Сыграйте взятую карту, если она подходит, или возьмите ещё { $count }.
    }
makao-event-faces-penalty =
    Возьмите { $count } или сыграйте { $word ->
        [2] двойку
       *[3] тройку
    }.
makao-event-faces-mixed-penalty =
    Возьмите { $count } или сыграйте { $word ->
        [2] двойку
       *[3] тройку
    } либо { $card1 }.
makao-event-faces-king = Возьмите { $count } или сыграйте { $card1 }.
makao-event-faces-king-that-cancels = Возьмите { $count } или сыграйте { $card1 }, { $card2 } либо { $card3 }.
makao-event-faces-lost-turns =
    Сыграйте четвёрку или пропустите { $count ->
        [1] ход.
        [one] { $count } ход.
        [few] { $count } хода.
       *[many] { $count } ходов.
    }
makao-event-faces-rank =
    Валет заказывает { $word ->
        [5] пятёрки
        [6] шестёрки
        [7] семёрки
        [8] восьмёрки
        [9] девятки
       *[T] десятки
    }: сыграйте такую карту или возьмите из колоды.
makao-event-faces-suit =
    Туз заказывает { $word ->
        [c] трефы
        [d] бубны
        [h] червы
       *[s] пики
    }: сыграйте такую карту или возьмите из колоды.
