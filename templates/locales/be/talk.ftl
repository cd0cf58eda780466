talk = Сказаць
talk-mute = Схаваць рэплікі
talk-mute-all = Усе
talk-spectator = Глядач { $name }
refused-too-much-talk = Зашмат рэплік. Пачакайце некалькі секунд.

## Faces, as a screen reader names them

say-thumbs-up = Палец угору
say-laugh = Смех
say-wow = Здзіўленне
say-hmm = Сумненне
say-smirk = Ухмылка
say-phew = Няёмкая ўсмешка
say-cry = Слёзы
say-angry = Злосць

## Phrases for any game

say-hurry = Хутчэй!
say-well-played = Прыгожа!
say-lucky = Ну і шанцуе!
say-oops = Вой
say-sorry = Выбачайце!
say-thanks = Ну дзякуй
