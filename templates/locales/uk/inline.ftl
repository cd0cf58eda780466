### A table in a chat that the bot is not in. One message, posted through the bot, shows all of it.

inline-press-join = Щоб зіграти, натисніть «Сісти».
inline-again = Щоб знову відкрити стіл, виберіть гру.
# $bot is the bot's name, with its @.
inline-help = Щоб зіграти в будь-якому іншому чаті, навіть удвох, наберіть там { $bot } і виберіть гру.
inline-allow-writing = Щоб отримувати повідомлення про свій хід, відкрийте стіл і дозвольте це.
refused-too-many-chats = Цей стіл уже є в надто багатьох чатах.
