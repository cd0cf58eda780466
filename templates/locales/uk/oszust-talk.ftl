oszust-say-liar = Брехня!
oszust-say-believe = Вірю
oszust-say-trust-me = Усе чесно
oszust-say-check-me = Ану перевір!
