### An evening of several games, in the chat and in the Mini App.

## Between games

evening-next = Следующая игра
evening-set-up = Сначала изменить правила или места: { $game }
evening-chosen = { $name } предлагает: { $game }.
evening-being-set-up = { $name } настраивает игру и скоро раздаст: { $game }.
evening-waits = Ждёт следующая игра: { $game }.
evening-ready = За столом: { $names }
evening-expected = Ещё ждём: { $names }
evening-waiting = В очереди на следующую игру: { $names }
evening-sitting-out = Не играет: { $names }
evening-not-ready = ждём
evening-lobby = Правила и места
evening-be-ready = Играю
evening-you-are-ready = Вы за столом. Ждём остальных
evening-deal-now = Раздать сейчас
evening-add-players = Добавить игроков
evening-deal-confirm = Раздать, не дожидаясь всех? Без места останутся: { $names }.
evening-under-way = Идёт игра: { $game }.
evening-to-table = Открыть стол
evening-watch = Смотреть

## Being dealt in

evening-deal-me-in = Я тоже играю
evening-deal-me-in-next = Сыграю в следующей
evening-dealt-in-next = Вы сыграете в следующей игре.
evening-count-me-out = Я не играю
evening-ask-in-group = Чтобы сыграть, нажмите «Я тоже играю» в чате.
refused-other-game-chosen = Уже выбрана другая игра.
refused-evening-over = Этот вечер уже закончен.

## The score and the podium

evening-how = За игру вы получаете по очку за каждого, кто остаётся позади вас.
evening-end = Закончить вечер
evening-end-confirm = Закончить вечер и подвести итоги?
evening-over = Вечер окончен
evening-podium = Итоги
evening-last-game = Последняя игра
evening-score =
    { $count ->
        [one] За вечер · { $count } игра
        [few] За вечер · { $count } игры
       *[many] За вечер · { $count } игр
    }
evening-games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
evening-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
evening-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
