### Makao's lesson. A step's text fills at most five lines of a small phone, and its `-do` one line.

makao-lesson-goal = The first player with no cards wins. A real deal is five cards each. You have more here, so that you can try every special card.

makao-lesson-match = On your turn, lay one card with the same suit or rank as the top card of the pile. A heart goes on a heart.
makao-lesson-match-do = Tap the 9♥︎, then { makao-lay }

makao-lesson-queen = A queen goes on any card, and any card goes on a queen. But she is no way out of the special cards that you are about to meet.
makao-lesson-queen-do = Lay the Q♦︎

makao-lesson-catch = Whoever gets down to one card must say MAKAO. { $name } did not! Catch a silent player before their next move, and they draw 5.
makao-lesson-catch-do = Tap { makao-catch } on { $name }’s seat

makao-lesson-penalty = A 2 makes the next player draw two, and a 3 three. Answer with the same rank, and the penalty adds up and passes on.
makao-lesson-penalty-do = Answer with your 2♠︎

makao-lesson-four = { $name } had no 2, and drew all four. A 4 makes the next player lose a turn, unless they pass that on with another 4.
makao-lesson-four-do = Lay the 4♠︎

makao-lesson-jack = A jack asks for a rank from 5 to 10. Each player in turn, and finally you, must lay that rank or draw. Only another jack changes the demand.
makao-lesson-jack-do = Lay the J♠︎ and ask for 5

makao-lesson-draw = Your demand binds you too, and you have no 5. Whenever you cannot or will not lay, draw one card. If it fits, you may lay it at once.
makao-lesson-draw-do = Tap Draw

makao-lesson-joker = A joker! It stands for any card that you name, even a special one.
makao-lesson-joker-do = Lay the joker as the 5♥︎

makao-lesson-kings = K♥︎ makes the next player draw 5, and K♠︎ the previous one. Answer one with the other, and the attacker draws 10. K♦︎ and K♣︎ are plain.
makao-lesson-kings-do = Strike back with the K♠︎

makao-lesson-ace = An ace asks for a suit. The next player must lay that suit or another ace, or else draw. Your other cards are diamonds.
makao-lesson-ace-do = Lay the A♠︎ and ask for diamonds

makao-lesson-call = This move leaves you one card, so say MAKAO first. If you forget and somebody catches you, you draw 5.
makao-lesson-call-do = Tap MAKAO, then lay the 6♦︎

makao-lesson-last = Your last card fits. The button says the Polish words that end the game, PO MAKALE STOP, and you win.
makao-lesson-last-do = Tap PO MAKALE STOP

makao-lesson-end = The first player with no cards wins.
