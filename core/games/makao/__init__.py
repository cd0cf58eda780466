"""Makao: be the first with no cards, through penalties, demands and kings."""

from core.engine.events import Sound
from core.engine.game import Game
from core.engine.house_rules import HouseRules
from core.games.makao import course, moves, position, rules
from core.games.makao.briefing import BRIEFING
from core.games.makao.computer import computer, mannered
from core.games.makao.computer.baseline import Baseline
from core.games.makao.computer.coach import Coach
from core.games.makao.computer.talk import TALK
from core.games.makao.highlights import highlights
from core.games.makao.hindsight import HINDSIGHT
from core.games.makao.lesson import LESSON
from core.games.makao.offers import offers
from core.games.makao.state import POPULAR, Rules, State
from core.games.makao.view import View, holdings, view, why_over

MAKAO: Game[State, moves.Move, View, Rules] = Game(
    name="makao",
    seats=range(2, 9),
    house_rules=HouseRules(Rules, presets={"popular": POPULAR}),
    state_type=State,
    full_deck=course.full_deck,
    length=course.length,
    lesson=LESSON,
    start=course.deal,
    apply=rules.apply,
    waiting_on=course.waiting_on,
    turn=lambda state: state.turns_taken,
    result=course.result,
    view=view,
    offers=offers,
    tallies=lambda view: view.counts,
    holdings=holdings,
    highlights=highlights,
    notable=frozenset(
        {"called", "called-late", "caught", "missed", "penalty", "countered", "lost-turns", "went-out"}
    ),
    briefing=BRIEFING,
    why_over=why_over,
    hindsight=HINDSIGHT,
    sounds={"caught": Sound.CAUGHT, **dict.fromkeys(("penalty", "fined", "lost-turns"), Sound.PENALTY)},
    talk=TALK,
    computer=computer,
    mannered=mannered,
    baseline=Baseline,
    coach=Coach,
    outdates=rules.outdates,
    is_race=rules.is_race,
    read_move=moves.read_move,
    write_move=moves.write_move,
    from_position=position.from_position,
    to_position=position.to_position,
    summary=position.summary,
)
