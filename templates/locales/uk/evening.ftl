### An evening of several games, in the chat and in the Mini App.

## Between games

evening-next = Наступна гра
evening-set-up = Спершу змінити правила чи місця: { $game }
evening-chosen = { $name } пропонує: { $game }.
evening-being-set-up = { $name } готує гру й скоро роздасть: { $game }.
evening-waits = Чекає наступна гра: { $game }.
evening-ready = За столом: { $names }
evening-expected = Ще чекаємо: { $names }
evening-waiting = У черзі на наступну гру: { $names }
evening-sitting-out = Поза грою: { $names }
evening-not-ready = чекаємо
evening-lobby = Правила й місця
evening-be-ready = Граю
evening-you-are-ready = Ви за столом. Чекаємо на інших
evening-deal-now = Роздати зараз
evening-add-players = Додати гравців
evening-deal-confirm = Роздати, не чекаючи на всіх? Без місця: { $names }.
evening-under-way = Триває гра: { $game }.
evening-to-table = Відкрити стіл
evening-watch = Дивитися

## Being dealt in

evening-deal-me-in = Я теж граю
evening-deal-me-in-next = Зіграю в наступній
evening-dealt-in-next = Ви зіграєте в наступній грі.
evening-count-me-out = Я не граю
evening-ask-in-group = Щоб зіграти, натисніть «Я теж граю» в чаті.
refused-other-game-chosen = Щойно вибрано іншу гру.
refused-evening-over = Цей вечір уже завершено.

## The score and the podium

evening-how = За гру ви отримуєте по очку за кожного, кого випередите.
evening-end = Завершити вечір
evening-end-confirm = Завершити вечір і підбити підсумки?
evening-over = Вечір завершено
evening-podium = Підсумки
evening-last-game = Остання гра
evening-score =
    За вечір · { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[many] { $count } ігор
    }
evening-games =
    { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[many] { $count } ігор
    }
evening-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }
evening-wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }
