"""The figures by which hard scores a check or a cheat, and the kinds of table that their weights are for."""

from typing import NamedTuple

from core.games.oszust.view import View

CROWD = 6


class Traits(NamedTuple):
    """What speaks for a check or a cheat, and against it. Letting a lay pass and an honest card have none.

    A name begins with its topic, by which the coach sums them up. `Appraisal` says what each one measures.
    """

    odds_cheated: float = 0
    odds_sure: float = 0
    odds_no_spare: float = 0
    odds_caught_last: float = 0
    odds_crooked: float = 0
    odds_unchecked: float = 0
    odds_pile: float = 0
    odds_harm: float = 0
    odds_standing: float = 0
    odds_standing_late: float = 0
    odds_returns_matches: float = 0
    risk_pile: float = 0
    risk_harm: float = 0
    risk_standing: float = 0
    risk_standing_late: float = 0
    threat_short: float = 0
    threat_cheat: float = 0
    threat_clean: float = 0
    threat_near: float = 0
    threat_unchecked: float = 0
    threat_worst: float = 0
    threat_run: float = 0
    threat_leads: float = 0
    prize_first_match: float = 0
    prize_second_match: float = 0
    prize_matches: float = 0
    prize_their_last: float = 0
    pile_any: float = 0
    pile_one_lay: float = 0
    pile_two_lays: float = 0
    pile_few_lays: float = 0
    pile_size: float = 0
    pile_late: float = 0
    race_ahead: float = 0
    race_ahead_on_pile: float = 0
    race_near: float = 0
    race_near_on_pile: float = 0
    race_standing: float = 0
    race_standing_late: float = 0
    race_stranded: float = 0
    lay_must_cheat: float = 0
    lay_can_trap: float = 0
    lay_first_cheat: float = 0
    lay_first_trap: float = 0
    early_any: float = 0
    early_size: float = 0
    shed_any: float = 0
    shed_passes: float = 0
    shed_cards: float = 0
    shed_single: float = 0
    shed_share: float = 0
    shed_standing: float = 0
    shed_standing_late: float = 0
    shed_first_lay: float = 0
    out_clean: float = 0
    out_near: float = 0
    out_honest_near: float = 0
    out_standing: float = 0
    out_late: float = 0
    caught_size: float = 0
    caught_pile: float = 0
    caught_harm: float = 0
    caught_standing: float = 0
    caught_standing_late: float = 0
    caught_short: float = 0
    name_cheating: float = 0
    name_caught_last: float = 0
    trap_first_lay: float = 0
    trap_harm: float = 0
    trap_short: float = 0
    trap_leads: float = 0
    match_last: float = 0
    match_last_checked: float = 0
    match_last_late: float = 0
    match_last_on_pile: float = 0
    match_two: float = 0
    match_plenty: float = 0
    match_share: float = 0
    match_nearly_all: float = 0
    match_spent: float = 0
    match_last_near: float = 0


class Situation(NamedTuple):
    """The kind of table. Each of these that holds adds its own column to the weights."""

    always: bool
    duel: bool
    crowd: bool
    moving: bool
    moving_duel: bool
    moving_crowd: bool


def situation_of(view: View) -> Situation:
    """The kind of table that this view is of."""
    duel, crowd, moving = len(view.counts) == 2, len(view.counts) >= CROWD, view.rules.moving_target
    return Situation(True, duel, crowd, moving, moving and duel, moving and crowd)
