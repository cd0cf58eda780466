### A table in a chat that the bot is not in. One message, posted through the bot, shows all of it.

inline-press-join = To play, press “Join”.
inline-again = To open the table again, choose a game.
# $bot is the bot's name, with its @.
inline-help = To play in any other chat, even one with a single friend, type { $bot } there and choose a game.
inline-allow-writing = To be told when it is your turn, open the table and press “Allow”.
refused-too-many-chats = This table is in too many chats already.
