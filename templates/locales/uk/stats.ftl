### Past games and their figures, in the Mini App and in the chat.

## The list of games

stats-recent = Нещодавні ігри
stats-earlier = Давніші ігри
stats-replay = Повтор
stats-place = Місце
stats-age-now = щойно
stats-age-minutes = { $count } хв тому
stats-age-hours = { $count } год тому
stats-age-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    } тому
stats-age-months = { $count } міс. тому
stats-age-years =
    { $count ->
        [one] { $count } рік
        [few] { $count } роки
       *[many] { $count } років
    } тому

## One's own figures

stats-title = Моя статистика
stats-all = Усі
stats-none = Поки порожньо. Статистика з’явиться, коли ви дограєте партію.
stats-games = Ігри
stats-wins = Перемоги
stats-win-rate = Частка перемог
stats-streak = Найкраща серія
stats-solo = Ігор лише з комп’ютерами: { $count }
stats-places = Місця в іграх, від нових до давніх
stats-rivals = Рахунок із друзями
stats-rivals-how = Очко отримує той із вас двох, хто посідає вище місце.
stats-you = ви

## Ratings

stats-rating = Рейтинг
stats-rated = рейтинг { $rating }
stats-change = рейтинг { $rating } ({ $gain })
stats-unrated = Для рейтингу потрібна гра з іншою людиною. Комп’ютери не рахуються.
stats-no-group = Поза групами
stats-some-group = У групі
stats-peak = рекорд { $rating }
stats-chart = Зміна рейтингу від { $first } до { $last }
stats-charted =
    { $count ->
        [1] Після однієї гри
        [one] За { $count } гру
        [few] За { $count } гри
       *[many] За { $count } ігор
    }

## In a group

stats-in-group = { $name } у цій групі
stats-rank = місце { $place } з { $among }
stats-month = Цього місяця
stats-wins-in-games =
    { bot-wins } за { $games ->
        [one] { $games } гру
        [few] { $games } гри
       *[many] { $games } ігор
    }
stats-none-here = У цій групі у вас ще немає статистики. До неї йдуть дограні партії, у яких було щонайменше двоє людей.
stats-anonymous = Не видно, від кого це повідомлення. Натисніть кнопку, щоб побачити свою статистику.
stats-bests = Рекорди
stats-best-rating = Найвищий рейтинг
stats-best-streak = Найбільше перемог поспіль
stats-best-month = Найбільше перемог за місяць
stats-best-games = Найбільше ігор
