### The reveal on a result, and the replay.

reveal = Cards on the table
reveal-lie = Lie

replay = Replay
replay-leave = To the result
replay-eyes = Whose eyes
replay-all-open = All hands open
replay-own-eyes = Seen from this seat
replay-share = Share the replay
replay-invitation = { $game }: see what really happened.
replay-link-copied = The link is copied. Whoever has it can watch this replay.
replay-dealt = The cards are dealt.
replay-goes-on = { $name } is done.
replay-cards-unknown = The rules have changed since, so the cards cannot be shown here. The log is true.
replay-turning-point = Turning point
replay-step = Step
replay-earlier = Previous turning point
replay-back = Step back
replay-play = Play
replay-on = Step forward
replay-later = Next turning point

refused-replay-private = This replay is for those who played. Ask one of them for its link.
refused-replay-gone = This game is too old: it has no replay.
