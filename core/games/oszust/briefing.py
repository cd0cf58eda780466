"""What an awaited seat faces, as anybody at the table could tell it."""

from core.engine.briefing import Briefing
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.view import View


def faces(view: View, seat: Seat) -> Event:
    may_check = view.last_laid_by not in (None, seat)
    return Event("faces-lay-or-check" if may_check else "faces-lay", cards=(view.top,))


BRIEFING = Briefing(faces)
