### The coach, in the words that every game shares.

## At the table

advice-ask = Rada
advice-close-call = Różnica jest niewielka.
event-do-wait = Poczekaj.
refused-no-advice-here = Rady są tylko przy stoliku, przy którym poza tobą grają same komputery.
refused-nothing-to-advise = Nie masz teraz żadnego ruchu.

## Verdicts on a move that was made. Each leads in to the hard computer’s own move.

advice-verdict-same = Trudny komputer gra tak samo:
advice-verdict-as-good = Ruch mniej więcej tak dobry jak wybór trudnego komputera:
advice-verdict-other = Twój ruch może być dobry, ale trudny komputer radzi:
advice-verdict-mistake = Błąd. { $why } Trudny komputer radzi:
