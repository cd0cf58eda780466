### What Makao’s coach says.

## The move

makao-event-do-lay = Lay { $cards }.
makao-event-do-lay-joker = Lay the joker as { $card1 }.
makao-event-do-ask-rank =
    { $word ->
        [T] Ask for 10s.
       *[digit] Ask for { $word }s.
    }
makao-event-do-ask-suit =
    { $word ->
        [c] Ask for clubs.
        [d] Ask for diamonds.
        [h] Ask for hearts.
       *[s] Ask for spades.
    }
makao-event-do-call = Say “MAKAO”.
makao-event-do-draw = Draw a card.
makao-event-do-take-penalty = Take the penalty.
makao-event-do-pass = Pass.
makao-event-do-catch = Catch { $other }.

## Why. Each is said only where it is what counted most.

makao-event-why-goes-out = That empties your hand.
makao-event-why-nothing-fits = You have no card that can be laid now.
makao-event-why-drawn-misfit = The card that you drew cannot be laid.
makao-event-why-drawn-fits = The card that you drew fits, and is not worth keeping.
makao-event-why-only-fit = No other card of yours can be laid now.
makao-event-why-nobody-to-catch = Nobody can be caught now.
makao-event-why-can-be-caught = Until you do, you can be caught.
makao-event-why-silent = { $other } has one card and has not said “MAKAO”.
makao-event-why-even = Another move would do as well.
makao-event-why-on-balance = It comes out ahead on balance, for no one reason.
makao-event-why-going-round = The game is going round in circles, and any card may break that.
makao-event-why-sheds = Getting rid of a card is worth more than holding it back.
makao-event-why-sheds-more = That gets rid of more cards at once.
makao-event-why-answers =
    { $word ->
        [turn] That saves you from losing a turn.
       *[cards] That saves you from the penalty.
    }
makao-event-why-holds-back = { $other } is down to { makao-tally }, so hold yours back.
makao-event-why-keeps-joker = That saves your joker, which fits anything.
makao-event-why-keeps-queen = That saves { $card1 }, which is easy to lay later.
makao-event-why-keeps-attack = That saves { $card1 } for an attack or a defence.
makao-event-why-keeps-demand = That saves { $card1 } for a later demand.
makao-event-why-more-suits = That leaves you more suits to follow with.
makao-event-why-fewer-suits = That leaves you fewer suits to get rid of.
makao-event-why-keeps-pair = That keeps cards of one rank together.
makao-event-why-more-ranks = That leaves you fewer cards of the same rank.
makao-event-why-no-backfire = That risks less from an attack coming back at you.
makao-event-why-answer-ready = If the attack comes back, you can answer it.
makao-event-why-binds-all = The demand may hold up the later players too.
makao-event-why-counters = The counter makes { $other } draw ten.
makao-event-why-hits-short-hand = That attacks { $other }, who is down to { makao-tally }.
makao-event-why-hits = The chance that { $other } has no answer is about { $count }%.
makao-event-why-blocks = The chance that { $other } cannot follow it is about { $count }%.
makao-event-why-leaves-top = That leaves the top card. The chance that { $other } cannot follow it is about { $count }%.
makao-event-why-own-suit = You have more of that suit for your next turn.
makao-event-why-own-rank = You hold that rank, so you can meet your own demand.
makao-event-why-no-empty-demand = That avoids asking for a rank that you lack.
makao-event-why-follows = If nobody covers it, you have a card to follow it.
makao-event-why-runs-out = The chance that you go out before { $other } can stop you is about { $count }%.

## Mistakes

makao-event-mistake-stayed-in = You could have gone out.
makao-event-mistake-no-call = Without “MAKAO” you could be caught.
makao-event-mistake-false-catch = { $other } was safe, and a false catch costs a card.
