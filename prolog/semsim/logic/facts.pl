:- module(semsim_facts,
          [ assume/3,                   % +Box, +Outer, -Facts
            extend/4,                   % +Box, +Grounds, +Facts0, -Facts
            conclude/3,                 % +Conclusion, +Facts0, -Facts
            grounds//2,                 % +Condition, +Facts
            fact_words/3,               % +Facts, +Reach, -Words
            fact_relation/2,            % +Facts, ?Relation
            fact_operators/2,           % +Facts, -Operators
            with_operators/3,           % +Operators, +Facts0, -Facts
            is_word/1,                  % +Condition
            is_flat/1,                  % +Condition
            box_word/2,                 % +Box, -Word
            inner_box/2                 % +Operator, -Box
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/2]).
:- use_module(library(lists), [member/2, select/3]).

/** <module> What is known once a box is assumed

Facts are facts(Words, Relations, Operators, Derived, Outer), where Outer is the facts around
the box, or `none`. They include what the box's operators assert, by the signatures that the
formula carries: what someone managed to do was done, and what most dogs do, some dog does.
Derived has Condition-Step for each such word or operator, with the step that gave it.
*/

%!  assume(+Box:list, +Outer, -Facts) is det.
%!  extend(+Box:list, +Grounds:list, +Facts0, -Facts) is det.
%
%   These bind the box's own individuals, so copy a box that is needed again.
%   assume/3 opens a new level, and extend/4 adds to the present one. Grounds is
%   the step that gave Box, or [] if it was stated.

assume(Box, Outer, Facts) :-
    extend(Box, [], facts([], [], [], [], Outer), Facts).

extend(Box, Grounds, Facts0, Facts) :-
    add(Box, plain, Grounds, Facts0, Facts).

%!  conclude(+Conclusion, +Facts0, -Facts) is det.
%
%   As extend/4, for the conclusion(Case, Box, Step) of a rule. Each case has individuals
%   of its own.

conclude(conclusion(Case, Box, Step), Facts0, Facts) :-
    add(Box, concluded(Case), [Step], Facts0, Facts).

add(Box, Naming, Grounds, facts(Ws0, Rs0, Os0, Derived0, Outer), Facts) :-
    identify(Box),
    sort_conditions(Box, Naming, Ws0, Ws, Rs0, Rs, Os0, Os, Operators),
    ( Grounds = [Step] -> foldl(derived(Step), Box, Derived0, Derived) ; Derived = Derived0 ),
    add_implied(Operators, Naming, Grounds, facts(Ws, Rs, Os, Derived, Outer), Facts).

derived(Step, Condition, Derived0, Derived) :-
    ( Condition = r(_, _, _, _) -> Derived = Derived0 ; Derived = [Condition-Step|Derived0] ).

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

sort_conditions([], _, Ws, Ws, Rs, Rs, Os, Os, []).
sort_conditions([Condition|Box], Naming, Ws0, Ws, Rs0, Rs, Os0, Os, Operators) :-
    (   Condition = w(at(E, Via), Name, Word)
    ->  ( var(E) -> individual(Naming, Name, Word, E) ; true ),
        ( var(Via) -> Via = via(Word, [], given) ; true ),
        sort_conditions(Box, Naming, [Condition|Ws0], Ws, Rs0, Rs, Os0, Os, Operators)
    ;   Condition = r(_, _, _, _)
    ->  sort_conditions(Box, Naming, Ws0, Ws, [Condition|Rs0], Rs, Os0, Os, Operators)
    ;   Operators = [Condition|Others],
        sort_conditions(Box, Naming, Ws0, Ws, Rs0, Rs, [Condition|Os0], Os, Others)
    ).

% A witness is not the individual that a quantifier's own argument speaks of.
individual(plain, Name, _, Name).
individual(concluded(Case), Name, word(_, _, Traits, _), E) :-
    ( memberchk(definite(_), Traits) -> E = Name ; E = Name-Case ).
individual(witness(Of), Name, word(_, _, Traits, _), E) :-
    ( memberchk(definite(_), Traits) -> E = Name ; E = witness(Of, Name) ).

add_implied([], _, _, Facts, Facts).
add_implied([Operator|Operators], Naming, Grounds, Facts0, Facts) :-
    implied(Operator, Naming, Grounds, Facts0, Facts1),
    add_implied(Operators, Naming, Grounds, Facts1, Facts).

implied(or(_, _), _, _, Facts, Facts).
implied(op(Senses, Cue, _, Arguments), Naming, Grounds, Facts0, Facts) :-
    (   member(arg(_, Assertion, _), Arguments),
        Assertion \== unknown
    ->  copy_term(Arguments, Copies),
        foldl(implied_argument(Senses-Cue, Naming, Grounds), Copies, Facts0, Facts)
    ;   Facts = Facts0
    ).
