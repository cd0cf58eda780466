### What Oszust’s coach says.

## The move

oszust-event-do-check = Перевірте.
oszust-event-do-lay = Покладіть чесно { $cards }.
oszust-event-do-bluff = Блефуйте картою { $cards }.
oszust-event-do-podklad = Покладіть podkład: { $cards }.

## Why. Each is said only where it is what counted most.

oszust-event-why-wins = Остання карта підходить, і це перемога.
oszust-event-why-wins-in-turn = Ваша остання карта підходить, а перевірка може все зіпсувати.
oszust-event-why-nothing-to-lose = Остання карта не підходить, тож відбій і так дістанеться вам.
oszust-event-why-check-sure = Судячи з бачених карт, { $other } не може зіграти чесно.
oszust-event-why-check-odds = Шанс, що { $other } бреше, — близько { $count }%, а шахрай забирає відбій.
oszust-event-why-check-short-hand = { $other } може скоро вийти.
oszust-event-why-check-for-match = Навіть як помилитеся, отримаєте карту, що підходить.
oszust-event-why-check-new-top = Навіть якщо ця карта чесна, брати її не доведеться.
oszust-event-why-check-clears = Відбій спорожніє, а так вам ходити вигідніше.
oszust-event-why-check-small-pile = За такого відбою ризик виправданий.
oszust-event-why-not-check-risky = Не перевіряйте: ризик забрати відбій — близько { $count }%.
oszust-event-why-not-check-own-lay = Не перевіряйте: на цей відбій вам ходити вигідніше.
oszust-event-why-not-check-shared = Не перевіряйте: відбій завеликий.
oszust-event-why-not-check-little = Не перевіряйте: зараз це мало що дасть.
oszust-event-why-not-check-early = Лишіть ризик перевірки іншим.
oszust-event-why-last-move = Останній хід у грі завжди відкривають.
oszust-event-why-no-match = Жодна ваша карта не підходить.
oszust-event-why-all-match = Усі ваші карти підходять.
oszust-event-why-sheds-more = Піде більше карт, а ризик попастися — близько { $count }%.
oszust-event-why-keeps-match = Чесна карта лишиться на кінець.
oszust-event-why-bluff-risky = Ризик попастися на блефі — близько { $count }%.
oszust-event-why-sets-trap = З імовірністю близько { $count }% вас перевірять собі на шкоду.
oszust-event-why-nearer-out = Так ви без ризику наближаєтеся до перемоги.

## Mistakes

oszust-event-mistake-risked-win = Ваша остання карта одразу перемагає.
oszust-event-mistake-last-move = Такий обман неодмінно викриють.
