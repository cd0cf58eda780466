### Kabu's rules in words: its name, house rules, events and refusals.

kabu = Кабу
kabu-tagline = Помните свои карты. Чем меньше очков, тем лучше.
kabu-summary =
    У вас четыре закрытые карты, и лишь две из них вы видите, один раз. В свой ход замените одну на карту помладше из колоды или сброса либо сбросьте взятую карту ради её способности. В любой момент можно раньше всех кинуть карту того же достоинства, что в сбросе. Думаете, что у вас меньше всех очков, — скажите «Кабу». После последнего раунда побеждает наименьшая сумма.
kabu-tally =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }

## House rules

kabu-rule-late_cards = Карты опоздавших
kabu-rule-late_cards-about = Кто выигрывает гонку, может кидать карты, за которыми другие потянулись слишком поздно.
kabu-rule-rounds = Раунды
kabu-rule-rounds-about = Сколько раундов идёт в общий счёт.
kabu-rule-protect_caller = Защита после Кабу
kabu-rule-protect_caller-about = Карты того, кто говорит «Кабу», больше нельзя смотреть, менять и кидать.
kabu-rule-memory_aid = Шпаргалка
kabu-rule-memory_aid-about = Для новичков: увиденная карта остаётся для вас открытой.
kabu-aid = Шпаргалка для одного игрока
kabu-aid-about = Игрок со шпаргалкой продолжает видеть каждую увиденную карту. Все видят, у кого она есть.
kabu-aid-mark = шпаргалка

## Events. None names a card that still lies face down: remembering is the game.

kabu-event-dealt = Начинается раунд { $count }.
kabu-event-peeked =
    { $count ->
        [1] { $name } смотрит карту { $slot1 }.
       *[other] { $name } смотрит карты { $slot1 } и { $slot2 }.
    }
kabu-event-drew = { $name } берёт карту.
kabu-event-kept = { $name } оставляет её на месте { $slot1 }, а в сброс уходит { $card1 }.
kabu-event-discarded = { $name } сбрасывает карту { $card1 }.
kabu-event-took = { $name } забирает карту из сброса на место { $slot1 }, а в сброс уходит { $card1 }.
kabu-event-looked =
    { $whose1 ->
        [own] { $name } смотрит свою карту { $slot1 }.
       *[other] { $name } смотрит карту { $slot1 } ({ $owner1 }).
    }
kabu-event-swapped = { $name } меняет местами карту { $slot1 } ({ $owner1 }) и карту { $slot2 } ({ $owner2 }).
kabu-event-threw =
    { $whose1 ->
        [own] { $name } кидает свою карту { $slot1 }: { $card1 }!
       *[other] { $name } кидает карту { $slot1 } ({ $owner1 }): { $card1 }!
    }
kabu-event-missed =
    { $whose1 ->
        [own] { $name } кидает свою карту { $slot1 }, но мимо.
       *[other] { $name } кидает карту { $slot1 } ({ $owner1 }), но мимо.
    }
kabu-event-reached = { $name } тянется за картой { $slot1 }, но поздно.
kabu-event-penalty =
    { $count ->
        [0] { $name } обходится без штрафа: карт больше нет.
        [1] { $name } получает штрафную карту.
        [one] { $name } получает { $count } штрафную карту.
        [few] { $name } получает { $count } штрафные карты.
       *[many] { $name } получает { $count } штрафных карт.
    }
kabu-event-called = { $name } говорит: «Кабу!»
kabu-event-called-empty = { $name } остаётся без карт: «Кабу!»
kabu-event-skipped = { $name } пропускает ход: ходить нечем.
kabu-event-out-of-laps =
    Уже { $count ->
        [one] { $count } круг
        [few] { $count } круга
       *[many] { $count } кругов
    } никто не говорит «Кабу», и раунд заканчивается.
kabu-event-counted = Раунд { $count } подсчитан.
kabu-event-scored = { $name } набирает { kabu-tally }.
kabu-event-call-held = { $name } не зря говорит «Кабу».
kabu-event-call-failed = { $name } зря говорит «Кабу».

## Why a game ended

kabu-event-won-on-points =
    { $count ->
        [1] Раунд подсчитан: побеждает тот, у кого меньше всех очков.
        [one] После { $count } раунда побеждает тот, у кого меньше всех очков.
        [few] После { $count } раундов побеждает тот, у кого меньше всех очков.
       *[many] После { $count } раундов побеждает тот, у кого меньше всех очков.
    }

## Highlights

kabu-event-most-throws =
    Самая быстрая рука: { $name }, { $count ->
        [one] { $count } точный бросок.
        [few] { $count } точных броска.
       *[many] { $count } точных бросков.
    }
kabu-event-most-calls =
    Лучшее чутьё: { $name }, { $count ->
        [one] { $count } удачное «Кабу».
        [few] { $count } удачных «Кабу».
       *[many] { $count } удачных «Кабу».
    }
kabu-event-best-round = Лучший раунд: { $name }, { kabu-tally }.

## Refusals

kabu-refused-still-peeking = Подождите, пока все посмотрят свои карты.
kabu-refused-peek-over = Свои карты смотрят один раз, в начале раунда.
kabu-refused-peek-two = Посмотрите две разные карты из своих.
kabu-refused-already-ready = Вы уже готовы.
kabu-refused-not-waiting = Раунд уже идёт.
kabu-refused-round-over = Ходы в этом раунде закончились.
kabu-refused-no-card-there = На этом месте нет карты.
kabu-refused-protected = После «Кабу» эти карты под защитой.
kabu-refused-draw-first = Сначала возьмите карту.
kabu-refused-place-drawn = Оставьте или сбросьте взятую карту.
kabu-refused-finish-power = Примените способность карты или закончите ход.
kabu-refused-no-card-to-draw = В колоде больше нет карт.
kabu-refused-pile-empty = В сбросе пусто.
kabu-refused-already-called = «Кабу» уже сказано.
kabu-refused-no-power = Способность есть только у карты, взятой из колоды и сразу сброшенной.
kabu-refused-no-look-left = Больше эта карта смотреть не позволяет.
kabu-refused-look-own = Семёрка и восьмёрка позволяют посмотреть свою карту.
kabu-refused-look-other = Девятка и десятка позволяют посмотреть чужую карту.
kabu-refused-different-cards = Выберите две разные карты.
kabu-refused-no-swap = Обмен дают только валет, дама и чёрный король.
kabu-refused-barred = После промаха вы выбываете из этой гонки.
kabu-refused-race-lost = Вас опередили.
kabu-refused-late-card = Карту, за которой потянулись слишком поздно, кидать нельзя.

## What a slow table’s lobby offers

kabu-slow-offer =
    Трудно помнить карты несколько дней. Один раунд со шпаргалкой — это примерно по { $count ->
        [one] { $count } ходу.
        [few] { $count } хода.
       *[many] { $count } ходов.
    }
kabu-slow-rules = Один раунд со шпаргалкой
