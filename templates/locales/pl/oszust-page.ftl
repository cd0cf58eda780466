### Oszust in the Mini App.

oszust-top = Odkryta
oszust-pile = Stos · { $count }
oszust-matches = pasuje
oszust-moves-left =
    { $count ->
        [one] Jeszcze { $count } ruch
        [few] Jeszcze { $count } ruchy
       *[many] Jeszcze { $count } ruchów
    }
oszust-last =
    { $crooked ->
        [yes] { $name } kładzie kartę krzywo
       *[no] Wierzchnią kartę kładzie { $name }
    }

oszust-check = Sprawdzam!
oszust-lay = Wyłóż
oszust-lay-podklad = Wyłóż podkład

oszust-prompt-lay = Twój ruch: wyłóż zakrytą kartę
oszust-prompt-check = { $name } kłamie? Sprawdź lub graj
oszust-prompt-honest = Twoja karta pasuje: to uczciwy ruch
oszust-prompt-cheat = Ta karta nie pasuje: to oszustwo
oszust-prompt-podklad = Podkład: inni zobaczą jedną kartę

oszust-shout-checked = Sprawdzam!
oszust-shout-honest = Uczciwie!
oszust-shout-cheated =
    { $word ->
        [podklad] Podkład!
       *[misfit] Oszustwo!
    }

## Hints

oszust-hint-lay = Karty z zielonym znakiem pasują do odkrytej. Każda inna to oszustwo, ale kto się dowie?
oszust-hint-check = Coś ci tu śmierdzi? Sprawdź ostatnią kartę. Kto nie ma racji, bierze cały stos.
oszust-hint-out-of-turn = Tu możesz sprawdzać także poza kolejką, dopóki nie padnie następna karta. Kto pierwszy!
oszust-hint-podklad = Unieś kilka kart, by wyłożyć je jako jedną: to podkład. Zawsze jest oszustwem.
oszust-hint-crooked = Krzywa karta to może przypadek, ale podkład częściej ląduje krzywo.
oszust-hint-last = Ostatnią kartę odkrywa się od razu. Wygrywa tylko wtedy, gdy pasuje.

## Help

oszust-help-play = Przebieg gry
oszust-help-play-goal = Pozbądź się kart przed innymi. Jedna karta leży odkryta, a resztę się rozdaje. Zaczyna najmłodsza osoba, a potem każdy po kolei wykłada zakrytą kartę.
oszust-help-play-honest = Uczciwa karta pasuje do pierwszej kolorem lub wartością.
oszust-help-cheat = Oszukiwanie i sprawdzanie
oszust-help-cheat-misfit = Możesz wyłożyć kartę, która nie pasuje.
oszust-help-cheat-podklad = Możesz też wyłożyć kilka kart jako jedną: to podkład.
oszust-help-cheat-check = Przed swoim ruchem możesz sprawdzić poprzednią osobę. Przyłapana na oszustwie bierze wszystkie zakryte karty. Jeśli gra uczciwie, bierzesz je ty.
oszust-ruling-decks = Gra od dwóch do ośmiu osób. Od siedmiu używa się dwóch talii, więc każda karta występuje dwa razy.
oszust-ruling-top = Karty dopasowuje się do odkrytej. Zostaje ona na stole, gdy ktoś bierze stos.
oszust-ruling-check =
    { $anybody_checks ->
        [on] Nie wolno pasować. Bez względu na to, kto sprawdza i z jakim wynikiem, kartę wykłada potem następna osoba. Spóźnione sprawdzenie nic nie kosztuje.
       *[off] Nie wolno pasować. Sprawdza tylko następna osoba i bez względu na wynik wykłada potem kartę.
    }
oszust-ruling-podklad =
    { $podklad ->
        [1] Przy tym stoliku nie ma podkładu.
       *[other] Podkład jest oszustwem, nawet gdy wszystkie jego karty pasują. Ma najwyżej { $podklad } karty, a jedna musi zostać w ręce.
    }
oszust-ruling-counts = Dla pozostałych podkład liczy się jako jedna karta, dopóki sprawdzenie nie ujawni prawdziwych liczb.
oszust-ruling-last = Ostatnią kartę sprawdza się od razu. Wygrywa tylko uczciwa.
oszust-ruling-limit = Po { $moves } ruchach gra się kończy i wygrywa ten, kto ma najmniej kart.
