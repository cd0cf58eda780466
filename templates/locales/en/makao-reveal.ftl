### Makao with nothing hidden, once the game is over.

## The log, face up

makao-event-drew-face-up = { $name } draws { $cards }.
makao-event-penalty-face-up = { $name } draws a penalty: { $cards }.
makao-event-laid-silently = { makao-event-laid } One card is left, and no “MAKAO” is said.

## Truths about a player

makao-event-kept-quiet =
    { $count ->
        [1] { $name } got away with a missing “MAKAO”.
        [one] { $name } got away with a missing “MAKAO” { $count } time.
       *[other] { $name } got away with a missing “MAKAO” { $count } times.
    }
makao-event-laid-and-drew =
    { $count ->
        [one] { $name } laid { $count } card and drew { $word }.
       *[other] { $name } laid { $count } cards and drew { $word }.
    }
