### What Oszust’s coach says.

## The move

oszust-event-do-check = Проверьте.
oszust-event-do-lay = Сыграйте честно { $cards }.
oszust-event-do-bluff = Сблефуйте картой { $cards }.
oszust-event-do-podklad = Сыграйте podkład: { $cards }.

## Why. Each is said only where it is what counted most.

oszust-event-why-wins = Последняя карта подходит, и это победа.
oszust-event-why-wins-in-turn = Ваша последняя карта подходит, а проверка может всё испортить.
oszust-event-why-nothing-to-lose = Последняя карта не подходит, так что сброс и так достанется вам.
oszust-event-why-check-sure = Судя по виденным картам, { $other } не может сыграть честно.
oszust-event-why-check-odds = Шанс, что { $other } врёт, — около { $count }%, а обманщик забирает сброс.
oszust-event-why-check-short-hand = { $other } может скоро выйти.
oszust-event-why-check-for-match = Даже при ошибке вы получите подходящую карту.
oszust-event-why-check-new-top = Даже если эта карта честная, её брать не придётся.
oszust-event-why-check-clears = Сброс опустеет, а так вам ходить выгоднее.
oszust-event-why-check-small-pile = При таком сбросе риск оправдан.
oszust-event-why-not-check-risky = Не проверяйте: риск забрать сброс — около { $count }%.
oszust-event-why-not-check-own-lay = Не проверяйте: на этот сброс вам ходить выгоднее.
oszust-event-why-not-check-shared = Не проверяйте: сброс слишком велик.
oszust-event-why-not-check-little = Не проверяйте: сейчас это мало что даст.
oszust-event-why-not-check-early = Оставьте риск проверки другим.
oszust-event-why-last-move = Последний ход в игре всегда открывают.
oszust-event-why-no-match = Подходящих карт у вас нет.
oszust-event-why-all-match = Все ваши карты подходят.
oszust-event-why-sheds-more = Уйдёт больше карт, а риск попасться — около { $count }%.
oszust-event-why-keeps-match = Подходящая карта останется на конец.
oszust-event-why-bluff-risky = Риск попасться на блефе — около { $count }%.
oszust-event-why-sets-trap = С шансом около { $count }% вас проверят себе в убыток.
oszust-event-why-nearer-out = Так вы без риска приближаетесь к победе.

## Mistakes

oszust-event-mistake-risked-win = Ваша последняя карта сразу побеждает.
oszust-event-mistake-last-move = Такой обман раскрывается наверняка.
