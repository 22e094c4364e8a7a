:- module(semsim_policy_arithmetic,
          [ by_arithmetic/5             % +Forms, +Setting, +Options, +Proof0, -Proof
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module(library(option), [option/3]).
:- use_module('../core/values/arithmetic', [elapsed/4]).
:- use_module('../logic/proof_record',
              [ graded_sides/3, set_derivation_of_side/3, set_graded_fields/3, side_coverage/2,
                side_derivation/2
              ]).
:- use_module('../logic/proof_tree', [is_obstacle/1]).
:- use_module('../records/literals', [is_length_of_time/2, literal//1, meets//4]).
:- use_module('../records/prose', [prose_proof/4]).
:- use_module('../records/sentences', [has_operator/1]).
:- use_module('../records/words', [form_words/3]).

/** <module> Finishing the proof of two sentences by arithmetic

Either the goal is a sum, a share or a comparison of amounts that the premise states, or all that
stands in the way of its proof is a value that converts or rounds to the premise's. The derivation
then has a step

    by(arithmetic, [], Steps)

in which each of Steps is sum(Step), for a step of records/proof.pl.
*/

%!  by_arithmetic(+Forms:pair, +Setting, +Options:list, +Proof0, -Proof) is det.
%
%   Setting is as in rewording.pl, and Options are those of graded_proof/5.

by_arithmetic(FormA-FormB, setting(WrittenA, WrittenB, Dictionary), Options, Proof0, Proof) :-
    maplist(form_words, [FormA, FormB], [WrittenA, WrittenB], [A, B]),
    option(glossary(Knowledge), Options, 0),
    graded_sides(Proof0, SideA0, SideB0),
    Lexicon = lexicon(Dictionary, Knowledge),
    outcome(Lexicon, WrittenB-B, WrittenA-A, SideB0, OfB),
    outcome(Lexicon, WrittenA-A, WrittenB-B, SideA0, OfA),
    (   ( OfA = worked(_, _) ; OfB = worked(_, _) ),
        revised(OfA-SideA0, OfB-SideB0, Verdict, SideA, SideB, Conflicts)
    ->  maplist(side_coverage, [SideA, SideB], [CoverageA, CoverageB]),
        length(Conflicts, Count),
        Score is (CoverageA + CoverageB)/2 * 0.75**Count,
        set_graded_fields([verdict(Verdict), score(Score), a(SideA), b(SideB),
                           conflicts(Conflicts)],
                          Proof0, Proof)
    ;   Proof = Proof0
    ).

% It is `proved` already, worked(Truth, Derivation), or `open`.
outcome(Lexicon, Goal, Premise, Side, Outcome) :-
    side_derivation(Side, Derivation),
    include(is_obstacle, Derivation, Obstacles),
    Goal = _-Claim,
    Premise = _-Given,
    (   Obstacles == []
    ->  Outcome = proved
    ;   maplist(bridged(Goal, Premise), Obstacles, Bridges)
    ->  exclude(is_obstacle, Derivation, Kept),
        append(Bridges, Steps),
        arithmetic_step(Steps, Step),
        append(Kept, [Step], Finished),
        Outcome = worked(true, Finished)
    ;   prose_proof(Lexicon, Given, Claim, proof(Truth, Steps))
    ->  arithmetic_step(Steps, Step),
        ( Truth == true -> Outcome = worked(true, [Step]) ; Outcome = worked(false, [Step]) )
    ;   Outcome = open
    ).

arithmetic_step(Steps, by(arithmetic, [], Sums)) :-
    findall(sum(Step), ( member(Step, Steps), Step \= read(_, _, _, _) ), Sums).

revised(OfA-A0, OfB-B0, Verdict, A, B, Conflicts) :-
    maplist(follows, [OfA, OfB], Follow),
    (   memberchk(Follow-Verdict, [ [true, true]-equivalent, [open, true]-a_entails_b,
                                    [true, open]-b_entails_a
                                  ])
    ->  Conflicts = []
    ;   \+ memberchk(true, Follow),
        Verdict = contradiction,
        findall(Conflict, ( conflict(OfB, a, Conflict) ; conflict(OfA, b, Conflict) ), Conflicts)
    ),
    side(OfA, A0, A),
    side(OfB, B0, B).

follows(proved, true).
follows(open, open).
follows(worked(Truth, _), Truth).

side(Outcome, Side0, Side) :-
    side_derivation(Side0, Old),
    ( Outcome = worked(true, Own) -> true ; Own = Old ),
    exclude(is_refutation, Own, Kept),
    ( Outcome = worked(false, Steps) -> Derivation = [refutation(Steps)|Kept] ; Derivation = Kept ),
    set_derivation_of_side(Derivation, Side0, Side).

is_refutation(refutation(_)).

conflict(worked(false, [by(_, _, Sums)]), Source, conflict(Kind, InA, InB, Detail)) :-
    findall(Step, member(sum(Step), Sums), Steps),
    findall(cue('', Start, End), member(operand(Start-End), Steps), [First|Operands]),
    once(( member(clash(Clash, Start-End, Found), Steps)
         ; Clash-Start-End-Found = quantity-0-0-none
         )),
    ( Clash == date -> Kind = date ; Kind = quantity ),
    Claimed = cue('', Start, End),
    Ends = [at(First, [First|Operands])-sum(Steps, Found), at(Claimed, [Claimed])-claimed],
    ( Source == a -> Ends = [InA-OfA, InB-OfB] ; Ends = [InB-OfB, InA-OfA] ),
    Detail = arithmetic(OfA, OfB).

% "120°C" for "250°F", "$4.98 million" for "$4,982,110", and "for 8 years" for "from 2010 to 2018".
bridged(Goal, Premise, obstacle(_, [goal-X, premise-Y]), [operand(Span)|Steps]) :-
    value_at(Goal, X, Before, Literal, After),
    value_at(Premise, Y, _, lit(Found, Span, _), _),
    Goal = _-Words,
    (   Found = date(period(From, To))
    ->  last(Before, w(for, _, _, _)),
        \+ has_operator(Words),
        \+ ( After = [w(Next, _, _, _)|_], memberchk(Next, [before, after, more, longer]) ),
        Literal = lit(Claimed, _, _),
        is_length_of_time(Claimed, Unit),
        Ends = [date(exactly(To)), date(exactly(From))],
        elapsed(date(exactly(From)), date(exactly(To)), Unit, Length),
        phrase(meets(Length, worked, Literal, true), Met),
        Steps = [worked(minus, Ends, Length)|Met]
    ;   rounds_to(Found, Literal, Steps),
        % What must be paid is owed to the cent.
        Found = quantity(_, Unit),
        \+ ( Literal = lit(quantity(_, Unit), _, _), has_operator(Words) )
    ).
% A conversion in brackets says nothing new.
bridged(Goal, _, obstacle(_, [goal-X]), Steps) :-
    value_at(Goal, X, Before, Literal, [w(')', _, _, _)|_]),
    append(_, From, Before),
    phrase(literal(lit(Found, _, _)), From, [w('(', _, _, _)]),
    !,
    rounds_to(Found, Literal, Steps).

rounds_to(Found, Literal, [rounded(Found, Claimed)]) :-
    phrase(meets(Found, stated, Literal, true), [rounded(Found, Claimed)]).

value_at(written(_, Spans)-Words, X, Before, Literal, After) :-
    memberchk(at(X, Start, End), Spans),
    Literal = lit(_, Start-End, _),
    append(Before, From, Words),
    phrase(literal(Literal), From, After),
    !.
