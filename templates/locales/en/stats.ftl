### Past games and their figures, in the Mini App and in the chat.

## The list of games

stats-recent = Recent games
stats-earlier = Earlier games
stats-replay = Replay
stats-place = Place
stats-age-now = just now
stats-age-minutes = { $count } min ago
stats-age-hours = { $count } h ago
stats-age-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
stats-age-months = { $count } mo ago
stats-age-years =
    { $count ->
        [one] { $count } year ago
       *[other] { $count } years ago
    }

## One's own figures

stats-title = My stats
stats-all = All
stats-none = Nothing here yet. Your figures begin with your first finished game.
stats-games = Games
stats-wins = Wins
stats-win-rate = Win rate
stats-streak = Best streak
stats-solo = Games with only computers: { $count }
stats-places = Last places, newest first
stats-rivals = Against friends
stats-rivals-how = A point goes to whichever of you finishes ahead of the other.
stats-you = you

## Ratings

stats-rating = Rating
stats-rated = rating { $rating }
stats-change = rating { $rating } ({ $gain })
stats-unrated = A rating takes a game with another person. Computers are not rated.
stats-no-group = With no group
stats-some-group = In a group
stats-peak = best { $rating }
stats-chart = The rating’s way from { $first } to { $last }
stats-charted =
    { $count ->
        [1] After one game
        [one] Last { $count } game
       *[other] Last { $count } games
    }

## In a group

stats-in-group = { $name } in this group
stats-rank = place { $place } of { $among }
stats-month = This month
stats-wins-in-games =
    { $games ->
        [one] { bot-wins } in { $games } game
       *[other] { bot-wins } in { $games } games
    }
stats-none-here = You have no figures in this group yet. A finished game counts if at least two people sat in it.
stats-anonymous = This message does not show who sent it. Press the button to see your own figures.
stats-bests = Records
stats-best-rating = Highest rating
stats-best-streak = Most wins in a row
stats-best-month = Most wins in a month
stats-best-games = Most games
