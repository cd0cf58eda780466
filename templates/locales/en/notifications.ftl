### Turn notifications, quiet hours and the way on to another table.

## A private turn notification

bot-in-group = In “{ $group }”.
# Where it can, Telegram shows the day and the time in place of the words that follow this one.
bot-deadline = Deadline:
bot-in-seconds =
    { $count ->
        [one] in { $count } second
       *[other] in { $count } seconds
    }
bot-in-minutes =
    { $count ->
        [one] in { $count } minute
       *[other] in { $count } minutes
    }
bot-in-hours =
    { $count ->
        [one] in { $count } hour
       *[other] in { $count } hours
    }

## Quiet hours, in the Mini App’s menu

setting-quiet = Quiet hours
setting-quiet-about = Slow games do not notify you then, and your clock allows for it.
quiet-from = From
quiet-until = until
quiet-zone = Time zone: { $city }
refused-unknown-zone = This device’s time zone is not known here, so quiet hours cannot be set from it.

## The way on to another table, in place of the title. Each line has room for about 16 letters.

onward = Next table
onward-why = { $game } is waiting
