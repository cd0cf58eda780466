oszust-say-liar = Враньё!
oszust-say-believe = Верю
oszust-say-trust-me = Всё честно
oszust-say-check-me = Проверяйте!
