### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

kabu-event-faces-peek = Погляньте на дві свої карти.
kabu-event-faces-ready = Запам’ятайте свої карти й натисніть «Пам’ятаю».
kabu-event-faces-scores = Погляньте на рахунок і переходьте до наступного раунду.
kabu-event-faces-drawn-card = Лишіть або відкладіть узяту карту.
kabu-event-faces-power = Скористайтеся силою карти або завершіть хід.
kabu-event-faces-draw =
    { $word ->
        [last] Ваш останній хід: візьміть карту з колоди.
       *[usual] Візьміть карту з колоди або скажіть «Кабу».
    }
kabu-event-faces-draw-or-take =
    { $word ->
        [last] Ваш останній хід: візьміть карту з колоди або { $card1 } з відбою.
       *[usual] Візьміть карту з колоди, { $card1 } з відбою або скажіть «Кабу».
    }
