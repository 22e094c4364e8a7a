:- module(semsim_graded_check_steps,
          [ check_steps/3               % +Goal, +Premise, +Coverage
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module('../../align/polarity', [force_level/3]).
:- use_module('../../lexicon/role_words',
              [converse_verbs/3, prepositions/3, symmetric_preposition/1, symmetric_word/1]).
:- use_module(side, [bound/4, close_to/2, edge/4, marked/3, require/2, step/2, step/4, word/4]).

/** <module> Each part of a sentence has one step, with the outcome and credit that it earns
*/

%!  check_steps(+Goal, +Premise, +Coverage:number) is semidet.
%
%   The links must have been checked.
%
%   @throws proof_fault(Why)

check_steps(Goal, Premise, Coverage) :-
    findall(Part, part(Goal, Part), Parts),
    findall(Part, ( step(Goal, What), require(about(What, Part), unknown_step(What)) ), Covered),
    one_step_each(Parts, Covered),
    forall(step(Goal, What, Weight, Credit),
           ( about(What, Part),
             require(holds(What, Goal, Premise), unjustified(Part)),
             require(worth(What, Goal, DueWeight, DueCredit), unjustified(Part)),
             require(close_to(Weight, DueWeight), wrong_weight(Part)),
             require(close_to(Credit, DueCredit), wrong_credit(Part))
           )),
    aggregate_all(sum(Weight), step(Goal, _, Weight, _), Total),
    aggregate_all(sum(Weight*Credit), step(Goal, _, Weight, Credit), Earned),
    ( Total > 0 -> Mean = Earned/Total ; Mean = 0 ),
    require(close_to(Coverage, Mean), wrong_coverage(Coverage)).

part(Side, word(X)) :-
    word(Side, X, _, _).
part(Side, relation(Head, Role, X)) :-
    edge(Side, Head, Role, X).
part(Side, negation(X)) :-
    denial(Side, X, _).
part(Side, force(X, Cue)) :-
    marked(Side, X, force(_, _, Cue)).

about(word(X, _, _, _), word(X)).
about(dropped(X), word(X)).
about(replaced(X), word(X)).
about(relation(Head, Role, X, _), relation(Head, Role, X)).
about(negation(X, _, _), negation(X)).
about(force(X, Cue, _), force(X, Cue)).

one_step_each([], Left) :-
    forall(member(Part, Left), require(fail, extra_step(Part))).
one_step_each([Part|Parts], Covered) :-
    require(selectchk(Part, Covered, Left), no_step_for(Part)),
    one_step_each(Parts, Left).

% Negations of one word cancel in pairs.
denial(Side, X, Scope) :-
    bagof(Cue-Under, marked(Side, X, negation(Cue, Under)), Negations),
    Negations = [_-Scope|_],
    length(Negations, Count),
    Count mod 2 =:= 1.


                 /*******************************
                 *           OUTCOMES           *
                 *******************************/

holds(word(_, _, _, shared), _, _).
holds(word(X, Y, _, kept), Goal, Premise) :-
    plays_alike(Goal, X, Premise, Y).
holds(word(X, Y, _, changed), Goal, Premise) :-
    \+ plays_alike(Goal, X, Premise, Y).
holds(dropped(X), Goal, Premise) :-
    \+ has_twin(Goal, X, Premise).
holds(replaced(X), Goal, Premise) :-
    \+ has_twin(Goal, X, Premise),
    ( step(Premise, replaced(_)) ; step(Premise, word(_, _, _, shared)) ).
holds(relation(Head, Role, X, Outcome), Goal, Premise) :-
    (   bound(Goal, Head, H, _),
        bound(Goal, X, Y, _)
    ->  shows(Outcome, Role, in(Goal, Head, X), in(Premise, H, Y))
    ;   Outcome == open
    ).
holds(negation(X, Cue, Outcome), Goal, Premise) :-
    marked(Goal, X, negation(Cue, Scope)),
    meets_negation(Outcome, Goal, X, Scope, Premise).
holds(force(X, Cue, Outcome), Goal, Premise) :-
    marked(Goal, X, force(Scale, Level, Cue)),
    (   bound(Goal, X, Y, _),
        marked(Premise, Y, force(Scale, Theirs, _))
    ->  force_level(Scale, Level, Strength),
        ( force_level(Scale, Theirs, Strength) -> Outcome == equal ; Outcome == unequal )
    ;   Outcome == absent
    ).

plays_alike(Goal, X, Premise, Y) :-
    (   edge(Goal, _, _, X)
    ->  step(Goal, relation(_, Role, X, Outcome)),
        ( memberchk(Outcome, [proved, loose]) ; edge(Premise, _, Role, Y) )
    ;   \+ edge(Premise, _, _, Y)
    ).

% A word that the premise has too earns something, even if its twin is taken.
has_twin(Goal, X, Premise) :-
    word(Goal, X, Concept, _),
    word(Premise, Y, Concept, _),
    \+ ( member(Side-Z, [Goal-X, Premise-Y]),
         ( marked(Side, Z, value(_, _)) ; marked(Side, Z, derived(_, _)) )
       ).

shows(proved, Role, Own, Other) :-
    Other = in(Premise, H, Y),
    (   expected_role(Own, Other, Role, Expected),
        edge(Premise, H, Expected, Y)
    ;   adjacent(Premise, H, Y),
        may_trade_roles(Role, Own, Other)
    ).
shows(loose, _, _, in(Premise, H, Y)) :-
    adjacent(Premise, H, Y).
shows(near, _, _, in(Premise, H, Y)) :-
    \+ adjacent(Premise, H, Y),
    within_two(Premise, H, Y).
shows(Outcome, _, in(Goal, _, X), in(Premise, H, Y)) :-
    memberchk(Outcome-Relation, [shifted-different, opposed-opposite]),
    prepositions_of(Goal, X, Premise, Y, Relation),
    within_two(Premise, H, Y).
shows(crossed, Role, Own, Other) :-
    Other = in(Premise, H, Y),
    edge(Premise, H, _, Y),
    expected_role(Own, Other, Role, Expected),
    \+ edge(Premise, H, Expected, Y).
shows(reversed, _, _, in(Premise, H, Y)) :-
    edge(Premise, Y, _, H),
    \+ edge(Premise, H, _, Y).
shows(detached, _, _, in(Premise, H, Y)) :-
    \+ adjacent(Premise, H, Y).

expected_role(in(Goal, Head, _), in(Premise, H, _), Role, Expected) :-
    bound(Goal, Head, H, link(_, Source, _)),
    (   (   Source == comparative
        ->  Exchanges = [greater-lesser, lesser-greater]
        ;   Source == converse,
            word(Goal, Head, v(Verb), _),
            word(Premise, H, v(Other), _),
            converse_verbs(Verb, Other, Exchanges)
        ),
        memberchk(Role-Exchanged, Exchanges)
    ->  Expected = Exchanged
    ;   Expected = Role
    ).

% The goal has some sign that a relation can be put in another way.
may_trade_roles(Role, in(Goal, Head, X), in(Premise, H, _)) :-
    (   memberchk(Role, [agent, theme]),
        marked(Goal, Head, intransitive),
        marked(Premise, H, intransitive)
    ;   Role == isa,
        marked(Goal, X, identifying)
    ;   word(Goal, Head, Concept, _),
        arg(1, Concept, Word),
        symmetric_word(Word)
    ;   edge(Goal, Head, _, Dependent),
        (   marked(Goal, Dependent, preposition(cue(Word, _, _))),
            ( Word == with ; symmetric_preposition(Word) )
        ;   ( Y = H ; edge(Premise, H, _, Y) ),
            prepositions_of(Goal, Dependent, Premise, Y, opposite)
        )
    ).

prepositions_of(Goal, X, Premise, Y, Relation) :-
    marked(Goal, X, preposition(cue(Mine, _, _))),
    marked(Premise, Y, preposition(cue(Theirs, _, _))),
    prepositions(Mine, Theirs, Found),
    Found == Relation.

adjacent(Side, X, Y) :-
    ( edge(Side, X, _, Y) ; edge(Side, Y, _, X) ).

within_two(Side, X, Y) :-
    adjacent(Side, X, Next),
    ( Next == Y ; adjacent(Side, Next, Y) ).

meets_negation(answered, Goal, X, Scope, Premise) :-
    denial(Premise, Focus, Under),
    member(Mine, [X|Scope]),
    bound(Goal, Mine, Focus, _),
    \+ ( bound(Goal, X, Y, _), \+ memberchk(Y, [Focus|Under]) ).
meets_negation(cancelled, Goal, X, _, _) :-
    ( Word = X ; edge(Goal, X, value, Word) ),
    bound(Goal, Word, _, link(_, denied(_), _)).
meets_negation(contested, Goal, X, _, Premise) :-
    bound(Goal, X, Y, _),
    \+ ( denial(Premise, Focus, Under), memberchk(Y, [Focus|Under]) ).
meets_negation(idle, Goal, X, Scope, Premise) :-
    \+ ( member(Outcome, [answered, cancelled, contested]),
         meets_negation(Outcome, Goal, X, Scope, Premise)
       ).


                 /*******************************
                 *      WEIGHTS AND CREDITS     *
                 *******************************/

worth(word(X, _, link(_, _, Full), Role), Goal, Weight, Credit) :-
    word(Goal, X, _, Weight),
    ( Role == shared -> Credit = Full/2 ; Credit = Full ).
worth(dropped(X), Goal, Weight, 0) :-
    word(Goal, X, _, Weight).
worth(replaced(X), Goal, Weight, 0) :-
    word(Goal, X, _, Weight).
worth(relation(Head, _, X, Outcome), Goal, (OfHead + OfX)/4, Credit) :-
    word(Goal, Head, _, OfHead),
    word(Goal, X, _, OfX),
    (   memberchk(Outcome-Share, [proved-1, loose-0.8, near-0.6, shifted-0.4])
    ->  bound(Goal, Head, _, link(_, _, ForHead)),
        bound(Goal, X, _, link(_, _, ForX)),
        Credit = Share*min(ForHead, ForX)
    ;   Credit = 0
    ).
worth(negation(_, _, Outcome), _, 1, Credit) :-
    ( memberchk(Outcome, [answered, cancelled]) -> Credit = 1 ; Credit = 0 ).
worth(force(_, _, Outcome), _, 0.3, Credit) :-
    ( Outcome == equal -> Credit = 1 ; Credit = 0 ).
