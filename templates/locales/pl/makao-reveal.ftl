### Makao with nothing hidden, once the game is over.

## The log, face up

makao-event-drew-face-up = { $name } pobiera { $cards }.
makao-event-penalty-face-up = { $name } pobiera za karę: { $cards }.
makao-event-laid-silently = { makao-event-laid } Zostaje jedna karta, a „MAKAO” nie pada.

## Truths about a player

makao-event-kept-quiet =
    { $count ->
        [one] { $name } { $count } raz bezkarnie pomija „MAKAO”.
        [few] { $name } { $count } razy bezkarnie pomija „MAKAO”.
       *[many] { $name } { $count } razy bezkarnie pomija „MAKAO”.
    }
makao-event-laid-and-drew =
    { $count ->
        [one] { $name } wykłada { $count } kartę, a pobiera { $word }.
        [few] { $name } wykłada { $count } karty, a pobiera { $word }.
       *[many] { $name } wykłada { $count } kart, a pobiera { $word }.
    }
