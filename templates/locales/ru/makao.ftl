### Makao's rules in words: its name, house rules, events and refusals.

makao = Макао
makao-tagline = В масть или по достоинству. Сбросьте всё раньше всех.
makao-summary =
    В свой ход сыграйте карту той же масти или того же достоинства, что и верхняя, либо возьмите одну. Двойки, тройки и короли червей и пик заставляют брать карты, четвёрка — пропустить ход, валет заказывает достоинство, а туз — масть. Дама кладётся на любую карту, но от этих не спасает, а джокер заменяет любую. С предпоследней картой скажите «MAKAO»: если вас поймают без этого, возьмёте пять. Побеждает тот, кто раньше всех останется без карт.
makao-tally =
    { $count ->
        [0] нет карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }

## House rules

makao-preset-popular = Популярные
makao-rule-jokers = Джокеры
makao-rule-jokers-about = В каждой колоде два джокера, которые заменяют любую карту.
makao-rule-mix = Двойки с тройками
makao-rule-mix-about = Двойка и тройка одной масти переводят друг друга, а штрафы складываются.
makao-rule-fours_add = Четвёрки складываются
makao-rule-fours_add-about = Кому нечем перевести, пропускает столько ходов, сколько сыграно четвёрок.
makao-rule-several = Несколько сразу
makao-rule-several-about = Карты одного достоинства можно сыграть вместе, если первая подходит.
makao-rule-ace_until_met = Туз настаивает
makao-rule-ace_until_met-about = Заказ туза действует, пока кто-нибудь не сыграет карту.
makao-rule-first_card_saves = Первая спасает
makao-rule-first_card_saves-about = Первую карту штрафа берут отдельно, и ею можно отбиться.
makao-rule-kings_cancel = Король отменяет
makao-rule-kings_cancel-about = Король бубен или треф отменяет атаку короля.
makao-rule-late_makao = Позднее MAKAO
makao-rule-late_makao-about = «MAKAO» считается и после карты, если вас ещё не поймали.
makao-rule-false_catch = Штраф за ошибку
makao-rule-false_catch-about = Кто ловит зря, берёт карту.
makao-rule-auto_makao = Автоматическое MAKAO
makao-rule-auto_makao-about = «MAKAO» говорится само, так что поймать никого нельзя.
makao-rule-places = Игра на места
makao-rule-places-about = Игра идёт, пока с картами не останется один игрок.

## Events. None points out a missing call: noticing it is the game.

makao-event-laid =
    { $word ->
        [joker] { $name } играет джокера как { $card2 }.
       *[cards] { $name } играет { $cards }.
    }
makao-event-raised-penalty = { $other } отбивается или берёт { $count }.
makao-event-raised-king = Король атакует! { $other } отбивается или берёт { $count }.
makao-event-raised-lost-turns =
    { $other } отбивается или пропускает { $count ->
        [1] ход.
        [one] { $count } ход.
        [few] { $count } хода.
       *[many] { $count } ходов.
    }
makao-event-raised-rank =
    { $name } заказывает { $word ->
        [5] пятёрки.
        [6] шестёрки.
        [7] семёрки.
        [8] восьмёрки.
        [9] девятки.
       *[T] десятки.
    }
makao-event-raised-suit =
    { $name } заказывает { $word ->
        [c] трефы.
        [d] бубны.
        [h] червы.
       *[s] пики.
    }
makao-event-countered = { $other } атакует королём, но { $name } бьёт в ответ!
makao-event-cancelled = { $other } атакует королём, но { $name } отменяет атаку.
makao-event-drew =
    { $count ->
        [0] { $name } ничего не берёт: карт больше нет.
       *[other] { $name } берёт карту.
    }
makao-event-penalty =
    { $count ->
        [0] { $name } обходится без штрафа: карт больше нет.
        [1] { $name } берёт штрафную карту.
        [one] { $name } берёт { $count } штрафную карту.
        [few] { $name } берёт { $count } штрафные карты.
       *[many] { $name } берёт { $count } штрафных карт.
    }
makao-event-fined = { makao-event-penalty }
makao-event-passed = { $name } пасует.
makao-event-lost-turns =
    { $name } пропускает { $count ->
        [1] ход.
        [one] { $count } ход.
        [few] { $count } хода.
       *[many] { $count } ходов.
    }