implied(not(Cue, Denied), Naming, Grounds, Facts0, Facts) :-
    (   include(is_word, Denied, [_]),
        copy_term(Denied, Box),
        select(w(At, Name, Word), Box, Rest),
        denied_word(w(At, Name, Word), Rest, Cue, Rule-Places, Implied)
    ->  add(Implied, Naming, [by(Rule, Places, Grounds)], Facts0, Facts)
    ;   Facts = Facts0
    ).

implied_argument(Senses-Cue, Naming, Grounds, arg(_, Assertion, Box), Facts0, Facts) :-
    (   asserted(Assertion, Senses-Cue, Box, Naming, Rule, Implied, Renaming)
    ->  add(Implied, Renaming, [by(Rule, [Cue], Grounds)], Facts0, Facts)
    ;   Facts = Facts0
    ).

asserted(yes, _, Box, Naming, asserted_clause, Box, Naming).
asserted(for_a_time, _, Box, Naming, asserted_clause, Lasting, Naming) :-
    exclude(is_bound_to_its_time, Box, Lasting).
asserted(offered, _, Box, Naming, asserted_clause, Box, Naming) :-
    memberchk(op(Senses, _, _, _), Box),
    memberchk(permitted, Senses).
asserted(witness, [Sense]-_, Box, Naming, witness, Box, witness(Of)) :-
    ( Naming == plain -> Of = Sense ; Of = within(Naming, Sense) ).
asserted(once, _, Box, _, some_occasion, Flat, witness(once)) :-
    include(is_flat, Box, Flat).
asserted(implied(Affirmed, _), _-Cue, Box, Naming, signature, Implied, Naming) :-
    by_signature(Affirmed, Cue, Box, Implied).

% Who must not enter until the work is done may enter then.
is_bound_to_its_time(Condition) :-
    (   Condition = not(_, _)
    ;   Condition = op(Senses, _, _, _),
        member(Sense, [permitted, able, only]),
        memberchk(Sense, Senses)
    ;   inner_box(Condition, Box),
        member(Inner, Box),
        is_bound_to_its_time(Inner)
    ),
    !.

%!  is_word(+Condition) is semidet.
%!  is_flat(+Condition) is semidet.
%
%   A flat one is a word or a relation, and no operator.

is_word(w(_, _, _)).

is_flat(w(_, _, _)).
is_flat(r(_, _, _, _)).

by_signature(yes, _, Box, Box).
by_signature(no, Cue, Box, Denied) :-
    ( Box = [not(_, Denied)] -> true ; Denied = [not(Cue, Box)] ).

% One word alone is denied: its clause goes by its signature, or its complement holds.
denied_word(_, Rest, Cue, signature-[Word], Implied) :-
    memberchk(op(_, Word, _, [arg(_, implied(_, Denied), Box)]), Rest),
    !,
    by_signature(Denied, Cue, Box, Implied).
denied_word(w(At, Name, word(Place, Concept, Traits, Links)), Rest, _, complement-[Place],
            Implied) :-
    memberchk(_-link(complementary, _, _), Links),
    Concept \= n(_),
    maplist(is_flat, Rest),
    \+ memberchk(compares, Traits),
    % One who did not accept an offer need not have rejected it.
    ( Concept = v(_) -> memberchk(passive, Traits) ; true ),
    Implied = [w(At, Name, word(Place, Concept, [complement|Traits], Links))|Rest].

%!  grounds(+Condition, +Facts)// is det.
%
%   The step that gave this word or operator of Facts, unless it was stated.

grounds(Condition, facts(_, _, _, Derived, Outer)) -->
    (   { Derived \== [], member(Known-Step, Derived), Known == Condition }
    ->  [Step]
    ;   { Outer == none }
    ->  []
    ;   grounds(Condition, Outer)
    ).

%!  fact_words(+Facts, +Reach, -Words:list) is nondet.
%
%   The words of each level in turn. If Reach is `own`, of the innermost alone.

fact_words(facts(Words, _, _, _, _), _, Words).
fact_words(facts(_, _, _, _, Outer), all, Words) :-
    fact_words(Outer, all, Words).

%!  fact_relation(+Facts, ?Relation) is nondet.

fact_relation(facts(_, Relations, _, _, Outer), Relation) :-
    (   member(Relation, Relations)
    ;   fact_relation(Outer, Relation)
    ).

%!  fact_operators(+Facts, -Operators:list) is det.
%!  with_operators(+Operators:list, +Facts0, -Facts) is det.

fact_operators(facts(_, _, Operators, _, _), Operators).

with_operators(Operators, facts(Ws, Rs, _, Ds, Outer), facts(Ws, Rs, Operators, Ds, Outer)).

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
