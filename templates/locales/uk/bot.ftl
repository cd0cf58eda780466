### What the bot says in Telegram. Names arrive as they are, so no sentence may need to inflect one.

## The bot's profile. Telegram allows 120 characters for the short description and 512 for the long.

bot-short-description = Карти з друзями в групі Telegram. Ваших карт не бачить ніхто, а в чаті тихо.
bot-description = Stolik роздає карти вам і вашим друзям: { $games }. Додайте його до групи або грайте тут із комп’ютерами та запрошеними друзями. Ваших карт не бачить ніхто, а в чаті тихо.
bot-menu-button = Грати
bot-command-game = Зіграти: { $game }
bot-command-play = Вибрати гру
bot-command-table = Показати поточний стіл
bot-command-leave = Встати з-за столу
bot-command-stop = Закрити стіл
bot-command-rules = Прочитати правила
bot-command-top = Рейтинг групи
bot-command-stats = Ваша статистика
bot-command-notify = Дізнаватися про нові столи
bot-command-settings = Змінити налаштування
bot-command-forget = Видалити свої дані
bot-command-help = Що вміє цей бот

## Help

bot-about = Stolik роздає карти друзям. Займіть місце в чаті й натисніть «Відкрити стіл», щоб побачити свої карти та грати. Якщо відвернетеся, я нагадаю, коли буде ваш хід.
bot-hello = Привіт! Я роздаю карти й не засмічую чат: один стіл — одне повідомлення. Надішліть команду, щоб зіграти.
bot-add-to-group = Додати до групи
bot-which-rules = Правила якої гри?
bot-full-rules = Повні правила
bot-try-again = Не вдалося. Спробуйте ще раз.

## Opening a table

bot-which-game = У що граємо?
bot-anonymous = Не видно, від кого це повідомлення. Натисніть кнопку, щоб відкрити стіл від свого імені.
bot-private-table = Відкрийте стіл, щоб зіграти з комп’ютерами, або запросіть до нього друзів.
bot-invite = Запросити друзів
bot-invitation = Зіграймо в «{ $game }»?
bot-company = За столом: { $names }

## The lobby

bot-seats = Зайнято місць: { $count } з { $most }
bot-mark-host = господар столу
bot-mark-lobby = до роздачі
bot-mark-begins = починає
bot-mark-stand-in = підміняє комп’ютер
bot-mark-stood-in = з допомогою комп’ютера
bot-house-rules = Домашні правила:
bot-anybody-starts = Тепер роздати може будь-хто за столом.
bot-classic-rules = Класичні правила.
bot-join = Сісти
bot-leave = Вийти
bot-add-computer = + Комп’ютер
bot-start = Роздати
bot-start-without = Роздати, не чекати: { $names }
bot-pace = Темп: { $pace }
bot-open-table = Відкрити стіл
bot-joined = Ви за столом.
bot-you-are-ready = Ви за столом. Наступна гра: { $game }.
bot-left-lobby = Ви встали з-за столу.
bot-computer-added = За стіл сідає комп’ютер.
refused-computer-added = Цей комп’ютер уже за столом. За мить він з’явиться у списку.
bot-rules-set = Правила вибрано.
bot-you-begin = Починаєте ви.
bot-dealt = Карти роздано. Натисніть «Відкрити стіл».

## The game

bot-awaited =
    { $count ->
        [1] Ходить: { $names }
       *[other] Ходять: { $names }
    }
bot-under-way = Гра триває.
bot-paused = Гра на паузі за рішенням господаря столу.
bot-paused-empty = Гра на паузі, доки хтось не повернеться.
# $count is the number of people addressed, for languages with a plural "you".
bot-your-turn = { $game }: ваш хід.
bot-reminder =
    { $game }: досі ваш хід. Комп’ютер зробить його за вас протягом { $hours ->
        [1] години.
        [one] { $hours } години.
        [few] { $hours } годин.
       *[many] { $hours } годин.
    }

## For somebody who is not looking

