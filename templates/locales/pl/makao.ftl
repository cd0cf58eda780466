### Makao's rules in words: its name, house rules, events and refusals.

makao = Makao
makao-tagline = Do koloru lub wartości. Kto bez kart, ten wygrywa.
makao-summary =
    W swojej kolejce wyłóż kartę w kolorze lub o wartości wierzchniej karty albo pobierz jedną. Dwójki, trójki oraz króle kier i pik każą pobierać karty, czwórka każe czekać kolejkę, walet żąda wartości, a as koloru. Dama pasuje na wszystko, ale przed tymi kartami nie broni, a joker zastępuje dowolną kartę. Przy przedostatniej karcie powiedz „MAKAO”, bo jeśli ktoś cię złapie, pobierzesz pięć. Wygrywa ten, kto najszybciej pozbędzie się kart.
makao-tally =
    { $count ->
        [0] bez kart
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }

## House rules

makao-preset-popular = Popularne
makao-rule-jokers = Jokery
makao-rule-jokers-about = W każdej talii są dwa jokery, które zastępują dowolną kartę.
makao-rule-mix = Dwójki z trójkami
makao-rule-mix-about = Dwójka i trójka w tym samym kolorze odpowiadają na siebie, a kary się sumują.
makao-rule-fours_add = Czwórki się sumują
makao-rule-fours_add-about = Kto nie ma czym odpowiedzieć, czeka tyle kolejek, ile wyłożono czwórek.
makao-rule-several = Kilka naraz
makao-rule-several-about = Karty tej samej wartości można wyłożyć razem, jeśli pierwsza pasuje.
makao-rule-ace_until_met = As do skutku
makao-rule-ace_until_met-about = Żądanie asa trwa, dopóki ktoś nie wyłoży karty.
makao-rule-first_card_saves = Pierwsza ratuje
makao-rule-first_card_saves-about = Pierwszą kartę kary pobiera się osobno i można się nią obronić.
makao-rule-kings_cancel = Król blokuje
makao-rule-kings_cancel-about = Król karo lub trefl kasuje atak króla.
makao-rule-late_makao = Spóźnione MAKAO
makao-rule-late_makao-about = „MAKAO” liczy się także po wyłożeniu karty, byle przed złapaniem.
makao-rule-false_catch = Kara za pomyłkę
makao-rule-false_catch-about = Kto łapie niesłusznie, pobiera kartę.
makao-rule-auto_makao = Automatyczne MAKAO
makao-rule-auto_makao-about = „MAKAO” mówi się samo, więc nikogo nie da się złapać.
makao-rule-places = Gra o miejsca
makao-rule-places-about = Gra trwa, aż z kartami zostanie tylko jedna osoba.

## Events. None points out a missing call: noticing it is the game.

makao-event-laid =
    { $word ->
        [joker] { $name } wykłada jokera jako { $card2 }.
       *[cards] { $name } wykłada { $cards }.
    }
makao-event-raised-penalty = { $other } musi się obronić lub pobrać { $count }.
makao-event-raised-king = Król atakuje! { $other } musi się obronić lub pobrać { $count }.
makao-event-raised-lost-turns =
    { $other } musi się obronić lub czekać { $count ->
        [one] kolejkę.
        [few] { $count } kolejki.
       *[many] { $count } kolejek.
    }
makao-event-raised-rank =
    { $name } żąda { $word ->
        [5] piątek.
        [6] szóstek.
        [7] siódemek.
        [8] ósemek.
        [9] dziewiątek.
       *[T] dziesiątek.
    }
makao-event-raised-suit =
    { $name } żąda koloru { $word ->
        [c] trefl.
        [d] karo.
        [h] kier.
       *[s] pik.
    }
makao-event-countered = { $other } atakuje królem, ale { $name } kontruje!
makao-event-cancelled = { $other } atakuje królem, ale { $name } blokuje.
makao-event-drew =
    { $count ->
        [0] { $name } nie ma czego pobrać.
       *[other] { $name } pobiera kartę.
    }
makao-event-penalty =
    { $count ->
        [0] { $name } unika kary: brakuje kart.
        [one] { $name } pobiera kartę karną.
        [few] { $name } pobiera { $count } karty karne.
       *[many] { $name } pobiera { $count } kart karnych.
    }
