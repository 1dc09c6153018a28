"""An order of play in the words of a bridge book.

Conditions in a row are alternatives, and the first that fits is taken. One that belongs to a later
trick starts with "then", unless "otherwise" has closed the row.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from bridgecalc.model.cards import Rank, Seat, Suit
from bridgecalc.model.several_suits.cues import Cue, News
from bridgecalc.model.several_suits.outline import NOTICEABLE, Offshoot, Stage
from bridgecalc.model.suit_play.technique import Technique
from bridgecalc.model.words import capital, listed, plural, spelled


def outline_in_words(suits: Sequence[Suit], first: Stage, need: int) -> str:
    """The main course in sentences, with a sentence for each fork."""
    sentences = Narrator(suits).clauses(first, None, depth=0)
    is_all = not first.branches and first.over > first.untold
    if is_all and first.tactics[0].is_winner and len(first.tactics) < need:
        sentences[0] += ", then your other winners"
    return " ".join(f"{capital(sentence)}." for sentence in sentences)


class Narrator:
    """He names a suit only when the words turn to it. `suits` are in the game's order."""

    def __init__(self, suits: Sequence[Suit], named: int | None = None) -> None:
        self._suits = suits
        self._named = named

    def clauses(self, stage: Stage, before: Stage | None, depth: int) -> list[str]:
        """The first has no condition."""
        clauses, is_conditional = [self._step(stage, before)], depth == 1
        while not stage.tops:
            alike = groupby(_worth_telling(stage), key=lambda fork: _plays(fork.stage))
            row = [self._fork(list(forks), stage, depth + 1) for _, forks in alike]
            then = stage.then and stage.then.stage
            opening = self._opening(stage)
            step = self._step(then, stage) if then else ""
            if opening:
                row.append(f"{opening}, {step}")
            if row:
                row[0] = "then, " * is_conditional + row[0]
                clauses += row
                is_conditional = opening != "otherwise"
            elif then and ", then " in clauses[-1] and not (depth or is_conditional):
                clauses.append(f"next {step}")
            elif then:
                again = clauses[-1].rpartition(", then ")[2].startswith("cash")
                clauses[-1] += f", then {step.removeprefix('cash ' * again)}"
            if then is None:
                break
            stage = then
        return clauses

    def action(self, stage: Stage, before: Stage | None = None) -> str:
        tactic = stage.tactics[0]
        last = before.tactics[0] if before and before.tactics[0].suit == tactic.suit else None
        name = self._name(tactic.suit, is_new=last is None)
        if tactic.pending is not None:
            return _following(tactic.pending, name)
        if tactic.card is None:
            verb = "give up" if last and last.is_winner else "duck"
            which = "another" if last and not last.card else "a"
            source = f" from {tactic.seat.word}" * stage.one_way
            return f"{verb} {which} {self._suits[tactic.suit].singular}{source}"
        if tactic.lead and tactic.third:
            verb = "to" if tactic.third > tactic.lead else "and unblock"
            return f"lead {_cards([tactic.lead], name)} {verb} the {tactic.third.word}"
        verb = _VERBS.get(tactic.technique, "lead low to" if tactic.third else "lead")
        in_turn = " in turn" * bool(tactic.third and stage.tactics[1:])
        return f"{verb} {_cards([each.card for each in stage.tactics if each.card], name)}{in_turn}"

    def cue(self, cue: Cue, stage: Stage) -> str:
        """What follows "if", once the stage has been played."""
        tactic, suit = stage.tactics[-1], self._suits[cue.suit]
        now = cue.suit == tactic.suit
        it = f"the {tactic.card.word}" if tactic.card and stage.tactics[1:] else "it"
        match cue.news:
            case News.KEPT:
                return f"you still have {_cards(cue.ranks, self._name(cue.suit))}"
            case News.LOST if tactic.pending is not None:
                return f"you {'lose' if cue.true else 'win'} the trick"
            case News.LOST:
                return f"{it} loses" if cue.true else f"{it} holds"
            case News.APPEARED | News.ALL_GONE:
                verb = "fallen" if tactic.is_winner else "appeared"
                return _fallen(cue, self._name(cue.suit, is_new=not now), verb)
            case News.BROKEN:
                self._named = cue.suit
                if now:
                    return f"the {suit.plural} {'break' if cue.true else 'do not break'}"
                return f"the {suit.plural} have {'' if cue.true else 'not '}broken"
            case News.SHOWN_OUT:
                is_clear = now and self._named == cue.suit
                self._named = cue.suit
                return _shown_out(cue, "" if is_clear else suit.plural)
            case News.SHORT:
                self._named = cue.suit
                who = cue.seat.word if cue.seat else "either defender"
                length = f"at most {spelled(cue.most)}" if cue.most else "no"
                return f"{who} had {length} {plural(cue.most, suit.singular)}"
            case News.COVERED:
                return f"{it} is covered" if cue.true else f"{it} is not covered"
            case _:
                assert_never(cue.news)

    def _name(self, suit: int, is_new: bool = False) -> str:
        is_new, self._named = is_new or suit != self._named, suit
        return self._suits[suit].singular * is_new

    def _step(self, stage: Stage, before: Stage | None) -> str:
        if before and _is_retry(before, stage):
            return "try again"
        if not stage.tops:
            return self.action(stage, before)
        self._named = stage.tops[-1]
        return f"play {listed(self._suits[suit].plural for suit in stage.tops)} from the top"

    def _fork(self, forks: list[Offshoot], before: Stage, depth: int) -> str:
        """All that follows stays within the sentence, and deeper forks within brackets."""
        condition = ", or if ".join(self.cue(cue, before) for cue, _ in forks if cue)
        first, *rest = self.clauses(forks[0].stage, before, depth)
        if rest:
            first += f"; {'; '.join(rest)}" if depth == 1 else f" ({'; '.join(rest)})"
        words = f"if {condition}, {first}"
        if sum(suit.singular in words for suit in self._suits) > 1:
            self._named = None  # "the king" could now be of either
        return words

    def _opening(self, stage: Stage) -> str:
        """What leads in to the rest of the main course, if anything need."""
        if stage.then is None:
            return ""
        if stage.condition:
            return f"if {self.cue(stage.condition, stage)}"
        if _worth_telling(stage):
            return "otherwise"
        then = stage.then.stage
        turns = then.tactics[0].suit != stage.tactics[0].suit and not then.tops
        return "if that is not enough" * (turns and stage.over > NOTICEABLE * then.share)


