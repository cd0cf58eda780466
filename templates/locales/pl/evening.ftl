### An evening of several games, in the chat and in the Mini App.

## Between games

evening-next = Następna gra
evening-set-up = Najpierw zmień zasady lub miejsca: { $game }
evening-chosen = { $name } proponuje: { $game }.
evening-being-set-up = { $name } ustawia grę i zaraz rozda: { $game }.
evening-waits = Czeka następna gra: { $game }.
evening-ready = Przy stoliku: { $names }
evening-expected = Jeszcze brakuje: { $names }
evening-waiting = W kolejce do następnej gry: { $names }
evening-sitting-out = Nie gra: { $names }
evening-not-ready = czekamy
evening-lobby = Zasady i miejsca
evening-be-ready = Gram
evening-you-are-ready = Masz miejsce. Czekamy na resztę
evening-deal-now = Rozdaj teraz
evening-add-players = Dodaj graczy
evening-deal-confirm = Rozdać, choć kogoś brakuje? Nie zagra: { $names }.
evening-under-way = Trwa gra: { $game }.
evening-to-table = Otwórz stolik
evening-watch = Oglądaj

## Being dealt in

evening-deal-me-in = Też gram
evening-deal-me-in-next = Zagram w następnej
evening-dealt-in-next = Zagrasz w następnej grze.
evening-count-me-out = Jednak nie gram
evening-ask-in-group = Żeby zagrać, naciśnij „Też gram” w czacie.
refused-other-game-chosen = Inna gra jest już wybrana.
refused-evening-over = Ten wieczór jest już zakończony.

## The score and the podium

evening-how = Za każdą grę dostajesz tyle punktów, ile osób kończy za tobą.
evening-end = Zakończ wieczór
evening-end-confirm = Zakończyć wieczór i pokazać podium?
evening-over = Koniec wieczoru
evening-podium = Podium
evening-last-game = Ostatnia gra
evening-score =
    { $count ->
        [one] Dzisiejszy wieczór · { $count } gra
        [few] Dzisiejszy wieczór · { $count } gry
       *[many] Dzisiejszy wieczór · { $count } gier
    }
evening-games =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }
evening-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
evening-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }
