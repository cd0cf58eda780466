### What Makao’s coach says.

## The move

makao-event-do-lay = Wyłóż { $cards }.
makao-event-do-lay-joker = Wyłóż jokera jako { $card1 }.
makao-event-do-ask-rank =
    { $word ->
        [5] Zażądaj piątek.
        [6] Zażądaj szóstek.
        [7] Zażądaj siódemek.
        [8] Zażądaj ósemek.
        [9] Zażądaj dziewiątek.
       *[T] Zażądaj dziesiątek.
    }
makao-event-do-ask-suit =
    { $word ->
        [c] Zażądaj koloru trefl.
        [d] Zażądaj koloru karo.
        [h] Zażądaj koloru kier.
       *[s] Zażądaj koloru pik.
    }
makao-event-do-call = Powiedz „MAKAO”.
makao-event-do-draw = Pobierz kartę.
makao-event-do-take-penalty = Przyjmij karę.
makao-event-do-pass = Spasuj.
makao-event-do-catch = Złap: { $other }.

## Why. Each is said only where it is what counted most.

makao-event-why-goes-out = Tak pozbywasz się wszystkich kart.
makao-event-why-nothing-fits = Nie masz karty, którą można teraz wyłożyć.
makao-event-why-drawn-misfit = Pobranej karty nie można wyłożyć.
makao-event-why-drawn-fits = Pobrana karta pasuje i nie warto jej trzymać.
makao-event-why-only-fit = Żadnej innej karty nie możesz teraz wyłożyć.
makao-event-why-nobody-to-catch = Nikogo nie da się teraz złapać.
makao-event-why-can-be-caught = Do tego czasu można cię złapać.
makao-event-why-silent = { $other } ma jedną kartę i nie mówi „MAKAO”.
makao-event-why-even = Inny ruch jest równie dobry.
makao-event-why-on-balance = W sumie wypada lepiej, choć bez jednego powodu.
makao-event-why-going-round = Gra kręci się w kółko, a każda karta może to przerwać.
makao-event-why-sheds = Lepiej pozbyć się karty, niż ją trzymać.
makao-event-why-sheds-more = Tak pozbywasz się więcej kart naraz.
makao-event-why-answers =
    { $word ->
        [turn] Dzięki temu nie tracisz kolejki.
       *[cards] Dzięki temu unikasz kary.
    }
makao-event-why-holds-back = { $other } kończy ({ makao-tally }), więc oszczędzaj swoje karty.
makao-event-why-keeps-joker = Tak zachowujesz jokera, który pasuje do wszystkiego.
makao-event-why-keeps-queen = Zostaje ci { $card1 }, którą łatwo wyłożyć później.
makao-event-why-keeps-attack = Zostaje ci { $card1 } do ataku lub obrony.
makao-event-why-keeps-demand = Zostaje ci { $card1 } na późniejsze żądanie.
makao-event-why-more-suits = Zostaje ci więcej kolorów do wyboru.
makao-event-why-fewer-suits = Zostaje ci mniej kolorów do pozbycia się.
makao-event-why-keeps-pair = Karty tej samej wartości zostają razem.
makao-event-why-more-ranks = Zostaje ci mniej kart tej samej wartości.
makao-event-why-no-backfire = Mniej ryzykujesz, że atak wróci do ciebie.
makao-event-why-answer-ready = Jeśli atak wróci, masz czym odpowiedzieć.
makao-event-why-binds-all = Żądanie może zatrzymać też dalszych graczy.
makao-event-why-counters = Po tej kontrze { $other } pobiera dziesięć kart.
makao-event-why-hits-short-hand = To atak, a { $other } już kończy ({ makao-tally }).
makao-event-why-hits = Szansa, że { $other } nie ma odpowiedzi, to około { $count }%.
makao-event-why-blocks = Szansa, że { $other } nie ma czego dołożyć, to około { $count }%.
makao-event-why-leaves-top = Wierzchnia karta zostaje. Szansa, że { $other } nie ma czego dołożyć, to około { $count }%.
makao-event-why-own-suit = Masz jeszcze ten kolor na następny ruch.
makao-event-why-own-rank = Masz tę wartość, więc spełnisz własne żądanie.
makao-event-why-no-empty-demand = Tak nie żądasz wartości, której nie masz.
makao-event-why-follows = Jeśli nikt jej nie przykryje, masz co dołożyć.
makao-event-why-runs-out = Szansa, że skończysz, zanim { $other } ci przeszkodzi, to około { $count }%.

## Mistakes

makao-event-mistake-stayed-in = Można było pozbyć się wszystkich kart.
makao-event-mistake-no-call = Bez „MAKAO” można cię złapać.
makao-event-mistake-false-catch = { $other } nie daje się już złapać, a pomyłka kosztuje kartę.
