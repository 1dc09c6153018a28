"""Joining the phrases that are said of one subject.

terms  =  chain { ( "," | ";" | ", or" ) chain }
chain  =  run { [ "and" ] run }
run    =  [ "either" ] one { "or" one }
one    =  phrase | "not" one | "no" run | "both" one "and" one | "(" terms ")"
"""

from bridgecalc.errors import MalformedError
from bridgecalc.model.situation.reading.cursor import ANDS, PieceCursor, Run, groupings
from bridgecalc.model.situation.reading.fitting import could_fit
from bridgecalc.model.situation.reading.phrase import Phrase
from bridgecalc.model.situation.reading.settling import Settler, reading_of
from bridgecalc.model.situation.reading.tokens import PlacedPiece
from bridgecalc.model.situation.reading.vocabulary import DENIALS, Joint
from bridgecalc.model.situation.terms import (
    AnyOf,
    Not,
    Range,
    Term,
    all_of,
    any_of,
)
from bridgecalc.model.situation.writing import write_term

_ORS = (Joint.OR, Joint.NOR)
_SHORTAGE = "(?:void|singleton|doubleton)s?"
_LIST_GOES_ON = f"{_SHORTAGE} *, *{_SHORTAGE}(?:,| n?or )"  # "no singleton, void or six-card suit"


