oszust-say-liar = Хлусня!
oszust-say-believe = Веру
oszust-say-trust-me = Усё сумленна
oszust-say-check-me = Ану правер!
