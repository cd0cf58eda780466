### Oszust's lesson. A step's text fills at most five lines of a small phone, and its `-do` one line.

oszust-lesson-goal = The first player with no cards wins. Everybody in turn lays a card face down, and nobody may pass. All the cards are dealt out, but you join this game near its end.

oszust-lesson-honest = An honest card has the suit or the rank of the face-up card, which stays the same all game. Here that is any heart or any 7, marked green.
oszust-lesson-honest-do = Tap the K♥︎, then { oszust-lay }

oszust-lesson-doubted = { $name } doubts you and checks: your card is turned over. It is honest, so the checker takes the whole face-down pile.

oszust-lesson-cheat = Nobody sees what you lay, so you may cheat with a card that does not match. Unless the next player checks, you are rid of it.
oszust-lesson-cheat-do = Cheat: lay the 4♣︎

oszust-lesson-check = You got away with it. Before you lay, you may check the player just before you. A caught cheat takes the whole pile. If they were honest, you take it.
oszust-lesson-check-do = { $other } looks nervous: tap { oszust-check }

oszust-lesson-risk = Caught! { $other } takes all five cards. After a check you still lay a card. The pile is empty now, so a cheat risks little.
oszust-lesson-risk-do = Cheat again: lay the 9♠︎

oszust-lesson-caught = This time you are caught, and take the pile. Luckily it held only your own card. The bigger the pile, the more a cheat or a wrong check costs.

oszust-lesson-podklad = A podkład (“padding”) is two or three cards laid as one. The others see a single card. It is always cheating, even if they match, and cannot include your last card.
oszust-lesson-podklad-do = Tap the 9♠︎ and the 10♦︎, then { oszust-lay }

oszust-lesson-last = A last card is always turned over. If it matches, you win. If not, you take the pile. So keep an honest card for the end.
oszust-lesson-last-do = Lay the 7♠︎

oszust-lesson-end = The first player with no cards wins. If nobody is out after 120 moves, the fewest cards win.
