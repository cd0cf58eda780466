### Oszust with nothing hidden, once the game is over.

## The log, face up

oszust-event-laid-match = { $name } lays { $card1 } on { $card2 }, honestly.
oszust-event-laid-misfit = { $name } lays { $card1 } on { $card2 }.
oszust-event-laid-podklad = { $name } lays a podkład: { $cards }.

## Truths about a player

oszust-event-lied =
    { $count ->
        [one] { $name } lied { $count } time in { $word }.
       *[other] { $name } lied { $count } times in { $word }.
    }
oszust-event-lied-uncaught =
    { $count ->
        [one] { $name } lied { $count } time in { $word }, and was never caught.
       *[other] { $name } lied { $count } times in { $word }, and was never caught.
    }
oszust-event-never-lied =
    { $count ->
        [one] { $name } never lied in { $count } lay.
       *[other] { $name } never lied in { $count } lays.
    }
