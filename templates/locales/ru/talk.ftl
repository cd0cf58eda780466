talk = Сказать
talk-mute = Скрыть реплики
talk-mute-all = Все
talk-spectator = Зритель { $name }
refused-too-much-talk = Слишком много реплик. Подождите несколько секунд.

## Faces, as a screen reader names them

say-thumbs-up = Палец вверх
say-laugh = Смех
say-wow = Удивление
say-hmm = Сомнение
say-smirk = Ухмылка
say-phew = Неловкая улыбка
say-cry = Слёзы
say-angry = Злость

## Phrases for any game

say-hurry = Побыстрее!
say-well-played = Красиво!
say-lucky = Вот везёт!
say-oops = Ой
say-sorry = Простите!
say-thanks = Ну спасибо
