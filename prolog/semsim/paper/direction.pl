:- module(semsim_direction,
          [ direction/5,                % +From, +To, +Chains, +Knowledge, -Direction
            directions/3,               % +Pair, -AToB, -BToA
            prove_direction/6           % +Direction, +Mode, -Facts, -Goal, -Proof, +Options
          ]).
:- use_module(library(lists), [append/3, union/3]).
:- use_module('../axioms/chains', [chains_between/4]).
:- use_module('../knowledge/derive', [derive/5]).
:- use_module('../knowledge/store', [knowledge_within_reach/3]).
:- use_module('../core/literal', [form_literals/2, in_mode/3]).
:- use_module(refute, [refute/5]).

/** <module> Prove one form from another, in any mode

The user's knowledge works on the full forms, since a rule needs the relations
that basic mode leaves out. What it derives then serves all three modes.
*/

%!  direction(+From, +To, +Chains:list, +Knowledge:list, -Direction) is det.
%
%   Direction holds all that a proof of the form To from the form From needs.

direction(From, To, Chains, Knowledge, direction(Facts, Goal, Axioms, Warnings)) :-
    form_literals(From, Facts),
    form_literals(To, Goal),
    derive(Knowledge, From, To, Derived, Warnings),
    append(Derived, Chains, Axioms).

%!  directions(+Pair, -AToB, -BToA) is det.
%
%   Both directions of `pair(A, B, WordNet, Key)`, with the lexical chains of
%   WordNet (see axioms/chains.pl) and the knowledge that is stored under Key.

directions(pair(A, B, WordNet, Key), AToB, BToA) :-
    form_literals(A, LiteralsA),
    form_literals(B, LiteralsB),
    chains_between(WordNet, LiteralsA, LiteralsB, ChainsFromA),
    chains_between(WordNet, LiteralsB, LiteralsA, ChainsFromB),
    knowledge_within_reach(Key, [A, B], Knowledge),
    direction(A, B, ChainsFromA, Knowledge, AToB),
    direction(B, A, ChainsFromB, Knowledge, BToA).

%!  prove_direction(+Direction, +Mode, -Facts:list, -Goal:list, -Proof, +Options) is det.
%
%   Proof is refute/5's, for the Facts and Goal that Mode keeps.

prove_direction(direction(AllFacts, WholeGoal, Axioms, Doubts), Mode, Facts, Goal,
                proof(Score, Steps, Warnings), Options) :-
    in_mode(Mode, AllFacts, Facts),
    in_mode(Mode, WholeGoal, Goal),
    refute(Facts, Goal, Axioms, proof(Score, Steps, Limits), Options),
    union(Doubts, Limits, Warnings).
