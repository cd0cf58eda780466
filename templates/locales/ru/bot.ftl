### What the bot says in Telegram. Names arrive as they are, so no sentence may need to inflect one.

## The bot's profile. Telegram allows 120 characters for the short description and 512 for the long.

bot-short-description = Карты с друзьями в группе Telegram. Ваши карты видите только вы, а в чате тихо.
bot-description = Stolik раздаёт карты вам и вашим друзьям: { $games }. Добавьте его в группу или играйте здесь с компьютером и приглашёнными друзьями. Ваши карты видите только вы, а в чате тихо.
bot-menu-button = Играть
bot-command-game = Сыграть: { $game }
bot-command-play = Выбрать игру
bot-command-table = Показать текущий стол
bot-command-leave = Выйти из-за стола
bot-command-stop = Закрыть стол
bot-command-rules = Прочитать правила
bot-command-top = Рейтинг группы
bot-command-stats = Ваша статистика
bot-command-notify = Узнавать о новых столах
bot-command-settings = Изменить настройки
bot-command-forget = Удалить свои данные
bot-command-help = Что умеет этот бот

## Help

bot-about = Stolik раздаёт карты друзьям. Займите место в чате и нажмите «Открыть стол», чтобы увидеть свои карты и играть. Если отвлечётесь, я напомню, когда будет ваш ход.
bot-hello = Привет! Я раздаю карты и не засоряю чат: один стол — одно сообщение. Отправьте команду, чтобы сыграть.
bot-add-to-group = Добавить в группу
bot-which-rules = Правила какой игры?
bot-full-rules = Полные правила
bot-try-again = Не получилось. Попробуйте ещё раз.

## Opening a table

bot-which-game = Во что играем?
bot-anonymous = Не видно, от кого это сообщение. Нажмите кнопку, чтобы создать стол от своего имени.
bot-private-table = Откройте стол, чтобы сыграть с компьютером, или позовите за него друзей.
bot-invite = Позвать друзей
bot-invitation = Сыграем в «{ $game }»?
bot-company = За столом: { $names }

## The lobby

bot-seats = Занято мест: { $count } из { $most }
bot-mark-host = хозяин стола
bot-mark-lobby = до раздачи
bot-mark-begins = начинает
bot-mark-stand-in = за игрока ходит компьютер
bot-mark-stood-in = с помощью компьютера
bot-house-rules = Домашние правила:
bot-anybody-starts = Теперь раздать может любой за столом.
bot-classic-rules = Классические правила.
bot-join = Сесть
bot-leave = Выйти
bot-add-computer = + Компьютер
bot-start = Раздать
bot-start-without = Раздать, не ждать: { $names }
bot-pace = Темп: { $pace }
bot-open-table = Открыть стол
bot-joined = Вы за столом.
bot-you-are-ready = Вы за столом. Следующая игра: { $game }.
bot-left-lobby = Вы вышли из-за стола.
bot-computer-added = За стол садится компьютер.
refused-computer-added = Этот компьютер уже за столом. Сейчас он появится в списке.
bot-rules-set = Правила выбраны.
bot-you-begin = Начинаете вы.
bot-dealt = Карты розданы. Нажмите «Открыть стол».

## The game

bot-awaited =
    { $count ->
        [1] Ходит: { $names }
       *[other] Ходят: { $names }
    }
bot-under-way = Идёт игра.
bot-paused = Игра приостановлена хозяином стола.
bot-paused-empty = Игра на паузе, пока кто-нибудь не вернётся.
bot-your-turn = { $game }: ваш ход.
bot-reminder =
    { $game }: всё ещё ваш ход. Компьютер сходит за вас в течение { $hours ->
        [1] часа.
        [one] { $hours } часа.
        [few] { $hours } часов.
       *[many] { $hours } часов.
    }

## For somebody who is not looking

