makao-say-mercy = Пощадите!
makao-say-just-wait = Я отомщу
