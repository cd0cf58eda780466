### Turn notifications, quiet hours and the way on to another table.

## A private turn notification

bot-in-group = В группе «{ $group }».
# Where it can, Telegram shows the day and the time in place of the words that follow this one.
bot-deadline = Срок:
bot-in-seconds =
    { $count ->
        [one] через { $count } секунду
        [few] через { $count } секунды
       *[many] через { $count } секунд
    }
bot-in-minutes =
    { $count ->
        [one] через { $count } минуту
        [few] через { $count } минуты
       *[many] через { $count } минут
    }
bot-in-hours =
    { $count ->
        [one] через { $count } час
        [few] через { $count } часа
       *[many] через { $count } часов
    }

## Quiet hours, in the Mini App’s menu

setting-quiet = Тихие часы
setting-quiet-about = Долгие игры в это время не беспокоят, а срок хода сдвигается.
quiet-from = С
quiet-until = до
quiet-zone = Часовой пояс: { $city }
refused-unknown-zone = Часовой пояс этого устройства здесь неизвестен, поэтому задать с него тихие часы нельзя.

## The way on to another table, in place of the title. Each line has room for about 16 letters.

onward = Другой стол
onward-why = { $game } ждёт
