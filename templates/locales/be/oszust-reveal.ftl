### Oszust with nothing hidden, once the game is over.

## The log, face up

oszust-event-laid-match = { $name } сумленна кладзе { $card1 } на { $card2 }.
oszust-event-laid-misfit = { $name } кладзе { $card1 } на { $card2 }.
oszust-event-laid-podklad = { $name } кладзе podkład: { $cards }.

## Truths about a player

oszust-event-lied =
    { $name } падманвае { $count ->
        [one] { $count } раз
        [few] { $count } разы
       *[many] { $count } разоў
    } з { $word }.
oszust-event-lied-uncaught =
    { $name } падманвае { $count ->
        [one] { $count } раз
        [few] { $count } разы
       *[many] { $count } разоў
    } з { $word } і ні разу не пападаецца.
oszust-event-never-lied =
    { $name } ні разу не падманвае: { $count ->
        [one] { $count } сумленны ход.
        [few] { $count } сумленныя хады.
       *[many] { $count } сумленных хадоў.
    }
