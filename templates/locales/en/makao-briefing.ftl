### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

makao-event-faces-top-card = Lay a card on { $card1 }, or draw.
makao-event-faces-drawn-card =
    { $count ->
        [0] Lay the card that you drew if it fits, or pass.
       *[other] Lay the card that you drew if it answers, or draw { $count } more.
    }
makao-event-faces-penalty = Draw { $count }, or lay a { $word }.
makao-event-faces-mixed-penalty = Draw { $count }, or lay a { $word } or { $card1 }.
makao-event-faces-king = Draw { $count }, or lay { $card1 }.
makao-event-faces-king-that-cancels = Draw { $count }, or lay { $card1 }, { $card2 } or { $card3 }.
makao-event-faces-lost-turns =
    { $count ->
        [1] Lose a turn, or lay a 4.
       *[other] Lose { $count } turns, or lay a 4.
    }
makao-event-faces-rank =
    The jack asks for { $word ->
        [T] 10s
       *[digit] { $word }s
    }: lay one, or draw.
makao-event-faces-suit =
    The ace asks for { $word ->
        [c] clubs
        [d] diamonds
        [h] hearts
       *[s] spades
    }: lay one, or draw.
