:- module(semsim_negation,
          [ negate/3                    % +Cue, +Box, -Negated
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, select/4]).
:- use_module('../lexicon/operators', [assertion/2, dual/2]).

/** <module> Denying a formula

A denial moves in past every operator that has a dual, so that two ways of saying
one thing end as one formula: "not all fly" and "some do not fly", "cannot stay"
and "must not stay".
*/

%!  negate(+Cue, +Box:list, -Negated:list) is det.
%
%   Cue is the place of the word that denies.

negate(_, [not(_, Box)], Box) :-
    !.
negate(Cue, [op([every], _, _, [arg(_, _, Restrictor), arg(_, _, Scope)])], Box) :-
    !,
    negate(Cue, Scope, Denied),
    append(Restrictor, Denied, Box).
negate(Cue, [op(Senses, Place, Focus, Arguments)], [op(Duals, Place, Focus, Negated)]) :-
    maplist(dual, Senses, Duals),
    append(Before, [arg(Direction, _, Box)], Arguments),
    !,
    negate(Cue, Box, Denied),
    ( Duals = [Dual], assertion(Dual, [Asserted]) -> Assertion = Asserted ; Assertion = unknown ),
    append(Before, [arg(Direction, Assertion, Denied)], Negated).
negate(Cue, Box, Negated) :-
    Raising = [_, raising],
    select(op(Raising, Place, Focus, [arg(Direction, Assertion, Inner)]), Box,
           op(Raising, Place, Focus, [arg(Direction, Assertion, Denied)]), Negated),
    Box = [w(Focus0, _, _)|Rest],
    Focus0 == Focus,
    \+ memberchk(w(_, _, _), Rest),
    !,
    negate(Cue, Inner, Denied).
negate(_, Box, Negated) :-
    append(Given, [not(_, Denied)], Box),       % the subject of "it is false that he did not go"
    forall(member(Condition, Given), is_given(Condition, Given)),
    !,
    append(Given, Denied, Negated).
negate(Cue, Box, [not(Cue, Box)]).

is_given(r(_, _, _, _), _).
is_given(w(_, _, word(_-X, _, Traits, _)), Others) :-
    \+ memberchk(predicate(_, _), Traits),
    (   memberchk(definite(_), Traits)
    ->  true
    ;   member(w(_, _, word(_, _, Other, _)), Others),
        memberchk(definite(Parts), Other),
        memberchk(X, Parts)
    ->  true
    ).
