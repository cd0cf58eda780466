### A table in a chat that the bot is not in. One message, posted through the bot, shows all of it.

inline-press-join = Żeby zagrać, naciśnij „Dołącz”.
inline-again = Żeby znów otworzyć stolik, wybierz grę.
inline-help = Żeby zagrać w dowolnym innym czacie, nawet we dwoje, wpisz tam { $bot } i wybierz grę.
inline-allow-writing = Żeby dostawać wiadomość o swojej kolejce, otwórz stolik i zgódź się na to.
refused-too-many-chats = Ten stolik jest już w zbyt wielu czatach.
