### What Kabu’s coach says. Nothing names a card that lies face down, or its points.

## The move

kabu-event-do-peek =
    { $count ->
        [1] Посмотрите карту { $slot1 }.
       *[other] Посмотрите карты { $slot1 } и { $slot2 }.
    }
kabu-event-do-ready = Запомните, что видите, и продолжайте.
kabu-event-do-draw = Тяните карту.
kabu-event-do-take = Заберите карту из сброса на место { $slot1 }.
kabu-event-do-keep = Оставьте её на месте { $slot1 }.
kabu-event-do-discard = Сбросьте её.
kabu-event-do-look =
    { $whose1 ->
        [own] Посмотрите свою карту { $slot1 }.
       *[other] Посмотрите карту { $slot1 } ({ $owner1 }).
    }
kabu-event-do-swap =
    { $whose1 ->
        [own] Поменяйте свою карту { $slot1 } и карту { $slot2 } ({ $owner2 }).
       *[other] Поменяйте карту { $slot1 } ({ $owner1 }) и карту { $slot2 } ({ $owner2 }).
    }
kabu-event-do-done = Закончите ход.
kabu-event-do-call = Скажите «Кабу».
kabu-event-do-throw =
    { $whose1 ->
        [own] Киньте свою карту { $slot1 }.
       *[other] Киньте карту { $slot1 } ({ $owner1 }).
    }
kabu-event-do-reach = Киньте свою карту { $slot1 }, хоть и поздно.

## Why. Each is said only where it is what counted most.

kabu-event-why-any-cards = Вы ещё не знаете ни одной, так что годятся любые.
kabu-event-why-nothing-to-choose = Выбирать больше не из чего.
kabu-event-why-on-balance = В сумме так выходит лучше, без одной главной причины.
kabu-event-why-pile-empty = Сброс пуст, и забрать из него нечего.
kabu-event-why-deck-empty = Тянуть нечего, а это место для неё лучшее.
kabu-event-why-deck-better = Колода, скорее всего, даст больше, чем карта из сброса.
kabu-event-why-deck-worse = Карта из колоды, скорее всего, навредит больше.
kabu-event-why-lower = Она младше карты, которую вы там видели.
kabu-event-why-likely-lower = Скорее всего, она младше неизвестной карты на этом месте.
kabu-event-why-known-card = От известной карты избавиться легче, чем от неизвестной.
kabu-event-why-sets-up-throw = Вы знаете ещё одну такую, как прежняя, и сможете кинуть её следом.
kabu-event-why-pair = У вас есть ещё одна такая, и они смогут уйти вместе.
kabu-event-why-hides = Соперник знает прежнюю карту и может её кинуть.
kabu-event-why-no-gift = В сбросе она может помочь соперникам.
kabu-event-why-no-gain = Оставлять её, скорее всего, невыгодно.
kabu-event-why-discard-to-throw = Вы знаете ещё одну такую и сможете кинуть её следом.
kabu-event-why-power =
    { $word ->
        [swap] Так сработает её способность с обменом.
       *[look] Так сработает её способность: вы увидите карту.
    }
kabu-event-why-call-lap-helps-rivals = Ещё один круг, скорее всего, поможет другим больше, чем вам.
kabu-event-why-call-long-round = Раунд идёт уже долго, а вы, похоже, впереди.
kabu-event-why-call-safe-lead = Раунд последний, а ваш отрыв выглядит надёжным.
kabu-event-why-call-shrinking-lead = Вы, похоже, ведёте в игре, а ещё один круг выгоднее другим.
kabu-event-why-look-unknown = Вы её ещё не знаете.
kabu-event-why-look-rival = { $other } — ближайший соперник с неизвестной вам картой.
kabu-event-why-swap-lower = Скорее всего, вам достанется карта младше.
kabu-event-why-swap-harms = { $other }, скорее всего, получит карту старше.
kabu-event-why-swap-blinds = { $other } получит неизвестную карту вместо известной.
kabu-event-why-swap-target = { $other } получит известную вам карту, и вы, возможно, её кинете.
kabu-event-why-no-good-swap = Ни один обмен, похоже, ничего не даст.
kabu-event-why-nothing-to-see = Способность этой карты больше ничего не покажет.
kabu-event-why-throw-own = Вы её видели: она такая же, как в сбросе.
kabu-event-why-throw-theirs = Она такая же, как в сбросе, и { $other } получит две штрафные.
kabu-event-why-throw-reached = { $other } знает её и тянется за ней: видимо, она подходит.
kabu-event-why-shield = { $other } её знает, но помеченную кинуть не сможет.
kabu-event-why-race-lost = Эта гонка уже за другим игроком.
kabu-event-why-throw-gains-nothing = Ни одну известную вам такую же карту не кинуть с выгодой.
kabu-event-why-no-known-match = Среди известных вам карт нет такой, как в сбросе.

## Mistakes

kabu-event-mistake-no-peek = Посмотреть карты ничего не стоит.
kabu-event-mistake-known-miss = Вы видели эту карту, и она другого достоинства.
