### What Oszust’s coach says.

## The move

oszust-event-do-check = Check.
oszust-event-do-lay = Lay { $cards } honestly.
oszust-event-do-bluff = Bluff with { $cards }.
oszust-event-do-podklad = Lay { $cards } as a podkład.

## Why. Each is said only where it is what counted most.

oszust-event-why-wins = Your last card matches, so it wins.
oszust-event-why-wins-in-turn = Your last card matches, and a check could spoil that.
oszust-event-why-nothing-to-lose = Your last card does not match, so the pile would be yours anyway.
oszust-event-why-check-sure = By the cards that you have seen, { $other } had none that matches.
oszust-event-why-check-odds = The chance that { $other } cheated is about { $count }%, and a cheat takes the pile.
oszust-event-why-check-short-hand = { $other } may be close to going out.
oszust-event-why-check-for-match = Even if you are wrong, you get a matching card.
oszust-event-why-check-new-top = Even if that card is honest, you do not have to take it.
oszust-event-why-check-clears = That clears the pile, which suits your own lay.
oszust-event-why-check-small-pile = With a pile of this size, the risk is worth it.
oszust-event-why-not-check-risky = No check: you would take the pile about { $count }% of the time.
oszust-event-why-not-check-own-lay = No check: your own lay stands better on this pile.
oszust-event-why-not-check-shared = No check: the pile is too big to risk.
oszust-event-why-not-check-little = No check: it would gain you little now.
oszust-event-why-not-check-early = Leave the risk of a check to somebody else.
oszust-event-why-last-move = The game’s last move is always turned over.
oszust-event-why-no-match = You have no card that matches.
oszust-event-why-all-match = All of your cards match.
oszust-event-why-sheds-more = It sheds more, at about a { $count }% risk of a check.
oszust-event-why-keeps-match = That saves a matching card to go out with.
oszust-event-why-bluff-risky = A bluff instead would run about a { $count }% risk of being checked.
oszust-event-why-sets-trap = You are about { $count }% likely to be checked, at the checker’s cost.
oszust-event-why-nearer-out = That brings you safely nearer to going out.

## Mistakes

oszust-event-mistake-risked-win = Your last card would have won at once.
oszust-event-mistake-last-move = That cheat was sure to be caught.
