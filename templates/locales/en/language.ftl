### Choosing a language.

# For somebody whose own language has no folder.
language-offer = Stolik lacks your language. Choose another?
# Ends the greeting to a group, and names the language that it is written in.
language-of-group = Messages here are in English. An admin can change that with { $command }.
