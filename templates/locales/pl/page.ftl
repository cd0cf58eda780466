### The Mini App, apart from each game's own words.

loading = Tasowanie…
too-old = To urządzenie jest za stare dla Stolika. Potrzebny jest iOS 16.2 lub nowszy, a na Androidzie aktualny Android System WebView. Możesz też grać w Telegramie na komputerze.
offline = Brak połączenia. Łączę ponownie…
page-fault = Nie udaje się pokazać tej strony, więc próbujemy ponownie. Gra toczy się dalej.
close = Zamknij
cancel = Anuluj
home = Główna
menu = Menu
log = Przebieg gry
log-stand-in = W zastępstwie komputer:
away = Pod twoją nieobecność
away-earlier =
    { $count ->
        [one] …i jeszcze { $count } wcześniejszy ruch
        [few] …i jeszcze { $count } wcześniejsze ruchy
       *[many] …i jeszcze { $count } wcześniejszych ruchów
    }
away-glimpses = Te karty komputer pokazuje ci tylko teraz. Zapamiętaj je.
away-slot =
    { $whose ->
        [own] twoja { $number }
       *[other] { $name } { $number }
    }
away-done = Wróć do stolika
hint-dismiss = Jasne
watching = Kibicujesz przy tym stoliku.
to-the-chat = Do czatu
elsewhere =
    { $awaited ->
        [yes] Twój ruch przy innym stoliku: { $game }.
       *[no] Czeka na ciebie inny stolik: { $game }.
    }
elsewhere-open = Otwórz

refused-not-signed-in = Otwórz Stolik w Telegramie, przyciskiem bota „Otwórz stolik”.
refused-sign-in-expired = Ta strona jest otwarta zbyt długo. Zamknij ją i otwórz stolik ponownie: twoje miejsce czeka.
refused-table-damaged = Tego stolika nie da się otworzyć. Osoba, która prowadzi bota, znajdzie przyczynę w logach.

## The table

your-cards = Twoje karty
card-back = zakryta
card-playable = można wyłożyć
deck = Talia · { $count }
seat-here = przy stoliku
seat-away = poza stolikiem
seat-computer = komputer
seat-stand-in = w zastępstwie gra komputer
seat-awaited = ma ruch
prompt-waiting =
    { $more ->
        [0] Ruch ma { $name }
       *[other] Ruch mają { $name } i jeszcze { $more } os.
    }
prompt-stand-in = Gra za ciebie komputer
come-back = Wracam
resume = Wznów
resume-wait = Teraz wznowić może gospodarz, a po dziesięciu minutach każdy.
notify-why = Dać ci znać prywatnie, gdy będzie twoja kolej?
notify-allow = Tak

## Home

home-tables = Twoje stoliki
home-lobby = Przed grą
home-paused = Pauza
home-stand-in = Gra komputer
home-playing = Gra trwa
home-your-turn = Twój ruch
home-computers = Z komputerem
home-friends = Ze znajomymi

## The lobby

lobby-players = Gracze · { $count } z { $most }
lobby-host = gospodarz
lobby-begins = zaczyna
lobby-remove = Usuń: { $name }
lobby-add-computer = Dodaj komputer
lobby-level = Poziom: { $name }
lobby-invite = Zaproś kogoś
lobby-invitation = Chodź na partyjkę! Gra: { $game }.
lobby-link-copied = Link skopiowany. Otwórz go w nowej karcie przeglądarki, by zająć drugie miejsce.
lobby-changed = zmienione
lobby-pace = Tempo
lobby-join = Dołącz
lobby-start = Rozdaj
lobby-needs-players = Czekamy na jeszcze jedną osobę
lobby-waiting = Czekamy, aż gospodarz rozda
house-rules = Zasady domowe

## The result

result-you-win = Wygrywasz!
result-winner = Wygrywa { $name }
result-stand-in-wins = { $name } wygrywa z pomocą komputera
result-stood-in =
    { $place ->
        [1] Z pomocą komputera: wygrana się nie liczy.
       *[other] Z pomocą komputera.
    }
result-shared = Wspólna wygrana
result-record = Pobierz zapis gry

## The menu

pause = Pauza
leave = Odejdź
leave-confirm = Odejść od stolika? Komputer popilnuje twojego miejsca, dopóki nie wrócisz.
stop = Zakończ grę
stop-confirm =
    { $count ->
        [one] Zakończyć grę bez wyniku?
        [few] Głosujesz za zakończeniem gry bez wyniku? Potrzebne są { $count } głosy.
       *[many] Głosujesz za zakończeniem gry bez wyniku? Potrzeba { $count } głosów.
    }
stop-withdraw = Cofnij głos
stop-votes = Głosy za zakończeniem gry: { $votes } z { $needed }.
vote-open = { $name } chce zakończyć grę (głosy: { $votes } z { $needed }).
vote-stop = Koniec
vote-play-on = Gramy
hand-over-why = { $name } długo nie robi ruchu.
hand-over = Niech gra komputer
hand-over-confirm = Oddać to miejsce komputerowi? { $name } może w każdej chwili wrócić.
setting-one-tap = Wykładanie jednym dotknięciem
setting-one-tap-about = Chyba że można dołożyć więcej kart.
setting-forced = Wymuszone ruchy za mnie
setting-forced-about = Pasuje po chwili, gdy nie ma innego wyjścia.
setting-four-colours = Talia czterokolorowa
setting-four-colours-about = Zielone trefle i niebieskie kara.
setting-sound = Dźwięk
setting-sound-about = Karty, twoja kolej, kary i wygrana.
setting-hints = Podpowiedzi
setting-hints-about = Każda pojawia się raz. Wyłącz i włącz, by zobaczyć je znowu.
setting-photo = Pokazuj moje zdjęcie
setting-photo-about = Zdjęcie z Telegrama, na twoim miejscu.
setting-regular = Dawaj znać o nowych stolikach
setting-regular-about = W tej grupie, najwyżej raz na godzinę.
language = Język
language-automatic = Auto

## Help

help = Jak grać
help-for = { $game }: jak grać
help-sources = To klasyczne zasady gry, poza tymi, które oznaczono jako rozstrzygnięcia.
help-ruling = rozstrzygnięcie
help-this-table = Przy tym stoliku
help-classic = Przy tym stoliku gra się według klasycznych zasad.
help-rulings = Rozstrzygnięcia
help-rulings-about = Tam, gdzie klasyczne zasady milczą, Stolik rozstrzyga tak.