class Joiner:
    def __init__(self, cursor: PieceCursor, settler: Settler) -> None:
        self._cursor, self._settler, self._holder = cursor, settler, settler.holder
        self.has_commas = False

    def terms(self, depth: int, denial: Joint | None = None) -> Term:
        cursor, first = self._cursor, self._cursor.next
        terms, comma_or, has_commas = [], None, False
        while True:
            options = [self._chain(depth, denial)]
            while cursor.next.piece is Joint.COMMA_OR and cursor.has_term(Joint.COMMA_OR):
                comma_or = cursor.take()
                options.append(self._chain(depth, denial))
            terms.append(any_of(options))
            if not (cursor.next.piece in ANDS and cursor.has_term(*ANDS)):
                break
            has_commas |= Joint.COMMA in cursor.skip(*ANDS)
        if comma_or and has_commas:
            raise cursor.mixed(comma_or.span)
        self.has_commas = len(terms) > 1
        if has_commas and cursor.has_choices and not denial:
            self._offer_lists(terms, cursor.since(first))
        return all_of(terms)

    def _offer_lists(self, terms: list[Term], span: tuple[int, int]) -> None:
        """If no hand fits "5 spades, 4 hearts or 4 spades, 5 hearts", offer what was meant."""
        runs = [Run(list(t.terms) if isinstance(t, AnyOf) else [t], False) for t in terms]
        tight, *loose = groupings(runs, all_of, any_of)
        if loose and not could_fit(tight, self._holder) and could_fit(loose[0], self._holder):
            self._cursor.others.append(reading_of(loose[0], span, write_term))

    def _chain(self, depth: int, denial: Joint | None) -> Term:
        cursor, first = self._cursor, self._cursor.next
        guessed = self._settler.guessed
        runs, unjoined = [self._run(depth, denial)], False
        while cursor.has_term(Joint.AND):
            side_by_side = not cursor.skip(Joint.AND)
            runs.append(self._run(depth, denial))
            unjoined |= side_by_side and len(runs[-2].parts) + len(runs[-1].parts) > 2
        span = cursor.since(first)
        if any(run.after_either for run in runs) and " or " not in cursor.text(span):
            raise cursor.source.malformed(span, "needs an “or” to go with its “either”.")
        ways = groupings(runs, all_of, any_of)
        if unjoined and len(ways) > 1 and self._wastes_an_option(runs):
            ways = ways[1:]
        return self._settler.choose(
            Phrase(tuple(ways), asks=unjoined or guessed < self._settler.guessed),
            span,
            denial,
            regroups=True,
        )

    def _wastes_an_option(self, runs: list[Run[Term]]) -> bool:
        """As "(unbalanced or 18+)" would in "17+ unbalanced or 18+ balanced"."""
        sure = [run.parts[0] for run in runs if len(run.parts) == 1]
        is_between = len(runs[0].parts) == len(runs[-1].parts) == 1
        options = (part for run in runs if len(run.parts) > 1 for part in run.parts)
        return is_between and not all(could_fit(all_of([o, *sure]), self._holder) for o in options)

    def _run(self, depth: int, denial: Joint | None) -> Run[Term]:
        cursor, first = self._cursor, self._cursor.next
        after_either = Joint.EITHER in cursor.skip(Joint.VERB, Joint.EITHER)
        terms = [self._one(depth, denial)]
        ors = _ORS if denial and denial is not Joint.NOT else (Joint.OR,)
        while cursor.next.piece in ors and not cursor.has_clause(*ors):
            cursor.take()
            terms.append(self._one(depth, denial))
        whole = any_of(terms)
        if isinstance(terms[0], Not) and len(terms) > 1 and cursor.text(first.span) == "not":
            neither = Not(any_of([terms[0].term, *terms[1:]]))
            cursor.others.append(reading_of(neither, cursor.since(first), write_term))
        cursor.check_alternatives(len(whole.terms) if isinstance(whole, AnyOf) else 1, first)
        return Run(terms, after_either)

    def _one(self, depth: int, denial: Joint | None) -> Term:
        cursor = self._cursor
        cursor.skip(Joint.VERB)
        if not cursor.has_term() or cursor.next.piece is Joint.EITHER:
            raise cursor.out_of_place()
        token = cursor.take()
        if not isinstance(token.piece, Joint):
            return self._settler.term_of(token, denial)
        cursor.check_depth(depth)
        if token.piece is Joint.NOT:
            return Not(self._one(depth + 1, None if denial else Joint.NOT))
        if token.piece in DENIALS:
            return self._denied(token, depth + 1, token.piece)
        if token.piece is Joint.BOTH:
            one = self._one(depth + 1, denial)
            if not cursor.skip(Joint.AND):
                raise cursor.source.malformed(cursor.since(token), "needs “and” after it.")
            return all_of([one, self._one(depth + 1, denial)])
        term = self.terms(depth + 1, denial and Joint.NOT)
        cursor.close(token)
        return term

    def _denied(self, word: PlacedPiece, depth: int, denial: Joint | None) -> Term:
        """All that "or" joins is denied: "no singleton or void" means neither."""
        cursor, before = self._cursor, len(self._settler.said)
        if cursor.source.match(r"lack\w* +both\b", word.span[0]):
            raise cursor.source.malformed(
                word.span, "may deny each or just the pair. Use “neither”."
            )
        parts = self._run(depth, denial).parts
        while cursor.next.piece is Joint.COMMA and cursor.source.match(
            _LIST_GOES_ON, cursor.last.span[0]
        ):
            cursor.take()
            parts += self._run(depth, denial).parts
        term = any_of(parts)
        reach = {Joint.HAS_NOT: (Joint.AND, Joint.COMMA), Joint.DENIES: (Joint.AND,)}
        for joint in reach.get(word.piece, ()) if isinstance(word.piece, Joint) else ():
            if cursor.next.piece is joint and isinstance(cursor.peek(joint), Phrase):
                raise self._how_far(word, term, depth)
        if len(self._settler.said) == before + 1 and self._settler.denies_longer:
            longer = term.terms if isinstance(term, AnyOf) else (term,)
            caps = [t for t in longer if isinstance(t, Range) and t.low and t.high is None]
            if len(caps) == len(longer):
                return all_of(Range(cap.measure, 0, cap.low - 1) for cap in caps)
        return Not(term)

    def _how_far(self, word: PlacedPiece, denied: Term, depth: int) -> MalformedError:
        """The question to ask of "does not have a void and five spades"."""
        self._cursor.take()
        then = any_of(self._run(depth, None).parts)
        ways = all_of([Not(denied), then]), Not(all_of([denied, then])), Not(any_of([denied, then]))
        span = self._cursor.since(word)
        return self._cursor.source.ambiguous([reading_of(way, span, write_term) for way in ways])
