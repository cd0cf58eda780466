### Turn notifications, quiet hours and the way on to another table.

## A private turn notification

bot-in-group = W grupie „{ $group }”.
# Where it can, Telegram shows the day and the time in place of the words that follow this one.
bot-deadline = Termin:
bot-in-seconds =
    { $count ->
        [one] za { $count } sekundę
        [few] za { $count } sekundy
       *[many] za { $count } sekund
    }
bot-in-minutes =
    { $count ->
        [one] za { $count } minutę
        [few] za { $count } minuty
       *[many] za { $count } minut
    }
bot-in-hours =
    { $count ->
        [one] za { $count } godzinę
        [few] za { $count } godziny
       *[many] za { $count } godzin
    }

## Quiet hours, in the Mini App’s menu

setting-quiet = Godziny ciszy
setting-quiet-about = Wolne gry nie wysyłają wtedy powiadomień, a twój zegar to uwzględnia.
quiet-from = Od
quiet-until = do
quiet-zone = Strefa czasowa: { $city }
refused-unknown-zone = Strefa czasowa tego urządzenia nie jest tu znana, więc nie da się z niego ustawić godzin ciszy.

## The way on to another table, in place of the title. Each line has room for about 16 letters.

onward = Inny stolik
onward-why = { $game } czeka
