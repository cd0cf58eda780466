### The coach, in the words that every game shares.

## At the table

advice-ask = Порада
advice-close-call = Різниця невелика.
event-do-wait = Зачекайте.
refused-no-advice-here = Поради є лише за столом, де всі інші — комп’ютери.
refused-nothing-to-advise = Зараз у вас немає ходу.

## Verdicts on a move that was made. Each leads in to the hard computer’s own move.

advice-verdict-same = Сильний комп’ютер грає так само:
advice-verdict-as-good = Приблизно так само добре, як вибір сильного комп’ютера:
advice-verdict-other = Ваш хід, можливо, не гірший, але сильний комп’ютер радить:
advice-verdict-mistake = Помилка. { $why } Сильний комп’ютер радить:
