### The coach, in the words that every game shares.

## At the table

advice-ask = Hint
advice-close-call = It is a close call.
event-do-wait = Wait.
refused-no-advice-here = Hints are for a table at which all the others are computers.
refused-nothing-to-advise = You have no move to make now.

## Verdicts on a move that was made. Each leads in to the hard computer’s own move.

advice-verdict-same = The hard computer would do the same:
advice-verdict-as-good = About as good as the hard computer’s choice:
advice-verdict-other = Yours may be fine, but the hard computer would choose:
advice-verdict-mistake = A mistake. { $why } The hard computer would choose:
