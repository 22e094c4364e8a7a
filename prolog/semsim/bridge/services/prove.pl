:- module(semsim_prove_service, []).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module('../../paper/direction', [directions/3, prove_direction/6]).
:- use_module('../../render/paper_lines', [pair_lines/6, direction_lines/4]).
:- use_module('../../paper/proof',
              [proof_counts/3, running_counts/2, step_premises/2, mean_score/3]).
:- use_module('../../render/wording').

/** <module> Both proofs of a pair, with their explanations
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(prove, prove(Pair, TextA, TextB, Mode, Options),
                      [Score, Forward, Backward, Lines]) :-
    directions(Pair, AToB, BToA),
    prove_direction(AToB, Mode, A, B, ProofOfB, Options),
    prove_direction(BToA, Mode, B, A, ProofOfA, Options),
    mean_score(ProofOfB, ProofOfA, Score),
    described('A'-'B', B, ProofOfB, Forward),
    described('B'-'A', A, ProofOfA, Backward),
    pair_lines(Mode, TextA-A, TextB-B, ProofOfB, ProofOfA, Lines).

described(Names, Goal, Proof, [Negation, Described, Kept, Total, Score, Texts, Lines]) :-
    Proof = proof(Score, Steps, Warnings),
    negation_text(Goal, Negation),
    proof_counts(Proof, Kept, Total),
    running_counts(Proof, Counts),
    maplist(described_step, Steps, Counts, Described),
    maplist(warning_text, Warnings, Texts),
    direction_lines(Names, Goal, Proof, Lines).

described_step(Step, Left, [Literal, Outcome, Facts, Via, Unbound, Left, Text]) :-
    step_parts(Step, Literal, Outcome, Via, Unbound),
    step_premises(Step, Facts),
    step_text(Step, Text).

step_parts(resolved(Literal, _, Reason), Literal, resolved, Via, []) :-
    reason_text(Reason, Via).
step_parts(dropped(Literal, Cause, Unbound), Literal, Cause, "", Unbound).
