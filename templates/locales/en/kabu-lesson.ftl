### Kabu's lesson. A step's text fills at most five lines of a small phone, and its `-do` one line.

kabu-lesson-goal = Your four cards lie face down, and you want them to be worth few points. Each round adds their points to your total. After seven rounds the lowest total wins.

kabu-lesson-points = 2 to 10 count their number. An ace is 1, a jack 11, a queen 12 and a black king 13. Best of all are a joker, 0, and a red king, −2.

kabu-lesson-peek = As a round begins, you get one look at two of your own cards.
kabu-lesson-peek-do = Tap your cards 1 and 2, then { kabu-peek }

kabu-lesson-ready = Card 1 is a 5. Card 2 is a jack: 11 points, so you want it gone. They turn face down again, and you must remember them.
kabu-lesson-ready-do = Remember them, then tap { kabu-ready }

kabu-lesson-draw = On your turn you do one of three things: draw from the deck, take the pile’s top card, or call Kabu.
kabu-lesson-draw-do = Tap { kabu-draw }

kabu-lesson-keep = Keep a drawn card in place of one of yours, which goes onto the pile, or else discard it. This 2 is far better than your jack.
kabu-lesson-keep-do = Tap { kabu-keep }, then your card 2

kabu-lesson-throw = A 5 is on the pile, and your card 1 is a 5! At any moment, even out of turn, throw a card of the pile’s rank to be rid of it. Only the quickest player may.
kabu-lesson-throw-do = Tap { kabu-throw }, then your card 1

kabu-lesson-miss = One card fewer. Throw a rival’s match, if you know one, and they take two penalty cards. A wrong throw gives you one. A throw uses up no turn, so play on.
kabu-lesson-miss-do = Tap { kabu-draw }

kabu-lesson-power = Some cards have a power if you draw and discard them. 7 or 8: look at a card of your own. 9 or 10: look at a rival’s. Jack: swap any two cards unseen.
kabu-lesson-power-do = A queen has one too: tap { kabu-discard }

kabu-lesson-look = A queen lets you look at any one card, and then swap any two. A black king gives two looks, and then the swap.
kabu-lesson-look-do = Tap { $name }’s card 2, then { kabu-look }

kabu-lesson-swap = A red king: −2 points, the best card there is. Swap it for a card of yours that you have never seen.
kabu-lesson-swap-do = Tap the king, your card 3, then { kabu-swap }

kabu-lesson-take = An ace is on the pile: just 1 point. Instead of drawing, you may take the pile’s top card in place of one of yours.
kabu-lesson-take-do = Tap { kabu-take }, then your card 4

kabu-lesson-call = Your cards add up to 1, so call Kabu. The others get a last turn, then all is counted. If anybody has less, you start the next round with five, not four.
kabu-lesson-call-do = Tap { kabu-call } and confirm

kabu-lesson-end = This was one round. A full game has seven, and the lowest total wins.
