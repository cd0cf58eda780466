### Makao's rules in words: its name, house rules, events and refusals.

makao = Макаа
makao-tagline = У масць або па вартасці. Скіньце ўсё раней за ўсіх.
makao-summary = У свой ход пакладзіце карту той жа масці ці той жа вартасці, што і верхняя, або вазьміце адну. Двойкі, тройкі, чырвовы і віновы каралі змушаюць браць карты, чацвёрка — прапусціць ход, валет замаўляе вартасць, а туз — масць. Дама ідзе на любую карту, але ад гэтых не ратуе, а джокер замяняе любую. З перадапошняй картай скажыце «MAKAO»: калі вас зловяць без гэтага, возьмеце пяць. Перамагае той, хто раней за ўсіх застанецца без карт.
makao-tally =
    { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }

## House rules

makao-preset-popular = Папулярныя
makao-rule-jokers = Джокеры
makao-rule-jokers-about = У кожнай калодзе два джокеры, якія замяняюць любую карту.
makao-rule-mix = Двойкі з тройкамі
makao-rule-mix-about = Двойка і тройка адной масці пераводзяць адна адну, а штрафы складаюцца.
makao-rule-fours_add = Чацвёркі складаюцца
makao-rule-fours_add-about = Хто не можа перавесці, прапускае столькі хадоў, колькі пакладзена чацвёрак.
makao-rule-several = Некалькі за раз
makao-rule-several-about = Карты адной вартасці можна пакласці разам, калі першая падыходзіць.
makao-rule-ace_until_met = Туз настойвае
makao-rule-ace_until_met-about = Замова туза дзейнічае, пакуль хто-небудзь не пакладзе карту.
makao-rule-first_card_saves = Першая ратуе
makao-rule-first_card_saves-about = Першую карту штрафу бяруць асобна, і ёю можна адбіцца.
makao-rule-kings_cancel = Кароль касуе
makao-rule-kings_cancel-about = Званковы або крыжовы кароль касуе атаку караля.
makao-rule-late_makao = Позняе MAKAO
makao-rule-late_makao-about = «MAKAO» лічыцца і пасля карты, калі вас яшчэ не злавілі.
makao-rule-false_catch = Штраф за памылку
makao-rule-false_catch-about = Хто ловіць дарма, бярэ карту.
makao-rule-auto_makao = Аўтаматычнае MAKAO
makao-rule-auto_makao-about = «MAKAO» гучыць само, таму злавіць нікога нельга.
makao-rule-places = Гульня на месцы
makao-rule-places-about = Гульня ідзе, пакуль з картамі не застанецца адзін гулец.

## Events. None points out a missing call: noticing it is the game.

makao-event-laid =
    { $word ->
        [joker] { $name } кладзе джокера як { $card2 }.
       *[cards] { $name } кладзе { $cards }.
    }
makao-event-raised-penalty = { $other } адбіваецца або бярэ { $count }.
makao-event-raised-king = Кароль атакуе! { $other } адбіваецца або бярэ { $count }.
makao-event-raised-lost-turns =
    { $other } адбіваецца або прапускае { $count ->
        [1] ход.
        [one] { $count } ход.
        [few] { $count } хады.
       *[many] { $count } хадоў.
    }
makao-event-raised-rank =
    { $name } замаўляе { $word ->
        [5] пяцёркі.
        [6] шасцёркі.
        [7] сямёркі.
        [8] васьмёркі.
        [9] дзявяткі.
       *[T] дзясяткі.
    }
makao-event-raised-suit =
    { $name } замаўляе { $word ->
        [c] крыжы.
        [d] звонкі.
        [h] чырвы.
       *[s] віны.
    }
makao-event-countered = { $other } атакуе каралём, але { $name } б’е ў адказ!
makao-event-cancelled = { $other } атакуе каралём, але { $name } касуе атаку.
makao-event-drew =
    { $count ->
        [0] { $name } нічога не бярэ: карт больш няма.
       *[other] { $name } бярэ карту.
    }
makao-event-penalty =
    { $count ->
        [0] { $name } пазбягае штрафу: карт больш няма.
        [1] { $name } бярэ штрафную карту.
        [one] { $name } бярэ { $count } штрафную карту.
        [few] { $name } бярэ { $count } штрафныя карты.
       *[many] { $name } бярэ { $count } штрафных карт.
    }
makao-event-fined = { makao-event-penalty }
makao-event-passed = { $name } пасуе.
makao-event-lost-turns =
    { $name } прапускае { $count ->
        [1] ход.
        [one] { $count } ход.
        [few] { $count } хады.
       *[many] { $count } хадоў.
    }