_VERBS = {Technique.CASH: "cash", Technique.FINESSE: "finesse", Technique.RUN: "run"}


def _worth_telling(stage: Stage) -> list[Offshoot]:
    """The forks, but for any at the end that only say what the main course does."""
    forks = list(stage.forks)
    while forks and stage.then and not stage.condition:
        if _plays(forks[-1].stage) != _plays(stage.then.stage):
            break
        forks.pop()
    return forks


def _is_retry(before: Stage, stage: Stage) -> bool:
    (first, *more), last = stage.tactics, before.tactics[-1]
    cues = (cue for cue, then in before.told_branches if cue and then is stage)
    is_kept = any(cue.news is News.KEPT for cue in cues)
    return is_kept and not more and first._replace(technique=last.technique) == last


def _plays(stage: Stage) -> tuple[object, ...]:
    """Equal for stages that are told alike."""
    later = [(cue, _plays(then)) for cue, then in stage.told_branches]
    return stage.tops or (stage.tactics, stage.one_way, later)


def _following(pending: Sequence[tuple[Seat, Rank | None]], suit: str) -> str:
    """What declarer has still to play to a trick that is under way."""
    if not pending:
        return f"finish the {suit} trick"
    if pending[1:] and not any(rank for _, rank in pending):
        return f"play a low {suit} from both hands"
    (seat, rank), *later = pending
    parts = [f"{_cards([rank], suit) if rank else f'a low {suit}'} from {seat.word}"]
    parts += [f"{_cards([rank], '')} from {seat.word}" for seat, rank in later if rank]
    return f"play {' and '.join(parts)}"


def _cards(ranks: Sequence[Rank], suit: str, joint: str = "and") -> str:
    return f"the {suit}{' ' * bool(suit)}{listed((rank.word for rank in ranks), joint)}"


def _fallen(cue: Cue, suit: str, verb: str) -> str:
    every, negation = cue.news is News.ALL_GONE, "" if cue.true else "not "
    cards = _cards(cue.ranks, suit, "and" if every else "or")
    if cue.seat:
        return f"{cue.seat.word} has {negation}played {cards}"
    if every:
        return f"{cards} have {negation}{'both' if len(cue.ranks) == 2 else 'all'} {verb}"
    if cue.ranks[1:] and not cue.true:
        return f"{'neither' if len(cue.ranks) == 2 else 'none of'} {_neither(cue, suit)} has {verb}"
    return f"{cards} has {negation}{verb}"


def _neither(cue: Cue, suit: str) -> str:
    return _cards(cue.ranks, suit, "nor" if len(cue.ranks) == 2 else "and")


def _shown_out(cue: Cue, earlier_suit: str) -> str:
    if cue.true:
        who = cue.seat.word if cue.seat else "either defender"
        return f"{who} has shown out of {earlier_suit}" if earlier_suit else f"{who} shows out"
    if earlier_suit:
        return f"{f'{cue.seat.word} has' if cue.seat else 'both have'} followed in {earlier_suit}"
    return f"{cue.seat.word} follows" if cue.seat else "both follow"
