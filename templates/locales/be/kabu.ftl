### Kabu's rules in words: its name, house rules, events and refusals.

kabu = Кабу
kabu-tagline = Памятайце свае карты. Чым менш ачкоў, тым лепш.
kabu-summary = У вас чатыры закрытыя карты, і толькі дзве з іх вы бачыце, адзін раз. У свой ход замяніце адну на меншую з калоды ці адбою або адкладзіце ўзятую карту дзеля яе сілы. У любы момант можна раней за ўсіх кінуць карту той жа вартасці, што ў адбоі. Думаеце, што ў вас найменш ачкоў, — скажыце «Кабу». Пасля апошняга раўнда перамагае найменшая сума.
kabu-tally =
    { $count ->
        [one] { $count } ачко
        [few] { $count } ачкі
       *[many] { $count } ачкоў
    }

## House rules

kabu-rule-late_cards = Спозненыя карты
kabu-rule-late_cards-about = Хто выйграе гонку, можа кідаць карты, па якія іншыя пацягнуліся запозна.
kabu-rule-rounds = Раўнды
kabu-rule-rounds-about = Колькі раўндаў ідзе ў агульны лік.
kabu-rule-protect_caller = Абарона пасля Кабу
kabu-rule-protect_caller-about = Карты таго, хто кажа «Кабу», больш нельга глядзець, мяняць і кідаць.
kabu-rule-memory_aid = Шпаргалка
kabu-rule-memory_aid-about = Для пачаткоўцаў: убачаная карта застаецца для вас адкрытай.
kabu-aid = Шпаргалка для аднаго гульца
kabu-aid-about = Гулец са шпаргалкай і далей бачыць кожную ўбачаную карту. Усім відаць, хто яе мае.
kabu-aid-mark = шпаргалка

## Events. None names a card that still lies face down: remembering is the game.

kabu-event-dealt = Пачынаецца раўнд { $count }.
kabu-event-peeked =
    { $count ->
        [1] { $name } глядзіць карту { $slot1 }.
       *[other] { $name } глядзіць карты { $slot1 } і { $slot2 }.
    }
kabu-event-drew = { $name } бярэ карту.
kabu-event-kept = { $name } пакідае яе на месцы { $slot1 }, а ў адбой ідзе { $card1 }.
kabu-event-discarded = { $name } адкладае { $card1 }.
kabu-event-took = { $name } забірае карту з адбою на месца { $slot1 }, а ў адбой ідзе { $card1 }.
kabu-event-looked =
    { $whose1 ->
        [own] { $name } глядзіць сваю карту { $slot1 }.
       *[other] { $name } глядзіць карту { $slot1 } ({ $owner1 }).
    }
kabu-event-swapped = { $name } мяняе месцамі карту { $slot1 } ({ $owner1 }) і карту { $slot2 } ({ $owner2 }).
kabu-event-threw =
    { $whose1 ->
        [own] { $name } кідае сваю карту { $slot1 }: { $card1 }!
       *[other] { $name } кідае карту { $slot1 } ({ $owner1 }): { $card1 }!
    }
kabu-event-missed =
    { $whose1 ->
        [own] { $name } кідае сваю карту { $slot1 }, але міма.
       *[other] { $name } кідае карту { $slot1 } ({ $owner1 }), але міма.
    }
kabu-event-reached = { $name } цягнецца па карту { $slot1 }, але запозна.
kabu-event-penalty =
    { $count ->
        [0] { $name } пазбягае штрафу: карт больш няма.
        [1] { $name } атрымлівае штрафную карту.
        [one] { $name } атрымлівае { $count } штрафную карту.
        [few] { $name } атрымлівае { $count } штрафныя карты.
       *[many] { $name } атрымлівае { $count } штрафных карт.
    }
kabu-event-called = { $name } кажа: «Кабу!»
kabu-event-called-empty = { $name } застаецца без карт: «Кабу!»
kabu-event-skipped = { $name } прапускае ход: хадзіць няма чым.
kabu-event-out-of-laps =
    Ужо { $count ->
        [one] { $count } круг
        [few] { $count } кругі
       *[many] { $count } кругоў
    } ніхто не кажа «Кабу», таму раўнд заканчваецца.
kabu-event-counted = Раўнд { $count } падлічаны.
kabu-event-scored = { $name } набірае { kabu-tally }.
kabu-event-call-held = { $name } нездарма кажа «Кабу».
kabu-event-call-failed = { $name } дарма кажа «Кабу».

## Why a game ended

kabu-event-won-on-points =
    { $count ->
        [1] Раўнд падлічаны:
        [one] Пасля { $count } раўнда
        [few] Пасля { $count } раўндаў
       *[many] Пасля { $count } раўндаў
    } перамагае той, у каго найменш ачкоў.

## Highlights

kabu-event-most-throws =
    Найхутчэйшая рука: { $name }, { $count ->
        [one] { $count } трапны кідок.
        [few] { $count } трапныя кідкі.
       *[many] { $count } трапных кідкоў.
    }
kabu-event-most-calls =
    Найлепшае чуццё: { $name }, { $count ->
        [one] { $count } трапнае
        [few] { $count } трапныя
       *[many] { $count } трапных
    } «Кабу».
kabu-event-best-round = Найлепшы раўнд: { $name }, { kabu-tally }.

## Refusals

kabu-refused-still-peeking = Пачакайце, пакуль усе паглядзяць свае карты.
kabu-refused-peek-over = Свае карты глядзяць адзін раз, на пачатку раўнда.
kabu-refused-peek-two = Паглядзіце дзве розныя свае карты.
kabu-refused-already-ready = Вы ўжо гатовыя.
kabu-refused-not-waiting = Раўнд ужо ідзе.
kabu-refused-round-over = Хады ў гэтым раўндзе скончыліся.
kabu-refused-no-card-there = На гэтым месцы няма карты.
kabu-refused-protected = Пасля «Кабу» гэтыя карты пад абаронай.
kabu-refused-draw-first = Спярша вазьміце карту.
kabu-refused-place-drawn = Пакіньце ўзятую карту сабе або адкладзіце.
kabu-refused-finish-power = Скарыстайце сілу карты або скончыце ход.
kabu-refused-no-card-to-draw = У калодзе больш няма карт.
kabu-refused-pile-empty = Адбой пусты.
kabu-refused-already-called = «Кабу» ўжо сказана.
kabu-refused-no-power = Сілу мае толькі карта, узятая з калоды і адразу адкладзеная.
kabu-refused-no-look-left = Больш гэта карта глядзець не дазваляе.
kabu-refused-look-own = Сямёрка і васьмёрка даюць глянуць сваю карту.
kabu-refused-look-other = Дзявятка і дзясятка даюць глянуць чужую карту.
kabu-refused-different-cards = Выберыце дзве розныя карты.
kabu-refused-no-swap = Абмен даюць толькі валет, дама і чорны кароль.
kabu-refused-barred = Пасля промаху вы выбываеце з гэтай гонкі.
kabu-refused-race-lost = Вас апярэдзілі.
kabu-refused-late-card = Карту, па якую пацягнуліся запозна, кідаць нельга.

## What a slow table’s lobby offers

kabu-slow-offer =
    Цяжка помніць карты некалькі дзён. Адзін раўнд са шпаргалкай — гэта каля { $count ->
        [one] { $count } ходу
        [few] { $count } хадоў
       *[many] { $count } хадоў
    } на кожнага.
kabu-slow-rules = Адзін раўнд са шпаргалкай
