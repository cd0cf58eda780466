### The reveal on a result, and the replay.

reveal = Карти на стіл
reveal-lie = Обман

replay = Повтор
replay-leave = До результату
replay-eyes = Чиїми очима
replay-all-open = Усі карти відкрито
replay-own-eyes = Погляд із цього місця
replay-share = Поділитися повтором
replay-invitation = { $game }: подивіться, як усе було насправді.
replay-link-copied = Посилання скопійовано. Цей повтор побачить кожен, хто його має.
replay-dealt = Карти роздано.
replay-goes-on = { $name } закінчує.
replay-cards-unknown = Правила відтоді змінилися, тож карт тут не показати. Опис ходів правильний.
replay-turning-point = Переломний момент
replay-step = Крок
replay-earlier = Попередній переломний момент
replay-back = Крок назад
replay-play = Дивитися
replay-on = Крок уперед
replay-later = Наступний переломний момент

refused-replay-private = Цей повтор — для учасників гри. Попросіть посилання в когось із них.
refused-replay-gone = Ця гра надто давня: повтору вона не має.
