### Lessons, apart from each game's own words.

lesson-learn = Nauka
lesson-offer = Nie znasz tej gry? Lekcja trwa dwie minuty, a twoje miejsce czeka.
lesson-progress = Lekcja · { $step } z { $steps }
lesson-done = Koniec lekcji
lesson-leave = Przerwij lekcję
lesson-read = Przeczytaj i naciśnij „{ lesson-next }”
lesson-next = Dalej
lesson-dealt =
    { $awaited ->
        [yes] Karty rozdane. Stolik czeka na ciebie.
       *[no] Przy twoim stoliku rozdano karty.
    }
lesson-back = Do stolika
lesson-short-game = Krótka gra z łatwym komputerem

refused-lesson-other-move = Nie w tej lekcji. Zrób to, co mówi złoty pasek: niebieska obwódka wskazuje, co nacisnąć.
refused-lesson-read-first = Najpierw przeczytaj, potem naciśnij „{ lesson-next }”.
refused-lesson-wait = Chwileczkę: lekcja zaraz ruszy dalej.
