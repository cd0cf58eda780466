"""What hard makes of a position: the traits of a check and of each cheat, which its weights then score."""

from functools import cached_property
from math import exp, log, log1p, sqrt, tanh
from typing import NamedTuple

from core.engine.seats import Seat
from core.games.oszust.computer.reading import Guess, Reading
from core.games.oszust.computer.traits import Traits
from core.games.oszust.offers import most_cards
from core.games.oszust.state import matching_faces
from core.games.oszust.view import View


class Hand(NamedTuple):
    """A hand as it is, or is thought to be."""

    cards: float
    matches: float

    def turns(self, view: View) -> float:
        """About how many unchecked lays it takes to go out. With no match, one has first to be won."""
        misfits = max(0, self.cards - self.matches)
        return 1 + misfits / view.rules.podklad + self.matches + 3 * max(0, 1 - self.matches)


class Appraisal:
    """One seat's figures for one view."""

    def __init__(self, view: View, seat: Seat, reading: Reading) -> None:
        reading.catch_up(view)
        self.view, self._seat, self._reading = view, seat, reading
        seats = len(view.counts)
        self._own = Hand(len(view.hand), len(view.matching))
        self._suspect = (seat - 1) % seats if view.last_laid_by is None else view.last_laid_by
        self._follower = (seat + 1) % seats
        self._guesses = reading.guesses(view, self._suspect, self._share()) if view.pile else []
        self.held = [float(count) for count in view.counts]
        """What each of the others holds, after the podkłads that are to be expected of them."""
        for lay in reading.lays:
            if lay.seat is not None and lay.seat not in (seat, self._suspect):
                self.held[lay.seat] -= reading.memory.cheating[lay.seat].rate * self._surplus(lay.seat)
        cheats = sum(guess.cheated for guess in self._guesses)
        self.held[self._suspect] -= cheats * self._surplus(self._suspect)
        self.held = [max(1, count) for count in self.held]
        self.held[seat] = len(view.hand)
        self.pile = view.pile + sum(view.counts) - sum(self.held)
        self._shortest_rival = min(count for other, count in enumerate(self.held) if other != seat)
        self._lateness = exp(-view.moves_left / (4 * seats))

    @cached_property
    def guess(self) -> Guess:
        """The odds about the lay that can be checked."""
        return self._guesses[-1]

    def odds_of_a_check(self, cards: int, pile: int | None = None) -> float:
        """The chance that its own lay of so many cards is checked, by default on the pile as it is."""
        return self._reading.odds_of_a_check(self.view, self.view.pile if pile is None else pile, cards)

    def of_check(self) -> Traits:
        """The traits of checking. Letting the lay pass has none."""
        view, guess, own, pile = self.view, self.guess, self._own, self.pile
        cheated, honest, size = guess.cheated, 1 - guess.cheated, log1p(pile - 1)
        theirs = Hand(self.held[self._suspect], guess.matches_left)
        if_cheat = max(1, theirs.cards - honest * self._surplus(self._suspect))
        others = [count for seat, count in enumerate(self.held) if seat not in (self._seat, self._suspect)]
        standing = self._standing(own.cards, self._shortest_rival)
        gained = self._standing(own.cards, min([theirs.cards + pile, *others])) - standing
        lost = standing - self._standing(own.cards + pile - view.rules.moving_target, self._shortest_rival)
        matches_in_pile = sum(1 - each.cheated for each in self._guesses[:-1])
        race = tanh((theirs.turns(view) - own.turns(view)) / 3)
        unchecked = tanh((self._reading.unchecked[self._suspect, view.pile == 1] - 1) / 3)
        earlier_cheats = len(self._guesses) - 1 - matches_in_pile
        # The suspect's hand if every lay of theirs in the pile is a full podkład.
        hidden = len(self._guesses) * (view.rules.podklad - 1)
        worst = Hand(max(1, view.counts[self._suspect] - hidden), min(1, theirs.matches))
        is_stocked, most = own.matches > 1, most_cards(view)
        now, afterwards = self.odds_of_a_check(most), self.odds_of_a_check(most, pile=0)
        return Traits(
            odds_cheated=2 * cheated - 1,
            odds_sure=cheated**8,
            odds_no_spare=guess.had_none + guess.had_one - 1 / 2,
            odds_caught_last=self._reading.was_caught.get(self._suspect, 1 / 2) - 1 / 2,
            odds_crooked=view.crooked,
            odds_unchecked=unchecked,
            odds_pile=cheated * size,
            odds_harm=cheated * _growth(theirs.cards, pile),
            odds_standing=cheated * gained,
            odds_standing_late=cheated * gained * self._lateness,
            odds_returns_matches=cheated * tanh(matches_in_pile / (1 + theirs.matches)),
            risk_pile=honest * size,
            risk_harm=honest * _growth(own.cards, pile),
            risk_standing=honest * lost,
            risk_standing_late=honest * lost * self._lateness,
            threat_short=2 / (1 + theirs.cards),
            threat_cheat=cheated * 2 / (1 + if_cheat),
            threat_clean=cheated * exp(-max(0, if_cheat - theirs.matches - honest) / 2),
            threat_near=cheated * 3 / theirs.turns(view),
            threat_unchecked=unchecked * (1 - race),
            threat_worst=cheated * 3 / worst.turns(view),
            threat_run=tanh(earlier_cheats),
            threat_leads=theirs.cards <= min(self.held),
            prize_first_match=honest * (own.matches == 0),
            prize_second_match=honest * (own.matches == 1),
            prize_matches=tanh((honest + matches_in_pile) / (1 + own.matches)),
            prize_their_last=honest * exp(-theirs.matches),
            pile_any=1,
            pile_one_lay=view.pile == 1,
            pile_two_lays=view.pile == 2,
            pile_few_lays=3 <= view.pile <= 5,
            pile_size=size,
            pile_late=self._lateness,
            race_ahead=race,
            race_ahead_on_pile=race * size,
            race_near=3 / own.turns(view),
            race_near_on_pile=3 / own.turns(view) * size,
            race_standing=standing,
            race_standing_late=standing * self._lateness,
            race_stranded=own.matches == 0,
            lay_must_cheat=now * size * (not is_stocked),
            lay_can_trap=now * size * is_stocked,
            lay_first_cheat=afterwards * (not is_stocked),
            lay_first_trap=afterwards * is_stocked,
            early_any=view.turn != self._seat,
            early_size=(view.turn != self._seat) * size,
        )

    def of_cheat(self, cards: int) -> Traits:
        """The traits of cheating with so many cards. An honest card has none."""
        view, own, pile, rival = self.view, self._own, self.pile, self._shortest_rival
        checked, size = self.odds_of_a_check(cards), log1p(pile)
        passed, trap = 1 - checked, self.odds_of_a_check(1)
        spent = max(0, cards - (own.cards - own.matches))
        after, after_honest = (
            Hand(own.cards - cards, own.matches - spent),
            Hand(own.cards - 1, own.matches - 1),
        )
        standing = self._standing(after_honest.cards, rival)
        gained = self._standing(after.cards, rival) - standing
        lost = standing - self._standing(own.cards + pile, rival)
        follower = self.held[self._follower]
        return Traits(
            shed_any=1,
            shed_passes=passed,
            shed_cards=passed * (cards - 1),
            shed_single=cards == 1,
            shed_share=passed * _growth(after.cards, cards - 1),
            shed_standing=passed * gained,
            shed_standing_late=passed * gained * self._lateness,
            shed_first_lay=view.pile == 0,
            out_clean=passed * (after.cards == after.matches),
            out_near=passed * 3 / after.turns(view),
            out_honest_near=3 / after_honest.turns(view) * (own.matches > 0),
            out_standing=standing,
            out_late=self._lateness,
            caught_size=size,
            caught_pile=checked * size,
            caught_harm=checked * _growth(own.cards, pile),
            caught_standing=checked * lost,
            caught_standing_late=checked * lost * self._lateness,
            caught_short=2 / own.cards,
            name_cheating=2 * self._reading.memory.cheating[self._seat].rate - 1,
            name_caught_last=self._reading.was_caught.get(self._seat, 1 / 2) - 1 / 2,
            trap_first_lay=trap * (view.pile == 0),
            trap_harm=trap * _growth(follower, pile + 1),
            trap_short=trap * 2 / (1 + follower),
            trap_leads=trap * (follower <= min(self.held)),
            match_last=own.matches == 1,
            match_last_checked=(own.matches == 1) * checked,
            match_last_late=(own.matches == 1) * self._lateness,
            match_last_on_pile=(own.matches == 1) * size,
            match_two=own.matches == 2,
            match_plenty=log1p(own.matches),
            match_share=own.matches / own.cards,
            match_nearly_all=own.matches / (own.matches + self._matches_elsewhere + 1),
            match_spent=spent,
            match_last_near=(own.matches == 1) * 3 / own.turns(view),
        )

    @cached_property
    def _matches_elsewhere(self) -> int:
        return len(self._reading.memory.holders(self.view, *matching_faces(self.view.top)))

    def _share(self) -> float:
        """The suspect's share of the cards whose place it does not know."""
        view, takers = self.view, list(self._reading.memory.last_taken_by.values())
        if len(view.counts) == 2:
            return 1
        layers = [lay.seat for lay in self._reading.lays]
        unplaced = {
            seat: max(1, count + layers.count(seat) - takers.count(seat))
            for seat, count in enumerate(view.counts)
            if seat != self._seat
        }
        return unplaced[self._suspect] / sum(unplaced.values())

    def _surplus(self, seat: Seat) -> float:
        """How many cards more than one a cheat of this seat's tends to hold."""
        return self._reading.memory.stacking[seat].rate * (self.view.rules.podklad - 1)

    def _standing(self, own: float, rival: float) -> float:
        """From -1 to 1, how far this hand is ahead of that one. A lead counts for more as moves run out."""
        return tanh((rival - own) / (1 + sqrt(self.view.moves_left / len(self.held))))


def _growth(hand: float, more: float) -> float:
    """How much so many more cards weigh on a hand. They matter most to a short one."""
    return log((hand + more + 2) / (hand + 2))
