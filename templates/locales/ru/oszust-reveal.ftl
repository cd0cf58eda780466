### Oszust with nothing hidden, once the game is over.

## The log, face up

oszust-event-laid-match = { $name } честно кладёт { $card1 } на { $card2 }.
oszust-event-laid-misfit = { $name } кладёт { $card1 } на { $card2 }.
oszust-event-laid-podklad = { $name } кладёт podkład: { $cards }.

## Truths about a player

oszust-event-lied =
    { $count ->
        [one] { $name } обманывает { $count } раз из { $word }.
        [few] { $name } обманывает { $count } раза из { $word }.
       *[many] { $name } обманывает { $count } раз из { $word }.
    }
oszust-event-lied-uncaught =
    { $count ->
        [one] { $name } обманывает { $count } раз из { $word } и ни разу не попадается.
        [few] { $name } обманывает { $count } раза из { $word } и ни разу не попадается.
       *[many] { $name } обманывает { $count } раз из { $word } и ни разу не попадается.
    }
oszust-event-never-lied =
    { $count ->
        [one] { $name } ни разу не обманывает: { $count } честный ход.
        [few] { $name } ни разу не обманывает: { $count } честных хода.
       *[many] { $name } ни разу не обманывает: { $count } честных ходов.
    }
