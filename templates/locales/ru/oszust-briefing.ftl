### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

oszust-event-faces-lay = Положите карту, подходящую к { $card1 }.
oszust-event-faces-lay-or-check = Проверьте последнюю карту или положите подходящую к { $card1 }.
