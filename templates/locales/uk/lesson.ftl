### Lessons, apart from each game's own words.

lesson-learn = Урок
lesson-offer = Не знаєте цієї гри? Урок триває дві хвилини, а місце лишиться за вами.
lesson-progress = Урок · { $step } з { $steps }
lesson-done = Урок пройдено
lesson-leave = Вийти з уроку
lesson-read = Прочитайте й натисніть «{ lesson-next }»
lesson-next = Далі
lesson-dealt =
    { $awaited ->
        [yes] Карти роздано. За столом чекають на вас.
       *[no] За вашим столом роздано карти.
    }
lesson-back = До столу
lesson-short-game = Коротка гра з легкими ботами

refused-lesson-other-move = Не в цьому уроці. Робіть, як каже жовта смуга: потрібне обведено блакитним.
refused-lesson-read-first = Спершу прочитайте, а тоді натисніть «{ lesson-next }».
refused-lesson-wait = Хвилинку: урок зараз піде далі.
