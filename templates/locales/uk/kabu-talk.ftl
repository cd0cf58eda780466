kabu-say-too-slow = Запізно!
kabu-say-hands-off = Не чіпай!
kabu-say-forgot = Що там було?
