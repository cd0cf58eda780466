### Words for a table's life, which the chat and the Mini App share.

language-name = Українська

pace-quick = Швидко
pace-normal = Звично
pace-slow = Довго
pace-no-clock = Без ліміту
pace-quick-about = На хід є 30 секунд.
pace-normal-about = На хід є 90 секунд.
pace-slow-about = На хід є 24 години: гра на кілька днів.
pace-no-clock-about = Над ходом можна думати скільки завгодно. За 10 хвилин інші можуть віддати його комп’ютеру.
length-minutes =
    Гра триває близько { $count ->
        [one] { $count } хвилини.
        [few] { $count } хвилин.
       *[many] { $count } хвилин.
    }
length-turns =
    У грі близько { $count ->
        [one] { $count } ходу
        [few] { $count } ходів
       *[many] { $count } ходів
    } на кожного.

level-easy = Легкий
level-normal = Середній
level-hard = Сильний

manner-bold = Сміливий
manner-wary = Обережний
manner-suspicious = Недовірливий

closed-empty = Усі розійшлися, тож стіл закрито.
closed-never-started = Гру так і не почали, тож стіл закрито.
closed-before-deal = Стіл закрито до роздачі.
closed-not-dealt = Наступну гру, «{ $game }», скасовано.
closed-stopped = Гру завершено без результату.
closed-abandoned = Після тижня на паузі стіл закрито.
closed-idle = Після двох тижнів без жодного ходу стіл закрито.
closed-chat-gone = Бота вже немає в групі цього столу, тож стіл закрито.

refused-no-such-table = Такого столу немає.
refused-try-again = Не вдалося зберегти. Спробуйте ще раз.
refused-not-understood = Не вдалося зрозуміти команду. Нічого не змінилося.
refused-too-fast = Забагато натискань поспіль. Трохи зачекайте й повторіть.
refused-too-many-pages = Stolik відкрито в надто багатьох вікнах, тож це вікно вимкнено. Закрийте його та грайте в новішому: місце лишається за вами.
refused-stale = Запізно: за столом уже все інакше.
refused-not-seated = Ви не сидите за цим столом.
refused-not-in-group = Вас уже немає в групі цього столу.
refused-members-only = Це лише для учасників групи. Надішліть /notify у групі.
refused-come-back-first = Спершу поверніться на своє місце.
refused-host-only = Це може лише господар столу.
refused-start-later =
    Роздає господар столу. Якщо він не з’явиться, ви зможете роздати за { $count ->
        [1] хвилину.
        [one] { $count } хвилину.
        [few] { $count } хвилини.
       *[many] { $count } хвилин.
    }
refused-already-seated = Ви вже за столом.
refused-join-in-group = Щоб зайняти місце, натисніть «Сісти» в чаті цього столу.
refused-table-full = Усі місця зайнято.
refused-too-few =
    Для гри треба не менше { $count ->
        [one] { $count } гравця.
        [few] { $count } гравців.
       *[many] { $count } гравців.
    }
refused-person-limit = Відкритих столів у вас уже { $count }, і це межа. Спершу дограйте або закрийте один із них.
refused-chat-limit = Відкритих столів у цій групі вже { $count }, і це межа. Спершу дограйте або закрийте один із них.
refused-record-gone = Ця гра надто давня: її запис уже не зберігається.
refused-not-started = Гру ще не розпочато.
refused-already-started = Карти вже роздано.
refused-not-finished = Гра ще триває.
refused-table-finished = Цю гру завершено.
refused-closed = Цей стіл закрито.
refused-paused = Гра на паузі.
refused-no-vote = Це голосування завершено, гра триває.
refused-hand-over-later =
    Зачекайте ще трохи: комп’ютер зможе зайняти це місце за { $count ->
        [1] хвилину.
        [one] { $count } хвилину.
        [few] { $count } хвилини.
       *[many] { $count } хвилин.
    }
refused-resume-later =
    Господар столу може продовжити зараз, а інші — за { $count ->
        [1] хвилину.
        [one] { $count } хвилину.
        [few] { $count } хвилини.
       *[many] { $count } хвилин.
    }
