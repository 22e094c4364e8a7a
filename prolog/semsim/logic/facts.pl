:- module(semsim_facts,
          [ assume/3,                   % +Box, +Outer, -Facts
            extend/3,                   % +Box, +Facts0, -Facts
            conclude/3,                 % +Consequence, +Facts0, -Facts
            fact_words/3,               % +Facts, +Reach, -Words
            fact_relation/2,            % +Facts, ?Relation
            fact_operators/2,           % +Facts, -Operators
            with_operators/3,           % +Operators, +Facts0, -Facts
            box_word/2,                 % +Box, -Word
            inner_box/2                 % +Operator, -Box
          ]).
:- use_module(library(apply), [include/3, maplist/2]).
:- use_module(library(lists), [member/2, select/3]).

/** <module> What is known once a box is assumed

Facts are facts(Words, Relations, Operators, Outer), where Outer is the facts around the
box, or `none`. They include what the box's operators assert, by the signatures that the
formula carries: what someone managed to do was done, and what most dogs do, some dog does.
*/

%!  assume(+Box:list, +Outer, -Facts) is det.
%!  extend(+Box:list, +Facts0, -Facts) is det.
%
%   These bind the box's own individuals, so copy a box that is needed again.
%   assume/3 opens a new level, and extend/3 adds to the present one.

assume(Box, Outer, Facts) :-
    extend(Box, facts([], [], [], Outer), Facts).

extend(Box, Facts0, Facts) :-
    add(Box, plain, Facts0, Facts).

%!  conclude(+Consequence:pair, +Facts0, -Facts) is det.
%
%   As extend/3, for the Case-Box that a rule gives. Each case has individuals of its own.

conclude(Case-Box, Facts0, Facts) :-
    add(Box, concluded(Case), Facts0, Facts).

add(Box, Naming, Facts0, Facts) :-
    identify(Box),
    add_conditions(Box, Naming, Facts0, Facts1, Operators),
    add_implied(Operators, Naming, Facts1, Facts).

% "Tom is a doctor" and "Tom, a doctor," have one individual, and so has a resolved pronoun.
identify([]).
identify([Condition|Box]) :-
    (   Condition = r(at(X, _), label(isa, none, _), at(Y, _), _)
    ->  ignore(X = Y)
    ;   Condition = w(at(X, _), _, word(_, _, [same_as(Y)|_], _))
    ->  ignore(X = Y)
    ;   true
    ),
    identify(Box).

add_conditions([], _, Facts, Facts, []).
add_conditions([Condition|Box], Naming, facts(Ws, Rs, Os, Outer), Facts, Operators) :-
    (   Condition = w(at(E, Via), Name, Word)
    ->  ( var(E) -> individual(Naming, Name, Word, E) ; true ),
        ( var(Via) -> Via = via(Word, [], given) ; true ),
        add_conditions(Box, Naming, facts([Condition|Ws], Rs, Os, Outer), Facts, Operators)
    ;   Condition = r(_, _, _, _)
    ->  add_conditions(Box, Naming, facts(Ws, [Condition|Rs], Os, Outer), Facts, Operators)
    ;   Operators = [Condition|Others],
        add_conditions(Box, Naming, facts(Ws, Rs, [Condition|Os], Outer), Facts, Others)
    ).

% A witness is not the individual that a quantifier's own argument speaks of.
individual(plain, Name, _, Name).
individual(concluded(Case), Name, word(_, _, Traits, _), E) :-
    ( memberchk(definite(_), Traits) -> E = Name ; E = Name-Case ).
individual(witness(Of), Name, word(_, _, Traits, _), E) :-
    ( memberchk(definite(_), Traits) -> E = Name ; E = witness(Of, Name) ).

add_implied([], _, Facts, Facts).
add_implied([Operator|Operators], Naming, Facts0, Facts) :-
    copy_term(Operator, Copy),
    implied(Copy, Naming, Facts0, Facts1),
    add_implied(Operators, Naming, Facts1, Facts).

