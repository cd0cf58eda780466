### What the bot says in Telegram. Names arrive as they are, so no sentence may need to inflect one.

## The bot's profile. Telegram allows 120 characters for the short description and 512 for the long.

bot-short-description = Karty ze znajomymi w grupie na Telegramie. Swoje karty widzisz tylko ty, a na czacie jest spokój.
bot-description = Stolik rozdaje karty tobie i twoim znajomym: { $games }. Dodaj go do grupy albo graj tutaj z komputerem i zaproszonymi osobami. Swoje karty widzisz tylko ty, a na czacie jest spokój.
bot-menu-button = Graj
bot-command-game = Zagraj: { $game }
bot-command-play = Wybierz grę
bot-command-table = Pokaż bieżący stolik
bot-command-leave = Odejdź od stolika
bot-command-stop = Zamknij stolik
bot-command-rules = Przeczytaj zasady
bot-command-top = Zobacz ranking grupy
bot-command-stats = Zobacz swoje wyniki
bot-command-notify = Dowiaduj się o nowych stolikach
bot-command-settings = Zmień ustawienia
bot-command-forget = Usuń swoje dane
bot-command-help = Zobacz, co potrafi ten bot

## Help

bot-about = Stolik rozdaje karty znajomym. Zajmij miejsce na czacie, a potem naciśnij „Otwórz stolik”, żeby zobaczyć karty i grać. Jeśli zajmiesz się czymś innym, dam znać, gdy przyjdzie twoja kolej.
bot-hello = Cześć! Rozdaję karty i nie zaśmiecam czatu: jeden stolik to jedna wiadomość. Wyślij komendę, żeby zagrać.
bot-add-to-group = Dodaj do grupy
bot-which-rules = Zasady której gry?
bot-full-rules = Pełne zasady
bot-try-again = Nie udało się. Spróbuj ponownie.

## Opening a table

bot-which-game = W co gramy?
bot-anonymous = Nie widać, od kogo jest ta wiadomość. Naciśnij przycisk, żeby założyć stolik pod własnym imieniem.
bot-private-table = Otwórz stolik, żeby zagrać z komputerem, albo zaproś do niego znajomych.
bot-invite = Zaproś znajomych
bot-invitation = Chodź na partyjkę! Gra: { $game }.
bot-company = Przy stoliku: { $names }

## The lobby

bot-seats = Zajęte miejsca: { $count } z { $most }
bot-mark-host = gospodarz
bot-mark-lobby = przed grą
bot-mark-begins = zaczyna
bot-mark-stand-in = w zastępstwie gra komputer
bot-mark-stood-in = z pomocą komputera
bot-house-rules = Zasady domowe:
bot-anybody-starts = Teraz może rozdać każdy, kto siedzi przy stoliku.
bot-classic-rules = Zasady klasyczne.
bot-join = Dołącz
bot-leave = Odejdź
bot-add-computer = Dodaj komputer
bot-start = Rozdaj
bot-start-without = Rozdaj, nie czekając: { $names }
bot-pace = Tempo: { $pace }
bot-open-table = Otwórz stolik
bot-joined = Masz miejsce przy stoliku.
bot-you-are-ready = Masz miejsce. Następna gra: { $game }.
bot-left-lobby = Nie siedzisz już przy tym stoliku.
bot-computer-added = Dosiada się komputer.
refused-computer-added = Ten komputer już siedzi przy stoliku. Za chwilę pojawi się na liście.
bot-rules-set = Zasady ustalone.
bot-you-begin = Ty zaczynasz.
bot-dealt = Karty rozdane. Naciśnij „Otwórz stolik”.

## The game

bot-awaited =
    { $count ->
        [1] Ruch ma: { $names }
       *[other] Ruch mają: { $names }
    }
bot-under-way = Gra trwa.
bot-paused = Gra wstrzymana przez gospodarza.
bot-paused-empty = Gra czeka, aż ktoś wróci do stolika.
# $count is the number of people addressed.
bot-your-turn =
    { $game }: { $count ->
        [1] twoja kolej.
       *[other] wasza kolej.
    }
bot-reminder =
    { $game }: { $count ->
        [1] wciąż twoja kolej. Komputer zagra za ciebie
       *[other] wciąż wasza kolej. Komputer zagra za was
    } w ciągu { $hours ->
        [one] godziny.
        [few] { $hours } godzin.
       *[many] { $hours } godzin.
    }

## For somebody who is not looking

