### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

oszust-event-faces-lay = Lay a card to match { $card1 }.
oszust-event-faces-lay-or-check = Check the last card, or lay one to match { $card1 }.
