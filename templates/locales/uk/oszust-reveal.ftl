### Oszust with nothing hidden, once the game is over.

## The log, face up

oszust-event-laid-match = { $name } чесно кладе { $card1 } на { $card2 }.
oszust-event-laid-misfit = { $name } кладе { $card1 } на { $card2 }.
oszust-event-laid-podklad = { $name } кладе podkład: { $cards }.

## Truths about a player

oszust-event-lied =
    { $name } обманює { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } з { $word }.
oszust-event-lied-uncaught =
    { $name } обманює { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } з { $word } і жодного разу не попадається.
oszust-event-never-lied =
    { $name } жодного разу не обманює: { $count ->
        [one] { $count } чесний хід.
        [few] { $count } чесні ходи.
       *[many] { $count } чесних ходів.
    }
