### What Kabu’s coach says. Nothing names a card that lies face down, or its points.

## The move

kabu-event-do-peek =
    { $count ->
        [1] Погляньте на карту { $slot1 }.
       *[other] Погляньте на карти { $slot1 } і { $slot2 }.
    }
kabu-event-do-ready = Запам’ятайте побачене й грайте далі.
kabu-event-do-draw = Тягніть карту.
kabu-event-do-take = Заберіть карту з відбою на місце { $slot1 }.
kabu-event-do-keep = Лишіть її на місці { $slot1 }.
kabu-event-do-discard = Відкладіть її.
kabu-event-do-look =
    { $whose1 ->
        [own] Погляньте на свою карту { $slot1 }.
       *[other] Погляньте на карту { $slot1 } ({ $owner1 }).
    }
kabu-event-do-swap =
    { $whose1 ->
        [own] Поміняйте свою карту { $slot1 } і карту { $slot2 } ({ $owner2 }).
       *[other] Поміняйте карту { $slot1 } ({ $owner1 }) і карту { $slot2 } ({ $owner2 }).
    }
kabu-event-do-done = Завершіть хід.
kabu-event-do-call = Скажіть «Кабу».
kabu-event-do-throw =
    { $whose1 ->
        [own] Киньте свою карту { $slot1 }.
       *[other] Киньте карту { $slot1 } ({ $owner1 }).
    }
kabu-event-do-reach = Киньте свою карту { $slot1 }, хоч і запізно.

## Why. Each is said only where it is what counted most.

kabu-event-why-any-cards = Ви ще не знаєте жодної, тож годяться будь-які.
kabu-event-why-nothing-to-choose = Іншого вибору немає.
kabu-event-why-on-balance = Загалом так виходить краще, без однієї головної причини.
kabu-event-why-pile-empty = Відбій порожній, і забрати з нього нічого.
kabu-event-why-deck-empty = Тягнути нічого, а це місце для неї найкраще.
kabu-event-why-deck-better = Колода, найімовірніше, дасть більше, ніж карта з відбою.
kabu-event-why-deck-worse = Карта з колоди, найімовірніше, зашкодить більше.
kabu-event-why-lower = Вона менша за карту, яку ви там бачили.
kabu-event-why-likely-lower = Імовірно, вона менша за невідому карту на цьому місці.
kabu-event-why-known-card = Відомої карти позбутися легше, ніж невідомої.
kabu-event-why-sets-up-throw = Ви знаєте ще одну таку, як попередня, і зможете кинути її слідом.
kabu-event-why-pair = У вас є ще одна така, і вони зможуть піти разом.
kabu-event-why-hides = Суперник знає попередню карту й може її кинути.
kabu-event-why-no-gift = У відбої вона може допомогти суперникам.
kabu-event-why-no-gain = Лишати її, мабуть, невигідно.
kabu-event-why-discard-to-throw = Ви знаєте ще одну таку й зможете кинути її слідом.
kabu-event-why-power =
    { $word ->
        [swap] Так подіє її сила, з обміном.
       *[look] Так подіє її сила: ви побачите карту.
    }
kabu-event-why-call-lap-helps-rivals = Ще одне коло, мабуть, допоможе іншим більше, ніж вам.
kabu-event-why-call-long-round = Раунд триває вже довго, а ви, схоже, попереду.
kabu-event-why-call-safe-lead = Раунд останній, а ваш відрив здається надійним.
kabu-event-why-call-shrinking-lead = Ви, схоже, ведете в грі, а ще одне коло вигідніше іншим.
kabu-event-why-look-unknown = Ви її ще не знаєте.
kabu-event-why-look-rival = { $other } — найближчий суперник із невідомою вам картою.
kabu-event-why-swap-lower = Імовірно, вам дістанеться менша карта.
kabu-event-why-swap-harms = { $other }, імовірно, отримає більшу карту.
kabu-event-why-swap-blinds = { $other } отримає невідому карту замість відомої.
kabu-event-why-swap-target = { $other } отримає відому вам карту, і ви, можливо, її кинете.
kabu-event-why-no-good-swap = Жоден обмін, схоже, нічого не дасть.
kabu-event-why-nothing-to-see = Сила цієї карти більше нічого не покаже.
kabu-event-why-throw-own = Ви її бачили: вона така сама, як у відбої.
kabu-event-why-throw-theirs = Вона така сама, як у відбої, і { $other } отримає дві штрафні.
kabu-event-why-throw-reached = { $other } знає її й тягнеться по неї: мабуть, вона підходить.
kabu-event-why-shield = { $other } її знає, але позначену кинути не зможе.
kabu-event-why-race-lost = Ці перегони вже за іншим гравцем.
kabu-event-why-throw-gains-nothing = Жодної відомої вам такої карти не кинути з вигодою.
kabu-event-why-no-known-match = Серед відомих вам карт немає такої, як у відбої.

## Mistakes

kabu-event-mistake-no-peek = Поглянути на карти нічого не коштує.
kabu-event-mistake-known-miss = Ви бачили цю карту, і вона іншого номіналу.
