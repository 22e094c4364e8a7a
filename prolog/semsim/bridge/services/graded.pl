:- module(semsim_graded_service, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module('../../axioms/sources', [sources_axioms/2]).
:- use_module('../../knowledge/store', [knowledge_within_reach/3, phrases_within_reach/3]).
:- use_module('../../logic/graded_proof', [graded_proof/5]).
:- autoload('../../logic/veto', [may_assume/3, veto/4]).
:- use_module('../../render/findings', [proof_findings/5]).
:- use_module('../../render/rows', [step_rows/3]).

/** <module> The graded proof of a pair

The reply is its findings and steps(RowsA, RowsB), or [] at the inference limit. Opinions
are an inference model's, or `none`. With `wanted`, the reply lists each question(Direction)
that is worth putting to it, and each veto(Direction, Claim, Name).
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(graded, Request, Reply) :-
    Request = pair(A, B, Sources, Key, WrittenA, WrittenB, Trace, Opinions),
    maplist(arg(1), [A, B], Bodies),
    knowledge_within_reach(Key, Bodies, Knowledge),
    sources_axioms(Sources, Axioms),
    ( is_list(Opinions) -> Given = Opinions ; Given = [] ),
    maplist(arg(1), [WrittenA, WrittenB], Texts),
    phrases_within_reach(Key, Texts, Rules),
    graded_proof(A, B, Axioms, Proof,
                 [ knowledge(Knowledge), written(WrittenA-WrittenB), phrases(Rules),
                   opinions(Given)
                 ]),
    (   Proof == limit_reached
    ->  Reply = []
    ;   proof_findings(Proof, WrittenA, WrittenB, Trace, Findings),
        step_rows(Proof, RowsA, RowsB),
        findall(Question, ( Opinions == wanted, question(Proof, Question) ), Questions),
        append(Questions, [steps(RowsA, RowsB)|Findings], Reply)
    ).

question(Proof, question(Direction)) :-
    may_assume(Proof, Direction, _).
question(Proof, veto(Direction, Claim, Name)) :-
    veto(Proof, Direction, Claim, Name).
