### Makao in the Mini App.

makao-pile = Stos
makao-joker-as = Joker
makao-place = { $place }. miejsce
makao-sitting-out = czeka ×{ $count }

## What is live

makao-live-draw = Pobierz { $count }
makao-live-or-lay = lub wyłóż { $cards }
makao-live-or-lay-any =
    { $rank ->
        [2] lub wyłóż dwójkę
        [3] lub wyłóż trójkę
       *[4] lub wyłóż czwórkę
    }
makao-live-or-lay-either =
    { $rank ->
        [2] lub wyłóż dwójkę albo { $cards }
       *[3] lub wyłóż trójkę albo { $cards }
    }
makao-live-lose =
    { $count ->
        [one] Czekaj kolejkę
        [few] Czekaj { $count } kolejki
       *[many] Czekaj { $count } kolejek
    }
makao-live-rank =
    { $rank ->
        [5] Piątki
        [6] Szóstki
        [7] Siódemki
        [8] Ósemki
        [9] Dziewiątki
       *[T] Dziesiątki
    }
makao-live-players =
    { $count ->
        [one] jeszcze { $count } osoba
        [few] jeszcze { $count } osoby
       *[many] jeszcze { $count } osób
    }
makao-live-suit =
    { $suit ->
        [c] Trefl
        [d] Karo
        [h] Kier
       *[s] Pik
    }
makao-live-ace = żądanie asa

## Buttons

makao-lay = Wyłóż
makao-draw =
    { $count ->
        [1] Pobierz
       *[other] Pobierz { $count }
    }
makao-pass =
    { $count ->
        [0] Pas
       *[other] Jeszcze { $count }
    }
makao-catch = Złap
makao-catch-whom = Złap: { $name }
makao-pick-joker = Joker zastępuje…
makao-pick-demand = Czego żądasz?
makao-ask-nothing = Bez żądania

## Prompts

makao-prompt-turn =
    { $can ->
        [yes] Twój ruch: wyłóż lub pobierz kartę
       *[no] Twój ruch: nic nie pasuje, pobierz
    }
makao-prompt-drawn =
    { $can ->
        [yes] Wyłóż pobraną kartę lub spasuj
       *[no] Pech: ta karta nie pasuje
    }
makao-prompt-penalty =
    { $can ->
        [yes] Odeprzyj atak lub pobierz { $count }
       *[no] Nie masz obrony: pobierz { $count }
    }
makao-prompt-first-card =
    { $can ->
        [yes] Broń się lub pobierz pierwszą z { $count }
       *[no] Nie masz obrony: pobierz pierwszą z { $count }
    }
makao-prompt-rest =
    { $can ->
        [yes] Wyłóż tę kartę lub pobierz jeszcze { $count }
       *[no] Pech: pobierz jeszcze { $count }
    }
makao-prompt-demand =
    { $can ->
        [yes] Odpowiedz na żądanie lub pobierz
       *[no] Nie spełnisz żądania: pobierz kartę
    }
makao-prompt-four =
    { $can ->
        [yes] Odpowiedz czwórką lub spasuj
       *[no] Nie masz czwórki, więc pasujesz
    }
makao-prompt-sitting-out =
    { $count ->
        [one] Czekasz jeszcze kolejkę
        [few] Czekasz jeszcze { $count } kolejki
       *[many] Czekasz jeszcze { $count } kolejek
    }

makao-shout-called = MAKAO!
makao-shout-called-late = MAKAO!
makao-shout-went-out = PO MAKALE STOP!
makao-shout-caught = Mam cię!
makao-shout-countered = Kontra!
makao-trace-called = MAKAO
makao-trace-called-late = MAKAO

## Hints

