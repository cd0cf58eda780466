### Oszust's rules in words: its name, house rules, events and refusals.

oszust = Ашуст
oszust-tagline = «Махляр»: блефуйце і лавіце іншых на падмане.
oszust-summary = У свой ход пакладзіце закрытую карту. Яна мусіць супадаць з адкрытай па масці ці вартасці, але можна падманваць: пакласці іншую або выдаць некалькі за адну — гэта podkład. Перад сваім ходам можна праверыць папярэдняга гульца. Увесь адбой забірае той, хто пападзецца на падмане або праверыць дарма. Апошнюю карту правяраюць заўсёды. Перамагае той, хто раней за ўсіх застанецца без карт.
oszust-tally =
    { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
oszust-claim-youngest = Мне найменш гадоў

## House rules

oszust-preset-lively = Жвавей
oszust-rule-moving_target = Рухомая цэль
oszust-rule-moving_target-about = Карта, якая пасля праверкі аказваецца сумленнай, становіцца новай адкрытай.
oszust-rule-podklad = Найбольшы podkład
oszust-rule-podklad-about = Колькі карт можна выдаць за адну. Калі 1, podkład забаронены.
oszust-rule-sloppy = Дрыготкія рукі
oszust-rule-sloppy-about = Карта часам кладзецца крыва ва ўсіх на вачах, а podkład — часцей.
oszust-rule-moves = Ліміт хадоў
oszust-rule-moves-about = Пасля столькіх хадоў гульня заканчваецца, і перамагае той, у каго найменш карт.
oszust-rule-anybody_checks = Правярае кожны
oszust-rule-anybody_checks-about = Апошнюю карту можа праверыць любы іншы гулец, пакуль не пакладзена наступная. Правярае найхутчэйшы, а чарга ходу не мяняецца.

## Events. A podkład reads exactly like one card until it is checked.

oszust-event-laid =
    { $word ->
        [crooked] { $name } кладзе карту, але неяк крыва.
       *[straight] { $name } кладзе карту.
    }
oszust-event-checked = { $name } правярае, і { $other } адкрывае: { $cards }.
oszust-event-shown =
    { $word ->
        [last-card] { $name } адкрывае сваю апошнюю карту: { $cards }.
       *[last-move] Гэта апошні ход у гульні, таму адкрываем: { $cards }.
    }
oszust-event-honest = { $name } гуляе сумленна.
oszust-event-cheated =
    { $word ->
        [podklad] { $name } пападаецца: гэта podkład, { oszust-tally }!
       *[misfit] { $name } пападаецца на падмане!
    }
oszust-event-new-top = Адкрытая карта цяпер { $card1 }, а { $card2 } выходзіць з гульні.
oszust-event-took = { $name } забірае адбой: { oszust-tally }.
oszust-event-went-out = { $name } застаецца без карт.
oszust-event-out-of-moves = Ліміт хадоў ({ $count }) вычарпаны: перамагае той, у каго найменш карт.

## Why a game ended

oszust-event-won-going-out = { $name } пазбываецца карт раней за ўсіх.

## Highlights

oszust-event-most-podklads =
    Спрыт рук: { $name }, podkład не заўважаны { $count ->
        [one] { $count } раз.
        [few] { $count } разы.
       *[many] { $count } разоў.
    }
oszust-event-most-catches =
    Найпільнейшае вока: { $name }, { $count ->
        [one] { $count } выкрыты падман.
        [few] { $count } выкрытыя падманы.
       *[many] { $count } выкрытых падманаў.
    }
oszust-event-biggest-pile = Найбольшы адбой: { $name }, { oszust-tally }.

## Refusals

oszust-refused-nothing-to-check = Правяраць няма чаго.
oszust-refused-own-lay = Сваю карту праверыць нельга.
oszust-refused-too-many =
    { $count ->
        [1] За гэтым сталом podkład забаронены: пакладзіце адну карту.
        [one] Podkład — гэта найбольш { $count } карта.
        [few] Podkład — гэта найбольш { $count } карты.
       *[many] Podkład — гэта найбольш { $count } карт.
    }
oszust-refused-keep-one = Podkład мусіць пакінуць на руках хаця б адну карту.
