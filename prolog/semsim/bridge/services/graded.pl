:- module(semsim_graded_service, []).
:- use_module('../../logic/graded_proof', [graded_proof/5]).
:- use_module('../../render/rows', [proof_rows/3]).

/** <module> The graded proof of a pair
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(graded, pair(A, B, Axioms, Knowledge, Trace), Rows) :-
    graded_proof(A, B, Axioms, Proof, [knowledge(Knowledge)]),
    proof_rows(Proof, Trace, Rows).
