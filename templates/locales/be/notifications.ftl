### Turn notifications, quiet hours and the way on to another table.

## A private turn notification

bot-in-group = У групе «{ $group }».
# Where it can, Telegram shows the day and the time in place of the words that follow this one.
bot-deadline = Тэрмін:
bot-in-seconds =
    { $count ->
        [one] праз { $count } секунду
        [few] праз { $count } секунды
       *[many] праз { $count } секунд
    }
bot-in-minutes =
    { $count ->
        [one] праз { $count } хвіліну
        [few] праз { $count } хвіліны
       *[many] праз { $count } хвілін
    }
bot-in-hours =
    { $count ->
        [one] праз { $count } гадзіну
        [few] праз { $count } гадзіны
       *[many] праз { $count } гадзін
    }

## Quiet hours, in the Mini App’s menu

setting-quiet = Ціхія гадзіны
setting-quiet-about = Доўгія гульні ў гэты час не турбуюць, а тэрмін ходу зрушваецца.
quiet-from = З
quiet-until = да
quiet-zone = Часавы пояс: { $city }
refused-unknown-zone = Часавы пояс гэтай прылады тут невядомы, таму задаць з яе ціхія гадзіны нельга.

## The way on to another table, in place of the title. Each line has room for about 16 letters.

onward = Іншы стол
onward-why = { $game } чакае
