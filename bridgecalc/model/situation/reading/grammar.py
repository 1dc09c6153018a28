"""All that can be said, as one grammar.

    word  words?   itself; with or without its last letter
    [a]  {a}       perhaps; any number of times
    (a | b)        either. A bracket, bar or sign that is typed is in quotes
    <rule>         a rule below, a table in vocabulary.py, or a reader in spelling.py
    <name=rule>    the same, passed to the meaning under another name; `+=` makes a list
    &<rule>        the rule comes next, and is not used up
    -> meaning     the function that is given what each <rule> read, and may decline it

Where two lines fit the same words, the first wins. `tokens.py` cuts a text into <token>s, and
`joining.py` and `sentences.py` put those together.
"""

RULES = r"""
token:
    <subject>
    <statement>
    <phrase>
    <joint>
    <full_stop>
    <amount> &<end>                                                             -> unnamed
    <amount=none> &<end>                                                        -> unnamed
    the <feature=holding> &<end>                                                -> of_that_suit
    (may | can) (have | hold | contain) &<cap> <phrase>
    (opposite | facing) <subject>
    <of_after_hand> &<strength>
    <amount> [cards?] in ([each of | all] the other [three] suits | (each | every) other suit)
        &<end>                                                                  -> in_the_others
    [<a>] (outside | side) [suit] <ranks+=rank_word> {or <ranks+=rank_word>} &<end> -> outside_card
    <sign=longer_or_shorter> <other=suit> &<end>                                -> than_that_suit
    [<a>] (side | second) <amount> cards? [<tail>] <suits=a_group> &<end>       -> side_suit
    <feature=top_of_a_suit> &<end>                                              -> of_that_suit
    [,] (may | might | could | can) (have | hold | contain | include | be) &<no_cap> <phrase>
        &<stop>                                                                 -> nothing
    , any (shape | distribution) &<stop>                                        -> nothing
    [,] possibly [with] <phrase> &<stop>                                        -> nothing

# Who is spoken of

subject:
    <who> [:]
    <who> [<verb>] (together | jointly | between them)                          -> jointly
    between them [,] <who>                                                      -> jointly
    it (is | was) <who> (who | that)
    <who=only_before_colon> :
    <who=initial> :
    <who=initial> &<before_verb>
    &<starts_clause> <who=initial> &<before_term>
    <who=holder> ('s | ' &<not_s>) [hands? [:]]
    (give | does | did | do) <who>
    play <who> for
who:
    [the] <who=holder> [hands? | pair | side | partnership]
    <one=seat> (and | "&") <other=seat> [hands]                                 -> pair
    <who=seats> (each | both | have each | have both | are each | are both)
    (both | each of) <who=seats>
    (either | one of | at least one of) <who=seats>                             -> any_seat
    [either] <seats+=seat> {(, | or) <seats+=seat>} or <seats+=seat>            -> one_of
    neither <seats+=seat> nor <seats+=seat>                                     -> none_of
    <who=table> [at the table]
    <amount> (hands | players)                                                  -> so_many_seats
    <amount=one_at_most> (hand | player)                                        -> so_many_seats
    (exactly | only | just) one (hand | player)                                 -> so_many_seats
    (exactly | only | just) one of <who=seats>                                  -> one_alone
one_at_most:
    (at most | no more than) one                                                -> one_at_most
seats:
    <seats+=seat> {, <seats+=seat>} (and | "&") <seats+=seat>                   -> each_of
    <side>                                                                      -> partners
statement:
    [there (is | are)] <phrase> [<lies>] <with> <who> &<end>                    -> statement
    <one=seat> <verb> <first=amount> <suit> (opposite | facing) <second=amount> (in | with)
        <other=seat> &<end>                                                     -> shared_by
    [<both>] <cards=card_list> <lies> <with> <who> &<end>                       -> cards_with
    (is | are | place | put) [<both>] <cards=card_list> <with> <who> &<end>     -> cards_with
    [<both>] <cards=card_list> <lies> in <who=owner> hand &<end>                -> cards_with
    [the] <cards=named> <lies> <length=before_cards> <with> <who> &<end>        -> short_with
    <amount> of <who=owner> <count> <lies> in <suit> &<end>                     -> counted_for
    [the] <suit=plural> <lies> <first=exact> with <one=seat> [,] and <second=exact> with
        <other=seat> &<end>                                                     -> shared_by
    [the] <suit=plural> <break> <two+=digits> - <two+=digits> [,] [with] <one=share>
        [[,] and <other=share>] &<end>                                          -> split_with
    [the] <cards=named> <lies> with <one=seat> [,] and the <ranks=choice> [<lies>] with
        <other=seat> &<end>                                                     -> one_each
    <suit=plural> (are | is) <who=owner> longest [suit] &<end>                  -> longest_of
    <cards=card_list> (is not | isn't | are not | aren't) <with> <who> &<end>   -> not_with
    <cards=card_list> (is not | isn't | are not | aren't) in <who=owner> hand &<end> -> not_with
    [<both>] <cards=card_list> [<lies>] in (one | the same) hand                -> in_one_hand
    <cards=card_list> <lies> (split | in different hands)                       -> in_two_hands
    <one=seat> <verb> <sign=more> <noun=countable> than <other=seat> [does | has] &<end>
                                                                                -> against
    <one=seat> <verb> <sign=as_many> <noun=countable> as <other=seat> [does | has] &<end>
                                                                                -> against
share:
    <seat> [<verb>] [the | all] <number>                                        -> share
    [the] <number> (with | in) [the] <seat> [hand]                              -> share
owner:
    <holder> 's
lies:
    is | are [both | all] | lies? | sits? | must be
both:
    both
countable:
    <suit>
    <count>
with:
    with | in | for | between | held by

# What is said of them

phrase:
    <said>
    <phrase=said> (each | apiece | in each hand)                                -> of_each
    <phrase=said> (between them | combined | together | in the (two | combined) hands) -> of_side
    [<a>] (combined | joint) [total of] <phrase=said>                           -> of_side
    <phrase=counted_jointly>                                                    -> of_side
    <phrase=said> (in all | in total | altogether | at all | whatsoever)
counted_jointly:
    <amount> (combined | joint) <count> [<tail>]                                -> counted
said:
    <ranks=spots> (in | of) <suit> &<end>                                       -> spots_in
    <suit=plural> [are | :] <ranks=spots> &<end>                                -> spots_in
    <held_cards>
    <shape>
    <a> <rank=spot> (in | of) <suit>                                            -> spot_card
    [<a>] [total of] <term=counted>
    <cards>
    <lacked>
    <in_suits>
    <a> <shape>
    [either] <one=said_alone> or <other=said_alone> [,] but not both            -> just_one
    [either] [the] <cards=named> [,] but not both                               -> just_one_card
said_alone:
    [the] <cards=few_cards>                                                     -> held
    <length>
counted:
    <length>
    <length> [,] (headed by | to) [the] <ranks=choice> &<no_other_suit>         -> topped_by
    <length> [,] <including> <inside>                                           -> including
    <length> [,] (with | and) [both] the <inside=cards_inside>                  -> including
    <length> (, | [,] with | [,] and) <inside=honours_inside>                   -> including
    <length> with <inside=cards_inside>                                         -> including
    <length> [,] (without | missing | but not | lacking) [the] <ranks=choice>   -> excluding
    <strength>
    <fit>
    <comparison>

# How many

amount:
    <number>                                                                    -> plain
    <number> [-] <bound=or_more>                                                -> bounded
    <number> plus                                                               -> at_least
    <number> "(" + ")"                                                          -> at_least
    <low=number> "(" <high=number> ")" &<not_a_shape>                           -> or_one_more
    "(" <low=number> [+] ")" <usual=number> - <high=number>                     -> stretched
    <low=number> - <usual=number> "(" <high=number> [-] ")"                     -> stretched
    as many as <number>                                                         -> at_least
    <bound=before> [<a>] <number>                                               -> bounded
    [from] <low=number> (- {-} | to | ".." | through) <high=number>             -> between
    [somewhere | anywhere] between <low=number> (and | -) <high=number>         -> between
    [either] <numbers+=number> or <numbers+=number> {or <numbers+=number>}      -> one_or_other
    <numbers+=number> , <numbers+=number> {, <numbers+=number>} or <numbers+=number> -> rising
    <bound=before> <number> (but | and) <second=before> <limit=number>          -> both_bounds
number:
    <digits>
    <number=spelt>
    <number=digits> <half>                                                      -> and_a_half
    <number=spelt> <half>                                                       -> and_a_half
    (½ | [a] half [a]) &<no_share>                                              -> and_a_half
half:
    ½ | 1 / 2 | and a half | and one half
tail:
    <bound=or_more>
    [,] <bound=after> &<end>
    <bound=after> . &<after_dot>

# Points, and other things that are counted

strength:
    <amount> [in] <count> [hand] [<tail>]                                       -> counted
    <amount> <count> [<tail>] <suits=where> [<tail>]                            -> counted
    <amount> of the <count> &<end>                                              -> counted
    <amount> of (his | her | their | the) <count> <suits=where>                 -> counted
    <amount> <count> [<tail>] (for | with) <suits> [as trumps | agreed]         -> keycards
    <amount> <suit=singular> <count>                                            -> counted_in
    <amount> <count> "(" <suits=listed> ")"                                     -> keycards
    <amount> <count> [,] (with | including) <part=amount> in <suit>             -> some_of_them
    <amount> <count> [<tail>] outside [of] <suit>                               -> outside
    <amount> <count> (and | with | plus) the queen (of | in) <suit>             -> with_trump_queen
    <amount> <count> (and | with | plus) the queen [,] with <suit> (as trumps | agreed)
                                                                                -> with_trump_queen
    <amount> <suits=colour> <count>                                             -> counted
    <amount=so_many_or_more> <count=count_letter> &<end>                        -> counted
    <amount> <count> and <a> <other=count> &<end>                               -> and_one
    &<not_after_or> <a> <other=count> and <amount> <count> &<end>               -> and_one
    any <amount> &<end>                                                         -> any_points
    <low=number> / <high=number> (hcp | pts | points)                           -> stroke
    <amount> count [hand] [<tail>]                                              -> points
    <one=amount> or <other=amount> <count> &<end>                               -> two_ranges
    <one=amount> or <other=amount> <balance> &<end>                             -> two_ranges
    <amount> (points? | pts) [total] in high cards [<tail>]                     -> points
    <amount> of the <number> <count> &<end>                                     -> of_the_deck
    any hand (with | of) <strength>
    <amount> of [the] <number> <count> (for | with | in) <suits>                -> of_the_keycards
    <amount> (hcp | points | pts) any (shape | distribution)                    -> points
    <amount> [,] (any (shape | distribution | hand) | any &<end>)               -> implied_points
    <amount> <balance=balances>                                                 -> implied_points
    <amount> <count> <balance=balances> &<end>                                  -> counted_balance
    flat <amount> [count] &<end>                                                -> flat
    <amount> flat                                                               -> flat
    <amount> , <balance=balances>                                               -> implied_range
    <balance> [with | of] <amount> [count] &<end>                               -> implied_points
    <balance> in the <amount> [points? | hcp] range                             -> implied_points
    in the <amount> <count> range                                               -> counted
    <count> [count] [: | of | is | are] <amount>                                -> counted
    <low=number> <lower=less> <count> <upper=less> <high=number>                -> enclosed
    [<meets>] [the] rule of <number> [hand | opener]                            -> rule_of
    (fails | does not meet | doesn't meet) [the] rule of <number>               -> fails_rule
    (all [<number>] [of] [the] | every) <count> [<suits=where> | for <suits>]   -> all_there_are
    (missing | off) <amount> <count> [<suits=where>]                            -> missing
    (missing | off) <a> <count> [<suits=where>]                                 -> missing
    aceless                                                                     -> aceless
so_many_or_more:
    <number> +                                                                  -> at_least
meets:
    meets? | meeting | satisfies | satisfy | satisfying | passes

# The lengths of suits

length:
    <amount> <suit=initial_suit>                                                -> one_length
    <amount> <suits=two_initials> &<end>                                        -> length
    (all [the] | the (remaining | missing | other | last)) <amount=exact> [missing | remaining |
        outstanding] <suits=listed>                                             -> length
    out of <suit>                                                               -> none_of_suit
    <amount> [in] <suits=listed> [<tail>]                                       -> length
    <amount> cards? [<tail>] (in | of) <suits> [<tail>]                         -> length
    <amount> trumps? in <suits=listed>                                          -> length
    <amount=exact> = <suit>                                                     -> one_length
    <amount> (bagger | carder) in <suits=listed>                                -> length
    an <parity> number of <suit=plural>                                         -> odd_or_even
    <amount> (in | of) <suits=some>                                             -> length
    <amount> cards? [<tail>] <suits=listed> [<holding_word>] [<tail>]           -> long_suit
    <amount> <suits=listed> <holding_word>                                      -> long_suit
    <suit=singular> suit of <amount> cards &<end>                               -> one_length
    <suits=a_group> (of | with) <amount> cards [<tail>]                         -> some_suit
    (side | second) <amount> cards? [<tail>] <suits=listed> [suit]              -> long_suit
    any <amount> cards? [<tail>] <suits=a_group>                                -> some_suit
    <amount> cards? [<tail>] (side | second) suit in <suits=listed>             -> long_suit
    <amount> <suits=listed> on the side                                         -> length
    <amount> cards? [<tail>] (suit | support | holding | length) (in | for) <suits> -> long_suit
    <amount> [cards?] [<tail>] [in] <suits=a_group> [<tail>] [somewhere]        -> some_suit
    <amount> [cards?] [<tail>] <group=pair_of_suits>                            -> pair_of_lengths
    both <amount> cards? <group=pair_of_suits>                                  -> both_long
    both <group=pair_of_suits> &<end>                                           -> both_long
    <amount> <suits=colour> cards? [<tail>]                                     -> total_length
    <first=amount> [cards] (in | of) one <group=one_of_a_pair> [suit] [,] [and] <second=amount>
        (in | of) the other                                                     -> one_and_other
    <suit=plural> (are | is) <amount> &<end>                                    -> suit_is
    <suit> [suit] (is | are | was | were) <amount> cards [long] &<end>          -> one_length
    <suit=plural> <amount> &<end>                                               -> one_length
    <suit> &<before_range> <amount> &<end>                                      -> one_length
    (short | shortness | shortage) [in] <suit>                                  -> short_in
    <suit> (shortness | shortage)                                               -> short_in
    (long | length) [in] <suit>                                                 -> long_in
    <suit> [is | are | as] [the | his | her] longest [suit]                     -> longest
    [the | his | her] longest suit (is | :) <suit>                              -> longest
    <suit=any_suit> &<before_bound> <amount>                                    -> one_length
    <suit> (: | length [: | of | is]) <amount>                                  -> one_length
    <low=number> <lower=less> <suit> <upper=less> <high=number>                 -> enclosed
    all (13 | thirteen | the) <suit>                                            -> whole_suit
    [all] (13 | thirteen) cards (of | in) (the same | a single) suit            -> whole_suit
    no <group> [suit] (longer than | [with | of] more than) <number> [cards]    -> none_longer
    no <group> [suit] (shorter than | [with | of] (fewer | less) than) <number> [cards]
                                                                                -> none_shorter
    (short | shortness | shortage) [in] <suit> "(" <amount> ")"                 -> one_length
    <suit> (shortness | shortage) "(" <amount=shortages> ")"                    -> one_length
    (short | shortness | shortage) [in] <suit> "(" <amount=shortages> ")"       -> one_length
    (long | length) [in] <suit> , <amount> [cards] &<end>                       -> one_length
exact:
    <number>                                                                    -> plain
two_initials:
    <suits+=initial_suit> (/ | or) <suits+=initial_suit>                        -> some_of
holding_word:
    [side] suits? | support | holding | fit
fit:
    <splits> [in] <suits=listed>                                                -> divided
    <splits> <suits=listed> (split | break | division)                          -> breaks
    <splits> (split | break | division) in <suits>                              -> breaks
    <splits> [<suits=kind>] fit                                                 -> divided_fit
    <splits> fit in <suits>                                                     -> divided_fit
    <suits=listed> <splits> &<end>                                              -> divided
    [the] <suits=listed> <break> [either] <splits>                              -> breaks
    [the] <suits=listed> <break> <splits> or better                             -> no_worse
    [the] <suits=listed> [<break>] no worse than <splits>                       -> no_worse
    [the] <suits=listed> ([are] not | aren't | do not <break> | don't <break>) <splits>
                                                                                -> does_not_break
    <amount> [cards?] [<tail>] [in] [best] fits? [<tail>]                       -> fit
    <amount> [cards?] [<tail>] <suits=kind> fits? [<tail>]                      -> fit
    <amount> [cards?] [<tail>] fits? [<tail>] in <suits>                        -> fit
    [best] fit [: | of | is] <amount> [cards] [<tail>] [in (some | any) suit]   -> fit
    fit of <amount> cards [<tail>] in <suits>                                   -> fit
    <suits=kind> fit                                                            -> fit
    fit [in <suits>] &<end>                                                     -> fit
    double fit                                                                  -> double_fit
break:
    are | [are | is] (breaks? | breaking | splits? | splitting | divides? | divided | dividing)
splits:
    <numbers+=number> (- | /) <numbers+=number> {or [<a>] <numbers+=number> (- | /)
        <numbers+=number>}                                                      -> splits
comparison:
    <one=any_suit> <sign> <other=any_suit>                                      -> compared
    <one=suit> [are | is] <sign=longer> [his | her | their | the] <other=suit>  -> compared
    <sign=more> [[cards] in] <one=suit> than [in] <other=suit>                  -> compared
    <sign=as_many> <one=suit> as <other=suit>                                   -> compared
    (equal | [the] same) (lengths? | numbers? [of cards]) (in | of) <suits>     -> equal
    <suits> [are] [of] (equal | the same) length                                -> equal
    <suits=both_of> [are] [of] (equal | the same) length                        -> equal

# Shapes

shape:
    &<after_is> <lengths=four_lengths> &<not_or>                                -> as_it_lies
    [any | some] <lengths=four_lengths> [<shape_word>]                          -> pattern
    &<not_after_or> [any] <shapes+=four_lengths> , <shapes+=four_lengths> {, <shapes+=four_lengths>}
        [,] or <shapes+=four_lengths> [<shape_word>] &<not_or>                  -> any_pattern
    [any] <shapes+=four_lengths> / <shapes+=four_lengths> {/ <shapes+=four_lengths>} -> any_pattern
    <parts+=marked_length> - <parts+=marked_length> {- <parts+=marked_length>} [exactly]
                                                                                -> all_parts
    <one=marked_length> / <other=marked_length>                                 -> both_or_either
    <length=marked_length> <rest=three_lengths>                                 -> suit_and_rest
    <shape_word> [is | was] either <shapes+=four_lengths> or <shapes+=four_lengths> -> any_pattern
    [original] <shape_word> (is | was) (exactly | precisely) <lengths=four_lengths>
                                                                                -> exact_pattern
    [original] <shape_word> [is | was | of | :] [some | any] <lengths=four_lengths> -> pattern
    (exactly | precisely | specifically) <lengths=four_lengths> [<shape_word>]  -> exact_pattern
    <shapes+=four_lengths> or <shapes+=four_lengths> {or <shapes+=four_lengths>} exactly &<end>
                                                                                -> exact_patterns
    <lengths=four_lengths> [<shape_word>] (exactly &<end> | in that order)      -> exact_pattern
    <lengths=four_lengths> [<shape_word>] [in] (any | some) order               -> any_order
    <two> [in] both <group=pair_of_suits>                                       -> in_both
    both <group=pair_of_suits> [,] <two> [either way [round]] &<end>            -> both_then_lengths
    <twos+=two> {or <twos+=two>} [<either_way>] [in] [the | both] <group=pair_of_suits> [<tail>]
        [<either_way>]                                                          -> two_suits
    <two> [in] [the] <group=pair_of_suits> [,] [with] (longer <suit> | <suit> longer) &<end>
                                                                                -> longer_first
    <two> [in] [the] <group=pair_of_suits> [,] or <other=two> &<end>            -> or_two_more
    <twos+=two> {or <twos+=two>} [in] <one=suit> (and | "&" | / | +) <other=suit> [<tail>]
        [<either_way> | respectively] &<end>                                    -> named_suits
    <two> [in] <suit> (and | "&") <a> <group> [suit] &<end>                     -> suit_and_another
    [any] <two> [<shape_word> | two suiter] [<tail>]                            -> longest_suits
    <amount> <length=shortage>                                                  -> short_suits
    <amount> <length=amount> cards? <group> [suits?]                            -> long_suits
    <balance>
    flat [hand]                                                                 -> flat
    three (suited | suiter) [hand]                                              -> three_suited
    two (suited [hand] | suiter) [,] [with] <parts+=length> and <parts+=length> &<stop>
                                                                                -> all_parts
two:
    [<bound=before>] <first=one_of_two> (- | /) <second=one_of_two> [<bound=or_more>] -> two_lengths
    [<bound=before>] <digits> [<bound=or_more>]                                 -> two_digits
marked_length:
    <amount=one_of_two> <suit=initial_suit>                                     -> one_length
one_of_two:
    <number>                                                                    -> plain
    <number> +                                                                  -> at_least
either_way:
    [,] either way [round | around]                                             -> 1
shape_word:
    shape | pattern | distribution | hand
balance:
    <balance=balanced> [<shape_word> | hands]
    <balance=balanced> . &<before_comma>
balances:
    <balance>
    <balances+=balanced> (or | /) <balances+=balanced> [<shape_word>] &<end>    -> either_balance

# Which suits

where:
    (in | of) <suits>
    (outside [of] | [somewhere] other than [in]) <suit>                         -> other_suits
suits:
    <listed>
    <some>
    the <suit=singular> suit                                                    -> one_suit
    both <suits+=suit> and <suits+=suit>                                        -> every_suit
    neither <suits+=suit> nor <suits+=suit>                                     -> no_suit
listed:
    <suit=any_suit>                                                             -> one_suit
    [either] <suits+=suit> {, <suits+=suit>} (or | /) [in] <suits+=suit> {or <suits+=suit>}
                                                                                -> some_of
    <suits+=suit> {, <suits+=suit>} (and | "&") [in] <suits+=suit>              -> together
some:
    (a | one | some | at least one | [at least] one of the) <suits=group> [suits?] -> some_of
    (either | any) [one] [of the] <suits=group> [suits?]                        -> any_one_of
    (both | each | every | all [four | 4]) [of] [the] <suits=group> [suits?]    -> every_suit
    neither <suits=group> [suits?]                                              -> no_suit
    the [two] <suits=group> [suits?]                                            -> vaguely
    <amount> suits                                                              -> so_many_suits
a_group:
    <suits=one_of_a_group> [suit]                                               -> some_of
    <suits=major_or_minor>                                                      -> some_of
both_of:
    <suits=pair_of_suits>                                                       -> every_suit
kind:
    <listed>
    <a_group>
adjective:
    <suit>                                                                      -> one_suit
    <suits+=singular> {, <suits+=singular>} (or | /) <suits+=singular>          -> some_of
    <suits+=singular> {, <suits+=singular>} and <suits+=singular>               -> together
    <a_group>
colour:
    <suits=group> [suit]                                                        -> together

# What one suit holds. "or" carries the suit across.

in_suits:
    <features> [in | of] <suits=listed>                                         -> in_suits
    <features> <suits=where>                                                    -> in_suits
    [<a> | the] <suits=adjective> <features=later_features>                     -> before_features
    <suits> [is | are] [both | all] <features=stopped>                          -> in_suits
    <suit> [is | are] (unstopped | not stopped)                                 -> unstopped
    <suit> [is | are] (wide open | unguarded)                                   -> unstopped
    [<a>] (stopper | stop | guard) in <one=suit> [,] but (none | not) in <other=suit>
                                                                                -> stops_one
    (stops | guards) <one=suit> [,] but not <other=suit> &<end>                 -> stops_one
    no (cover | protection) in <suit>                                           -> unstopped
    <features=stops> [the] <suits>                                              -> in_suits
    [<a>] <amount=shortages> [somewhere | anywhere] &<end>                      -> some_shortage
    [<a>] <features=short> <suits=a_group> &<end>                               -> in_suits
    any <amount=shortages> &<end>                                               -> some_shortage
    the <features=short> in <suits=listed>                                      -> in_suits
    <suits=listed> (include | includes | contain | contains) <features=inside>  -> in_suits
    <suits=listed> (are | is | were) <features=just_these> &<end>               -> in_suits
    only <suit=singular> (is | was) the <run> &<end>                            -> only_card
    <suit=plural> (are | were) <ranks=choice> &<stop>                           -> whole_holding
    <suit> <features=honours_inside> &<end>                                     -> in_one_suit
    <feature=short_holding> &<end>                                              -> anywhere
    <feature=pair_of_cards> (in | of) the same suit                             -> anywhere
    <a> <amount=shortages> <honours=honour> &<end>                              -> honour_anywhere
    <first=short> [in] <suit> or [<a>] <second=shortage> &<end>                 -> carried_on
    <amount> <small> <suit>                                                     -> small_in
    <amount> <small> <suit> [,] [with] no <ranks=choice> &<stop>                -> small_without
    <amount> <top> <suit> [<honour_word>]                                       -> so_many_of_top_in
    <amount=none> <top> <suit> [<honour_word>]                                  -> honours_in
    <amount> <suit=singular> <top=honour>                                       -> honours_in
    <amount> <top> [<honour_word>] in <suit> <tail>                             -> so_many_of_top_in
    ([all of] the | both | all) <number=top_cards> <suit> [<honour_word>]       -> top_in
    (both | the) <cards=two_cards>                                              -> held
    <a> <counts+=count> {or [<a>] <counts+=count>} [<suits=where>]              -> one_or_more
    <a> <suits=colour> <counts+=count>                                          -> one_or_more
    <amount> of <cards=card_list>                                               -> some_cards
    one or both of <cards=card_list>                                            -> any_card
features:
    [either] <features+=feature> {(or | /) <features+=feature>}                 -> any_feature
    <features+=feature> or <features+=cards_feature>                            -> any_feature
    <pair_of_cards>
just_these:
    (exactly | precisely) <ranks=choice>                                        -> exact_holding
pair_of_cards:
    <a> <runs+=run> and [<a>] <runs+=rank_word>                                 -> both_ranks
later_features:
    <features+=feature> {(or | /) &<not_a> <features+=feature>}                 -> any_feature
cards_feature:
    <amount> cards?                                                             -> of_length
feature:
    <short>
    <stopped>
    [<a>] (stoppers? | stops? | guards?)                                        -> stopper
    [the] <feature=holding>                                                     -> named_feature
    <a> [<length=before_cards>] <run>                                           -> a_card
    <a> <run> <length=after_cards>                                              -> a_card
    <amount> <small> [cards]                                                    -> small_cards
    [<a>] <small> <amount=shortages>                                            -> small_cards
    <honours_inside>
    ([all of] the | both | all) <number=top_cards> (<honour_word> | cards)      -> top_cards
    [<a>] (first | 1 st) round control                                          -> first_round
    [<a>] <amount=shortages> <honours=honour>                                   -> short_honour
stops:
    stops | guards                                                              -> stopper
stopped:
    stopped | guarded                                                           -> stopper
short:
    [<a>] <amount=shortages>                                                    -> shortage
    <bound=before> <a> <amount=shortages>                                       -> shortage
    [<a>] <amount=shortages> <bound=or_more>                                    -> shortage
short_holding:
    <a> <amount=shortages> <ranks=choice>                                       -> short_cards
shortages:
    <numbers+=shortage> {(or | /) [<a>] <numbers+=shortage>}                    -> lengths_of
    <numbers+=shortage> , <numbers+=shortage> or <numbers+=shortage>            -> lengths_of
small:
    small | low | little | worthless
including:
    including | incl [.] | containing | headed by | to
inside:
    [the] <cards_inside>
    <honours_inside>
cards_inside:
    <ranks=choice> &<no_other_suit>                                             -> headed_by
    at least one of [the] <ranks>                                               -> one_of_ranks
top_of_a_suit:
    <amount> <top> [<honour_word>]                                              -> so_many_of_top
honours_inside:
    <amount> of top <honours=digits>                                            -> honours
    <amount> <top> [<honour_word> | cards]                                      -> so_many_of_top
    <amount> <honours=honour>                                                   -> honours
    <amount=none> <honours=top> [<honour_word>]                                 -> honours
    <amount> of the <honours=honour>                                            -> honours
    <a> <honours=honour>                                                        -> an_honour
    no <honours=honour>                                                         -> no_honour
    <amount=digits> / <top=digits> top <honour_word>                            -> out_of_top
none:
    none                                                                        -> nought
top:
    (of | out of) [the] (top <number> | <number> top | <number> highest)
honour_word:
    honours? | honors?
top_cards:
    top <number> | <number> top
    top                                                                         -> 2

# Named cards

cards:
    [both] [the] <cards=named>                                                  -> held
    the (missing | outstanding | remaining) <cards=few_cards>                   -> held
    the <cards=spot_cards>                                                      -> held
    at least [the] <cards=named>                                                -> at_least_these
    [<a>] <short_named>
    <cards=side_by_side>                                                        -> held
    [the] <cards=named> [,] but (not | without) [the] <ranks=choice>            -> but_not
    [the] <ranks> but (not | without) [the] <others=choice> (of | in) <suit>    -> but_not_of
    [the] <ranks> of <suit> [,] but (not | without) [the] <rank=spelt_spot> &<end> -> but_not_spot
    [the] <cards=few_cards> [,] (but | and) no other <count>                    -> no_other
named:
    <hand>
    <chat_cards>
    <few_cards>
    <suit> <ranks=choice>                                                       -> named
few_cards:
    <card_words>
    <ranks=choice> (of | in) <suit=any_suit>                                    -> named
    <ranks=choice> <suit=plural>                                                -> named
    <suit=suit_word> <ranks=choice>                                             -> named
    <runs+=any_card> {, [the] <runs+=any_card>} [,] and [the] <runs+=spot_card> of <suit>
                                                                                -> named_runs
    <rank=spelt_spot> of <suit>                                                 -> card
    <suit=singular> <rank=ten>                                                  -> card
    <rank=spot> of <suit>                                                       -> card
    <suit=singular> <rank=spelt_spot>                                           -> card
    either [the] <named>
any_card:
    <run>
    <spot_card>
spot_card:
    <spot_word>
    <spot_mark>
side_by_side:
    [the] <cards+=few_cards> [the] <cards+=next_card> {[the] <cards+=next_card>} -> card_list
next_card:
    <few_cards>
    <spot_cards>
short_named:
    [the] <length=before_cards> <cards=named>                                   -> of_that_length
    [the] <cards=named> [(is | as) [<a>]] <length=after_cards>                  -> of_that_length
    [the] <cards=named> "(" <length=after_cards> ")"                            -> of_that_length
    [the] <cards=named> , <length=shortages> &<stop>                            -> perhaps_short
    [the] <ranks=run> and (another | one other) <suit>                          -> and_another
    [the] <ranks=run> and one <suit=singular> &<end>                            -> and_another
    [the] <cards=named> (and | with) <amount> other (<suit> | cards?)           -> with_more
    [the] <cards=named> (and | with) <number> others?                           -> with_others
    [the] <cards=named> (and | with) <number> <small> [<suit> | cards? | ones?] -> with_small
    <number> <small> <suit> (and | with) [the] <cards=named>                    -> with_small
    [the] <cards=named> <length=guarded>                                        -> of_that_length
    [the] <length=guarded> <cards=named>                                        -> of_that_length
holding:
    <ranks=choice>                                                              -> holding
    <length=before_cards> <ranks=choice>                                        -> holding
    <ranks=choice> <length=after_cards>                                         -> holding
    <ranks=choice> [and | with] <number> <small> [cards?]                       -> and_small
    <length=guarded> <ranks=choice>                                             -> holding
    <ranks=choice> <length=guarded>                                             -> holding
before_cards:
    <bare>
    <shortages>
after_cards:
    <bare> &<after_holding>
    <shortages>
    <ordinal>
    or longer                                                                   -> or_longer
choice:
    <options+=ranks>                                                            -> choice
    <options+=run> {, <options+=run>} [,] or [the] <options+=run> {or [the] <options+=run>}
                                                                                -> choice
ranks:
    <run>
    <runs+=run> {, [the] <runs+=run>} [[,] (and | "&") [the] <runs+=run> {and <runs+=run>}]
        &<no_other_suit>                                                        -> ranks
run:
    <marks>
    <runs+=rank_word> {<runs+=rank_word>} [<runs+=marks>]                       -> ranks
    <runs+=rank_word> {<runs+=rank_word>} - <runs+=spot_word>                   -> ranks
two_cards:
    [two] <suits=colour> <rank=ranks_word>                                      -> two_cards
    <rank=ranks_word> of <suits=listed>                                         -> two_cards
guarded:
    [at least] [<number=times>] (guarded | protected)                           -> guarded
card_list:
    the <two_cards>
    [the] <cards+=named> {[, | and | , and] [the] <cards+=named>}               -> card_list

# What is not held

lacked:
    w/o <length=long_length> &<stop>                                            -> length_or_card
    <lacks> <cards=lacked_cards> &<not_or>                                      -> lacks
    <lacks> the <cards=two_cards> &<not_or>                                     -> lacks
    &<after_has> no <cards=denied_cards> &<not_or>                              -> has_no
    no <cards=denied_cards> &<not_or>                                           -> lacks
    &<not_after_has> no <cards=denied_cards>                                    -> lacks
    &<not_after_has> no <cards=denied_cards> {(, | and | , and) <then+=few_cards>} &<stop>
                                                                                -> lacks_list
    no <cards=denied_cards> (, | and | , and) [the] <then=few_cards> &<stop>    -> lacks_and
    no <cards=denied_cards> , <then+=few_cards> {(, | or) <then+=few_cards>} &<stop> -> lacks_or
    no [the] <cards+=denied_card> (or | nor) [the] <cards+=few_cards> {or <cards+=few_cards>} &<end>
                                                                                -> neither_of
    (lacks? | lacking | missing | off) [both] <cards=lacked_cards>              -> lacks_plainly
    (lacks? | lacking | missing) both <cards=two_cards>                         -> lacks_plainly
    (lacks? | lacking | missing) [the] <cards+=lacked_card> or [the] <cards+=few_cards> &<end>
                                                                                -> lacks_either
    (no | <lacks> [any]) <nouns+=noun> {(or | nor | /) <nouns+=noun>}           -> none
    no <nouns+=noun> {, <nouns+=noun>} (or | nor | and) <nouns+=noun> &<end>    -> none_listed
    neither [the | <a>] <options+=run> nor [the | <a>] <options+=run> {nor [the] <options+=run>} (of
        | in) <suit>                                                            -> neither_card
    neither the <suit> <options+=run> nor [the] <options+=run> &<end>           -> neither_card
    no <lengths+=long_length> {(or | nor | /) <lengths+=long_length>} &<stop>   -> none_so_long
    no <count> [at all | whatsoever] <suits=where>                              -> none_in
    <lacks> a single <count> [<suits=where>] &<end>                             -> not_one
    no <suits=colour> <count>                                                   -> none_in
    no <suits=colour> cards?                                                    -> none_in
    no (face | court | picture) cards? [in <suit>]                              -> no_court_cards
    no <ranks+=rank_letter> {(, | , no | or | /) <ranks+=rank_letter>} &<stop>  -> no_ranks
    no cards? <suits=where>                                                     -> none_in
    (nothing | no values | no strength | no wastage) in <suit>                  -> nothing_in
    no <honours=honour> [cards] [at all] &<end>                                 -> no_honours
    no <suit=singular> <honours=honour>                                         -> no_honours
    (no cards? | nothing) (higher than | above | over) [<a> | the] <rank=any_rank> -> nothing_above
    (no cards? | nothing) in <suit> (higher than | above | over) [<a> | the] <rank=any_rank>
                                                                                -> nothing_above
    [<a>] yarborough                                                            -> nothing_above
lacked_cards:
    [the] <cards+=lacked_card> {<cards+=another_card>}                          -> card_list
denied_cards:
    [the] <cards+=denied_card> {[the] <cards+=next_card>}                       -> card_list
denied_card:
    <named>
    &<after_the> <spot_cards>
lacked_card:
    <spot_cards>
    <named>
another_card:
    (, | and | , and) [the] <few_cards> &<after_card>
    [the] <next_card>
    (and | , and) [the] <named> &<end>
long_length:
    <number> <suit=any_suit>                                                    -> long_length
noun:
    <count>
    <suit>
    <amount=shortages>
"""
