kabu-say-too-slow = Запозна!
kabu-say-hands-off = Не чапай!
kabu-say-forgot = Што там было?
