### What Oszust’s coach says.

## The move

oszust-event-do-check = Sprawdź.
oszust-event-do-lay = Wyłóż uczciwie { $cards }.
oszust-event-do-bluff = Zablefuj kartą { $cards }.
oszust-event-do-podklad = Wyłóż podkład: { $cards }.

## Why. Each is said only where it is what counted most.

oszust-event-why-wins = Twoja ostatnia karta pasuje, więc wygrywa.
oszust-event-why-wins-in-turn = Twoja ostatnia karta pasuje, a sprawdzanie może to zepsuć.
oszust-event-why-nothing-to-lose = Twoja ostatnia karta nie pasuje, więc stos i tak trafi do ciebie.
oszust-event-why-check-sure = Z widzianych kart wynika, że { $other } nie ma pasującej.
oszust-event-why-check-odds = Szansa, że { $other } oszukuje, to około { $count }%, a oszust bierze stos.
oszust-event-why-check-short-hand = { $other } może niedługo skończyć.
oszust-event-why-check-for-match = Nawet w razie pomyłki dostajesz pasującą kartę.
oszust-event-why-check-new-top = Nawet jeśli ta karta pasuje, nie musisz jej brać.
oszust-event-why-check-clears = Stos znika, a to sprzyja twojemu ruchowi.
oszust-event-why-check-small-pile = Przy takim stosie ryzyko się opłaca.
oszust-event-why-not-check-risky = Nie sprawdzaj: na około { $count }% stos trafi do ciebie.
oszust-event-why-not-check-own-lay = Nie sprawdzaj: na ten stos lepiej ci się wykłada.
oszust-event-why-not-check-shared = Nie sprawdzaj: stos jest za duży.
oszust-event-why-not-check-little = Nie sprawdzaj: teraz niewiele by to dało.
oszust-event-why-not-check-early = Ryzyko sprawdzania zostaw innym.
oszust-event-why-last-move = Ostatni ruch w grze zawsze się odkrywa.
oszust-event-why-no-match = Nie masz pasującej karty.
oszust-event-why-all-match = Wszystkie twoje karty pasują.
oszust-event-why-sheds-more = Schodzi więcej kart, a ryzyko wpadki to około { $count }%.
oszust-event-why-keeps-match = Zostaje ci pasująca karta na koniec.
oszust-event-why-bluff-risky = Ryzyko wpadki przy blefie to około { $count }%.
oszust-event-why-sets-trap = Na około { $count }% ktoś cię sprawdzi i weźmie stos.
oszust-event-why-nearer-out = Tak bezpiecznie zbliżasz się do końca.

## Mistakes

oszust-event-mistake-risked-win = Twoja ostatnia karta od razu wygrywa.
oszust-event-mistake-last-move = To oszustwo musi się wydać.
