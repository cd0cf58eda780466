### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

kabu-event-faces-peek = Посмотрите две свои карты.
kabu-event-faces-ready = Запомните свои карты и нажмите «Помню».
kabu-event-faces-scores = Посмотрите счёт и переходите к следующему раунду.
kabu-event-faces-drawn-card = Оставьте или сбросьте взятую карту.
kabu-event-faces-power = Примените способность карты или закончите ход.
kabu-event-faces-draw =
    { $word ->
        [last] Ваш последний ход: возьмите карту из колоды.
       *[usual] Возьмите карту из колоды или скажите «Кабу».
    }
kabu-event-faces-draw-or-take =
    { $word ->
        [last] Ваш последний ход: возьмите карту из колоды или { $card1 } из сброса.
       *[usual] Возьмите карту из колоды, { $card1 } из сброса или скажите «Кабу».
    }
