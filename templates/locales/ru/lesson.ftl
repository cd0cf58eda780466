### Lessons, apart from each game's own words.

lesson-learn = Урок
lesson-offer = Не знаете эту игру? Урок займёт две минуты, а место останется за вами.
lesson-progress = Урок · { $step } из { $steps }
lesson-done = Урок пройден
lesson-leave = Выйти из урока
lesson-read = Прочитайте и нажмите «{ lesson-next }»
lesson-next = Дальше
lesson-dealt =
    { $awaited ->
        [yes] Карты розданы. За столом ждут вас.
       *[no] За вашим столом раздали карты.
    }
lesson-back = К столу
lesson-short-game = Короткая игра с лёгкими ботами

refused-lesson-other-move = Не в этом уроке. Следуйте жёлтой полосе: нужное обведено голубым.
refused-lesson-read-first = Сначала прочитайте, потом нажмите «{ lesson-next }».
refused-lesson-wait = Секунду: урок сейчас продолжится.
