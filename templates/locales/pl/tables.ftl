### Words for a table's life, which the chat and the Mini App share.

language-name = Polski

pace-quick = Szybkie
pace-normal = Zwykłe
pace-slow = Wolne
pace-no-clock = Bez zegara
pace-quick-about = Na ruch jest 30 sekund.
pace-normal-about = Na ruch jest 90 sekund.
pace-slow-about = Na ruch są 24 godziny: gra na wiele dni.
pace-no-clock-about = Ruch trwa tyle, ile trzeba. Po 10 minutach pozostali mogą oddać go komputerowi.
length-minutes =
    { $count ->
        [one] Gra trwa około { $count } minuty.
        [few] Gra trwa około { $count } minut.
       *[many] Gra trwa około { $count } minut.
    }
length-turns =
    { $count ->
        [one] Gra to około { $count } ruchu na osobę.
        [few] Gra to około { $count } ruchów na osobę.
       *[many] Gra to około { $count } ruchów na osobę.
    }

level-easy = Łatwy
level-normal = Średni
level-hard = Trudny

manner-bold = Śmiały
manner-wary = Ostrożny
manner-suspicious = Nieufny

closed-empty = Nikogo już nie ma, więc stolik jest zamknięty.
closed-never-started = Gry nie rozpoczęto, więc stolik jest zamknięty.
closed-before-deal = Stolik zamknięto przed rozdaniem.
closed-not-dealt = Następna gra, { $game }, jest odwołana.
closed-stopped = Grę zakończono bez wyniku.
closed-abandoned = Pauza trwała tydzień, więc stolik jest zamknięty.
closed-idle = Od dwóch tygodni nikt nie gra, więc stolik jest zamknięty.
closed-chat-gone = Bota nie ma już w grupie tego stolika, więc stolik jest zamknięty.

refused-no-such-table = Nie ma takiego stolika.
refused-try-again = Nie udało się tego zapisać. Spróbuj ponownie.
refused-not-understood = Nie rozumiem tego polecenia. Nic się nie zmieniło.
refused-too-fast = Za dużo naraz. Odczekaj chwilę i spróbuj ponownie.
refused-too-many-pages = Stolik jest otwarty w zbyt wielu oknach, więc to zostało rozłączone. Zamknij je i graj w nowszym: twoje miejsce czeka.
refused-stale = Za późno: sytuacja przy stoliku jest już inna.
refused-not-seated = Nie siedzisz przy tym stoliku.
refused-not-in-group = Nie należysz już do grupy tego stolika.
refused-members-only = To tylko dla osób z grupy. Wyślij /notify w grupie.
refused-come-back-first = Najpierw wróć na swoje miejsce.
refused-host-only = To może zrobić tylko gospodarz.
refused-start-later =
    Rozdaje gospodarz. Jeśli się nie zjawi, możesz rozdać za { $count ->
        [one] minutę.
        [few] { $count } minuty.
       *[many] { $count } minut.
    }
refused-already-seated = Masz już miejsce.
refused-join-in-group = Żeby zająć miejsce, naciśnij „Dołącz” w czacie tego stolika.
refused-table-full = Wszystkie miejsca są zajęte.
refused-too-few =
    Do gry potrzeba co najmniej { $count ->
        [one] { $count } osoby.
        [few] { $count } osób.
       *[many] { $count } osób.
    }
refused-person-limit = Masz już najwięcej otwartych stolików, ile można: { $count }. Najpierw dokończ lub zamknij jeden z nich.
refused-chat-limit = Ta grupa ma już najwięcej otwartych stolików, ile można: { $count }. Najpierw dokończcie lub zamknijcie jeden z nich.
refused-record-gone = Ta gra była dawno i jej zapis nie jest już przechowywany.
refused-not-started = Gra jeszcze nie trwa.
refused-already-started = Karty są już rozdane.
refused-not-finished = Gra jeszcze trwa.
refused-table-finished = Ta gra jest już skończona.
refused-closed = Ten stolik jest zamknięty.
refused-paused = Gra jest wstrzymana.
refused-no-vote = To głosowanie już się skończyło, a gra toczy się dalej.
refused-hand-over-later =
    Poczekaj jeszcze trochę: komputer może zająć to miejsce za { $count ->
        [one] minutę.
        [few] { $count } minuty.
       *[many] { $count } minut.
    }
refused-resume-later =
    Gospodarz może wznowić grę od razu, a pozostali za { $count ->
        [one] minutę.
        [few] { $count } minuty.
       *[many] { $count } minut.
    }