makao-event-skipped =
    { $count ->
        [0] { $name } пропускает этот ход.
       *[other] { $name } пропускает этот ход и ещё { $count }.
    }
makao-event-called = { $name } говорит: «MAKAO!»
makao-event-called-late = { $name } успевает сказать: «MAKAO!»
makao-event-caught = { $other } забывает про «MAKAO», и { $name } это замечает!
makao-event-missed = { $name } пытается поймать, но { $other } вне опасности.
makao-event-went-out = { $name } говорит: «PO MAKALE STOP!»
makao-event-stalled = Целый круг никто не играет и не получает карт, поэтому игра заканчивается.

## Why a game ended

makao-event-won-going-out = { $name } избавляется от карт раньше всех.
makao-event-ran-aground = Целый круг никто не играет и не получает карт, поэтому побеждает тот, у кого их меньше всех.

## Highlights

makao-event-biggest-penalty = Самый большой штраф: { $name }, { makao-tally }.
makao-event-most-catches =
    Самый тонкий слух: { $name }, { $count ->
        [one] { $count } поимка без «MAKAO».
        [few] { $count } поимки без «MAKAO».
       *[many] { $count } поимок без «MAKAO».
    }
makao-event-most-attacks =
    Гроза стола: { $name }, { $count ->
        [one] { $count } атака
        [few] { $count } атаки
       *[many] { $count } атак
    } двойками и тройками.

## Refusals

makao-refused-no-match = Карта не подходит ни по масти, ни по достоинству: сверху лежит { card-name }.
makao-refused-no-queen = На особую карту дамой не отвечают.
makao-refused-answer-penalty =
    Ответьте { $rank ->
        [2] двойкой
       *[3] тройкой
    } или возьмите { $count }.
makao-refused-answer-mix =
    Ответьте любой { $rank ->
        [2] двойкой
       *[3] тройкой
    } или { $other ->
        [2] двойкой
       *[3] тройкой
    } { $suit ->
        [c] треф
        [d] бубен
        [h] червей
       *[s] пик
    } либо возьмите { $count }.
makao-refused-answer-four = Ответьте четвёркой или пасуйте.
makao-refused-answer-king =
    Ответьте королём { $suit ->
        [h] червей
       *[s] пик
    } или возьмите { $count }.
makao-refused-answer-any-king =
    Ответьте королём { $suit ->
        [h] червей
       *[s] пик
    }, бубен или треф либо возьмите { $count }.
makao-refused-rank-asked =
    Валет заказывает { $rank ->
        [5] пятёрки.
        [6] шестёрки.
        [7] семёрки.
        [8] восьмёрки.
        [9] девятки.
       *[T] десятки.
    }
makao-refused-suit-asked = Туз заказывает { suit-name }.
makao-refused-one-card = Ходите по одной карте.
makao-refused-one-rank = Вместе можно сыграть только карты одного достоинства.
makao-refused-goes-alone = Джокерами и королями червей и пик ходят по одному.
makao-refused-name-joker = Назовите карту, которую заменяет джокер.
makao-refused-ask-plain-rank = Валет заказывает карту от 5 до 10 или ничего.
makao-refused-ask-suit = Туз заказывает масть или ничего.
makao-refused-cannot-ask = Заказывать могут только валет и туз.
makao-refused-draw-first = Прежде чем пасовать, сыграйте или возьмите карту.
makao-refused-already-drew = Вы уже взяли карту.
makao-refused-only-drawn = Теперь можно только сыграть взятую карту или спасовать.
makao-refused-call-at-one = «MAKAO» говорят на том ходу, после которого остаётся одна карта.
makao-refused-call-with-card = За этим столом «MAKAO» говорят вместе с картой, а не после неё.
makao-refused-no-call-due = Сейчас говорить «MAKAO» не нужно.
makao-refused-catch-self = Себя поймать нельзя.
makao-refused-catch-at-one = Поймать можно только игрока с одной картой.
makao-refused-already-tried = Эту попытку вы уже использовали.
makao-refused-finished = Вы уже вышли из игры.