implied(or(_, _), _, Facts, Facts).
implied(op(Senses, Cue, _, Arguments), Naming, Facts0, Facts) :-
    implied_arguments(Arguments, Senses-Cue, Naming, Facts0, Facts).
implied(not(Cue, Box), Naming, Facts0, Facts) :-
    (   select(w(At, Name, Word), Box, Rest),
        \+ memberchk(w(_, _, _), Rest),
        denied_word(w(At, Name, Word), Rest, Cue, Implied)
    ->  add(Implied, Naming, Facts0, Facts)
    ;   Facts = Facts0
    ).

implied_arguments([], _, _, Facts, Facts).
implied_arguments([arg(_, Assertion, Box)|Arguments], Senses-Cue, Naming, Facts0, Facts) :-
    (   asserted(Assertion, Senses-Cue, Box, Naming, Implied, Renaming)
    ->  add(Implied, Renaming, Facts0, Facts1)
    ;   Facts1 = Facts0
    ),
    implied_arguments(Arguments, Senses-Cue, Naming, Facts1, Facts).

asserted(yes, _, Box, Naming, Box, Naming).
asserted(witness, [Sense]-_, Box, Naming, Box, witness(Of)) :-
    ( Naming == plain -> Of = Sense ; Of = within(Naming, Sense) ).
asserted(once, _, Box, _, Flat, witness(once)) :-
    include(is_flat, Box, Flat).
asserted(implied(Affirmed, _), _-Cue, Box, Naming, Implied, Naming) :-
    by_signature(Affirmed, Cue, Box, Implied).

is_flat(w(_, _, _)).
is_flat(r(_, _, _, _)).

by_signature(yes, _, Box, Box).
by_signature(no, Cue, Box, Denied) :-
    ( Box = [not(_, Denied)] -> true ; Denied = [not(Cue, Box)] ).

% One word alone is denied: its clause goes by its signature, or its complement holds.
denied_word(_, Rest, Cue, Implied) :-
    memberchk(op(_, _, _, [arg(_, implied(_, Denied), Box)]), Rest),
    !,
    by_signature(Denied, Cue, Box, Implied).
denied_word(w(At, Name, word(Place, Concept, Traits, Links)), Rest, _, Implied) :-
    memberchk(_-link(complementary, _, _), Links),
    Concept \= n(_),
    maplist(is_flat, Rest),
    \+ memberchk(compares, Traits),
    % One who did not accept an offer need not have rejected it.
    ( Concept = v(_) -> memberchk(passive, Traits) ; true ),
    Implied = [w(At, Name, word(Place, Concept, [complement|Traits], Links))|Rest].

%!  fact_words(+Facts, +Reach, -Words:list) is nondet.
%
%   The words of each level in turn. If Reach is `own`, of the innermost alone.

fact_words(facts(Words, _, _, _), _, Words).
fact_words(facts(_, _, _, Outer), all, Words) :-
    fact_words(Outer, all, Words).

%!  fact_relation(+Facts, ?Relation) is nondet.

fact_relation(facts(_, Relations, _, Outer), Relation) :-
    (   member(Relation, Relations)
    ;   fact_relation(Outer, Relation)
    ).

%!  fact_operators(+Facts, -Operators:list) is det.
%!  with_operators(+Operators:list, +Facts0, -Facts) is det.

fact_operators(facts(_, _, Operators, _), Operators).

with_operators(Operators, facts(Ws, Rs, _, Outer), facts(Ws, Rs, Operators, Outer)).

%!  box_word(+Box:list, -Word) is nondet.
%
%   Word stands anywhere in Box.

box_word(Box, Word) :-
    member(Condition, Box),
    (   Condition = w(_, _, Found)
    ->  Word = Found
    ;   inner_box(Condition, Inner),
        box_word(Inner, Word)
    ).

%!  inner_box(+Operator, -Box:list) is nondet.

inner_box(not(_, Box), Box).
inner_box(or(_, Boxes), Box) :-
    member(Box, Boxes).
inner_box(op(_, _, _, Arguments), Box) :-
    member(arg(_, _, Box), Arguments).
