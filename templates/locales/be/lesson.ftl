### Lessons, apart from each game's own words.

lesson-learn = Урок
lesson-offer = Не ведаеце гэтай гульні? Урок зойме дзве хвіліны, а месца застанецца вашым.
lesson-progress = Урок · { $step } з { $steps }
lesson-done = Урок пройдзены
lesson-leave = Выйсці з урока
lesson-read = Прачытайце і націсніце «{ lesson-next }»
lesson-next = Далей
lesson-dealt =
    { $awaited ->
        [yes] Карты раздадзены. За сталом чакаюць вас.
       *[no] За вашым сталом раздалі карты.
    }
lesson-back = Да стала
lesson-short-game = Кароткая гульня з лёгкімі ботамі

refused-lesson-other-move = Не ў гэтым уроку. Рабіце, як кажа жоўтая палоска: патрэбнае абведзена блакітным.
refused-lesson-read-first = Спярша прачытайце, а потым націсніце «{ lesson-next }».
refused-lesson-wait = Хвілінку: урок зараз пойдзе далей.
