### What Kabu’s coach says. Nothing names a card that lies face down, or its points.

## The move

kabu-event-do-peek =
    { $count ->
        [1] Паглядзіце карту { $slot1 }.
       *[other] Паглядзіце карты { $slot1 } і { $slot2 }.
    }
kabu-event-do-ready = Запомніце ўбачанае і гуляйце далей.
kabu-event-do-draw = Цягніце карту.
kabu-event-do-take = Забярыце карту з адбою на месца { $slot1 }.
kabu-event-do-keep = Пакіньце яе сабе на месцы { $slot1 }.
kabu-event-do-discard = Адкладзіце яе.
kabu-event-do-look =
    { $whose1 ->
        [own] Паглядзіце сваю карту { $slot1 }.
       *[other] Паглядзіце карту { $slot1 } ({ $owner1 }).
    }
kabu-event-do-swap =
    { $whose1 ->
        [own] Памяняйце сваю карту { $slot1 } і карту { $slot2 } ({ $owner2 }).
       *[other] Памяняйце карту { $slot1 } ({ $owner1 }) і карту { $slot2 } ({ $owner2 }).
    }
kabu-event-do-done = Скончыце ход.
kabu-event-do-call = Скажыце «Кабу».
kabu-event-do-throw =
    { $whose1 ->
        [own] Кіньце сваю карту { $slot1 }.
       *[other] Кіньце карту { $slot1 } ({ $owner1 }).
    }
kabu-event-do-reach = Кіньце сваю карту { $slot1 }, хоць і позна.

## Why. Each is said only where it is what counted most.

kabu-event-why-any-cards = Вы яшчэ не ведаеце ніводнай, таму падыдуць любыя.
kabu-event-why-nothing-to-choose = Іншага выбару няма.
kabu-event-why-on-balance = Увогуле так выходзіць лепш, без адной галоўнай прычыны.
kabu-event-why-pile-empty = Адбой пусты, і забраць з яго няма чаго.
kabu-event-why-deck-empty = Цягнуць няма чаго, а гэта месца для яе найлепшае.
kabu-event-why-deck-better = Калода, найхутчэй, дасць больш, чым карта з адбою.
kabu-event-why-deck-worse = Карта з калоды, найхутчэй, нашкодзіць больш.
kabu-event-why-lower = Яна меншая за карту, якую вы там бачылі.
kabu-event-why-likely-lower = Імаверна, яна меншая за невядомую карту на гэтым месцы.
kabu-event-why-known-card = Вядомай карты пазбыцца лягчэй, чым невядомай.
kabu-event-why-sets-up-throw = Вы ведаеце яшчэ адну такую, як ранейшая, і зможаце кінуць яе следам.
kabu-event-why-pair = У вас ёсць яшчэ адна такая, і яны змогуць сысці разам.
kabu-event-why-hides = Сапернік ведае ранейшую карту і можа яе кінуць.
kabu-event-why-no-gift = У адбоі яна можа дапамагчы сапернікам.
kabu-event-why-no-gain = Пакідаць яе сабе, мабыць, нявыгадна.
kabu-event-why-discard-to-throw = Вы ведаеце яшчэ адну такую і зможаце кінуць яе следам.
kabu-event-why-power =
    { $word ->
        [swap] Так падзейнічае яе сіла, з абменам.
       *[look] Так падзейнічае яе сіла: вы ўбачыце карту.
    }
kabu-event-why-call-lap-helps-rivals = Яшчэ адзін круг, мабыць, дапаможа іншым больш, чым вам.
kabu-event-why-call-long-round = Раўнд ідзе ўжо доўга, а вы, здаецца, наперадзе.
kabu-event-why-call-safe-lead = Раўнд апошні, а ваш адрыў выглядае надзейным.
kabu-event-why-call-shrinking-lead = Вы, здаецца, ведзяце ў гульні, а яшчэ адзін круг больш выгадны іншым.
kabu-event-why-look-unknown = Вы яе яшчэ не ведаеце.
kabu-event-why-look-rival = { $other } — найбліжэйшы сапернік з невядомай вам картай.
kabu-event-why-swap-lower = Імаверна, вам дастанецца меншая карта.
kabu-event-why-swap-harms = { $other }, імаверна, атрымае большую карту.
kabu-event-why-swap-blinds = { $other } атрымае невядомую карту замест вядомай.
kabu-event-why-swap-target = { $other } атрымае вядомую вам карту, і вы, магчыма, яе кінеце.
kabu-event-why-no-good-swap = Ніводзін абмен, здаецца, нічога не дасць.
kabu-event-why-nothing-to-see = Сіла гэтай карты больш нічога не пакажа.
kabu-event-why-throw-own = Вы яе бачылі: яна такая ж, як у адбоі.
kabu-event-why-throw-theirs = Яна такая ж, як у адбоі, і { $other } атрымае дзве штрафныя.
kabu-event-why-throw-reached = { $other } ведае яе і цягнецца па яе: мабыць, яна падыходзіць.
kabu-event-why-shield = { $other } яе ведае, але пазначаную кінуць не зможа.
kabu-event-why-race-lost = Гэта гонка ўжо за іншым гульцом.
kabu-event-why-throw-gains-nothing = Ніводнай вядомай вам такой карты не кінуць з выгадай.
kabu-event-why-no-known-match = Сярод вядомых вам карт няма такой, як у адбоі.

## Mistakes

kabu-event-mistake-no-peek = Паглядзець карты нічога не каштуе.
kabu-event-mistake-known-miss = Вы бачылі гэту карту, і яна іншай вартасці.