bot-alert-joined = Друзья уже за столом. Откройте его, чтобы раздать карты.
bot-alert-next-game = Вас ждут в следующей игре.
bot-alert-stand-in = Ваше время вышло два раза подряд.
bot-alert-handed-over = Остальные долго ждали вашего хода.
bot-opened = В вашей группе открыт стол.
bot-opened-in = В группе «{ $group }» открыт стол.
bot-notify-offer = Писать в личку, когда здесь откроется стол? Не чаще раза в час. Кнопки доступны всем.
bot-notify-in-group = Отправьте эту команду в группе, о столах которой хотите узнавать.
bot-tell-me = Сообщать
bot-stop-telling = Не сообщать
bot-will-tell = Я напишу вам, когда здесь откроется стол.
bot-will-tell-once-started = Ещё один шаг: откройте личный чат со мной и нажмите «Старт», иначе я не смогу вам написать.
bot-not-told = Я не буду сообщать о столах этой группы.

## Finding, leaving and ending a table

bot-no-table = Здесь нет открытого стола. Отправьте { $command }, чтобы его создать.
bot-your-tables = Вот ваши столы.
bot-other-topics = В этой теме нет стола. Эти — в других.
bot-other-posts = Под этим постом нет стола. Эти — в других местах группы.
bot-which-table = Какой стол показать?
bot-which-leave = Из-за какого стола выйти?
bot-which-stop = Какой стол закрыть?
bot-confirm-leave = Выйти из-за этого стола?
bot-confirm-stop = Закрыть этот стол?
bot-cancel = Отмена
refused-not-asked = Этот вопрос не вам.
bot-left-game = Ваше место держит компьютер. Чтобы вернуться, откройте стол и нажмите «Я снова тут».
bot-vote-called = { $name } предлагает закончить игру без результата. Нужно голосов: { $needed }.
# How long ago a table was opened, on a button.
bot-minutes-ago = { $count } мин назад
bot-hours-ago = { $count } ч назад
bot-days-ago = { $count } дн. назад

## A vote to end the game, and a player who has vanished

bot-vote-question = Закончить игру без результата?
bot-vote-yes = Да ({ $votes } из { $needed }): { $names }
bot-vote-no = Нет: { $names }
bot-end-game = Закончить игру
bot-play-on = Играть дальше
bot-vote-counted = Ваш голос учтён. Голосов за конец игры: { $votes } из { $needed }.
bot-vote-lost = Голосование окончено, игра продолжается.
bot-hand-over = Заменить компьютером: { $name }
bot-handed-over = Это место держит компьютер, пока игрок не вернётся.

## The end

bot-over =
    { $count ->
        [1] Игра окончена. Побеждает: { $names }
       *[other] Игра окончена. Побеждают: { $names }
    }
bot-result = { $game }: итоги
bot-next-game = Следующая игра: { $game }
bot-deal-me-in = Я тоже играю
bot-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }

## Standings

bot-standing =
    рейтинг { $rating }, { bot-wins } в { $games ->
        [one] { $games } игре
        [few] { $games } играх
       *[many] { $games } играх
    }
bot-top-empty = Рейтинга пока нет. В него идут доигранные партии, где за столом было хотя бы два человека.
bot-top-in-group = У каждой группы свой рейтинг. Спросите о нём в группе. Вашу статистику покажет { $command }.

## Settings

bot-group-settings = Выберите язык группы или игру, чтобы настроить её домашние правила.
bot-group-rules = { $game }: с этими домашними правилами открываются новые столы в группе. Каждая раздача сохраняет сюда свои правила.
bot-back = Назад
bot-done = Готово
bot-saved = Сохранено.
bot-own-settings = Выберите язык и то, как напоминать вам о ходе.
bot-language-of-telegram = Язык моего Telegram
bot-notify-private = Писать мне сюда
bot-notify-group = Упоминать меня в группе
bot-notify-off = Не напоминать
refused-admins-only = Менять настройки группы могут только её администраторы.
refused-admins-hidden = Telegram не показывает мне администраторов этой группы. Администратор может дать мне такие же права и повторить команду.

## Being forgotten

bot-forget-in-private = Чтобы удалить свои данные, отправьте эту команду боту в личном чате.
bot-forget-question = Будут удалены ваше имя, настройки, статистика и рейтинги. Ваши места навсегда займёт компьютер, а в прошлых итогах останется игрок без имени. Отменить это нельзя.
bot-forget-yes = Забыть меня
bot-forget-no = Отмена
bot-forgotten = Все ваши данные удалены.
bot-not-forgotten = Ничего не удалено.
