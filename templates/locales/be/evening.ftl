### An evening of several games, in the chat and in the Mini App.

## Between games

evening-next = Наступная гульня
evening-set-up = Спярша змяніць правілы ці месцы: { $game }
evening-chosen = { $name } прапануе: { $game }.
evening-being-set-up = { $name } рыхтуе гульню і хутка раздасць: { $game }.
evening-waits = Чакае наступная гульня: { $game }.
evening-ready = За сталом: { $names }
evening-expected = Яшчэ чакаем: { $names }
evening-waiting = У чарзе на наступную гульню: { $names }
evening-sitting-out = Па-за гульнёй: { $names }
evening-not-ready = чакаем
evening-lobby = Правілы і месцы
evening-be-ready = Гуляю
evening-you-are-ready = Вы за сталом. Чакаем астатніх
evening-deal-now = Раздаць зараз
evening-add-players = Дадаць гульцоў
evening-deal-confirm = Раздаць, не чакаючы ўсіх? Без месца: { $names }.
evening-under-way = Ідзе гульня: { $game }.
evening-to-table = Адкрыць стол
evening-watch = Глядзець

## Being dealt in

evening-deal-me-in = Я таксама гуляю
evening-deal-me-in-next = Згуляю ў наступнай
evening-dealt-in-next = Вы згуляеце ў наступнай гульні.
evening-count-me-out = Я не гуляю
evening-ask-in-group = Каб згуляць, націсніце «Я таксама гуляю» ў чаце.
refused-other-game-chosen = Толькі што выбрана іншая гульня.
refused-evening-over = Гэты вечар ужо скончаны.

## The score and the podium

evening-how = За гульню вы атрымліваеце па ачку за кожнага, каго апярэдзіце.
evening-end = Скончыць вечар
evening-end-confirm = Скончыць вечар і падвесці вынікі?
evening-over = Вечар скончаны
evening-podium = Вынікі
evening-last-game = Апошняя гульня
evening-score =
    За вечар · { $count ->
        [one] { $count } гульня
        [few] { $count } гульні
       *[many] { $count } гульняў
    }
evening-games =
    { $count ->
        [one] { $count } гульня
        [few] { $count } гульні
       *[many] { $count } гульняў
    }
evening-points =
    { $count ->
        [one] { $count } ачко
        [few] { $count } ачкі
       *[many] { $count } ачкоў
    }
evening-wins =
    { $count ->
        [one] { $count } перамога
        [few] { $count } перамогі
       *[many] { $count } перамог
    }
