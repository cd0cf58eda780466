makao-say-mercy = Змилуйтеся!
makao-say-just-wait = Ну, начувайся
