### What Oszust’s coach says.

## The move

oszust-event-do-check = Праверце.
oszust-event-do-lay = Пакладзіце сумленна { $cards }.
oszust-event-do-bluff = Блефуйце картай { $cards }.
oszust-event-do-podklad = Пакладзіце podkład: { $cards }.

## Why. Each is said only where it is what counted most.

oszust-event-why-wins = Апошняя карта падыходзіць, і гэта перамога.
oszust-event-why-wins-in-turn = Ваша апошняя карта падыходзіць, а праверка можа ўсё сапсаваць.
oszust-event-why-nothing-to-lose = Апошняя карта не падыходзіць, таму адбой і так дастанецца вам.
oszust-event-why-check-sure = Мяркуючы па бачаных картах, { $other } не можа згуляць сумленна.
oszust-event-why-check-odds = Шанц, што { $other } хлусіць, — каля { $count }%, а махляр забірае адбой.
oszust-event-why-check-short-hand = { $other } можа хутка выйсці.
oszust-event-why-check-for-match = Нават калі памыліцеся, атрымаеце карту, якая падыходзіць.
oszust-event-why-check-new-top = Нават калі гэта карта сумленная, браць яе не давядзецца.
oszust-event-why-check-clears = Адбой апусцее, а так вам хадзіць выгадней.
oszust-event-why-check-small-pile = Пры такім адбоі рызыка апраўданая.
oszust-event-why-not-check-risky = Не правярайце: рызыка забраць адбой — каля { $count }%.
oszust-event-why-not-check-own-lay = Не правярайце: на гэты адбой вам хадзіць выгадней.
oszust-event-why-not-check-shared = Не правярайце: адбой завялікі.
oszust-event-why-not-check-little = Не правярайце: цяпер гэта дасць няшмат.
oszust-event-why-not-check-early = Пакіньце рызыку праверкі іншым.
oszust-event-why-last-move = Апошні ход у гульні заўсёды адкрываюць.
oszust-event-why-no-match = Ніводная ваша карта не падыходзіць.
oszust-event-why-all-match = Усе вашы карты падыходзяць.
oszust-event-why-sheds-more = Сыдзе больш карт, а рызыка папасціся — каля { $count }%.
oszust-event-why-keeps-match = Сумленная карта застанецца на канец.
oszust-event-why-bluff-risky = Рызыка папасціся на блефе — каля { $count }%.
oszust-event-why-sets-trap = З імавернасцю каля { $count }% вас правераць сабе на шкоду.
oszust-event-why-nearer-out = Так вы без рызыкі набліжаецеся да перамогі.

## Mistakes

oszust-event-mistake-risked-win = Ваша апошняя карта адразу перамагае.
oszust-event-mistake-last-move = Такі падман абавязкова выкрыюць.
