### Choosing a language.

# For somebody whose own language has no folder.
language-offer = Stolik ще не знає вашої мови. Може, підійде інша?
# Ends the greeting to a group, and names the language that it is written in.
language-of-group = Повідомлення тут українською. Адміністратор може змінити мову: { $command }.
