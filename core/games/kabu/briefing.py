"""What an awaited seat faces, as anybody at the table could tell it."""

from core.engine.briefing import Briefing
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.kabu.state import Phase
from core.games.kabu.view import View


def faces(view: View, seat: Seat) -> Event:
    lap = "last" if view.is_last_lap else "usual"
    match view.phase:
        case Phase.PEEK:
            return Event("faces-ready" if seat in view.peeked else "faces-peek")
        case Phase.SCORES:
            return Event("faces-scores")
        case Phase.DRAWN:
            return Event("faces-drawn-card")
        case Phase.POWER:
            return Event("faces-power")
        case _ if view.top:
            return Event("faces-draw-or-take", cards=(view.top,), word=lap)
        case _:
            return Event("faces-draw", word=lap)


BRIEFING = Briefing(faces)
