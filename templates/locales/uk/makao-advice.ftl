### What Makao’s coach says.

## The move

makao-event-do-lay = Покладіть { $cards }.
makao-event-do-lay-joker = Покладіть джокера як { $card1 }.
makao-event-do-ask-rank =
    Замовте { $word ->
        [5] п’ятірки.
        [6] шістки.
        [7] сімки.
        [8] вісімки.
        [9] дев’ятки.
       *[T] десятки.
    }
makao-event-do-ask-suit =
    Замовте { $word ->
        [c] хрести.
        [d] бубни.
        [h] чирви.
       *[s] піки.
    }
makao-event-do-call = Скажіть «MAKAO».
makao-event-do-draw = Візьміть карту.
makao-event-do-take-penalty = Візьміть штраф.
makao-event-do-pass = Пасуйте.
makao-event-do-catch = Ловіть: { $other }.

## Why. Each is said only where it is what counted most.

makao-event-why-goes-out = Так у вас не лишиться карт.
makao-event-why-nothing-fits = Зараз вам нічого покласти.
makao-event-why-drawn-misfit = Узята карта не підходить.
makao-event-why-drawn-fits = Узята карта підходить, і берегти її не варто.
makao-event-why-only-fit = Жодна інша ваша карта зараз не підходить.
makao-event-why-nobody-to-catch = Зараз нікого ловити.
makao-event-why-can-be-caught = Поки ви мовчите, вас можуть зловити.
makao-event-why-silent = { $other } сидить з однією картою без «MAKAO».
makao-event-why-even = Інший хід нічим не гірший.
makao-event-why-on-balance = Загалом так виходить краще, без однієї головної причини.
makao-event-why-going-round = Гра йде по колу, і будь-яка карта може його розірвати.
makao-event-why-sheds = Позбутися карти вигідніше, ніж берегти її.
makao-event-why-sheds-more = Так іде більше карт за раз.
makao-event-why-answers =
    { $word ->
        [turn] Так ви не пропустите ходу.
       *[cards] Так ви уникнете штрафу.
    }
makao-event-why-holds-back = { $other } скоро вийде ({ makao-tally }), тож притримайте свої карти.
makao-event-why-keeps-joker = Так ви збережете джокера: він підходить до всього.
makao-event-why-keeps-queen = У вас лишиться { $card1 }: її легко покласти потім.
makao-event-why-keeps-attack = У вас лишиться { $card1 } для нападу чи захисту.
makao-event-why-keeps-demand = У вас лишиться { $card1 } для замовлення.
makao-event-why-more-suits = У вас лишиться більше мастей на вибір.
makao-event-why-fewer-suits = У вас лишиться менше різних мастей.
makao-event-why-keeps-pair = Карти одного номіналу лишаться разом.
makao-event-why-more-ranks = У вас лишиться менше карт одного номіналу.
makao-event-why-no-backfire = Так менший ризик, що атака повернеться до вас.
makao-event-why-answer-ready = Якщо атака повернеться, вам буде чим відбитися.
makao-event-why-binds-all = Замовлення може затримати й наступних гравців.
makao-event-why-counters = Після такої відповіді { $other } бере десять карт.
makao-event-why-hits-short-hand = Це атака, а { $other } скоро вийде ({ makao-tally }).
makao-event-why-hits = Шанс, що { $other } не відіб’ється, — близько { $count }%.
makao-event-why-blocks = Шанс, що { $other } не матиме чим ходити, — близько { $count }%.
makao-event-why-leaves-top = Верхня карта залишиться. Шанс, що { $other } не матиме чим ходити, — близько { $count }%.
makao-event-why-own-suit = Ви маєте цю масть і на наступний хід.
makao-event-why-own-rank = Ви маєте таку карту, тож своє замовлення виконаєте.
makao-event-why-no-empty-demand = Так ви не замовляєте того, чого не маєте.
makao-event-why-follows = Якщо її не накриють, вам буде чим продовжити.
makao-event-why-runs-out = Шанс вийти, перш ніж { $other } вам завадить, — близько { $count }%.

## Mistakes

makao-event-mistake-stayed-in = Можна було покласти всі карти й вийти.
makao-event-mistake-no-call = Без «MAKAO» вас можуть зловити.
makao-event-mistake-false-catch = { $other } уже в безпеці, а хибна спроба коштує карти.
