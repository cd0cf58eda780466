### Oszust with nothing hidden, once the game is over.

## The log, face up

oszust-event-laid-match = { $name } uczciwie wykłada { $card1 } na { $card2 }.
oszust-event-laid-misfit = { $name } wykłada { $card1 } na { $card2 }.
oszust-event-laid-podklad = { $name } wykłada podkład: { $cards }.

## Truths about a player

oszust-event-lied =
    { $count ->
        [one] { $name } blefuje { $count } raz na { $word }.
        [few] { $name } blefuje { $count } razy na { $word }.
       *[many] { $name } blefuje { $count } razy na { $word }.
    }
oszust-event-lied-uncaught =
    { $count ->
        [one] { $name } blefuje { $count } raz na { $word } i ani razu nie wpada.
        [few] { $name } blefuje { $count } razy na { $word } i ani razu nie wpada.
       *[many] { $name } blefuje { $count } razy na { $word } i ani razu nie wpada.
    }
oszust-event-never-lied =
    { $count ->
        [one] { $name } ani razu nie blefuje: { $count } uczciwy ruch.
        [few] { $name } ani razu nie blefuje: { $count } uczciwe ruchy.
       *[many] { $name } ani razu nie blefuje: { $count } uczciwych ruchów.
    }
