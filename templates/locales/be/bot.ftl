### What the bot says in Telegram. Names arrive as they are, so no sentence may need to inflect one.

## The bot's profile. Telegram allows 120 characters for the short description and 512 for the long.

bot-short-description = Карты з сябрамі ў групе Telegram. Вашых карт не бачыць ніхто, а ў чаце ціха.
bot-description = Stolik раздае карты вам і вашым сябрам: { $games }. Дадайце яго ў групу або гуляйце тут з камп’ютарамі і запрошанымі сябрамі. Вашых карт не бачыць ніхто, а ў чаце ціха.
bot-menu-button = Гуляць
bot-command-game = Згуляць: { $game }
bot-command-play = Выбраць гульню
bot-command-table = Паказаць бягучы стол
bot-command-leave = Устаць з-за стала
bot-command-stop = Закрыць стол
bot-command-rules = Прачытаць правілы
bot-command-top = Рэйтынг групы
bot-command-stats = Ваша статыстыка
bot-command-notify = Даведвацца пра новыя сталы
bot-command-settings = Змяніць налады
bot-command-forget = Выдаліць свае даныя
bot-command-help = Што ўмее гэты бот

## Help

bot-about = Stolik раздае карты сябрам. Займіце месца ў чаце і націсніце «Адкрыць стол», каб убачыць свае карты і гуляць. Калі адвернецеся, я нагадаю пра ваш ход.
bot-hello = Вітаю! Я раздаю карты і не засмечваю чат: адзін стол — адно паведамленне. Дашліце каманду, каб згуляць.
bot-add-to-group = Дадаць у групу
bot-which-rules = Правілы якой гульні?
bot-full-rules = Поўныя правілы
bot-try-again = Не атрымалася. Паспрабуйце яшчэ раз.

## Opening a table

bot-which-game = У што гуляем?
bot-anonymous = Не відаць, ад каго гэта паведамленне. Націсніце кнопку, каб адкрыць стол ад свайго імя.
bot-private-table = Адкрыйце стол, каб згуляць з камп’ютарамі, або запрасіце за яго сяброў.
bot-invite = Запрасіць сяброў
bot-invitation = Згуляем у «{ $game }»?
bot-company = За сталом: { $names }

## The lobby

bot-seats = Занята месцаў: { $count } з { $most }
bot-mark-host = гаспадар стала
bot-mark-lobby = да раздачы
bot-mark-begins = пачынае
bot-mark-stand-in = падмяняе камп’ютар
bot-mark-stood-in = з дапамогай камп’ютара
bot-house-rules = Хатнія правілы:
bot-anybody-starts = Цяпер раздаць можа кожны за сталом.
bot-classic-rules = Класічныя правілы.
bot-join = Сесці
bot-leave = Выйсці
bot-add-computer = + Камп’ютар
bot-start = Раздаць
bot-start-without = Раздаць, не чакаць: { $names }
bot-pace = Тэмп: { $pace }
bot-open-table = Адкрыць стол
bot-joined = Вы за сталом.
bot-you-are-ready = Вы за сталом. Наступная гульня: { $game }.
bot-left-lobby = Вы ўсталі з-за стала.
bot-computer-added = За стол сядае камп’ютар.
refused-computer-added = Гэты камп’ютар ужо за сталом. Зараз ён з’явіцца ў спісе.
bot-rules-set = Правілы выбраны.
bot-you-begin = Пачынаеце вы.
bot-dealt = Карты раздадзены. Націсніце «Адкрыць стол».

## The game

bot-awaited =
    { $count ->
        [1] Ходзіць: { $names }
       *[other] Ходзяць: { $names }
    }
bot-under-way = Ідзе гульня.
bot-paused = Гульня прыпынена гаспадаром стала.
bot-paused-empty = Гульня на паўзе, пакуль хто-небудзь не вернецца.
# $count is the number of people addressed, for languages with a plural "you".
bot-your-turn = { $game }: ваш ход.
bot-reminder =
    { $game }: усё яшчэ ваш ход. Камп’ютар зробіць яго за вас на працягу { $hours ->
        [1] гадзіны.
        [one] { $hours } гадзіны.
        [few] { $hours } гадзін.
       *[many] { $hours } гадзін.
    }

## For somebody who is not looking

