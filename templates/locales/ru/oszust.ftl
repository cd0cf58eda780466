### Oszust's rules in words: its name, house rules, events and refusals.

oszust = Ошуст
oszust-tagline = «Обманщик»: блефуйте и ловите других на обмане.
oszust-summary =
    В свой ход положите карту втёмную. Она должна совпадать с открытой по масти или достоинству, но можно обманывать: сыграть неподходящую или выдать несколько за одну — это podkład. Перед своим ходом можно проверить предыдущего игрока. Весь сброс забирает тот, кто попадётся на обмане или проверит зря. Последнюю карту проверяют всегда. Побеждает тот, кто раньше всех останется без карт.
oszust-tally =
    { $count ->
        [0] нет карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
oszust-claim-youngest = Я младше всех

## House rules

oszust-preset-lively = Поживее
oszust-rule-moving_target = Подвижная цель
oszust-rule-moving_target-about = Карта, которая при проверке оказывается честной, становится новой открытой.
oszust-rule-podklad = Наибольший podkład
oszust-rule-podklad-about = Сколько карт можно выдать за одну. При 1 podkład запрещён.
oszust-rule-sloppy = Дрожащие руки
oszust-rule-sloppy-about = Карта иногда ложится криво у всех на виду, а podkład — чаще.
oszust-rule-moves = Лимит ходов
oszust-rule-moves-about = После стольких ходов игра заканчивается, и побеждает тот, у кого меньше всех карт.
oszust-rule-anybody_checks = Проверяет любой
oszust-rule-anybody_checks-about = Последнюю карту может проверить любой другой игрок, пока не сыграна следующая. Проверяет самый быстрый, а очередь хода не меняется.

## Events. A podkład reads exactly like one card until it is checked.

oszust-event-laid =
    { $word ->
        [crooked] { $name } кладёт карту, но как-то криво.
       *[straight] { $name } кладёт карту.
    }
oszust-event-checked = { $name } проверяет, и { $other } открывает: { $cards }.
oszust-event-shown =
    { $word ->
        [last-card] { $name } открывает свою последнюю карту: { $cards }.
       *[last-move] Это последний ход в игре, поэтому открываем: { $cards }.
    }
oszust-event-honest = { $name } играет честно.
oszust-event-cheated =
    { $word ->
        [podklad] { $name } попадается: это podkład, { oszust-tally }!
       *[misfit] { $name } попадается на обмане!
    }
oszust-event-new-top = Открытая карта теперь { $card1 }, а { $card2 } выходит из игры.
oszust-event-took = { $name } забирает сброс: { oszust-tally }.
oszust-event-went-out = { $name } остаётся без карт.
oszust-event-out-of-moves = Лимит ходов ({ $count }) исчерпан: побеждает тот, у кого меньше всех карт.

## Why a game ended

oszust-event-won-going-out = { $name } избавляется от карт раньше всех.

## Highlights

oszust-event-most-podklads =
    Ловкость рук: { $name }, podkład не замечен { $count ->
        [one] { $count } раз.
        [few] { $count } раза.
       *[many] { $count } раз.
    }
oszust-event-most-catches =
    Самый зоркий глаз: { $name }, { $count ->
        [one] { $count } раскрытый обман.
        [few] { $count } раскрытых обмана.
       *[many] { $count } раскрытых обманов.
    }
oszust-event-biggest-pile = Самый большой сброс: { $name }, { oszust-tally }.

## Refusals

oszust-refused-nothing-to-check = Проверять нечего.
oszust-refused-own-lay = Свою карту проверить нельзя.
oszust-refused-too-many =
    { $count ->
        [1] За этим столом podkład запрещён: сыграйте одну карту.
        [one] Podkład — это не больше { $count } карты.
        [few] Podkład — это не больше { $count } карт.
       *[many] Podkład — это не больше { $count } карт.
    }
oszust-refused-keep-one = Podkład должен оставить на руках хотя бы одну карту.
