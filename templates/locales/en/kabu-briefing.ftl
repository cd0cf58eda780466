### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

kabu-event-faces-peek = Peek at two of your cards.
kabu-event-faces-ready = Remember your cards, and tap Ready.
kabu-event-faces-scores = See the scores, and go on to the next round.
kabu-event-faces-drawn-card = Keep or discard the card that you drew.
kabu-event-faces-power = Use the card’s power, or finish your turn.
kabu-event-faces-draw =
    { $word ->
        [last] Your last turn: draw a card.
       *[usual] Draw a card, or call Kabu.
    }
kabu-event-faces-draw-or-take =
    { $word ->
        [last] Your last turn: draw, or take { $card1 }.
       *[usual] Draw, take { $card1 }, or call Kabu.
    }
