### What an awaited player faces. It shows on a lock screen, so it never says whether they can.

oszust-event-faces-lay = Пакладзіце карту, што падыходзіць да { $card1 }.
oszust-event-faces-lay-or-check = Праверце апошнюю карту або пакладзіце такую, што падыходзіць да { $card1 }.
