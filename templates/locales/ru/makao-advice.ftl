### What Makao’s coach says.

## The move

makao-event-do-lay = Сыграйте { $cards }.
makao-event-do-lay-joker = Сыграйте джокера как { $card1 }.
makao-event-do-ask-rank =
    { $word ->
        [5] Закажите пятёрки.
        [6] Закажите шестёрки.
        [7] Закажите семёрки.
        [8] Закажите восьмёрки.
        [9] Закажите девятки.
       *[T] Закажите десятки.
    }
makao-event-do-ask-suit =
    { $word ->
        [c] Закажите трефы.
        [d] Закажите бубны.
        [h] Закажите червы.
       *[s] Закажите пики.
    }
makao-event-do-call = Скажите «MAKAO».
makao-event-do-draw = Возьмите карту.
makao-event-do-take-penalty = Возьмите штраф.
makao-event-do-pass = Пасуйте.
makao-event-do-catch = Поймайте: { $other }.

## Why. Each is said only where it is what counted most.

makao-event-why-goes-out = Так у вас не останется карт.
makao-event-why-nothing-fits = Сейчас вам нечем сыграть.
makao-event-why-drawn-misfit = Взятая карта не подходит.
makao-event-why-drawn-fits = Взятая карта подходит, и беречь её незачем.
makao-event-why-only-fit = Других подходящих карт у вас нет.
makao-event-why-nobody-to-catch = Сейчас ловить некого.
makao-event-why-can-be-caught = Пока вы молчите, вас могут поймать.
makao-event-why-silent = { $other } сидит с одной картой без «MAKAO».
makao-event-why-even = Другой ход ничем не хуже.
makao-event-why-on-balance = В сумме так выходит лучше, без одной главной причины.
makao-event-why-going-round = Игра идёт по кругу, и любая карта может его разорвать.
makao-event-why-sheds = Избавиться от карты выгоднее, чем беречь её.
makao-event-why-sheds-more = Так уходит больше карт за раз.
makao-event-why-answers =
    { $word ->
        [turn] Так вы не пропустите ход.
       *[cards] Так вы избежите штрафа.
    }
makao-event-why-holds-back = { $other } скоро выйдет ({ makao-tally }), так что придержите свои карты.
makao-event-why-keeps-joker = Так вы сбережёте джокера: он подходит ко всему.
makao-event-why-keeps-queen = У вас останется { $card1 }: её легко сыграть потом.
makao-event-why-keeps-attack = У вас останется { $card1 } для атаки или защиты.
makao-event-why-keeps-demand = У вас останется { $card1 } для заказа.
makao-event-why-more-suits = У вас останется больше мастей на выбор.
makao-event-why-fewer-suits = У вас останется меньше разных мастей.
makao-event-why-keeps-pair = Карты одного достоинства останутся вместе.
makao-event-why-more-ranks = У вас останется меньше карт одного достоинства.
makao-event-why-no-backfire = Так меньше риск, что атака вернётся к вам.
makao-event-why-answer-ready = Если атака вернётся, вам будет чем отбиться.
makao-event-why-binds-all = Заказ может задержать и следующих игроков.
makao-event-why-counters = После такого ответа { $other } берёт десять карт.
makao-event-why-hits-short-hand = Это атака, а { $other } скоро выйдет ({ makao-tally }).
makao-event-why-hits = Шанс, что { $other } не отобьётся, — около { $count }%.
makao-event-why-blocks = Шанс, что { $other } не найдёт, чем сыграть, — около { $count }%.
makao-event-why-leaves-top = Верхняя карта останется. Шанс, что { $other } не найдёт, чем сыграть, — около { $count }%.
makao-event-why-own-suit = У вас есть эта масть и на следующий ход.
makao-event-why-own-rank = У вас есть такая карта, и свой заказ вы выполните.
makao-event-why-no-empty-demand = Так вы не заказываете то, чего у вас нет.
makao-event-why-follows = Если её не накроют, вам будет чем продолжить.
makao-event-why-runs-out = Шанс выйти, прежде чем { $other } вам помешает, — около { $count }%.

## Mistakes

makao-event-mistake-stayed-in = Можно было сыграть все карты и выйти.
makao-event-mistake-no-call = Без «MAKAO» вас могут поймать.
makao-event-mistake-false-catch = { $other } уже вне опасности, а ложная поимка стоит карты.
