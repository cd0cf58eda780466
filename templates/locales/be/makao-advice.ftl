### What Makao’s coach says.

## The move

makao-event-do-lay = Пакладзіце { $cards }.
makao-event-do-lay-joker = Пакладзіце джокера як { $card1 }.
makao-event-do-ask-rank =
    Замоўце { $word ->
        [5] пяцёркі.
        [6] шасцёркі.
        [7] сямёркі.
        [8] васьмёркі.
        [9] дзявяткі.
       *[T] дзясяткі.
    }
makao-event-do-ask-suit =
    Замоўце { $word ->
        [c] крыжы.
        [d] звонкі.
        [h] чырвы.
       *[s] віны.
    }
makao-event-do-call = Скажыце «MAKAO».
makao-event-do-draw = Вазьміце карту.
makao-event-do-take-penalty = Вазьміце штраф.
makao-event-do-pass = Пасуйце.
makao-event-do-catch = Лавіце: { $other }.

## Why. Each is said only where it is what counted most.

makao-event-why-goes-out = Так у вас не застанецца карт.
makao-event-why-nothing-fits = Зараз вам няма чаго пакласці.
makao-event-why-drawn-misfit = Узятая карта не падыходзіць.
makao-event-why-drawn-fits = Узятая карта падыходзіць, і берагчы яе не варта.
makao-event-why-only-fit = Ніводная іншая ваша карта зараз не падыходзіць.
makao-event-why-nobody-to-catch = Зараз няма каго лавіць.
makao-event-why-can-be-caught = Пакуль вы маўчыце, вас могуць злавіць.
makao-event-why-silent = { $other } сядзіць з адной картай без «MAKAO».
makao-event-why-even = Іншы ход нічым не горшы.
makao-event-why-on-balance = Увогуле так выходзіць лепш, без адной галоўнай прычыны.
makao-event-why-going-round = Гульня ідзе па крузе, і любая карта можа яго разарваць.
makao-event-why-sheds = Пазбыцца карты выгадней, чым берагчы яе.
makao-event-why-sheds-more = Так сыходзіць больш карт за раз.
makao-event-why-answers =
    { $word ->
        [turn] Так вы не прапусціце ходу.
       *[cards] Так вы пазбегнеце штрафу.
    }
makao-event-why-holds-back = { $other } хутка выйдзе ({ makao-tally }), таму прытрымайце свае карты.
makao-event-why-keeps-joker = Так вы зберажаце джокера: ён падыходзіць да ўсяго.
makao-event-why-keeps-queen = У вас застанецца { $card1 }: яе лёгка пакласці потым.
makao-event-why-keeps-attack = У вас застанецца { $card1 } для атакі ці абароны.
makao-event-why-keeps-demand = У вас застанецца { $card1 } для замовы.
makao-event-why-more-suits = У вас застанецца больш масцей на выбар.
makao-event-why-fewer-suits = У вас застанецца менш розных масцей.
makao-event-why-keeps-pair = Карты адной вартасці застануцца разам.
makao-event-why-more-ranks = У вас застанецца менш карт адной вартасці.
makao-event-why-no-backfire = Так меншая рызыка, што атака вернецца да вас.
makao-event-why-answer-ready = Калі атака вернецца, вам будзе чым адбіцца.
makao-event-why-binds-all = Замова можа затрымаць і наступных гульцоў.
makao-event-why-counters = Пасля такога адказу { $other } бярэ дзесяць карт.
makao-event-why-hits-short-hand = Гэта атака, а { $other } хутка выйдзе ({ makao-tally }).
makao-event-why-hits = Шанц, што { $other } не адаб’ецца, — каля { $count }%.
makao-event-why-blocks = Шанц, што { $other } не знойдзе чым хадзіць, — каля { $count }%.
makao-event-why-leaves-top = Верхняя карта застанецца. Шанц, што { $other } не знойдзе чым хадзіць, — каля { $count }%.
makao-event-why-own-suit = Вы маеце гэту масць і на наступны ход.
makao-event-why-own-rank = Вы маеце такую карту, таму сваю замову выканаеце.
makao-event-why-no-empty-demand = Так вы не замаўляеце таго, чаго не маеце.
makao-event-why-follows = Калі яе не накрыюць, вам будзе чым працягнуць.
makao-event-why-runs-out = Шанц выйсці, перш чым { $other } вам перашкодзіць, — каля { $count }%.

## Mistakes

makao-event-mistake-stayed-in = Можна было пакласці ўсе карты і выйсці.
makao-event-mistake-no-call = Без «MAKAO» вас могуць злавіць.
makao-event-mistake-false-catch = { $other } ужо ў бяспецы, а марная спроба каштуе карты.
