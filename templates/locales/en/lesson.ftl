### Lessons, apart from each game's own words.

lesson-learn = Learn
lesson-offer = New to this game? A lesson takes two minutes, and you keep your seat.
lesson-progress = Lesson · { $step } of { $steps }
lesson-done = Lesson done
lesson-leave = Leave the lesson
lesson-read = Read this, then tap { lesson-next }
lesson-next = Next
lesson-dealt =
    { $awaited ->
        [yes] The cards are dealt, and your table is waiting for you.
       *[no] The cards are dealt at your table.
    }
lesson-back = To your table
lesson-short-game = Short game against easy computers

refused-lesson-other-move = Not in this lesson. Do what the gold band says: what to tap is ringed in blue.
refused-lesson-read-first = Read the lesson first, then tap { lesson-next }.
refused-lesson-wait = One moment: the lesson goes on by itself.
