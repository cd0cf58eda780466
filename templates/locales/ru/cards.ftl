### Cards, and the words that every game shares.

card-joker = джокер
card-name =
    { rank-name } { $suit ->
        [c] треф
        [d] бубен
        [h] червей
       *[s] пик
    }
# The letters of a Russian deck.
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
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [T] десятка
        [J] валет
        [Q] дама
        [K] король
       *[A] туз
    }
suit-name =
    { $suit ->
        [c] трефы
        [d] бубны
        [h] червы
       *[s] пики
    }

event-reshuffled = Сброс перетасован в новую колоду.

refused-game-over = Игра окончена.
refused-not-your-turn = Сейчас не ваш ход.
refused-not-in-hand = У вас нет этой карты.
refused-no-timer = Отсчёт сейчас не идёт.

preset-sheet = Классика
rule-value =
    { $value ->
        [on] да
        [off] нет
       *[number] { $value }
    }

replay-refused = ОТКАЗ: { $reason }
replay-unfinished = Игра не окончена.
replay-place = Место { $place }: { $name }, { $tally }
