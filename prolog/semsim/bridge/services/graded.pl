:- module(semsim_graded_service, []).
:- use_module(library(lists), [append/3]).
:- use_module('../../policy/judge', [graded_proof/5]).
:- autoload('../../policy/veto', [may_assume/3, veto/4]).
:- use_module('../../render/findings', [proof_findings/5]).
:- use_module('../../render/rows', [step_rows/3]).
:- use_module('../pair_request', [pair_request/5]).

/** <module> The graded proof of a pair

The reply is its findings and steps(RowsA, RowsB), or [] at the inference limit. Opinions
are an inference model's, or `none`. With `wanted`, the reply lists each question(Direction)
that is worth putting to it, and each veto(Direction, Claim, Name).
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(graded, graded(Pair, Trace, Opinions), Reply) :-
    pair_request(Pair, A, B, Axioms, Options),
    ( is_list(Opinions) -> Given = Opinions ; Given = [] ),
    graded_proof(A, B, Axioms, Proof, [opinions(Given)|Options]),
    (   Proof == limit_reached
    ->  Reply = []
    ;   memberchk(written(WrittenA-WrittenB), Options),
        proof_findings(Proof, WrittenA, WrittenB, Trace, Findings),
        step_rows(Proof, RowsA, RowsB),
        findall(Question, ( Opinions == wanted, question(Proof, Question) ), Questions),
        append(Questions, [steps(RowsA, RowsB)|Findings], Reply)
    ).

question(Proof, question(Direction)) :-
    may_assume(Proof, Direction, _).
question(Proof, veto(Direction, Claim, Name)) :-
    veto(Proof, Direction, Claim, Name).
