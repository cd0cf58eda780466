### The Mini App, apart from each game's own words.

loading = Тасуем…
too-old = Это устройство слишком старое для Stolik. Нужна iOS 16.2 или новее, а на Android — свежий Android System WebView. Можно также играть в Telegram на компьютере.
offline = Нет связи. Подключаемся…
page-fault = Не получается показать эту страницу, пробуем снова. Игра продолжается.
close = Закрыть
cancel = Отмена
home = Главная
menu = Меню
log = Ход игры
log-stand-in = За игрока ходит компьютер:
away = Пока вас не было
away-earlier =
    { $count ->
        [one] …и ещё { $count } ход до этого
        [few] …и ещё { $count } хода до этого
       *[many] …и ещё { $count } ходов до этого
    }
away-glimpses = Эти карты компьютер показывает вам только сейчас. Запомните их.
away-slot =
    { $whose ->
        [own] ваша { $number }
       *[other] { $name } { $number }
    }
away-done = Вернуться за стол
hint-dismiss = Понятно
watching = Вы наблюдаете за игрой.
to-the-chat = В чат
elsewhere =
    { $awaited ->
        [yes] Ваш ход за другим столом: { $game }.
       *[no] Вас ждёт другой стол: { $game }.
    }
elsewhere-open = Открыть

refused-not-signed-in = Откройте Stolik из Telegram кнопкой бота «Открыть стол».
refused-sign-in-expired = Страница открыта слишком давно. Закройте её и откройте стол заново: место остаётся за вами.
refused-table-damaged = Этот стол не открывается. Владелец бота найдёт причину в журнале.

## The table

your-cards = Ваши карты
card-back = закрытая
card-playable = можно сыграть
deck = Колода · { $count }
seat-here = за столом
seat-away = не за столом
seat-computer = компьютер
seat-stand-in = подменяет компьютер
seat-awaited = ходит
prompt-waiting =
    { $more ->
        [0] Ходит { $name }
       *[other] Ходят { $name } и ещё { $more }
    }
prompt-stand-in = За вас играет компьютер
come-back = Я снова тут
resume = Продолжить
resume-wait = Сейчас продолжить может хозяин, а через десять минут — любой.
notify-why = Писать вам в личку, когда будет ваш ход?
notify-allow = Да

## Home

home-tables = Ваши столы
home-lobby = Сбор
home-paused = Пауза
home-stand-in = Играет компьютер
home-playing = Идёт игра
home-your-turn = Ваш ход
home-computers = С ботами
home-friends = С друзьями

## The lobby

lobby-players = Игроки · { $count } из { $most }
lobby-host = хозяин
lobby-begins = начинает
lobby-remove = Убрать: { $name }
lobby-add-computer = + Компьютер
lobby-level = Уровень: { $name }
lobby-invite = Позвать друзей
lobby-invitation = Сыграем в «{ $game }»?
lobby-link-copied = Ссылка скопирована. Откройте её в другой вкладке, чтобы занять второе место.
lobby-changed = изменено
lobby-pace = Темп
lobby-join = Сесть за стол
lobby-start = Раздать
lobby-needs-players = Ждём ещё одного игрока
lobby-waiting = Ждём, когда хозяин стола раздаст
house-rules = Домашние правила

## The result

result-you-win = Вы победили!
result-winner = Побеждает { $name }
result-stand-in-wins = { $name } побеждает с помощью компьютера
result-stood-in =
    { $place ->
        [1] С помощью компьютера: победа не в счёт.
       *[other] С помощью компьютера.
    }
result-shared = Общая победа
result-record = Скачать запись игры

## The menu

pause = Пауза
leave = Выйти
leave-confirm = Выйти из игры? Компьютер подержит ваше место, пока вы не вернётесь.
stop = Закончить игру
stop-confirm =
    { $count ->
        [1] Закончить игру без результата?
        [one] Голосуете за конец игры без результата? Нужен { $count } голос.
        [few] Голосуете за конец игры без результата? Нужно { $count } голоса.
       *[many] Голосуете за конец игры без результата? Нужно { $count } голосов.
    }
stop-withdraw = Отозвать голос
stop-votes = Голосов за конец игры: { $votes } из { $needed }.
vote-open = { $name } хочет закончить игру ({ $votes } из { $needed }).
vote-stop = Конец
vote-play-on = Играем
hand-over-why = { $name } давно не ходит.
hand-over = Отдать компьютеру
hand-over-confirm = Отдать это место компьютеру? { $name } может вернуться в любой момент.
setting-one-tap = Ход одним нажатием
setting-one-tap-about = Если к карте нельзя добавить другие.
setting-forced = Вынужденные ходы за меня
setting-forced-about = Пас после короткой паузы, когда выбора нет.
setting-four-colours = Четырёхцветная колода
setting-four-colours-about = Зелёные трефы и синие бубны.
setting-sound = Звук
setting-sound-about = Карты, ваш ход, штрафы и победа.
setting-hints = Подсказки
setting-hints-about = Каждая появляется один раз. Выключите и включите, чтобы увидеть их снова.
setting-photo = Показывать моё фото
setting-photo-about = Фото из Telegram на вашем месте за столом.
setting-regular = Сообщать о новых столах
setting-regular-about = В этой группе, не чаще раза в час.
language = Язык
language-automatic = Авто

## Help

help = Как играть
help-for = { $game }: как играть
help-sources = Это классические правила игры, кроме тех, что помечены как уточнения.
help-ruling = уточнение
help-this-table = За этим столом
help-classic = За этим столом играют по классическим правилам.
help-rulings = Уточнения
help-rulings-about = Там, где классические правила молчат, Stolik решает так.
