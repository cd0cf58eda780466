### Past games and their figures, in the Mini App and in the chat.

## The list of games

stats-recent = Недавние игры
stats-earlier = Более ранние игры
stats-replay = Повтор
stats-place = Место
stats-age-now = только что
stats-age-minutes = { $count } мин назад
stats-age-hours = { $count } ч назад
stats-age-days =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
       *[many] { $count } дней назад
    }
stats-age-months = { $count } мес. назад
stats-age-years =
    { $count ->
        [one] { $count } год назад
        [few] { $count } года назад
       *[many] { $count } лет назад
    }

## One's own figures

stats-title = Моя статистика
stats-all = Все
stats-none = Пока пусто. Статистика появится, когда вы доиграете партию.
stats-games = Игры
stats-wins = Победы
stats-win-rate = Доля побед
stats-streak = Лучшая серия
stats-solo = Игр только с компьютерами: { $count }
stats-places = Последние места, от новых к старым
stats-rivals = Счёт с друзьями
stats-rivals-how = Очко получает тот из вас двоих, кто занимает место выше.
stats-you = вы

## Ratings

stats-rating = Рейтинг
stats-rated = рейтинг { $rating }
stats-change = рейтинг { $rating } ({ $gain })
stats-unrated = Для рейтинга нужна игра с другим человеком. Компьютеры не в счёт.
stats-no-group = Вне групп
stats-some-group = В группе
stats-peak = рекорд { $rating }
stats-chart = Изменение рейтинга с { $first } до { $last }
stats-charted =
    { $count ->
        [1] После одной игры
        [one] За { $count } игру
        [few] За { $count } игры
       *[many] За { $count } игр
    }

## In a group

stats-in-group = { $name } в этой группе
stats-rank = место { $place } из { $among }
stats-month = В этом месяце
stats-wins-in-games =
    { bot-wins } в { $games ->
        [one] { $games } игре
        [few] { $games } играх
       *[many] { $games } играх
    }
stats-none-here = В этой группе у вас пока нет статистики. В неё идут доигранные партии, где за столом было хотя бы два человека.
stats-anonymous = Не видно, от кого это сообщение. Нажмите кнопку, чтобы увидеть свою статистику.
stats-bests = Рекорды
stats-best-rating = Самый высокий рейтинг
stats-best-streak = Больше всего побед подряд
stats-best-month = Больше всего побед за месяц
stats-best-games = Больше всего игр
