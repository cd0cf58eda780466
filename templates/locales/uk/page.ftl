### The Mini App, apart from each game's own words.

loading = Тасуємо…
too-old = Цей пристрій застарий для Stolik. Потрібна iOS 16.2 чи новіша, а на Android — свіжий Android System WebView. Можна також грати в Telegram на комп’ютері.
offline = Немає зв’язку. З’єднуємося…
page-fault = Не вдається показати цю сторінку, пробуємо знову. Гра триває.
close = Закрити
cancel = Скасувати
home = Головна
menu = Меню
log = Перебіг гри
log-stand-in = За гравця ходить комп’ютер:
away = Поки вас не було
away-earlier =
    …і ще { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    } перед цим
away-glimpses = Ці карти комп’ютер показує вам лише зараз. Запам’ятайте їх.
away-slot =
    { $whose ->
        [own] ваша { $number }
       *[other] { $name } { $number }
    }
away-done = Назад до столу
hint-dismiss = Ясно
watching = Ви спостерігаєте за грою.
to-the-chat = До чату
elsewhere =
    { $awaited ->
        [yes] Ваш хід за іншим столом: { $game }.
       *[no] У вас є ще один стіл: { $game }.
    }
elsewhere-open = Відкрити

refused-not-signed-in = Відкрийте Stolik із Telegram кнопкою бота «Відкрити стіл».
refused-sign-in-expired = Сторінку відкрито надто давно. Закрийте її та відкрийте стіл знову: місце лишається за вами.
refused-table-damaged = Цей стіл не відкривається. Власник бота знайде причину в журналі.

## The table

your-cards = Ваші карти
card-back = закрита
card-playable = можна покласти
deck = Колода · { $count }
seat-here = за столом
seat-away = не за столом
seat-computer = комп’ютер
seat-stand-in = підміняє комп’ютер
seat-awaited = ходить
prompt-waiting =
    { $more ->
        [0] Ходить { $name }
       *[other] Ходять { $name } і ще { $more }
    }
prompt-stand-in = За вас грає комп’ютер
come-back = Я знову тут
resume = Продовжити
resume-wait = Зараз продовжити може господар, а за десять хвилин — будь-хто.
notify-why = Писати вам особисто, коли буде ваш хід?
notify-allow = Так

## Home

home-tables = Ваші столи
home-lobby = Збір
home-paused = Пауза
home-stand-in = Грає комп’ютер
home-playing = Гра триває
home-your-turn = Ваш хід
home-computers = З ботами
home-friends = З друзями

## The lobby

lobby-players = Гравці · { $count } з { $most }
lobby-host = господар
lobby-begins = починає
lobby-remove = Прибрати: { $name }
lobby-add-computer = + Комп’ютер
lobby-level = Рівень: { $name }
lobby-invite = Запросити
lobby-invitation = Зіграймо в «{ $game }»?
lobby-link-copied = Посилання скопійовано. Відкрийте його в іншій вкладці, щоб зайняти друге місце.
lobby-changed = змінено
lobby-pace = Темп
lobby-join = Сісти за стіл
lobby-start = Роздати
lobby-needs-players = Чекаємо на ще одного гравця
lobby-waiting = Чекаємо, доки господар роздасть
house-rules = Домашні правила

## The result

result-you-win = Ви перемогли!
result-winner = Перемагає { $name }
result-stand-in-wins = { $name } перемагає з допомогою комп’ютера
result-stood-in =
    { $place ->
        [1] З допомогою комп’ютера: перемога не рахується.
       *[other] З допомогою комп’ютера.
    }
result-shared = Спільна перемога
result-record = Зберегти запис гри

## The menu

pause = Пауза
leave = Вийти
leave-confirm = Вийти з гри? Комп’ютер потримає ваше місце, доки ви не повернетеся.
stop = Завершити гру
stop-confirm =
    { $count ->
        [1] Завершити гру без результату?
        [one] Голосуєте за кінець гри без результату? Треба { $count } голос.
        [few] Голосуєте за кінець гри без результату? Треба { $count } голоси.
       *[many] Голосуєте за кінець гри без результату? Треба { $count } голосів.
    }
stop-withdraw = Відкликати голос
stop-votes = Голосів за кінець гри: { $votes } з { $needed }.
vote-open = { $name } хоче завершити гру ({ $votes } з { $needed }).
vote-stop = Кінець
vote-play-on = Граємо
hand-over-why = { $name } давно не ходить.
hand-over = Віддати комп’ютеру
hand-over-confirm = Віддати це місце комп’ютеру? { $name } може повернутися будь-коли.
setting-one-tap = Хід одним дотиком
setting-one-tap-about = Якщо до карти не можна додати інших.
setting-forced = Вимушені ходи за мене
setting-forced-about = Пас після короткої паузи, коли вибору немає.
setting-four-colours = Чотириколірна колода
setting-four-colours-about = Зелені хрести й сині бубни.
setting-sound = Звук
setting-sound-about = Карти, ваш хід, штрафи й перемога.
setting-hints = Підказки
setting-hints-about = Кожна з’являється один раз. Вимкніть і ввімкніть, щоб побачити їх знову.
setting-photo = Показувати моє фото
setting-photo-about = Фото з Telegram на вашому місці за столом.
setting-regular = Сповіщати про нові столи
setting-regular-about = У цій групі, не частіше ніж раз на годину.
language = Мова
language-automatic = Авто

## Help

help = Як грати
help-for = { $game }: як грати
help-sources = Це класичні правила гри, крім позначених як уточнення.
help-ruling = уточнення
help-this-table = За цим столом
help-classic = За цим столом грають за класичними правилами.
help-rulings = Уточнення
help-rulings-about = Де класичні правила мовчать, Stolik вирішує так.
