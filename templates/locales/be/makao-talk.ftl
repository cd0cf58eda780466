makao-say-mercy = Злітуйцеся!
makao-say-just-wait = Я адпомшчу
