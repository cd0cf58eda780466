makao-say-mercy = Have mercy!
makao-say-just-wait = Just you wait
