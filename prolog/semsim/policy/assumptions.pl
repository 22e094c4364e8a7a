:- module(semsim_assumptions,
          [ finished_proof/4,           % +Proof0, +Formulas, +Options, -Proof
            proof_axiom/5               % +Proof, ?Relation, -InA, -InB, ?Source
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../logic/proof_record',
              [ goal_and_premise/4, graded_conflicts/2, graded_sides/3, graded_verdict/2,
                set_derivation_of_side/3, set_graded_fields/3, side_derivation/2
              ]).
:- use_module('../logic/proof_tree', [is_obstacle/1]).
:- autoload(phrases, [closes_gaps/2, gap_phrases/2, placed_sentence/4, quoted_phrase/4]).
:- autoload(veto, [allows_entailment/1, may_assume/3, may_conclude/3]).

/** <module> Finishing a proof with axioms from phrase to phrase

They come from a user's rules, or from an inference model that has read the pair. Either way
they must close every gap of a direction, and then they take the place of its obstacles, as steps

    axiom(Claim, InGoal, InPremise, Source)

Claim is `entails` or `excludes`, and Source is rule(File, Line) or model(Confidence).
*/

%!  finished_proof(+Proof0, +Formulas:pair, +Options:list, -Proof) is det.
%
%   Options are those of graded_proof/5.

finished_proof(Proof0, Formulas, Options, Proof) :-
    option(phrases(Rules), Options, []),
    option(opinions(Opinions), Options, []),
    append(Rules, Opinions, Sources),
    (   Sources \== [],
        option(written(Written), Options)
    ->  sentences(Proof0, Formulas, Written, Sentences),
        surest_first(Opinions, Sentences, Questions),
        foldl(settle(Sentences, Sources, Proof0), Questions, Proof0, Proof)
    ;   Proof = Proof0
    ).

% The direction that makes an equivalence is held to more, so it must be the less sure one.
% Texts break a tie, since exchanging A and B must mirror the proof.
surest_first(Opinions, A-B, Questions) :-
    findall(Claim-Confidence-Text-Direction,
            ( member(Claim, [entails, excludes]),
              member(Direction-Goal, [a_to_b-B, b_to_a-A]),
              get_dict(text, Goal, Text),
              (   memberchk(opinion(Direction, Claim, Given), Opinions)
              ->  Confidence is -Given
              ;   Confidence = -1.0
              )
            ),
            Ranked),
    msort(Ranked, Sorted),
    findall(Claim-Direction, member(Claim-_-_-Direction, Sorted), Questions).

sentences(Proof, FormulaA-FormulaB, WrittenA-WrittenB, A-B) :-
    graded_sides(Proof, SideA, SideB),
    placed_sentence(WrittenA, SideA, FormulaA, A),
    placed_sentence(WrittenB, SideB, FormulaB, B).

settle(Sentences, Sources, Unaided, Claim-Direction, Proof0, Proof) :-
    (   graded_verdict(Proof0, Verdict0),
        advance(Claim, Direction, Verdict0, Verdict),
        task(Direction, Unaided, Sentences, Task),
        (   findall(Axiom, rule_axiom(Sources, Claim, Task, Axiom), Axioms)
        ;   memberchk(opinion(Direction, Claim, Confidence), Sources),
            may_conclude(Unaided, Verdict, Confidence),
            once(may_assume(Unaided, Direction, Claim)),
            model_axioms(Claim, Confidence, Task, Axioms)
        ),
        Axioms \== [],
        pairs_keys(Axioms, Phrases),
        closes_gaps(Task, Phrases)
    ->  with_axioms(Claim, Direction, Axioms, Verdict, Proof0, Proof)
    ;   Proof = Proof0
    ).

advance(Claim, Direction, Verdict0, Verdict) :-
    (   memberchk(Verdict0, [related, unrelated])
    ->  memberchk(Claim-Direction-Verdict,
                  [entails-a_to_b-a_entails_b, entails-b_to_a-b_entails_a,
                   excludes-_-contradiction])
    ;   Claim == entails,
        memberchk(Direction-Verdict0, [a_to_b-b_entails_a, b_to_a-a_entails_b]),
        Verdict = equivalent
    ).

task(Direction, Proof, A-B, task(Goal, Premise, Derivation)) :-
    memberchk(Direction-Goal-Premise, [a_to_b-B-A, b_to_a-A-B]),
    once(goal_and_premise(Proof, Direction, Side, _)),
    side_derivation(Side, Derivation).

rule_axiom(Sources, Claim, Task, Phrase-rule(File, Line)) :-
    member(phrases(Claim, First, Second, File, Line), Sources),
    (   quoted_phrase(Task, First, Second, Phrase)
    ;   Claim == excludes,
        quoted_phrase(Task, Second, First, Phrase)
    ).

model_axioms(Claim, Confidence, Task, Axioms) :-
    gap_phrases(Task, Phrases),
    ( Claim == excludes -> Phrases = [_] ; true ),  % of several, any one could be the cause
    findall(Phrase-model(Confidence), member(Phrase, Phrases), Axioms).

with_axioms(Claim, Direction, Axioms, Verdict, Proof0, Proof) :-
    graded_sides(Proof0, A0, B0),
    graded_conflicts(Proof0, Conflicts0),
    findall(axiom(Claim, InGoal, InPremise, Source),
            member(phrase(InGoal, InPremise)-Source, Axioms), Steps),
    (   Direction == a_to_b
    ->  A = A0,
        with_steps(Claim, Steps, B0, B)
    ;   B = B0,
        with_steps(Claim, Steps, A0, A)
    ),
    (   Claim == excludes
    ->  Conflicts = Conflicts0
    ;   Verdict == equivalent
    ->  Conflicts = []
    ;   include(allows_entailment, Conflicts0, Conflicts)
    ),
    set_graded_fields([verdict(Verdict), a(A), b(B), conflicts(Conflicts)], Proof0, Proof).

with_steps(Claim, Axioms, Side0, Side) :-
    side_derivation(Side0, Derivation0),
    ( Claim == entails -> exclude(is_obstacle, Derivation0, Kept) ; Kept = Derivation0 ),
    append(Kept, Axioms, Derivation),
    set_derivation_of_side(Derivation, Side0, Side).

%!  proof_axiom(+Proof, ?Relation:atom, -InA:pair, -InB:pair, ?Source) is nondet.
%
%   Proof rests on an axiom between these characters of A and of B. Relation is `a_to_b`,
%   `b_to_a`, `both_ways` or `excludes`.

proof_axiom(Proof, Relation, InA, InB, Source) :-
    graded_sides(Proof, A, B),
    side_derivation(A, OfA),
    side_derivation(B, OfB),
    (   member(axiom(Claim, InB, InA, Own), OfB),
        (   memberchk(axiom(entails, InA, InB, Back), OfA),
            shared_source(Own, Back, Shared)
        ->  Way-Source = both_ways-Shared
        ;   Way-Source = a_to_b-Own
        )
    ;   member(axiom(Claim, InA, InB, Source), OfA),
        \+ ( memberchk(axiom(entails, InB, InA, Forth), OfB), shared_source(Forth, Source, _) ),
        Way = b_to_a
    ),
    ( Claim == excludes -> Relation = excludes ; Relation = Way ).

shared_source(model(Forth), model(Back), model(Least)) :-
    Least is min(Forth, Back).
shared_source(rule(File, Line), rule(File, Line), rule(File, Line)).
