### Choosing a language.

# For somebody whose own language has no folder.
language-offer = Stolik nie zna jeszcze twojego języka. Wolisz któryś z innych?
# Ends the greeting to a group, and names the language that it is written in.
language-of-group = Wiadomości są tu po polsku. Administrator może to zmienić przez { $command }.
