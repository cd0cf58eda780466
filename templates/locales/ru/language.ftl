### Choosing a language.

# For somebody whose own language has no folder.
language-offer = Stolik пока не знает вашего языка. Может, подойдёт другой?
# Ends the greeting to a group, and names the language that it is written in.
language-of-group = Сообщения здесь на русском. Администратор может сменить язык: { $command }.