makao-event-skipped =
    { $count ->
        [0] { $name } прапускае гэты ход.
       *[other] { $name } прапускае гэты ход і яшчэ { $count }.
    }
makao-event-called = { $name } кажа: «MAKAO!»
makao-event-called-late = { $name } паспявае сказаць: «MAKAO!»
makao-event-caught = { $other } забывае пра «MAKAO», і { $name } гэта заўважае!
makao-event-missed = { $name } спрабуе злавіць, але { $other } у бяспецы.
makao-event-went-out = { $name } кажа: «PO MAKALE STOP!»
makao-event-stalled = Цэлы круг ніхто не кладзе і не бярэ карт, таму гульня заканчваецца.

## Why a game ended

makao-event-won-going-out = { $name } пазбываецца карт раней за ўсіх.
makao-event-ran-aground = Цэлы круг ніхто не кладзе і не бярэ карт, таму перамагае той, у каго іх найменш.

## Highlights

makao-event-biggest-penalty = Найбольшы штраф: { $name }, { makao-tally }.
makao-event-most-catches =
    Найвастрэйшы слых: { $name } ловіць без «MAKAO» { $count ->
        [one] { $count } раз.
        [few] { $count } разы.
       *[many] { $count } разоў.
    }
makao-event-most-attacks =
    Пострах стала: { $name }, { $count ->
        [one] { $count } атака
        [few] { $count } атакі
       *[many] { $count } атак
    } двойкамі і тройкамі.

## Refusals

makao-refused-no-match = Карта не падыходзіць ні масцю, ні вартасцю: зверху ляжыць { card-name }.
makao-refused-no-queen = На асаблівую карту дамай не адказваюць.
makao-refused-answer-penalty =
    Адкажыце { $rank ->
        [2] двойкай
       *[3] тройкай
    } або вазьміце { $count }.
makao-refused-answer-mix =
    Адкажыце любой { $rank ->
        [2] двойкай
       *[3] тройкай
    } ці { $suit ->
        [c] крыжовай
        [d] званковай
        [h] чырвовай
       *[s] віновай
    } { $other ->
        [2] двойкай
       *[3] тройкай
    } або вазьміце { $count }.
makao-refused-answer-four = Адкажыце чацвёркай або пасуйце.
makao-refused-answer-king =
    Адкажыце { $suit ->
        [h] чырвовым
       *[s] віновым
    } каралём або вазьміце { $count }.
makao-refused-answer-any-king =
    Адкажыце { $suit ->
        [h] чырвовым
       *[s] віновым
    }, званковым ці крыжовым каралём або вазьміце { $count }.
makao-refused-rank-asked =
    Валет замаўляе { $rank ->
        [5] пяцёркі.
        [6] шасцёркі.
        [7] сямёркі.
        [8] васьмёркі.
        [9] дзявяткі.
       *[T] дзясяткі.
    }
makao-refused-suit-asked = Туз замаўляе { suit-name }.
makao-refused-one-card = Кладзіце па адной карце.
makao-refused-one-rank = Разам можна пакласці толькі карты адной вартасці.
makao-refused-goes-alone = Джокера, чырвовага і віновага каралёў кладуць паасобку.
makao-refused-name-joker = Назавіце карту, якую замяняе джокер.
makao-refused-ask-plain-rank = Валет замаўляе карту ад 5 да 10 або нічога.
makao-refused-ask-suit = Туз замаўляе масць або нічога.
makao-refused-cannot-ask = Замаўляць могуць толькі валет і туз.
makao-refused-draw-first = Перш чым пасаваць, пакладзіце або вазьміце карту.
makao-refused-already-drew = Вы ўжо ўзялі карту.
makao-refused-only-drawn = Цяпер можна толькі пакласці ўзятую карту або спасаваць.
makao-refused-call-at-one = «MAKAO» кажуць на тым ходзе, пасля якога застаецца адна карта.
makao-refused-call-with-card = За гэтым сталом «MAKAO» кажуць разам з картай, а не пасля яе.
makao-refused-no-call-due = Зараз казаць «MAKAO» не трэба.
makao-refused-catch-self = Сябе злавіць нельга.
makao-refused-catch-at-one = Злавіць можна толькі гульца з адной картай.
makao-refused-already-tried = Гэту спробу вы ўжо скарысталі.
makao-refused-finished = Вы ўжо выйшлі з гульні.
