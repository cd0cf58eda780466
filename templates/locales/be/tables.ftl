### Words for a table's life, which the chat and the Mini App share.

language-name = Беларуская

pace-quick = Хутка
pace-normal = Звычайна
pace-slow = Доўга
pace-no-clock = Без ліміту
pace-quick-about = На ход ёсць 30 секунд.
pace-normal-about = На ход ёсць 90 секунд.
pace-slow-about = На ход ёсць 24 гадзіны: гульня на некалькі дзён.
pace-no-clock-about = Над ходам можна думаць колькі заўгодна. Праз 10 хвілін астатнія могуць аддаць яго камп’ютару.
length-minutes =
    Гульня доўжыцца каля { $count ->
        [one] { $count } хвіліны.
        [few] { $count } хвілін.
       *[many] { $count } хвілін.
    }
length-turns =
    У гульні каля { $count ->
        [one] { $count } ходу
        [few] { $count } хадоў
       *[many] { $count } хадоў
    } на кожнага.

level-easy = Лёгкі
level-normal = Сярэдні
level-hard = Моцны

manner-bold = Смелы
manner-wary = Асцярожны
manner-suspicious = Недаверлівы

closed-empty = Усе разышліся, таму стол закрыты.
closed-never-started = Гульню так і не пачалі, таму стол закрыты.
closed-before-deal = Стол закрыты да раздачы.
closed-not-dealt = Наступная гульня, «{ $game }», скасавана.
closed-stopped = Гульня скончана без выніку.
closed-abandoned = Пасля тыдня на паўзе стол закрыты.
closed-idle = Пасля двух тыдняў без ніводнага ходу стол закрыты.
closed-chat-gone = Бота ўжо няма ў групе гэтага стала, таму стол закрыты.

refused-no-such-table = Такога стала няма.
refused-try-again = Не ўдалося захаваць. Паспрабуйце яшчэ раз.
refused-not-understood = Не ўдалося зразумець каманду. Нічога не змянілася.
refused-too-fast = Зашмат націсканняў запар. Крыху пачакайце і паўтарыце.
refused-too-many-pages = Вокнаў са Stolik зашмат, таму гэта акно адключана. Закрыйце яго і гуляйце ў навейшым: месца застаецца вашым.
refused-stale = Позна: за сталом ужо ўсё інакш.
refused-not-seated = Вы не сядзіце за гэтым сталом.
refused-not-in-group = Вас ужо няма ў групе гэтага стала.
refused-members-only = Гэта толькі для ўдзельнікаў групы. Дашліце ў групе /notify.
refused-come-back-first = Спярша вярніцеся на сваё месца.
refused-host-only = Гэта можа толькі гаспадар стала.
refused-start-later =
    Раздае гаспадар стала. Калі ён не з’явіцца, вы зможаце раздаць праз { $count ->
        [1] хвіліну.
        [one] { $count } хвіліну.
        [few] { $count } хвіліны.
       *[many] { $count } хвілін.
    }
refused-already-seated = Вы ўжо за сталом.
refused-join-in-group = Каб заняць месца, націсніце «Сесці» ў чаце гэтага стала.
refused-table-full = Усе месцы занятыя.
refused-too-few =
    Для гульні трэба не менш за { $count ->
        [one] { $count } гульца.
        [few] { $count } гульцоў.
       *[many] { $count } гульцоў.
    }
refused-person-limit = Адкрытых сталоў у вас ужо { $count }, і гэта мяжа. Спярша дагуляйце або закрыйце адзін з іх.
refused-chat-limit = Адкрытых сталоў у гэтай групе ўжо { $count }, і гэта мяжа. Спярша дагуляйце або закрыйце адзін з іх.
refused-record-gone = Гэта гульня занадта даўняя: яе запіс ужо не захоўваецца.
refused-not-started = Гульня яшчэ не пачата.
refused-already-started = Карты ўжо раздадзены.
refused-not-finished = Гульня яшчэ ідзе.
refused-table-finished = Гэта гульня скончана.
refused-closed = Гэты стол закрыты.
refused-paused = Гульня на паўзе.
refused-no-vote = Гэта галасаванне скончана, гульня працягваецца.
refused-hand-over-later =
    Пачакайце яшчэ крыху: камп’ютар зможа заняць гэта месца праз { $count ->
        [1] хвіліну.
        [one] { $count } хвіліну.
        [few] { $count } хвіліны.
       *[many] { $count } хвілін.
    }
refused-resume-later =
    Гаспадар стала можа працягнуць зараз, а астатнія — праз { $count ->
        [1] хвіліну.
        [one] { $count } хвіліну.
        [few] { $count } хвіліны.
       *[many] { $count } хвілін.
    }