bot-alert-joined = Друзі вже за столом. Відкрийте його, щоб роздати карти.
bot-alert-next-game = На вас чекає наступна гра.
bot-alert-stand-in = Ви двічі не встигли зробити хід.
bot-alert-handed-over = Інші довго чекали на ваш хід.
bot-opened = У вашій групі відкрито стіл.
bot-opened-in = У групі «{ $group }» відкрито стіл.
bot-notify-offer = Писати вам особисто, коли тут відкриється стіл? Не частіше ніж раз на годину. Натиснути може кожен.
bot-notify-in-group = Надішліть цю команду в групі, про столи якої хочете дізнаватися.
bot-tell-me = Сповіщати
bot-stop-telling = Не сповіщати
bot-will-tell = Я напишу вам, коли тут відкриється стіл.
bot-will-tell-once-started = Ще один крок: відкрийте особистий чат зі мною й натисніть «Розпочати», інакше я не зможу вам написати.
bot-not-told = Я не сповіщатиму вас про столи цієї групи.

## Finding, leaving and ending a table

bot-no-table = Тут немає відкритого столу. Надішліть { $command }, щоб його відкрити.
bot-your-tables = Ось ваші столи.
bot-other-topics = У цій гілці столу немає. Ці — в інших.
bot-other-posts = Під цим дописом столу немає. Ці — деінде в групі.
bot-which-table = Який стіл показати?
bot-which-leave = З-за якого столу встати?
bot-which-stop = Який стіл закрити?
bot-confirm-leave = Встати з-за цього столу?
bot-confirm-stop = Закрити цей стіл?
bot-cancel = Скасувати
refused-not-asked = Це запитання не до вас.
bot-left-game = Ваше місце тримає комп’ютер. Щоб повернутися, відкрийте стіл і натисніть «Я знову тут».
bot-vote-called = { $name } пропонує завершити гру без результату. Потрібно голосів: { $needed }.
# How long ago a table was opened, on a button.
bot-minutes-ago = { $count } хв тому
bot-hours-ago = { $count } год тому
bot-days-ago = { $count } дн. тому

## A vote to end the game, and a player who has vanished

bot-vote-question = Завершити гру без результату?
bot-vote-yes = Так ({ $votes } з { $needed }): { $names }
bot-vote-no = Ні: { $names }
bot-end-game = Завершити гру
bot-play-on = Грати далі
bot-vote-counted = Ваш голос враховано. Голосів за кінець гри: { $votes } з { $needed }.
bot-vote-lost = Голосування завершено, гра триває.
bot-hand-over = Замінити комп’ютером: { $name }
bot-handed-over = Це місце тримає комп’ютер, доки гравець не повернеться.

## The end

bot-over =
    { $count ->
        [1] Гру завершено. Перемагає: { $names }
       *[other] Гру завершено. Перемагають: { $names }
    }
bot-result = { $game }: підсумки
bot-next-game = Наступна гра: { $game }
bot-deal-me-in = Я теж граю
bot-wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }

## Standings

bot-standing =
    рейтинг { $rating }, { bot-wins } за { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[many] { $games } ігор
    }
bot-top-empty = Рейтингу ще немає. До нього йдуть дограні партії, у яких було щонайменше двоє людей.
bot-top-in-group = Кожна група має свій рейтинг. Запитайте про нього в групі. Вашу статистику покаже { $command }.

## Settings

bot-group-settings = Виберіть мову групи або гру, щоб налаштувати її домашні правила.
bot-group-rules = { $game }: з цими домашніми правилами відкриваються нові столи в групі. Кожна роздача зберігає сюди свої правила.
bot-back = Назад
bot-done = Готово
bot-saved = Збережено.
bot-own-settings = Виберіть мову й те, як нагадувати вам про хід.
bot-language-of-telegram = Мова мого Telegram
bot-notify-private = Писати мені сюди
bot-notify-group = Згадувати мене в групі
bot-notify-off = Не нагадувати
refused-admins-only = Змінювати налаштування групи можуть лише її адміністратори.
refused-admins-hidden = Telegram не показує мені адміністраторів цієї групи. Адміністратор може надати мені такі самі права й повторити команду.

## Being forgotten

bot-forget-in-private = Щоб видалити свої дані, надішліть цю команду ботові в особистому чаті.
bot-forget-question = Буде видалено ваше ім’я, налаштування, статистику й рейтинги. Ваші місця назавжди займуть комп’ютери, а в минулих підсумках залишиться гравець без імені. Скасувати це неможливо.
bot-forget-yes = Забути мене
bot-forget-no = Скасувати
bot-forgotten = Усі ваші дані видалено.
bot-not-forgotten = Нічого не видалено.
