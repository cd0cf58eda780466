kabu-say-too-slow = Я быстрее!
kabu-say-hands-off = Не трогать!
kabu-say-forgot = Что там было?