makao-event-fined = { makao-event-penalty }
makao-event-passed = { $name } pasuje.
makao-event-lost-turns =
    { $count ->
        [one] { $name } czeka kolejkę.
        [few] { $name } czeka { $count } kolejki.
       *[many] { $name } czeka { $count } kolejek.
    }
makao-event-skipped =
    { $count ->
        [0] { $name } czeka tę kolejkę.
       *[other] { $name } czeka tę kolejkę i jeszcze { $count }.
    }
makao-event-called = { $name } mówi „MAKAO!”
makao-event-called-late = { $name } mówi „MAKAO!” w ostatniej chwili.
makao-event-caught = { $other } zapomina o „MAKAO”, a { $name } to wyłapuje!
makao-event-missed = { $name } próbuje łapać, ale { $other } nic nie pobiera.
makao-event-went-out = { $name } mówi „PO MAKALE STOP!”
makao-event-stalled = Przez całą kolejkę nikt nie wykłada ani nie dostaje karty, więc gra się kończy.

## Why a game ended

makao-event-won-going-out = { $name } pozbywa się kart przed innymi.
makao-event-ran-aground = Przez całą kolejkę nikt nie wykłada ani nie dostaje karty, więc wygrywa ten, kto ma ich najmniej.

## Highlights

makao-event-biggest-penalty = Największa kara: { $name }, { makao-tally }.
makao-event-most-catches =
    Najlepszy słuch: { $name }, { $count ->
        [one] { $count } wyłapany brak „MAKAO”.
        [few] { $count } wyłapane braki „MAKAO”.
       *[many] { $count } wyłapanych braków „MAKAO”.
    }
makao-event-most-attacks =
    Najostrzejsza gra: { $name }, { $count ->
        [one] { $count } atak
        [few] { $count } ataki
       *[many] { $count } ataków
    } dwójkami i trójkami.

## Refusals

makao-refused-no-match = Ta karta nie pasuje ani kolorem, ani wartością: na stosie leży { card-name }.
makao-refused-no-queen = Dama nie jest odpowiedzią na kartę funkcyjną.
makao-refused-answer-penalty =
    Odpowiedz { $rank ->
        [2] dwójką
       *[3] trójką
    } albo pobierz { $count }.
makao-refused-answer-mix =
    Odpowiedz dowolną { $rank ->
        [2] dwójką
       *[3] trójką
    } lub { $other ->
        [2] dwójką
       *[3] trójką
    } { suit-name } albo pobierz { $count }.
makao-refused-answer-four = Odpowiedz czwórką albo spasuj.
makao-refused-answer-king = Odpowiedz królem { suit-name } albo pobierz { $count }.
makao-refused-answer-any-king = Odpowiedz królem { suit-name }, karo lub trefl albo pobierz { $count }.
makao-refused-rank-asked =
    Walet żąda { $rank ->
        [5] piątek.
        [6] szóstek.
        [7] siódemek.
        [8] ósemek.
        [9] dziewiątek.
       *[T] dziesiątek.
    }
makao-refused-suit-asked = As żąda koloru { suit-name }.
makao-refused-one-card = Wykładaj po jednej karcie.
makao-refused-one-rank = Razem wykłada się tylko karty tej samej wartości.
makao-refused-goes-alone = Jokery oraz króle kier i pik wykłada się pojedynczo.
makao-refused-name-joker = Wskaż kartę, którą zastępuje joker.
makao-refused-ask-plain-rank = Walet żąda karty od 5 do 10 albo niczego.
makao-refused-ask-suit = As żąda koloru albo niczego.
makao-refused-cannot-ask = Żądać może tylko walet albo as.
makao-refused-draw-first = Zanim spasujesz, wyłóż albo pobierz kartę.
makao-refused-already-drew = Karta jest już pobrana.
makao-refused-only-drawn = Po pobraniu możesz tylko wyłożyć pobraną kartę albo spasować.
makao-refused-call-at-one = „MAKAO” mówi się przy ruchu, po którym zostaje jedna karta.
makao-refused-call-with-card = Przy tym stoliku „MAKAO” mówi się razem z kartą, a nie po niej.
makao-refused-no-call-due = Teraz nie musisz mówić „MAKAO”.
makao-refused-catch-self = Nie możesz złapać siebie.
makao-refused-catch-at-one = Złapać można tylko kogoś, kto ma jedną kartę.
makao-refused-already-tried = Tę próbę masz już za sobą.
makao-refused-finished = Nie masz już kart i nie grasz dalej.
