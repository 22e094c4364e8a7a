:- module(semsim_check_service, []).
:- use_module(library(lists), [member/2]).
:- use_module('../../paper/check', [proof_fault/6]).
:- use_module('../../paper/direction', [directions/3, prove_direction/6]).

/** <module> Make all twelve proofs of a pair, and give each to the checker
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(check, Pair, Outcomes) :-
    directions(Pair, AToB, BToA),
    findall(Outcome,
            ( member(Mode, [basic, semrels, full]),
              member(Cascade, [true, false]),
              member(Direction, [AToB, BToA]),
              outcome(Direction, Mode, Cascade, Outcome)
            ),
            Outcomes).

outcome(Direction, Mode, Cascade, Outcome) :-
    Direction = direction(_, _, Axioms, _),
    prove_direction(Direction, Mode, Facts, Goal, Proof, [cascade(Cascade)]),
    (   proof_fault(Facts, Goal, Axioms, Cascade, Proof, Fault)
    ->  term_to_atom(Fault, Outcome)
    ;   Proof = proof(_, _, [_|_])
    ->  Outcome = limited
    ;   Outcome = accepted
    ).
