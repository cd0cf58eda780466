### A table in a chat that the bot is not in. One message, posted through the bot, shows all of it.

inline-press-join = Каб згуляць, націсніце «Сесці».
inline-again = Каб зноў адкрыць стол, выберыце гульню.
# $bot is the bot's name, with its @.
inline-help = Каб згуляць у любым іншым чаце, нават удваіх, набярыце там { $bot } і выберыце гульню.
inline-allow-writing = Каб атрымліваць паведамленні пра свой ход, адкрыйце стол і дазвольце гэта.
refused-too-many-chats = Гэты стол ужо ёсць у занадта многіх чатах.
