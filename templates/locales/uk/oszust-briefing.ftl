### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

oszust-event-faces-lay = Покладіть карту, що підходить до { $card1 }.
oszust-event-faces-lay-or-check = Перевірте останню карту або покладіть таку, що підходить до { $card1 }.
