### Cards, and the words that every game shares.

card-joker = joker
card-name = { rank-name } { suit-name }
rank-short =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
rank-name =
    { $rank ->
        [2] dwójka
        [3] trójka
        [4] czwórka
        [5] piątka
        [6] szóstka
        [7] siódemka
        [8] ósemka
        [9] dziewiątka
        [T] dziesiątka
        [J] walet
        [Q] dama
        [K] król
       *[A] as
    }
# After a rank, a suit's name is the same in every case: "królem pik".
suit-name =
    { $suit ->
        [c] trefl
        [d] karo
        [h] kier
       *[s] pik
    }

event-reshuffled = Stos zostaje przetasowany i służy teraz do pobierania.

refused-game-over = Koniec gry.
refused-not-your-turn = To nie twoja kolej.
refused-not-in-hand = Nie masz tej karty.
refused-no-timer = Nie trwa żadne odliczanie.

preset-sheet = Klasyczne
rule-value =
    { $value ->
        [on] tak
        [off] nie
       *[number] { $value }
    }

replay-refused = ODMOWA: { $reason }
replay-unfinished = Gra nie jest skończona.
replay-place = Miejsce { $place }: { $name }, { $tally }
