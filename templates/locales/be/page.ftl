### The Mini App, apart from each game's own words.

loading = Тасуем…
too-old = Гэта прылада занадта старая для Stolik. Патрэбна iOS 16.2 ці навейшая, а на Android — свежы Android System WebView. Можна таксама гуляць у Telegram на камп’ютары.
offline = Няма сувязі. Злучаемся…
page-fault = Не ўдаецца паказаць гэту старонку, спрабуем зноў. Гульня працягваецца.
close = Закрыць
cancel = Скасаваць
home = Галоўная
menu = Меню
log = Ход гульні
log-stand-in = За гульца ходзіць камп’ютар:
away = Пакуль вас не было
away-earlier =
    …і яшчэ { $count ->
        [one] { $count } ход
        [few] { $count } хады
       *[many] { $count } хадоў
    } перад гэтым
away-glimpses = Гэтыя карты камп’ютар паказвае вам толькі зараз. Запомніце іх.
away-slot =
    { $whose ->
        [own] ваша { $number }
       *[other] { $name } { $number }
    }
away-done = Назад да стала
hint-dismiss = Ясна
watching = Вы назіраеце за гульнёй.
to-the-chat = У чат
elsewhere =
    { $awaited ->
        [yes] Ваш ход за іншым сталом: { $game }.
       *[no] У вас ёсць яшчэ адзін стол: { $game }.
    }
elsewhere-open = Адкрыць

refused-not-signed-in = Адкрыйце Stolik з Telegram кнопкай бота «Адкрыць стол».
refused-sign-in-expired = Старонка адкрыта занадта даўно. Закрыйце яе і адкрыйце стол зноў: месца застаецца вашым.
refused-table-damaged = Гэты стол не адкрываецца. Уладальнік бота знойдзе прычыну ў журнале.

## The table

your-cards = Вашы карты
card-back = закрытая
card-playable = можна пакласці
deck = Калода · { $count }
seat-here = за сталом
seat-away = не за сталом
seat-computer = камп’ютар
seat-stand-in = падмяняе камп’ютар
seat-awaited = ходзіць
prompt-waiting =
    { $more ->
        [0] Ходзіць { $name }
       *[other] Ходзяць { $name } і яшчэ { $more }
    }
prompt-stand-in = За вас гуляе камп’ютар
come-back = Я зноў тут
resume = Працягнуць
resume-wait = Зараз працягнуць можа гаспадар, а праз дзесяць хвілін — кожны.
notify-why = Пісаць вам асабіста, калі будзе ваш ход?
notify-allow = Так

## Home

home-tables = Вашы сталы
home-lobby = Збор
home-paused = Паўза
home-stand-in = Гуляе камп’ютар
home-playing = Ідзе гульня
home-your-turn = Ваш ход
home-computers = З ботамі
home-friends = З сябрамі

## The lobby

lobby-players = Гульцы · { $count } з { $most }
lobby-host = гаспадар
lobby-begins = пачынае
lobby-remove = Прыбраць: { $name }
lobby-add-computer = + Камп’ютар
lobby-level = Узровень: { $name }
lobby-invite = Запрасіць
lobby-invitation = Згуляем у «{ $game }»?
lobby-link-copied = Спасылка скапіравана. Адкрыйце яе ў іншай укладцы, каб заняць другое месца.
lobby-changed = зменена
lobby-pace = Тэмп
lobby-join = Сесці за стол
lobby-start = Раздаць
lobby-needs-players = Чакаем яшчэ аднаго гульца
lobby-waiting = Чакаем, пакуль гаспадар раздасць
house-rules = Хатнія правілы

## The result

result-you-win = Вы перамаглі!
result-winner = Перамагае { $name }
result-stand-in-wins = { $name } перамагае з дапамогай камп’ютара
result-stood-in =
    { $place ->
        [1] З дапамогай камп’ютара: перамога не лічыцца.
       *[other] З дапамогай камп’ютара.
    }
result-shared = Супольная перамога
result-record = Захаваць запіс гульні

## The menu

pause = Паўза
leave = Выйсці
leave-confirm = Выйсці з гульні? Камп’ютар патрымае ваша месца, пакуль вы не вернецеся.
stop = Скончыць гульню
stop-confirm =
    { $count ->
        [1] Скончыць гульню без выніку?
        [one] Галасуеце за канец гульні без выніку? Трэба { $count } голас.
        [few] Галасуеце за канец гульні без выніку? Трэба { $count } галасы.
       *[many] Галасуеце за канец гульні без выніку? Трэба { $count } галасоў.
    }
stop-withdraw = Адклікаць голас
stop-votes = Галасоў за канец гульні: { $votes } з { $needed }.
vote-open = { $name } хоча скончыць гульню ({ $votes } з { $needed }).
vote-stop = Канец
vote-play-on = Гуляем
hand-over-why = { $name } даўно не ходзіць.
hand-over = Аддаць камп’ютару
hand-over-confirm = Аддаць гэта месца камп’ютару? { $name } можа вярнуцца ў любы момант.
setting-one-tap = Ход адным дотыкам
setting-one-tap-about = Калі да карты нельга дадаць іншых.
setting-forced = Вымушаныя хады за мяне
setting-forced-about = Пас пасля кароткай паўзы, калі выбару няма.
setting-four-colours = Чатырохколерная калода
setting-four-colours-about = Зялёныя крыжы і сінія звонкі.
setting-sound = Гук
setting-sound-about = Карты, ваш ход, штрафы і перамога.
setting-hints = Падказкі
setting-hints-about = Кожная з’яўляецца адзін раз. Выключыце і ўключыце, каб убачыць іх зноў.
setting-photo = Паказваць маё фота
setting-photo-about = Фота з Telegram на вашым месцы за сталом.
setting-regular = Паведамляць пра новыя сталы
setting-regular-about = У гэтай групе, не часцей за раз на гадзіну.
language = Мова
language-automatic = Аўта

## Help

help = Як гуляць
help-for = { $game }: як гуляць
help-sources = Гэта класічныя правілы гульні, апрача пазначаных як удакладненні.
help-ruling = удакладненне
help-this-table = За гэтым сталом
help-classic = За гэтым сталом гуляюць паводле класічных правіл.
help-rulings = Удакладненні
help-rulings-about = Дзе класічныя правілы маўчаць, Stolik вырашае так.