makao-hint-lay = Dopasuj kolor lub wartość do karty na stosie. Dotknij karty, by ją unieść, i jeszcze raz, by wyłożyć.
makao-hint-call = Naciśnij MAKAO przed wyłożeniem przedostatniej karty. Inaczej ktoś cię złapie i pobierzesz 5.
makao-hint-catch = Komuś została jedna karta. Padło „MAKAO”? Jeśli nie, łap: kara to 5 kart.
makao-hint-penalty = Po dwójce lub trójce następna osoba pobiera tyle kart, chyba że odpowie taką samą.
makao-hint-lost-turns = Po czwórce następna osoba czeka kolejkę, chyba że odpowie czwórką.
makao-hint-rank = Walet może żądać wartości od 5 do 10. Każdy po kolei wykłada ją albo pobiera kartę.
makao-hint-suit = As może żądać koloru. Następna osoba wykłada ten kolor lub asa albo pobiera kartę.
makao-hint-king = Po królu kier 5 kart pobiera następna osoba, a po królu pik poprzednia.
makao-hint-queen = Dama na wszystko, wszystko na damę. Nie broni jednak przed kartą funkcyjną.
makao-hint-joker = Joker zastępuje dowolną wskazaną kartę, także funkcyjną.

## Help

makao-help-play = Przebieg gry
makao-help-play-goal = Pozbądź się kart przed innymi.
makao-help-play-turn = W swojej kolejce wyłóż kartę w kolorze lub o wartości wierzchniej karty albo pobierz jedną.
makao-help-play-call = Przed wyłożeniem przedostatniej karty powiedz „MAKAO”. Jeśli zapomnisz i ktoś cię złapie, pobierasz 5 kart. Ostatnią kartę wykłada się ze słowami „PO MAKALE STOP”.
makao-help-special = Karty funkcyjne
makao-help-special-penalty = Następna osoba pobiera 2 lub 3 karty. Kolejna karta tej samej wartości przekazuje karę dalej, a kary się sumują.
makao-help-special-four = Następna osoba czeka kolejkę albo przekazuje to dalej własną czwórką.
makao-help-special-jack = Może żądać karty niefunkcyjnej. Każdy po kolei, ty na końcu, wykłada ją albo pobiera kartę. Walet na walecie zmienia żądanie.
makao-help-special-queen = Dama na wszystko, wszystko na damę. Nigdy nie jest odpowiedzią na kartę funkcyjną.
makao-help-special-kings = Po królu kier 5 kart pobiera następna osoba, a po królu pik poprzednia. Jeden kontruje drugiego: wtedy 10 kart pobiera strona atakująca.
makao-help-special-ace = Może żądać koloru od następnej osoby. Ta wykłada ten kolor, zmienia żądanie własnym asem albo pobiera kartę.
makao-help-special-joker = Zastępuje dowolną wskazaną kartę.
makao-ruling-deal =
    { $jokers ->
        [off] Każdy dostaje pięć kart. Od pięciu osób gra się dwiema taliami.
       *[on] Każdy dostaje pięć kart. W talii są dwa jokery, a od pięciu osób gra się dwiema taliami.
    }
makao-ruling-draw = Wolno pobrać kartę, nawet mając pasującą. Jeśli pobrana karta pasuje, można ją od razu wyłożyć.
makao-ruling-served = Karta funkcyjna, która już zadziałała, staje się zwykłą kartą.
makao-ruling-queen = Damy nie można wyłożyć, dopóki trwa kara, czekanie albo żądanie.
makao-ruling-jack = Walet żąda karty od 5 do 10 albo niczego.
makao-ruling-counter = Kontry królem nie można skontrować. Po królu pik gra toczy się dalej do przodu, od osoby, która go wykłada.
makao-ruling-catch = Przycisk „Złap” widać przy każdym, kto ma jedną kartę, czy „MAKAO” padło, czy nie. Działa do następnego ruchu tej osoby.
makao-ruling-last = Skończyć można każdą kartą. Jeśli przez całą kolejkę nikt nie wyłoży ani nie dostanie karty, wygrywa ten, kto ma ich najmniej.
