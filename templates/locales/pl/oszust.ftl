### Oszust's rules in words: its name, house rules, events and refusals.

oszust = Oszust
oszust-tagline = Blefuj, pozbywaj się kart i łap oszustów.
oszust-summary =
    W swojej kolejce wyłóż zakrytą kartę. Powinna pasować do odkrytej kolorem lub wartością, ale wolno oszukiwać: wyłożyć niepasującą albo kilka jako jedną, czyli podkład. Przed swoim ruchem możesz sprawdzić poprzednią osobę. Cały stos bierze ten, kto wpadnie na oszustwie albo sprawdzi niesłusznie. Ostatnią kartę sprawdza się zawsze. Wygrywa ten, kto najszybciej pozbędzie się kart.
oszust-tally =
    { $count ->
        [0] bez kart
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }
oszust-claim-youngest = Mam najmniej lat

## House rules

oszust-preset-lively = Żwawe
oszust-rule-moving_target = Ruchomy cel
oszust-rule-moving_target-about = Karta, która po sprawdzeniu okaże się uczciwa, staje się nową odkrytą kartą.
oszust-rule-podklad = Największy podkład
oszust-rule-podklad-about = Ile najwięcej kart można wyłożyć jako jedną. Przy 1 nie ma podkładu.
oszust-rule-sloppy = Drżące ręce
oszust-rule-sloppy-about = Karta czasem ląduje krzywo i wszyscy to widzą, a podkładowi zdarza się to częściej.
oszust-rule-moves = Limit ruchów
oszust-rule-moves-about = Po tylu ruchach gra się kończy i wygrywa ten, kto ma najmniej kart.
oszust-rule-anybody_checks = Sprawdza każdy
oszust-rule-anybody_checks-about = Ostatnią kartę może sprawdzić każda z pozostałych osób, dopóki nie padnie następna. Sprawdza najszybsza, a kolejka się nie zmienia.

## Events. A podkład reads exactly like one card until it is checked.

oszust-event-laid =
    { $word ->
        [crooked] { $name } wykłada kartę, ale jakoś krzywo.
       *[straight] { $name } wykłada kartę.
    }
oszust-event-checked = { $name } sprawdza, a { $other } odkrywa: { $cards }.
oszust-event-shown =
    { $word ->
        [last-card] { $name } odkrywa swoją ostatnią kartę: { $cards }.
       *[last-move] To ostatni ruch w grze, więc odkrywamy: { $cards }.
    }
oszust-event-honest = { $name } gra uczciwie.
oszust-event-cheated =
    { $word ->
        [podklad] { $name } wpada na podkładzie: { oszust-tally }!
       *[misfit] { $name } wpada na oszustwie!
    }
oszust-event-new-top = Odkrytą kartą jest teraz { $card1 }, a { $card2 } wypada z gry.
oszust-event-took = { $name } bierze stos: { oszust-tally }.
oszust-event-went-out = { $name } nie ma już kart.
oszust-event-out-of-moves = Limit ruchów ({ $count }) wyczerpany: wygrywa ten, kto ma najmniej kart.

## Why a game ended

oszust-event-won-going-out = { $name } pozbywa się kart przed innymi.

## Highlights

oszust-event-most-podklads =
    Najzręczniejsze palce: { $name }, { $count ->
        [one] { $count } przemycony podkład.
        [few] { $count } przemycone podkłady.
       *[many] { $count } przemyconych podkładów.
    }
oszust-event-most-catches =
    Najbystrzejsze oko: { $name }, { $count ->
        [one] { $count } wykryte oszustwo.
        [few] { $count } wykryte oszustwa.
       *[many] { $count } wykrytych oszustw.
    }
oszust-event-biggest-pile = Największy stos: { $name }, { oszust-tally }.

## Refusals

oszust-refused-nothing-to-check = Nie ma czego sprawdzać.
oszust-refused-own-lay = Własnej karty nie można sprawdzić.
oszust-refused-too-many =
    { $count ->
        [one] Przy tym stoliku gra się bez podkładu: wyłóż jedną kartę.
        [few] Podkład ma najwyżej { $count } karty.
       *[many] Podkład ma najwyżej { $count } kart.
    }
oszust-refused-keep-one = Po podkładzie w ręce musi zostać karta.
