talk = Powiedz coś
talk-mute = Wycisz
talk-mute-all = Wszyscy
talk-spectator = Widz { $name }
refused-too-much-talk = Za dużo gadania. Odczekaj kilka sekund.

## Faces, as a screen reader names them

say-thumbs-up = Kciuk w górę
say-laugh = Śmiech
say-wow = Zdziwienie
say-hmm = Wątpliwość
say-smirk = Uśmieszek
say-phew = Nerwowy uśmiech
say-cry = Łzy
say-angry = Złość

## Phrases for any game

say-hurry = Szybciej!
say-well-played = Dobra gra!
say-lucky = Ale fart!
say-oops = Ups
say-sorry = Wybacz!
say-thanks = No dzięki
