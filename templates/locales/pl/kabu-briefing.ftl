### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

kabu-event-faces-peek = Podejrzyj dwie swoje karty.
kabu-event-faces-ready = Zapamiętaj swoje karty i naciśnij „Pamiętam”.
kabu-event-faces-scores = Zobacz punkty i przejdź do następnej rundy.
kabu-event-faces-drawn-card = Zachowaj albo odłóż pobraną kartę.
kabu-event-faces-power = Użyj mocy karty albo zakończ ruch.
kabu-event-faces-draw =
    { $word ->
        [last] Twój ostatni ruch: pobierz kartę.
       *[usual] Pobierz kartę albo powiedz „Kabu”.
    }
kabu-event-faces-draw-or-take =
    { $word ->
        [last] Twój ostatni ruch: pobierz kartę albo weź { $card1 }.
       *[usual] Pobierz kartę, weź { $card1 } albo powiedz „Kabu”.
    }
