### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

makao-event-faces-top-card = Покладіть карту на { $card1 } або візьміть із колоди.
makao-event-faces-drawn-card =
    { $count ->
        [0] Покладіть узяту карту, якщо вона підходить, або пасуйте.
       *[other] Покладіть узяту карту, якщо вона підходить, або візьміть ще { $count }.
    }
makao-event-faces-penalty =
    Візьміть { $count } або покладіть { $word ->
        [2] двійку
       *[3] трійку
    }.
makao-event-faces-mixed-penalty =
    Візьміть { $count } або покладіть { $word ->
        [2] двійку
       *[3] трійку
    } чи { $card1 }.
makao-event-faces-king = Візьміть { $count } або покладіть { $card1 }.
makao-event-faces-king-that-cancels = Візьміть { $count } або покладіть { $card1 }, { $card2 } чи { $card3 }.
makao-event-faces-lost-turns =
    Покладіть четвірку або пропустіть { $count ->
        [1] хід.
        [one] { $count } хід.
        [few] { $count } ходи.
       *[many] { $count } ходів.
    }
makao-event-faces-rank =
    Валет замовляє { $word ->
        [5] п’ятірки
        [6] шістки
        [7] сімки
        [8] вісімки
        [9] дев’ятки
       *[T] десятки
    }: покладіть таку карту або візьміть із колоди.
makao-event-faces-suit =
    Туз замовляє { $word ->
        [c] хрести
        [d] бубни
        [h] чирви
       *[s] піки
    }: покладіть таку карту або візьміть із колоди.
