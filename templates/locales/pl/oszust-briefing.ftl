### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

oszust-event-faces-lay = Wyłóż kartę pasującą do { $card1 }.
oszust-event-faces-lay-or-check = Sprawdź ostatnią kartę albo wyłóż pasującą do { $card1 }.
