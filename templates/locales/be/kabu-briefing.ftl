### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

kabu-event-faces-peek = Зірніце на дзве свае карты.
kabu-event-faces-ready = Запомніце свае карты і націсніце «Помню».
kabu-event-faces-scores = Паглядзіце лік і пераходзьце да наступнага раўнда.
kabu-event-faces-drawn-card = Пакіньце ўзятую карту сабе або адкладзіце.
kabu-event-faces-power = Скарыстайце сілу карты або скончыце ход.
kabu-event-faces-draw =
    { $word ->
        [last] Ваш апошні ход: вазьміце карту з калоды.
       *[usual] Вазьміце карту з калоды або скажыце «Кабу».
    }
kabu-event-faces-draw-or-take =
    { $word ->
        [last] Ваш апошні ход: вазьміце карту з калоды або { $card1 } з адбою.
       *[usual] Вазьміце карту з калоды, { $card1 } з адбою або скажыце «Кабу».
    }
