kabu-say-too-slow = Za wolno!
kabu-say-hands-off = Nie ruszaj!
kabu-say-forgot = Co tam było?
