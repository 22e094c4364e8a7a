:- module(semsim_graded_check_service, []).
:- use_module(library(apply), [maplist/3]).
:- use_module('../../logic/proof_record', [graded_warnings/2]).
:- use_module('../../axioms/sources', [sources_axioms/2]).
:- use_module('../../knowledge/store', [knowledge_within_reach/3]).
:- use_module('../../policy/judge', [graded_proof/5]).
:- use_module('../../logic/graded_check', [graded_proof_fault/6]).

/** <module> Make the graded proof of a pair, and give it to the checker
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(graded_check, pair(A, B, Sources, Key), Outcome) :-
    maplist(arg(1), [A, B], Bodies),
    knowledge_within_reach(Key, Bodies, Knowledge),
    sources_axioms(Sources, Axioms),
    graded_proof(A, B, Axioms, Proof, [knowledge(Knowledge)]),
    (   graded_proof_fault(A, B, Axioms, Knowledge, Proof, Fault)
    ->  term_to_atom(Fault, Outcome)
    ;   graded_warnings(Proof, [])
    ->  Outcome = accepted
    ;   Outcome = limited
    ).
