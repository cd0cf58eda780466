### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

makao-event-faces-top-card = Пакладзіце карту на { $card1 } або вазьміце з калоды.
makao-event-faces-drawn-card =
    { $count ->
        [0] Пакладзіце ўзятую карту, калі яна падыходзіць, або пасуйце.
       *[other] Пакладзіце ўзятую карту, калі яна падыходзіць, або вазьміце яшчэ { $count }.
    }
makao-event-faces-penalty =
    Вазьміце { $count } або пакладзіце { $word ->
        [2] двойку
       *[3] тройку
    }.
makao-event-faces-mixed-penalty =
    Вазьміце { $count } або пакладзіце { $word ->
        [2] двойку
       *[3] тройку
    } ці { $card1 }.
makao-event-faces-king = Вазьміце { $count } або пакладзіце { $card1 }.
makao-event-faces-king-that-cancels = Вазьміце { $count } або пакладзіце { $card1 }, { $card2 } ці { $card3 }.
makao-event-faces-lost-turns =
    Пакладзіце чацвёрку або прапусціце { $count ->
        [1] ход.
        [one] { $count } ход.
        [few] { $count } хады.
       *[many] { $count } хадоў.
    }
makao-event-faces-rank =
    Валет замаўляе { $word ->
        [5] пяцёркі
        [6] шасцёркі
        [7] сямёркі
        [8] васьмёркі
        [9] дзявяткі
       *[T] дзясяткі
    }: пакладзіце такую карту або вазьміце з калоды.
makao-event-faces-suit =
    Туз замаўляе { $word ->
        [c] крыжы
        [d] звонкі
        [h] чырвы
       *[s] віны
    }: пакладзіце такую карту або вазьміце з калоды.
