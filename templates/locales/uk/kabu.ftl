### Kabu's rules in words: its name, house rules, events and refusals.

kabu = Кабу
kabu-tagline = Пам’ятайте свої карти. Що менше очок, то краще.
kabu-summary = У вас чотири закриті карти, і лише дві з них ви бачите, один раз. У свій хід замініть одну на меншу з колоди чи відбою або відкладіть узяту карту заради її сили. Будь-коли можна раніше за всіх кинути карту того самого номіналу, що у відбої. Гадаєте, що у вас найменше очок, — скажіть «Кабу». Після останнього раунду перемагає найменша сума.
kabu-tally =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }

## House rules

kabu-rule-late_cards = Запізнілі карти
kabu-rule-late_cards-about = Хто виграє перегони, може кидати карти, по які інші потягнулися запізно.
kabu-rule-rounds = Раунди
kabu-rule-rounds-about = Скільки раундів іде до загального рахунку.
kabu-rule-protect_caller = Захист після Кабу
kabu-rule-protect_caller-about = Карти того, хто каже «Кабу», більше не можна підглядати, міняти й кидати.
kabu-rule-memory_aid = Шпаргалка
kabu-rule-memory_aid-about = Для новачків: побачена карта лишається для вас відкритою.
kabu-aid = Шпаргалка для одного гравця
kabu-aid-about = Гравець зі шпаргалкою й далі бачить кожну побачену карту. Усім видно, хто її має.
kabu-aid-mark = шпаргалка

## Events. None names a card that still lies face down: remembering is the game.

kabu-event-dealt = Починається раунд { $count }.
kabu-event-peeked =
    { $count ->
        [1] { $name } дивиться на карту { $slot1 }.
       *[other] { $name } дивиться на карти { $slot1 } і { $slot2 }.
    }
kabu-event-drew = { $name } бере карту.
kabu-event-kept = { $name } лишає її на місці { $slot1 }, а у відбій іде { $card1 }.
kabu-event-discarded = { $name } відкладає { $card1 }.
kabu-event-took = { $name } забирає карту з відбою на місце { $slot1 }, а у відбій іде { $card1 }.
kabu-event-looked =
    { $whose1 ->
        [own] { $name } дивиться на свою карту { $slot1 }.
       *[other] { $name } дивиться на карту { $slot1 } ({ $owner1 }).
    }
kabu-event-swapped = { $name } міняє місцями карту { $slot1 } ({ $owner1 }) і карту { $slot2 } ({ $owner2 }).
kabu-event-threw =
    { $whose1 ->
        [own] { $name } кидає свою карту { $slot1 }: { $card1 }!
       *[other] { $name } кидає карту { $slot1 } ({ $owner1 }): { $card1 }!
    }
kabu-event-missed =
    { $whose1 ->
        [own] { $name } кидає свою карту { $slot1 }, але хибить.
       *[other] { $name } кидає карту { $slot1 } ({ $owner1 }), але хибить.
    }
kabu-event-reached = { $name } тягнеться по карту { $slot1 }, але запізно.
kabu-event-penalty =
    { $count ->
        [0] { $name } уникає штрафу: карт більше немає.
        [1] { $name } отримує штрафну карту.
        [one] { $name } отримує { $count } штрафну карту.
        [few] { $name } отримує { $count } штрафні карти.
       *[many] { $name } отримує { $count } штрафних карт.
    }
kabu-event-called = { $name } каже: «Кабу!»
kabu-event-called-empty = { $name } лишається без карт: «Кабу!»
kabu-event-skipped = { $name } пропускає хід: ходити нічим.
kabu-event-out-of-laps =
    Уже { $count ->
        [one] { $count } коло
        [few] { $count } кола
       *[many] { $count } кіл
    } ніхто не каже «Кабу», тож раунд завершується.
kabu-event-counted = Раунд { $count } підраховано.
kabu-event-scored = { $name } набирає { kabu-tally }.
kabu-event-call-held = { $name } недарма каже «Кабу».
kabu-event-call-failed = { $name } дарма каже «Кабу».

## Why a game ended

kabu-event-won-on-points =
    { $count ->
        [1] Раунд підраховано:
        [one] Після { $count } раунду
        [few] Після { $count } раундів
       *[many] Після { $count } раундів
    } перемагає той, у кого найменше очок.

## Highlights

kabu-event-most-throws =
    Найшвидша рука: { $name }, { $count ->
        [one] { $count } влучний кидок.
        [few] { $count } влучні кидки.
       *[many] { $count } влучних кидків.
    }
kabu-event-most-calls =
    Найкраще чуття: { $name }, { $count ->
        [one] { $count } вдале
        [few] { $count } вдалі
       *[many] { $count } вдалих
    } «Кабу».
kabu-event-best-round = Найкращий раунд: { $name }, { kabu-tally }.

## Refusals

kabu-refused-still-peeking = Зачекайте, доки всі поглянуть на свої карти.
kabu-refused-peek-over = На свої карти дивляться один раз, на початку раунду.
kabu-refused-peek-two = Погляньте на дві різні свої карти.
kabu-refused-already-ready = Ви вже готові.
kabu-refused-not-waiting = Раунд уже триває.
kabu-refused-round-over = Ходи в цьому раунді скінчилися.
kabu-refused-no-card-there = На цьому місці немає карти.
kabu-refused-protected = Після «Кабу» ці карти під захистом.
kabu-refused-draw-first = Спершу візьміть карту.
kabu-refused-place-drawn = Лишіть або відкладіть узяту карту.
kabu-refused-finish-power = Скористайтеся силою карти або завершіть хід.
kabu-refused-no-card-to-draw = У колоді більше немає карт.
kabu-refused-pile-empty = Відбій порожній.
kabu-refused-already-called = «Кабу» вже сказано.
kabu-refused-no-power = Силу має лише карта, яку взято з колоди й одразу відкладено.
kabu-refused-no-look-left = Більше ця карта дивитися не дозволяє.
kabu-refused-look-own = Сімка й вісімка дають глянути на свою карту.
kabu-refused-look-other = Дев’ятка й десятка дають глянути на чужу карту.
kabu-refused-different-cards = Виберіть дві різні карти.
kabu-refused-no-swap = Обмін дають лише валет, дама й чорний король.
kabu-refused-barred = Після промаху ви вибуваєте з цих перегонів.
kabu-refused-race-lost = Вас випередили.
kabu-refused-late-card = Карту, по яку потягнулися запізно, кидати не можна.

## What a slow table’s lobby offers

kabu-slow-offer =
    Важко пам’ятати карти кілька днів. Один раунд зі шпаргалкою — це близько { $count ->
        [one] { $count } ходу
        [few] { $count } ходів
       *[many] { $count } ходів
    } на кожного.
kabu-slow-rules = Один раунд зі шпаргалкою
