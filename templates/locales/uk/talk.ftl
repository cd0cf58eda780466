talk = Сказати
talk-mute = Сховати репліки
talk-mute-all = Усі
talk-spectator = Глядач { $name }
refused-too-much-talk = Забагато реплік. Зачекайте кілька секунд.

## Faces, as a screen reader names them

say-thumbs-up = Палець угору
say-laugh = Сміх
say-wow = Подив
say-hmm = Сумнів
say-smirk = Посмішка
say-phew = Ніякова усмішка
say-cry = Сльози
say-angry = Злість

## Phrases for any game

say-hurry = Хутчіш!
say-well-played = Гарно!
say-lucky = От щастить!
say-oops = Отакої
say-sorry = Вибачте!
say-thanks = Красно дякую
