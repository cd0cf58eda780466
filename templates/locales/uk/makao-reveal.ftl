### Makao with nothing hidden, once the game is over.

## The log, face up

makao-event-drew-face-up = { $name } бере { $cards }.
makao-event-penalty-face-up = { $name } бере штраф: { $cards }.
makao-event-laid-silently = { makao-event-laid } Лишається одна карта, а «MAKAO» не чути.

## Truths about a player

makao-event-kept-quiet =
    { $name } { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } безкарно не каже «MAKAO».
makao-event-laid-and-drew =
    { $name } кладе { $count ->
        [one] { $count } карту
        [few] { $count } карти
       *[many] { $count } карт
    }, а бере { $word }.
