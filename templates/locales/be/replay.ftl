### The reveal on a result, and the replay.

reveal = Карты на стол
reveal-lie = Падман

replay = Паўтор
replay-leave = Да выніку
replay-eyes = Чыімі вачыма
replay-all-open = Усе карты адкрыты
replay-own-eyes = Погляд з гэтага месца
replay-share = Падзяліцца паўторам
replay-invitation = { $game }: паглядзіце, як усё было насамрэч.
replay-link-copied = Спасылка скапіравана. Гэты паўтор убачыць кожны, хто яе мае.
replay-dealt = Карты раздадзены.
replay-goes-on = { $name } заканчвае.
replay-cards-unknown = Правілы з таго часу змяніліся, таму карт тут не паказаць. Апісанне хадоў дакладнае.
replay-turning-point = Пераломны момант
replay-step = Крок
replay-earlier = Папярэдні пераломны момант
replay-back = Крок назад
replay-play = Глядзець
replay-on = Крок наперад
replay-later = Наступны пераломны момант

refused-replay-private = Гэты паўтор — для ўдзельнікаў гульні. Папрасіце спасылку ў каго-небудзь з іх.
refused-replay-gone = Гэта гульня занадта даўняя: паўтору яна не мае.
