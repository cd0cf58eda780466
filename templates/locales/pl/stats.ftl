### Past games and their figures, in the Mini App and in the chat.

## The list of games

stats-recent = Ostatnie gry
stats-earlier = Wcześniejsze gry
stats-replay = Powtórka
stats-place = Miejsce
stats-age-now = przed chwilą
stats-age-minutes = { $count } min temu
stats-age-hours = { $count } godz. temu
stats-age-days =
    { $count ->
        [one] { $count } dzień temu
        [few] { $count } dni temu
       *[many] { $count } dni temu
    }
stats-age-months = { $count } mies. temu
stats-age-years =
    { $count ->
        [one] { $count } rok temu
        [few] { $count } lata temu
       *[many] { $count } lat temu
    }

## One's own figures

stats-title = Moje wyniki
stats-all = Wszystkie
stats-none = Na razie pusto. Wyniki pojawią się po pierwszej skończonej grze.
stats-games = Gry
stats-wins = Wygrane
stats-win-rate = Skuteczność
stats-streak = Najdłuższa seria
stats-solo = Gry z samymi komputerami: { $count }
stats-places = Ostatnie miejsca, od najnowszego
stats-rivals = Ze znajomymi
stats-rivals-how = Punkt dostaje ta osoba z waszej dwójki, która kończy wyżej.
stats-you = ty

## Ratings

stats-rating = Ranking
stats-rated = ranking { $rating }
stats-change = ranking { $rating } ({ $gain })
stats-unrated = Do rankingu trzeba zagrać z inną osobą. Komputery się nie liczą.
stats-no-group = Poza grupami
stats-some-group = W grupie
stats-peak = rekord { $rating }
stats-chart = Zmiany rankingu od { $first } do { $last }
stats-charted =
    { $count ->
        [one] Po jednej grze
        [few] Ostatnie { $count } gry
       *[many] Ostatnie { $count } gier
    }

## In a group

stats-in-group = { $name } w tej grupie
stats-rank = miejsce { $place } z { $among }
stats-month = W tym miesiącu
stats-wins-in-games =
    { bot-wins } w { $games ->
        [one] { $games } grze
        [few] { $games } grach
       *[many] { $games } grach
    }
stats-none-here = Nie masz jeszcze wyników w tej grupie. Liczą się skończone gry, w których były co najmniej dwie osoby.
stats-anonymous = Nie widać, od kogo jest ta wiadomość. Naciśnij przycisk, żeby zobaczyć swoje wyniki.
stats-bests = Rekordy
stats-best-rating = Najwyższy ranking
stats-best-streak = Najwięcej wygranych z rzędu
stats-best-month = Najwięcej wygranych w miesiącu
stats-best-games = Najwięcej gier
