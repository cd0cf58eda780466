### Makao with nothing hidden, once the game is over.

## The log, face up

makao-event-drew-face-up = { $name } берёт { $cards }.
makao-event-penalty-face-up = { $name } берёт штраф: { $cards }.
makao-event-laid-silently = { makao-event-laid } Остаётся одна карта, а «MAKAO» не звучит.

## Truths about a player

makao-event-kept-quiet =
    { $count ->
        [one] { $name } { $count } раз безнаказанно не говорит «MAKAO».
        [few] { $name } { $count } раза безнаказанно не говорит «MAKAO».
       *[many] { $name } { $count } раз безнаказанно не говорит «MAKAO».
    }
makao-event-laid-and-drew =
    { $count ->
        [one] { $name } играет { $count } карту, а берёт { $word }.
        [few] { $name } играет { $count } карты, а берёт { $word }.
       *[many] { $name } играет { $count } карт, а берёт { $word }.
    }
