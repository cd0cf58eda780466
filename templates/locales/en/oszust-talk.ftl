oszust-say-liar = Liar!
oszust-say-believe = I believe you
oszust-say-trust-me = Trust me
oszust-say-check-me = Check me!
