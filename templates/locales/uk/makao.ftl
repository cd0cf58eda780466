### Makao's rules in words: its name, house rules, events and refusals.

makao = Макао
makao-tagline = У масть або за номіналом. Скиньте все раніше за всіх.
makao-summary = У свій хід покладіть карту тієї самої масті чи того самого номіналу, що й верхня, або візьміть одну. Двійки, трійки та чирвовий і піковий королі змушують брати карти, четвірка — пропустити хід, валет замовляє номінал, а туз — масть. Дама йде на будь-яку карту, але від цих не рятує, а джокер заміняє будь-яку. З передостанньою картою скажіть «MAKAO»: якщо вас зловлять без цього, візьмете п’ять. Перемагає той, хто раніше за всіх лишиться без карт.
makao-tally =
    { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карти
       *[many] { $count } карт
    }

## House rules

makao-preset-popular = Популярні
makao-rule-jokers = Джокери
makao-rule-jokers-about = У кожній колоді два джокери, що заміняють будь-яку карту.
makao-rule-mix = Двійки з трійками
makao-rule-mix-about = Двійка й трійка однієї масті переводять одна одну, а штрафи додаються.
makao-rule-fours_add = Четвірки додаються
makao-rule-fours_add-about = Хто не може перевести, пропускає стільки ходів, скільки покладено четвірок.
makao-rule-several = Кілька за раз
makao-rule-several-about = Карти одного номіналу можна покласти разом, якщо перша підходить.
makao-rule-ace_until_met = Туз наполягає
makao-rule-ace_until_met-about = Замовлення туза діє, доки хтось не покладе карту.
makao-rule-first_card_saves = Перша рятує
makao-rule-first_card_saves-about = Першу карту штрафу беруть окремо, і нею можна відбитися.
makao-rule-kings_cancel = Король скасовує
makao-rule-kings_cancel-about = Бубновий або хрестовий король скасовує атаку короля.
makao-rule-late_makao = Пізнє MAKAO
makao-rule-late_makao-about = «MAKAO» рахується й після карти, якщо вас іще не зловили.
makao-rule-false_catch = Штраф за помилку
makao-rule-false_catch-about = Хто ловить дарма, бере карту.
makao-rule-auto_makao = Автоматичне MAKAO
makao-rule-auto_makao-about = «MAKAO» лунає саме, тож зловити нікого не можна.
makao-rule-places = Гра на місця
makao-rule-places-about = Гра триває, доки з картами не лишиться один гравець.

## Events. None points out a missing call: noticing it is the game.

makao-event-laid =
    { $word ->
        [joker] { $name } кладе джокера як { $card2 }.
       *[cards] { $name } кладе { $cards }.
    }
makao-event-raised-penalty = { $other } відбивається або бере { $count }.
makao-event-raised-king = Король атакує! { $other } відбивається або бере { $count }.
makao-event-raised-lost-turns =
    { $other } відбивається або пропускає { $count ->
        [1] хід.
        [one] { $count } хід.
        [few] { $count } ходи.
       *[many] { $count } ходів.
    }
makao-event-raised-rank =
    { $name } замовляє { $word ->
        [5] п’ятірки.
        [6] шістки.
        [7] сімки.
        [8] вісімки.
        [9] дев’ятки.
       *[T] десятки.
    }
makao-event-raised-suit =
    { $name } замовляє { $word ->
        [c] хрести.
        [d] бубни.
        [h] чирви.
       *[s] піки.
    }
makao-event-countered = { $other } атакує королем, але { $name } б’є у відповідь!
makao-event-cancelled = { $other } атакує королем, але { $name } скасовує атаку.
makao-event-drew =
    { $count ->
        [0] { $name } нічого не бере: карт більше немає.
       *[other] { $name } бере карту.
    }
makao-event-penalty =
    { $count ->
        [0] { $name } уникає штрафу: карт більше немає.
        [1] { $name } бере штрафну карту.
        [one] { $name } бере { $count } штрафну карту.
        [few] { $name } бере { $count } штрафні карти.
       *[many] { $name } бере { $count } штрафних карт.
    }
