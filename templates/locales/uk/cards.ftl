### Cards, and the words that every game shares.

card-joker = джокер
card-name =
    { $suit ->
        [c] хрестов
        [d] бубнов
        [h] чирвов
       *[s] піков
    }{ $rank ->
        [J] ий
        [K] ий
        [A] ий
       *[other] а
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
        [2] двійка
        [3] трійка
        [4] четвірка
        [5] п’ятірка
        [6] шістка
        [7] сімка
        [8] вісімка
        [9] дев’ятка
        [T] десятка
        [J] валет
        [Q] дама
        [K] король
       *[A] туз
    }
suit-name =
    { $suit ->
        [c] хрести
        [d] бубни
        [h] чирви
       *[s] піки
    }

event-reshuffled = Відбій перетасовано в нову колоду.

refused-game-over = Гру завершено.
refused-not-your-turn = Зараз не ваш хід.
refused-not-in-hand = У вас немає цієї карти.
refused-no-timer = Відліку зараз немає.

preset-sheet = Класика
rule-value =
    { $value ->
        [on] так
        [off] ні
       *[number] { $value }
    }

replay-refused = ВІДМОВА: { $reason }
replay-unfinished = Гру не завершено.
replay-place = Місце { $place }: { $name }, { $tally }
