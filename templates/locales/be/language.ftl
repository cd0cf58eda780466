### Choosing a language.

# For somebody whose own language has no folder.
language-offer = Stolik яшчэ не ведае вашай мовы. Можа, падыдзе іншая?
# Ends the greeting to a group, and names the language that it is written in.
language-of-group = Паведамленні тут па-беларуску. Адміністратар можа змяніць мову: { $command }.
