oszust-say-liar = Kłamiesz!
oszust-say-believe = Wierzę ci
oszust-say-trust-me = Słowo daję
oszust-say-check-me = No sprawdź!