bot-alert-joined = Сябры ўжо за сталом. Адкрыйце яго, каб раздаць карты.
bot-alert-next-game = Вас чакае наступная гульня.
bot-alert-stand-in = Вы двойчы не паспелі зрабіць ход.
bot-alert-handed-over = Астатнія доўга чакалі вашага ходу.
bot-opened = У вашай групе адкрыты стол.
bot-opened-in = У групе «{ $group }» адкрыты стол.
bot-notify-offer = Пісаць вам асабіста, калі тут адкрыецца стол? Не часцей за раз на гадзіну. Націснуць можа кожны.
bot-notify-in-group = Дашліце гэту каманду ў групе, пра сталы якой хочаце даведвацца.
bot-tell-me = Паведамляць
bot-stop-telling = Не паведамляць
bot-will-tell = Я напішу вам, калі тут адкрыецца стол.
bot-will-tell-once-started = Яшчэ адзін крок: адкрыйце асабісты чат са мной і націсніце «Пачаць», інакш я не змагу вам напісаць.
bot-not-told = Я не буду паведамляць вам пра сталы гэтай групы.

## Finding, leaving and ending a table

bot-no-table = Тут няма адкрытага стала. Дашліце { $command }, каб адкрыць яго.
bot-your-tables = Вось вашы сталы.
bot-other-topics = У гэтай тэме стала няма. Гэтыя — у іншых.
bot-other-posts = Пад гэтым допісам стала няма. Гэтыя — у іншых месцах групы.
bot-which-table = Які стол паказаць?
bot-which-leave = З-за якога стала ўстаць?
bot-which-stop = Які стол закрыць?
bot-confirm-leave = Устаць з-за гэтага стала?
bot-confirm-stop = Закрыць гэты стол?
bot-cancel = Скасаваць
refused-not-asked = Гэта пытанне не да вас.
bot-left-game = Ваша месца трымае камп’ютар. Каб вярнуцца, адкрыйце стол і націсніце «Я зноў тут».
bot-vote-called = { $name } прапануе скончыць гульню без выніку. Трэба галасоў: { $needed }.
# How long ago a table was opened, on a button.
bot-minutes-ago = { $count } хв таму
bot-hours-ago = { $count } гадз таму
bot-days-ago = { $count } дз. таму

## A vote to end the game, and a player who has vanished

bot-vote-question = Скончыць гульню без выніку?
bot-vote-yes = Так ({ $votes } з { $needed }): { $names }
bot-vote-no = Не: { $names }
bot-end-game = Скончыць гульню
bot-play-on = Гуляць далей
bot-vote-counted = Ваш голас улічаны. Галасоў за канец гульні: { $votes } з { $needed }.
bot-vote-lost = Галасаванне скончана, гульня працягваецца.
bot-hand-over = Замяніць камп’ютарам: { $name }
bot-handed-over = Гэта месца трымае камп’ютар, пакуль гулец не вернецца.

## The end

bot-over =
    { $count ->
        [1] Гульня скончана. Перамагае: { $names }
       *[other] Гульня скончана. Перамагаюць: { $names }
    }
bot-result = { $game }: вынікі
bot-next-game = Наступная гульня: { $game }
bot-deal-me-in = Я таксама гуляю
bot-wins =
    { $count ->
        [one] { $count } перамога
        [few] { $count } перамогі
       *[many] { $count } перамог
    }

## Standings

bot-standing =
    рэйтынг { $rating }, { bot-wins } за { $games ->
        [one] { $games } гульню
        [few] { $games } гульні
       *[many] { $games } гульняў
    }
bot-top-empty = Рэйтынгу пакуль няма. У яго ідуць скончаныя партыі, у якіх было прынамсі два чалавекі.
bot-top-in-group = У кожнай групы свой рэйтынг. Спытайце пра яго ў групе. Вашу статыстыку пакажа { $command }.

## Settings

bot-group-settings = Выберыце мову групы або гульню, каб наладзіць яе хатнія правілы.
bot-group-rules = { $game }: з гэтымі хатнімі правіламі адкрываюцца новыя сталы ў групе. Кожная раздача захоўвае сюды свае правілы.
bot-back = Назад
bot-done = Гатова
bot-saved = Захавана.
bot-own-settings = Выберыце мову і тое, як нагадваць вам пра ход.
bot-language-of-telegram = Мова майго Telegram
bot-notify-private = Пісаць мне сюды
bot-notify-group = Згадваць мяне ў групе
bot-notify-off = Не нагадваць
refused-admins-only = Змяняць налады групы могуць толькі яе адміністратары.
refused-admins-hidden = Telegram не паказвае мне адміністратараў гэтай групы. Адміністратар можа даць мне такія ж правы і паўтарыць каманду.

## Being forgotten

bot-forget-in-private = Каб выдаліць свае даныя, дашліце гэту каманду боту ў асабістым чаце.
bot-forget-question = Будуць выдалены ваша імя, налады, статыстыка і рэйтынгі. Вашы месцы назаўсёды зоймуць камп’ютары, а ў мінулых выніках застанецца гулец без імя. Скасаваць гэта нельга.
bot-forget-yes = Забыць мяне
bot-forget-no = Скасаваць
bot-forgotten = Усе вашы даныя выдалены.
bot-not-forgotten = Нічога не выдалена.
