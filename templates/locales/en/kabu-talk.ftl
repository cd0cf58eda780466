kabu-say-too-slow = Too slow!
kabu-say-hands-off = Hands off!
kabu-say-forgot = What was it?
