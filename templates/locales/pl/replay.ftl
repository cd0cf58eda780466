### The reveal on a result, and the replay.

reveal = Karty na stole
reveal-lie = Blef

replay = Powtórka
replay-leave = Do wyniku
replay-eyes = Czyimi oczami
replay-all-open = Karty odkryte
replay-own-eyes = Widok z tego miejsca
replay-share = Udostępnij powtórkę
replay-invitation = { $game }: zobacz, jak było naprawdę.
replay-link-copied = Link skopiowany. Każdy, kto go ma, może obejrzeć tę powtórkę.
replay-dealt = Karty rozdane.
replay-goes-on = { $name } kończy.
replay-cards-unknown = Zasady są już inne, więc nie da się tu pokazać kart. Opis ruchów jest prawdziwy.
replay-turning-point = Punkt zwrotny
replay-step = Krok
replay-earlier = Poprzedni punkt zwrotny
replay-back = Krok wstecz
replay-play = Odtwarzaj
replay-on = Krok naprzód
replay-later = Następny punkt zwrotny

refused-replay-private = Ta powtórka jest dla uczestników gry. Poproś kogoś z nich o link.
refused-replay-gone = Ta gra była dawno i nie ma powtórki.
