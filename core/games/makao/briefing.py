"""What an awaited seat faces, as anybody at the table could tell it."""

from core.engine.briefing import Briefing
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.makao.state import Effect
from core.games.makao.view import View


def faces(view: View, seat: Seat) -> Event:
    live, answers = view.live, view.answers
    if view.has_drawn:
        return Event("faces-drawn-card", count=view.owed)
    if live is None:
        return Event("faces-top-card", cards=(view.named or view.top,))
    match live.effect:
        case Effect.PENALTY:
            kind = "faces-mixed-penalty" if answers.cards else "faces-penalty"
            return Event(kind, count=view.owed, word=answers.ranks[0], cards=answers.cards)
        case Effect.KING:
            kind = "faces-king-that-cancels" if view.rules.kings_cancel else "faces-king"
            return Event(kind, count=view.owed, cards=answers.cards)
        case Effect.LOST_TURNS:
            return Event("faces-lost-turns", count=live.count)
        case Effect.RANK:
            return Event("faces-rank", word=live.asked)
        case Effect.SUIT:
            return Event("faces-suit", word=live.asked)


BRIEFING = Briefing(faces, repeats=frozenset(f"raised-{effect}" for effect in Effect))