bot-alert-joined = Znajomi już są. Otwórz stolik, żeby rozdać karty.
bot-alert-next-game = Następna gra czeka na ciebie.
bot-alert-stand-in = To już drugi z rzędu ruch po czasie.
bot-alert-handed-over = Pozostali długo czekali na twój ruch.
bot-opened = W twojej grupie jest nowy stolik.
bot-opened-in = W grupie „{ $group }” jest nowy stolik.
bot-notify-offer = Dać znać prywatnie, gdy będzie tu nowy stolik? Najwyżej raz na godzinę. Te przyciski są dla wszystkich.
bot-notify-in-group = Wyślij to polecenie w grupie, o której stolikach chcesz wiedzieć.
bot-tell-me = Dawaj znać
bot-stop-telling = Nie dawaj znać
bot-will-tell = Dam ci znać, gdy będzie tu nowy stolik.
bot-will-tell-once-started = Jeszcze jedno: otwórz prywatny czat ze mną i naciśnij Start, inaczej nie mogę do ciebie pisać.
bot-not-told = Nie będę dawać znać o stolikach w tej grupie.

## Finding, leaving and ending a table

bot-no-table = Nie ma tu otwartego stolika. Wyślij { $command }, żeby go założyć.
bot-your-tables = Oto twoje stoliki.
bot-other-topics = W tym wątku nie ma stolika. Te są w innych.
bot-other-posts = Pod tym postem nie ma stolika. Te są w innych miejscach grupy.
bot-which-table = Który stolik pokazać?
bot-which-leave = Od którego stolika chcesz odejść?
bot-which-stop = Który stolik zamknąć?
bot-confirm-leave = Odejść od tego stolika?
bot-confirm-stop = Zamknąć ten stolik?
bot-cancel = Anuluj
refused-not-asked = To pytanie jest do kogoś innego.
bot-left-game = Twojego miejsca pilnuje komputer. Żeby je odzyskać, otwórz stolik i naciśnij „Wracam”.
bot-vote-called = { $name } chce zakończyć grę bez wyniku. Potrzebne głosy: { $needed }.
# How long ago a table was opened, on a button.
bot-minutes-ago = { $count } min temu
bot-hours-ago = { $count } godz. temu
bot-days-ago = { $count } dni temu

## A vote to end the game, and a player who has vanished

bot-vote-question = Zakończyć grę bez wyniku?
bot-vote-yes = Tak ({ $votes } z { $needed }): { $names }
bot-vote-no = Nie: { $names }
bot-end-game = Zakończ grę
bot-play-on = Gramy dalej
bot-vote-counted = Twój głos się liczy. Głosy za zakończeniem gry: { $votes } z { $needed }.
bot-vote-lost = Głosowanie skończone, gra toczy się dalej.
bot-hand-over = Zastąp komputerem: { $name }
bot-handed-over = Tego miejsca pilnuje komputer, dopóki gracz nie wróci.

## The end

bot-over =
    { $count ->
        [1] Koniec gry. Wygrywa: { $names }
       *[other] Koniec gry. Wygrywają: { $names }
    }
bot-result = { $game }: wynik
bot-next-game = Następna gra: { $game }
bot-deal-me-in = Też gram
bot-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }

## Standings

bot-standing =
    ranking { $rating }, { bot-wins } w { $games ->
        [one] { $games } grze
        [few] { $games } grach
       *[many] { $games } grach
    }
bot-top-empty = Rankingu jeszcze nie ma. Liczą się skończone gry, w których były co najmniej dwie osoby.
bot-top-in-group = Każda grupa ma własny ranking. Zapytaj o niego w grupie. Swoje wyniki zobaczysz, wysyłając { $command }.

## Settings

bot-group-settings = Wybierz język grupy albo grę, w której chcesz ustalić zasady domowe.
bot-group-rules = { $game }: z tymi zasadami domowymi zaczynają nowe stoliki w grupie. Każde rozdanie zapisuje tu swoje zasady.
bot-back = Wstecz
bot-done = Gotowe
bot-saved = Zapisano.
bot-own-settings = Wybierz język i sposób, w jaki mam dawać znać, że twoja kolej.
bot-language-of-telegram = Język mojego Telegrama
bot-notify-private = Pisz do mnie tutaj
bot-notify-group = Oznaczaj mnie w grupie
bot-notify-off = Nie powiadamiaj
refused-admins-only = Ustawienia grupy mogą zmieniać tylko jej administratorzy.
refused-admins-hidden = Telegram nie pokazuje mi administratorów tej grupy. Administrator może nadać mi te same uprawnienia i spróbować ponownie.

## Being forgotten

bot-forget-in-private = Żeby usunąć swoje dane, wyślij tę komendę botowi na czacie prywatnym.
bot-forget-question = To usunie twoje imię, ustawienia, statystyki i rankingi. Twoje miejsca na stałe przejmie komputer, a w dawnych wynikach zostanie gracz bez imienia. Tego nie da się cofnąć.
bot-forget-yes = Zapomnij o mnie
bot-forget-no = Anuluj
bot-forgotten = Usunięto wszystkie twoje dane.
bot-not-forgotten = Niczego nie usunięto.
