### Past games and their figures, in the Mini App and in the chat.

## The list of games

stats-recent = Нядаўнія гульні
stats-earlier = Ранейшыя гульні
stats-replay = Паўтор
stats-place = Месца
stats-age-now = толькі што
stats-age-minutes = { $count } хв таму
stats-age-hours = { $count } гадз таму
stats-age-days =
    { $count ->
        [one] { $count } дзень
        [few] { $count } дні
       *[many] { $count } дзён
    } таму
stats-age-months = { $count } мес. таму
stats-age-years =
    { $count ->
        [one] { $count } год
        [few] { $count } гады
       *[many] { $count } гадоў
    } таму

## One's own figures

stats-title = Мая статыстыка
stats-all = Усе
stats-none = Пакуль пуста. Статыстыка з’явіцца, калі вы дагуляеце партыю.
stats-games = Гульні
stats-wins = Перамогі
stats-win-rate = Доля перамог
stats-streak = Найлепшая серыя
stats-solo = Гульняў толькі з камп’ютарамі: { $count }
stats-places = Месцы ў гульнях, ад новых да даўніх
stats-rivals = Лік з сябрамі
stats-rivals-how = Ачко атрымлівае той з вас дваіх, хто займае вышэйшае месца.
stats-you = вы

## Ratings

stats-rating = Рэйтынг
stats-rated = рэйтынг { $rating }
stats-change = рэйтынг { $rating } ({ $gain })
stats-unrated = Для рэйтынгу патрэбна гульня з іншым чалавекам. Камп’ютары не лічацца.
stats-no-group = Па-за групамі
stats-some-group = У групе
stats-peak = рэкорд { $rating }
stats-chart = Змена рэйтынгу ад { $first } да { $last }
stats-charted =
    { $count ->
        [1] Пасля адной гульні
        [one] За { $count } гульню
        [few] За { $count } гульні
       *[many] За { $count } гульняў
    }

## In a group

stats-in-group = { $name } у гэтай групе
stats-rank = месца { $place } з { $among }
stats-month = У гэтым месяцы
stats-wins-in-games =
    { bot-wins } за { $games ->
        [one] { $games } гульню
        [few] { $games } гульні
       *[many] { $games } гульняў
    }
stats-none-here = У гэтай групе ў вас пакуль няма статыстыкі. У яе ідуць скончаныя партыі, у якіх было прынамсі два чалавекі.
stats-anonymous = Не відаць, ад каго гэта паведамленне. Націсніце кнопку, каб убачыць сваю статыстыку.
stats-bests = Рэкорды
stats-best-rating = Найвышэйшы рэйтынг
stats-best-streak = Найбольш перамог запар
stats-best-month = Найбольш перамог за месяц
stats-best-games = Найбольш гульняў
