### Oszust's rules in words: its name, house rules, events and refusals.

oszust = Ошуст
oszust-tagline = «Шахрай»: блефуйте й ловіть інших на обмані.
oszust-summary = У свій хід покладіть закриту карту. Вона має збігатися з відкритою за мастю чи номіналом, але можна обманювати: покласти іншу або видати кілька за одну — це podkład. Перед своїм ходом можна перевірити попереднього гравця. Увесь відбій забирає той, хто попадеться на обмані або перевірить дарма. Останню карту перевіряють завжди. Перемагає той, хто раніше за всіх лишиться без карт.
oszust-tally =
    { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карти
       *[many] { $count } карт
    }
oszust-claim-youngest = Мені найменше років

## House rules

oszust-preset-lively = Жвавіше
oszust-rule-moving_target = Рухома ціль
oszust-rule-moving_target-about = Карта, що після перевірки виявляється чесною, стає новою відкритою.
oszust-rule-podklad = Найбільший podkład
oszust-rule-podklad-about = Скільки карт можна видати за одну. Якщо 1, podkład заборонено.
oszust-rule-sloppy = Тремтливі руки
oszust-rule-sloppy-about = Карта часом лягає криво в усіх на очах, а podkład — частіше.
oszust-rule-moves = Ліміт ходів
oszust-rule-moves-about = Після стількох ходів гра завершується, і перемагає той, у кого найменше карт.
oszust-rule-anybody_checks = Перевіряє будь-хто
oszust-rule-anybody_checks-about = Останню карту може перевірити будь-який інший гравець, доки не покладено наступну. Перевіряє найшвидший, а черга ходу не змінюється.

## Events. A podkład reads exactly like one card until it is checked.

oszust-event-laid =
    { $word ->
        [crooked] { $name } кладе карту, але якось криво.
       *[straight] { $name } кладе карту.
    }
oszust-event-checked = { $name } перевіряє, і { $other } відкриває: { $cards }.
oszust-event-shown =
    { $word ->
        [last-card] { $name } відкриває свою останню карту: { $cards }.
       *[last-move] Це останній хід у грі, тож відкриваємо: { $cards }.
    }
oszust-event-honest = { $name } грає чесно.
oszust-event-cheated =
    { $word ->
        [podklad] { $name } попадається: це podkład, { oszust-tally }!
       *[misfit] { $name } попадається на обмані!
    }
oszust-event-new-top = Відкрита карта тепер { $card1 }, а { $card2 } виходить із гри.
oszust-event-took = { $name } забирає відбій: { oszust-tally }.
oszust-event-went-out = { $name } лишається без карт.
oszust-event-out-of-moves = Ліміт ходів ({ $count }) вичерпано: перемагає той, у кого найменше карт.

## Why a game ended

oszust-event-won-going-out = { $name } позбувається карт раніше за всіх.

## Highlights

oszust-event-most-podklads =
    Спритність рук: { $name }, podkład не помічено { $count ->
        [one] { $count } раз.
        [few] { $count } рази.
       *[many] { $count } разів.
    }
oszust-event-most-catches =
    Найпильніше око: { $name }, { $count ->
        [one] { $count } викритий обман.
        [few] { $count } викриті обмани.
       *[many] { $count } викритих обманів.
    }
oszust-event-biggest-pile = Найбільший відбій: { $name }, { oszust-tally }.

## Refusals

oszust-refused-nothing-to-check = Перевіряти нічого.
oszust-refused-own-lay = Свою карту перевірити не можна.
oszust-refused-too-many =
    { $count ->
        [1] За цим столом podkład заборонено: покладіть одну карту.
        [one] Podkład — це щонайбільше { $count } карта.
        [few] Podkład — це щонайбільше { $count } карти.
       *[many] Podkład — це щонайбільше { $count } карт.
    }
oszust-refused-keep-one = Podkład має лишити на руках хоча б одну карту.
