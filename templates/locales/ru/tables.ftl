### Words for a table's life, which the chat and the Mini App share.

language-name = Русский

pace-quick = Быстро
pace-normal = Обычно
pace-slow = Долго
pace-no-clock = Без часов
pace-quick-about = На ход даётся 30 секунд.
pace-normal-about = На ход даётся 90 секунд.
pace-slow-about = На ход даётся 24 часа: игра на несколько дней.
pace-no-clock-about = Над ходом можно думать сколько угодно. Через 10 минут остальные могут передать его компьютеру.
length-minutes =
    { $count ->
        [one] Игра длится около { $count } минуты.
        [few] Игра длится около { $count } минут.
       *[many] Игра длится около { $count } минут.
    }
length-turns =
    { $count ->
        [one] В игре около { $count } хода на каждого.
        [few] В игре около { $count } ходов на каждого.
       *[many] В игре около { $count } ходов на каждого.
    }

level-easy = Лёгкий
level-normal = Средний
level-hard = Сложный

manner-bold = Смелый
manner-wary = Осторожный
manner-suspicious = Недоверчивый

closed-empty = Все разошлись, и стол закрыт.
closed-never-started = Игру так и не начали, и стол закрыт.
closed-before-deal = Стол закрыт до раздачи.
closed-not-dealt = Следующая игра, «{ $game }», отменена.
closed-stopped = Игра закончена без результата.
closed-abandoned = После недели на паузе стол закрыт.
closed-idle = После двух недель без единого хода стол закрыт.
closed-chat-gone = Бота больше нет в группе этого стола, поэтому стол закрыт.

refused-no-such-table = Такого стола нет.
refused-try-again = Не удалось сохранить. Попробуйте ещё раз.
refused-not-understood = Не удалось понять команду. Ничего не изменилось.
refused-too-fast = Слишком много нажатий подряд. Подождите немного и повторите.
refused-too-many-pages = Stolik открыт в слишком многих окнах, поэтому это окно отключено. Закройте его и играйте в новом: место остаётся за вами.
refused-stale = Поздно: за столом уже всё иначе.
refused-not-seated = Вы не сидите за этим столом.
refused-not-in-group = Вы больше не состоите в группе этого стола.
refused-members-only = Это только для участников группы. Отправьте /notify в группе.
refused-come-back-first = Сначала вернитесь на своё место.
refused-host-only = Это может только хозяин стола.
refused-start-later =
    Раздаёт хозяин стола. Если он не появится, вы сможете раздать через { $count ->
        [1] минуту.
        [one] { $count } минуту.
        [few] { $count } минуты.
       *[many] { $count } минут.
    }
refused-already-seated = Вы уже за столом.
refused-join-in-group = Чтобы занять место, нажмите «Сесть» в чате этого стола.
refused-table-full = Все места заняты.
refused-too-few =
    Для игры нужно не меньше { $count ->
        [one] { $count } игрока.
        [few] { $count } игроков.
       *[many] { $count } игроков.
    }
refused-person-limit = У вас уже предельное число открытых столов: { $count }. Сначала доиграйте или закройте один из них.
refused-chat-limit = В этой группе уже предельное число открытых столов: { $count }. Сначала доиграйте или закройте один из них.
refused-record-gone = Эта игра была давно, и её запись больше не хранится.
refused-not-started = Игра ещё не начата.
refused-already-started = Карты уже розданы.
refused-not-finished = Игра ещё идёт.
refused-table-finished = Эта игра окончена.
refused-closed = Этот стол закрыт.
refused-paused = Игра на паузе.
refused-no-vote = Это голосование закончилось, игра продолжается.
refused-hand-over-later =
    Подождите ещё немного: компьютер сможет занять это место через { $count ->
        [1] минуту.
        [one] { $count } минуту.
        [few] { $count } минуты.
       *[many] { $count } минут.
    }
refused-resume-later =
    Хозяин стола может продолжить сейчас, а остальные — через { $count ->
        [1] минуту.
        [one] { $count } минуту.
        [few] { $count } минуты.
       *[many] { $count } минут.
    }
