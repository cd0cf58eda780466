"""Oszust: be the first with no cards, laying them face down and cheating when you dare."""

from core.engine.events import Sound
from core.engine.game import Game
from core.engine.house_rules import HouseRules
from core.games.oszust import moves, position, rules
from core.games.oszust.briefing import BRIEFING
from core.games.oszust.computer import computer, mannered
from core.games.oszust.computer.baseline import Baseline
from core.games.oszust.computer.coach import Coach
from core.games.oszust.computer.talk import TALK
from core.games.oszust.highlights import highlights
from core.games.oszust.hindsight import HINDSIGHT
from core.games.oszust.lesson import LESSON
from core.games.oszust.offers import offers
from core.games.oszust.state import LIVELY, Rules, State, full_deck
from core.games.oszust.view import View, view, why_over

OSZUST: Game[State, moves.Move, View, Rules] = Game(
    name="oszust",
    seats=range(2, 9),
    house_rules=HouseRules(Rules, presets={"lively": LIVELY}),
    state_type=State,
    full_deck=lambda seats, rules: full_deck(seats),
    first_claim="youngest",
    length=rules.length,
    lesson=LESSON,
    start=rules.deal,
    apply=rules.apply,
    waiting_on=rules.waiting_on,
    turn=lambda state: state.moves_made,
    result=rules.result,
    view=view,
    offers=offers,
    tallies=lambda view: view.counts,
    holdings=lambda view: view.counts,
    highlights=highlights,
    notable=frozenset({"checked", "shown"}),
    briefing=BRIEFING,
    why_over=why_over,
    hindsight=HINDSIGHT,
    sounds={"cheated": Sound.CAUGHT, "took": Sound.PENALTY},
    talk=TALK,
    computer=computer,
    mannered=mannered,
    baseline=Baseline,
    coach=Coach,
    outdates=rules.outdates,
    is_race=rules.is_race,
    opens_race=rules.opens_race,
    has_races=rules.has_races,
    read_move=moves.read_move,
    write_move=moves.write_move,
    chance_words=frozenset({rules.CROOKED}),
    from_position=position.from_position,
    to_position=position.to_position,
    summary=position.summary,
)
