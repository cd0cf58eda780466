### The reveal on a result, and the replay.

reveal = Карты на стол
reveal-lie = Обман

replay = Повтор
replay-leave = К результату
replay-eyes = Чьими глазами
replay-all-open = Все карты открыты
replay-own-eyes = Вид с этого места
replay-share = Поделиться повтором
replay-invitation = { $game }: посмотрите, как всё было на самом деле.
replay-link-copied = Ссылка скопирована. По ней этот повтор может посмотреть любой.
replay-dealt = Карты розданы.
replay-goes-on = { $name } заканчивает.
replay-cards-unknown = Правила с тех пор изменились, и карты здесь показать нельзя. Описание ходов верно.
replay-turning-point = Поворотный момент
replay-step = Шаг
replay-earlier = Предыдущий поворотный момент
replay-back = Шаг назад
replay-play = Смотреть
replay-on = Шаг вперёд
replay-later = Следующий поворотный момент

refused-replay-private = Этот повтор — для участников игры. Попросите ссылку у кого-нибудь из них.
refused-replay-gone = Эта игра была давно, и повтора у неё нет.
