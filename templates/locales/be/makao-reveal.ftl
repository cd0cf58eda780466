### Makao with nothing hidden, once the game is over.

## The log, face up

makao-event-drew-face-up = { $name } бярэ { $cards }.
makao-event-penalty-face-up = { $name } бярэ штраф: { $cards }.
makao-event-laid-silently = { makao-event-laid } Застаецца адна карта, а «MAKAO» не чуваць.

## Truths about a player

makao-event-kept-quiet =
    { $name } { $count ->
        [one] { $count } раз
        [few] { $count } разы
       *[many] { $count } разоў
    } беспакарана не кажа «MAKAO».
makao-event-laid-and-drew =
    { $name } кладзе { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }, а бярэ { $word }.