makao-event-fined = { makao-event-penalty }
makao-event-passed = { $name } пасує.
makao-event-lost-turns =
    { $name } пропускає { $count ->
        [1] хід.
        [one] { $count } хід.
        [few] { $count } ходи.
       *[many] { $count } ходів.
    }
makao-event-skipped =
    { $count ->
        [0] { $name } пропускає цей хід.
       *[other] { $name } пропускає цей хід і ще { $count }.
    }
makao-event-called = { $name } каже: «MAKAO!»
makao-event-called-late = { $name } встигає сказати: «MAKAO!»
makao-event-caught = { $other } забуває про «MAKAO», і { $name } це помічає!
makao-event-missed = { $name } намагається зловити, але { $other } у безпеці.
makao-event-went-out = { $name } каже: «PO MAKALE STOP!»
makao-event-stalled = Ціле коло ніхто не кладе й не бере карт, тож гра завершується.

## Why a game ended

makao-event-won-going-out = { $name } позбувається карт раніше за всіх.
makao-event-ran-aground = Ціле коло ніхто не кладе й не бере карт, тож перемагає той, у кого їх найменше.

## Highlights

makao-event-biggest-penalty = Найбільший штраф: { $name }, { makao-tally }.
makao-event-most-catches =
    Найгостріший слух: { $name } ловить без «MAKAO» { $count ->
        [one] { $count } раз.
        [few] { $count } рази.
       *[many] { $count } разів.
    }
makao-event-most-attacks =
    Гроза столу: { $name }, { $count ->
        [one] { $count } атака
        [few] { $count } атаки
       *[many] { $count } атак
    } двійками й трійками.

## Refusals

makao-refused-no-match = Карта не підходить ні мастю, ні номіналом: зверху лежить { card-name }.
makao-refused-no-queen = На особливу карту дамою не відповідають.
makao-refused-answer-penalty =
    Відбийтеся { $rank ->
        [2] двійкою
       *[3] трійкою
    } або візьміть { $count }.
makao-refused-answer-mix =
    Відбийтеся будь-якою { $rank ->
        [2] двійкою
       *[3] трійкою
    } чи { $suit ->
        [c] хрестовою
        [d] бубновою
        [h] чирвовою
       *[s] піковою
    } { $other ->
        [2] двійкою
       *[3] трійкою
    } або візьміть { $count }.
makao-refused-answer-four = Відбийтеся четвіркою або пасуйте.
makao-refused-answer-king =
    Відбийтеся { $suit ->
        [h] чирвовим
       *[s] піковим
    } королем або візьміть { $count }.
makao-refused-answer-any-king =
    Відбийтеся { $suit ->
        [h] чирвовим
       *[s] піковим
    }, бубновим чи хрестовим королем або візьміть { $count }.
makao-refused-rank-asked =
    Валет замовляє { $rank ->
        [5] п’ятірки.
        [6] шістки.
        [7] сімки.
        [8] вісімки.
        [9] дев’ятки.
       *[T] десятки.
    }
makao-refused-suit-asked = Туз замовляє { suit-name }.
makao-refused-one-card = Кладіть по одній карті.
makao-refused-one-rank = Разом можна покласти лише карти одного номіналу.
makao-refused-goes-alone = Джокера, чирвового й пікового королів кладуть поодинці.
makao-refused-name-joker = Назвіть карту, яку заміняє джокер.
makao-refused-ask-plain-rank = Валет замовляє карту від 5 до 10 або нічого.
makao-refused-ask-suit = Туз замовляє масть або нічого.
makao-refused-cannot-ask = Замовляти можуть лише валет і туз.
makao-refused-draw-first = Перш ніж пасувати, покладіть або візьміть карту.
makao-refused-already-drew = Ви вже взяли карту.
makao-refused-only-drawn = Тепер можна лише покласти взяту карту або спасувати.
makao-refused-call-at-one = «MAKAO» кажуть на тому ході, після якого лишається одна карта.
makao-refused-call-with-card = За цим столом «MAKAO» кажуть разом із картою, а не після неї.
makao-refused-no-call-due = Зараз казати «MAKAO» не треба.
makao-refused-catch-self = Себе зловити не можна.
makao-refused-catch-at-one = Зловити можна лише гравця з однією картою.
makao-refused-already-tried = Цю спробу ви вже використали.
makao-refused-finished = Ви вже вийшли з гри.
