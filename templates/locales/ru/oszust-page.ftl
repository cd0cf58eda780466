### Oszust in the Mini App.

oszust-top = Открытая
oszust-pile = Сброс · { $count }
oszust-matches = подходит
oszust-moves-left =
    { $count ->
        [one] Ещё { $count } ход
        [few] Ещё { $count } хода
       *[many] Ещё { $count } ходов
    }
oszust-last =
    { $crooked ->
        [yes] { $name } кладёт карту криво
       *[no] Верхнюю карту кладёт { $name }
    }

oszust-check = Проверяю!
oszust-lay = Сыграть
oszust-lay-podklad = Сыграть podkład

oszust-prompt-lay = Ваш ход: сыграйте карту втёмную
oszust-prompt-check = { $name } врёт? Проверка или ход
oszust-prompt-honest = Ваша карта подходит: всё честно
oszust-prompt-cheat = Карта не подходит: это обман
oszust-prompt-podklad = Podkład: другие увидят одну карту

oszust-shout-checked = Проверяю!
oszust-shout-honest = Честно!
oszust-shout-cheated =
    { $word ->
        [podklad] Podkład!
       *[misfit] Обман!
    }

## Hints

oszust-hint-lay = Карты с зелёной меткой подходят к открытой. Любая другая — обман, но кто узнает?
oszust-hint-check = Чуете обман? Проверьте последнюю карту. Кто ошибётся или попадётся, забирает весь сброс.
oszust-hint-podklad = Поднимите несколько карт и выдайте их за одну: это podkład. Он всегда считается обманом.
oszust-hint-crooked = Карта может лечь криво и случайно, но podkład ложится криво чаще.
oszust-hint-last = Последнюю карту сразу открывают. Она побеждает, только если подходит.

## Help

oszust-help-play = Ход игры
oszust-help-play-goal = Избавьтесь от карт раньше всех. Одна карта лежит открытой, остальные розданы. Начинает тот, кто младше всех, и все по очереди кладут по карте втёмную.
oszust-help-play-honest = Честная карта совпадает с первой по масти или достоинству.
oszust-help-cheat = Обман и проверка
oszust-help-cheat-misfit = Можно сыграть карту, которая не подходит.
oszust-help-cheat-podklad = А можно выдать несколько карт за одну: это podkład.
oszust-help-cheat-check = Перед своим ходом можно проверить предыдущего игрока. Кто попадётся на обмане, забирает все закрытые карты. Если всё честно, их забираете вы.
oszust-ruling-top = Карты подбирают к открытой. Когда сброс забирают, она остаётся на столе.
oszust-ruling-check = Пасовать нельзя. Проверяет только следующий игрок и после этого в любом случае ходит.
oszust-ruling-podklad =
    { $podklad ->
        [1] За этим столом podkład запрещён.
       *[other] Podkład — обман, даже если все его карты подходят. В нём не больше { $podklad } карт, и одна должна остаться на руках.
    }
oszust-ruling-counts = Для остальных podkład считается одной картой, пока проверка не покажет настоящие числа.
oszust-ruling-last = Последнюю карту проверяют сразу, и побеждает только честная.
oszust-ruling-limit = После { $moves } ходов игра заканчивается, и побеждает тот, у кого меньше всех карт.
