### The coach, in the words that every game shares.

## At the table

advice-ask = Совет
advice-close-call = Разница невелика.
event-do-wait = Подождите.
refused-no-advice-here = Советы есть только за столом, где все остальные — компьютеры.
refused-nothing-to-advise = Сейчас у вас нет хода.

## Verdicts on a move that was made. Each leads in to the hard computer’s own move.

advice-verdict-same = Сложный компьютер играет так же:
advice-verdict-as-good = Примерно не хуже, чем выбор сложного компьютера:
advice-verdict-other = Ваш ход, возможно, не хуже, но сложный компьютер советует:
advice-verdict-mistake = Ошибка. { $why } Сложный компьютер советует:
