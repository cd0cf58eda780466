talk = Say something
talk-mute = Mute
talk-mute-all = Everybody
talk-spectator = Spectator { $name }
refused-too-much-talk = That is a lot of talk. Wait a few seconds.

## Faces, as a screen reader names them

say-thumbs-up = Thumbs up
say-laugh = Laughter
say-wow = Surprise
say-hmm = Doubt
say-smirk = A smirk
say-phew = A nervous smile
say-cry = Tears
say-angry = Anger

## Phrases for any game

say-hurry = Hurry up
say-well-played = Well played
say-lucky = Lucky!
say-oops = Oops
say-sorry = Sorry!
say-thanks = Thanks a lot
