### Cards, and the words that every game shares.

card-joker = джокер
card-name =
    { $suit ->
        [c] крыжов
        [d] званков
        [h] чырвов
       *[s] вінов
    }{ $rank ->
        [J] ы
        [K] ы
        [A] ы
       *[other] ая
    } { rank-name }
rank-short =
    { $rank ->
        [T] 10
        [J] В
        [Q] Д
        [K] К
        [A] Т
       *[other] { $rank }
    }
rank-name =
    { $rank ->
        [2] двойка
        [3] тройка
        [4] чацвёрка
        [5] пяцёрка
        [6] шасцёрка
        [7] сямёрка
        [8] васьмёрка
        [9] дзявятка
        [T] дзясятка
        [J] валет
        [Q] дама
        [K] кароль
       *[A] туз
    }
suit-name =
    { $suit ->
        [c] крыжы
        [d] звонкі
        [h] чырвы
       *[s] віны
    }

event-reshuffled = Адбой ператасаваны ў новую калоду.

refused-game-over = Гульня скончана.
refused-not-your-turn = Зараз не ваш ход.
refused-not-in-hand = У вас няма гэтай карты.
refused-no-timer = Адліку зараз няма.

preset-sheet = Класіка
rule-value =
    { $value ->
        [on] так
        [off] не
       *[number] { $value }
    }

replay-refused = АДМОВА: { $reason }
replay-unfinished = Гульня не скончана.
replay-place = Месца { $place }: { $name }, { $tally }
