### Turn notifications, quiet hours and the way on to another table.

## A private turn notification

bot-in-group = У групі «{ $group }».
# Where it can, Telegram shows the day and the time in place of the words that follow this one.
bot-deadline = Термін:
bot-in-seconds =
    { $count ->
        [one] за { $count } секунду
        [few] за { $count } секунди
       *[many] за { $count } секунд
    }
bot-in-minutes =
    { $count ->
        [one] за { $count } хвилину
        [few] за { $count } хвилини
       *[many] за { $count } хвилин
    }
bot-in-hours =
    { $count ->
        [one] за { $count } годину
        [few] за { $count } години
       *[many] за { $count } годин
    }

## Quiet hours, in the Mini App’s menu

setting-quiet = Тихі години
setting-quiet-about = Довгі ігри в цей час не турбують, а термін ходу зсувається.
quiet-from = З
quiet-until = до
quiet-zone = Часовий пояс: { $city }
refused-unknown-zone = Часовий пояс цього пристрою тут невідомий, тому задати з нього тихі години не можна.

## The way on to another table, in place of the title. Each line has room for about 16 letters.

onward = Інший стіл
onward-why = { $game } чекає
