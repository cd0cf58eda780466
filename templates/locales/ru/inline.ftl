### A table in a chat that the bot is not in. One message, posted through the bot, shows all of it.

inline-press-join = Чтобы сыграть, нажмите «Сесть».
inline-again = Чтобы снова открыть стол, выберите игру.
inline-help = Чтобы сыграть в любом другом чате, даже вдвоём, наберите там { $bot } и выберите игру.
inline-allow-writing = Чтобы получать сообщение о своём ходе, откройте стол и разрешите это.
refused-too-many-chats = Этот стол уже есть в слишком многих чатах.
