### The coach, in the words that every game shares.

## At the table

advice-ask = Парада
advice-close-call = Розніца невялікая.
event-do-wait = Пачакайце.
refused-no-advice-here = Парады ёсць толькі за сталом, дзе ўсе астатнія — камп’ютары.
refused-nothing-to-advise = Зараз у вас няма ходу.

## Verdicts on a move that was made. Each leads in to the hard computer’s own move.

advice-verdict-same = Моцны камп’ютар гуляе гэтак жа:
advice-verdict-as-good = Прыкладна гэтак жа добра, як выбар моцнага камп’ютара:
advice-verdict-other = Ваш ход, магчыма, не горшы, але моцны камп’ютар раіць:
advice-verdict-mistake = Памылка. { $why } Моцны камп’ютар раіць:
