"""The phrases that a line is told in: its plays, and the signs that choose between them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from bridgecalc.model.cards import Rank, Seat
from bridgecalc.model.one_suit.combination import Begun, Holding
from bridgecalc.model.suit_play.outline import Aside, Branch, Round, ThirdCard
from bridgecalc.model.suit_play.signs import MOST_NAMED, Fate, TrickSign
from bridgecalc.model.suit_play.technique import Technique
from bridgecalc.model.words import listed, plural, spelled

FATES = {Fate.HOLDS: "holds", Fate.LOSES: "loses", Fate.COVERED: "is covered"}


def tricks_in_words(tricks: int) -> str:
    return f"{spelled(tricks)} {plural(tricks, 'trick')}"


def same_again(now: Round, then: Round) -> bool:
    """Whether one phrase can tell both rounds."""
    if now.technique is Technique.DUCK:
        both_usual = now.usual_lead and then.usual_lead
        return both_usual or (now.play == then.play and now.usual_lead == then.usual_lead)
    return now.technique is then.technique is Technique.CASH


def action(alike: Sequence[Round], before: Sequence[Round]) -> str:
    now = alike[-1]
    _, lead, third = now.play
    if now.technique is Technique.CASH:
        return f"cash the {listed(each.play.lead.word for each in alike if each.play.lead)}"
    if lead and third:
        if now.technique is Technique.UNBLOCK:
            return (
                f"{'lead' if now.higher else 'cash'} the {lead.word}, unblocking the {third.word}"
            )
        if now.technique is Technique.OVERTAKE:
            return f"overtake the {lead.word} with the {third.word}"
        return f"lead the {lead.word} to the {third.word}"
    if third:
        verb = "finesse" if now.technique is Technique.FINESSE else "lead low to"
        return f"{verb} the {third.word}"
    if lead and now.technique is Technique.FORCE_OUT and not before:
        return f"lead the {lead.word} to force out the {listed(rank.word for rank in now.higher)}"
    if lead:
        return f"{'run' if now.technique is Technique.RUN else 'lead'} the {lead.word}"
    return _ducks(now, len(alike), before[-1].technique if before else None)


def third_hands_action(now: Round, begun: Begun) -> str:
    """For a round whose first two cards are on the table; empty if its usual words will do."""
    third, second = now.play.third, begun.second[0] or 0
    for aside in now.asides:  # there is only the one card for it to answer
        return f"unblock the {aside.card.word}" if aside.card else "play low"
    if third is None:
        return "play low" if now.technique is Technique.DUCK or second > begun.lead else ""
    covers = second > begun.lead and second >= Rank.TEN
    if third < begun.lead or (now.technique is Technique.FINESSE and second and not covers):
        return ""
    verb = "win with" if not now.higher else "cover with" if covers else "play"
    return f"{verb} the {third.word}"


def _ducks(now: Round, rounds: int, last: Technique | None) -> str:
    if last is Technique.CASH and now.usual_lead:
        return f"give up {spelled(rounds)} tricks" if rounds > 1 else "give up a trick"
    one = "another" if last is Technique.DUCK else "a round"
    words = f"duck {spelled(rounds)} rounds" if rounds > 1 else f"duck {one}"
    return words if now.usual_lead else f"{words}, leading from {now.play.seat.word}"


def aside_words(now: Round, asides: Sequence[Aside]) -> str:
    second = now.play.seat.onward(1).word
    ducks = now.technique is Technique.DUCK
    covered = tuple(rank for aside in asides if aside.covers and ducks for rank in aside.shown)
    parts = [f"cover {_any_of(tuple(sorted(covered, reverse=True)))}"] if covered else []
    parts += [
        f"play {f'the {aside.card.word}' if aside.card else 'low'} "
        f"if {second} plays {_any_of(aside.shown)}"
        for aside in asides
        if not (aside.covers and ducks)
    ]
    return f" (but {', and '.join(parts)})" if parts else ""


def answer_words(answer: ThirdCard) -> str:
    """The rest of the trick on which a sign is seen."""
    card, *others = answer.cards
    if others:
        low = None in answer.cards
        return "cover it if you can" if low else "win it" if answer.wins else "cover it"
    if card is None:
        return "play low"
    if not answer.covers:
        return f"still play the {card.word}"
    return f"{'win' if answer.wins else 'cover'} with the {card.word}"


def instead_words(sign: TrickSign, answer: ThirdCard) -> str:
    """What to do in place of a play that second hand spoils; empty if his card does not."""
    assert sign.seat is not None
    if answer.covers:
        return f" (or cover {_cards_of(sign)}{', if you can' * (None in answer.cards)})"
    ducks = answer.cards == {None}
    return f" (or duck, if {sign.seat.word} plays {_cards_of(sign)})" if ducks else ""


def _cards_of(sign: TrickSign) -> str:
    return {"honour": "an honour", "higher": "a higher card"}.get(sign.kind) or _any_of(sign.ranks)


def void_fork(voids: Collection[Seat]) -> tuple[str, str]:
    if len(voids) > 1:
        return "either defender shows out", "finesse against the other"
    (seat,) = voids
    return f"{seat.word} shows out", f"finesse against {seat.partner.word}"


def sign_words(branch: Branch, told: Sequence[Round], has_forked: bool) -> str:
    """Once the words have forked, "it" could be taken for an earlier card."""
    sign, play = branch.sign, told[-1].play
    assert sign is not None
    named = has_forked or any(each.sign and each.sign.ranks for each in _before(branch, told[-1]))
    it = f"the {play.card.word}" if play.card and named else "it"
    fate = f"{it} {FATES[sign.fate]}" if sign.fate else ""
    if not sign.ranks:
        return fate
    cards = _cards_of(sign)
    if sign.so_far:
        return f"{sign.seat.word} has played {cards}" if sign.seat else f"{cards} has gone"
    beaten = sign.ranks[-1] > (play.card or Rank.ACE)
    second = sign.seat is play.seat.onward(1)
    if sign.fate is Fate.LOSES and sign.seat is None and beaten:
        return f"{fate} to {cards}"
    then = "then " if has_forked and not fate else ""
    falls = branch.falls and not beaten
    if sign.seat is None:
        shown = f"{cards} {then}{'falls' if falls else 'appears'}"
    elif sign.kind == "low":
        shown = f"{sign.seat.word} follows low"
    else:
        drops = falls and not (second and play.third)
        shown = f"{sign.seat.word} {then}{'drops' if drops else 'plays'} {cards}"
    return f"{fate} and {shown}" if fate else shown


def _before(branch: Branch, now: Round) -> Iterator[Branch]:
    return takewhile(lambda each: each is not branch, now.branches)


def _any_of(ranks: Holding) -> str:
    if len(ranks) > MOST_NAMED and ranks[0] - ranks[-1] == len(ranks) - 1:
        return f"any card from the {ranks[0].word} to the {ranks[-1].word}"
    return f"the {listed((rank.word for rank in ranks), 'or')}"
