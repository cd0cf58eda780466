"""Kabu: the fewest points after seven rounds, from cards that lie face down."""

from core.engine.events import Sound
from core.engine.game import Aid, Game
from core.engine.house_rules import HouseRules
from core.games.kabu import moves, position, rounds, rules, slots
from core.games.kabu.briefing import BRIEFING
from core.games.kabu.computer import computer, mannered
from core.games.kabu.computer.baseline import Baseline
from core.games.kabu.computer.coach import Coach
from core.games.kabu.computer.talk import TALK
from core.games.kabu.glimpses import glimpses
from core.games.kabu.highlights import highlights
from core.games.kabu.hindsight import HINDSIGHT
from core.games.kabu.lesson import LESSON
from core.games.kabu.offers import offers
from core.games.kabu.state import Rules, State
from core.games.kabu.values import SEATS, full_deck
from core.games.kabu.view import View, holdings, view, why_over

KABU: Game[State, moves.Move, View, Rules] = Game(
    name="kabu",
    seats=SEATS,
    house_rules=HouseRules(Rules, featured=("late_cards", "rounds")),
    state_type=State,
    full_deck=lambda seats, rules: full_deck(seats),
    length=rounds.length,
    slow_rules={"rounds": 1, "memory_aid": True},
    aid=Aid("memory_aid", slots.give_memory_aid, lambda state: state.aided),
    lesson=LESSON,
    start=rounds.deal,
    apply=rules.apply,
    waiting_on=rounds.waiting_on,
    turn=rounds.turn,
    result=rounds.result,
    timer=rounds.timer,
    expire=rounds.count_round,
    view=view,
    offers=offers,
    tallies=lambda view: view.totals,
    holdings=holdings,
    highlights=highlights,
    notable=frozenset({"threw", "missed", "reached", "penalty", "swapped", "called", "called-empty"}),
    briefing=BRIEFING,
    why_over=why_over,
    hindsight=HINDSIGHT,
    glimpses=glimpses,
    sounds=dict.fromkeys(("penalty", "call-failed"), Sound.PENALTY),
    talk=TALK,
    computer=computer,
    mannered=mannered,
    baseline=Baseline,
    coach=Coach,
    outdates=rules.outdates,
    is_race=rules.is_race,
    opens_race=rules.opens_race,
    read_move=moves.read_move,
    write_move=moves.write_move,
    from_position=position.from_position,
    to_position=position.to_position,
    summary=position.summary,
)
