makao-say-mercy = Litości!
makao-say-just-wait = Zemszczę się
