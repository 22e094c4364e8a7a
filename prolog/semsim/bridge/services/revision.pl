:- module(semsim_revision_service, []).
:- use_module(library(lists), [member/2]).
:- use_module('../../policy/revision', [may_rename/4, revision/6]).
:- use_module('../../render/findings', [conflict_findings/4]).
:- use_module('../pair_request', [pair_request/5]).

/** <module> An edited passage, or a term that may have been renamed

The reply to revision(Pair, Terms, Edits) is [Kind, Conflicts, Harmless, Assumptions], as in
policy/revision.pl.
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(revision, revision(Pair, Terms, Edits), [Kind, Conflicts, Steps, Assumed]) :-
    pair_request(Pair, Old, New, Axioms, Options),
    revision(Old, New, Axioms, Proof, Finding, [strict(Terms), edits(Edits)|Options]),
    (   Finding = changed(Kind, Harmless, Assumptions)
    ->  memberchk(written(InOld-InNew), Options),
        (   Proof == limit_reached
        ->  Conflicts = []
        ;   conflict_findings(Proof, InOld, InNew, Conflicts)
        ),
        findall([A, B, C, D], ( member(step(Name, A-B, C-D), Harmless), Name \== case ), Steps),
        findall([Name, [A, B, C, D], Least], member(assumption(Name, A-B, C-D, Least), Assumptions),
                Assumed)
    ;   [Kind, Conflicts, Steps, Assumed] = [Finding, [], [], []]
    ).
semsim_bridge:service(revision, renaming(Table, Old, New, Defined), Answer) :-
    ( may_rename(dictionary(none, Table), Old, New, Defined) -> Answer = true ; Answer = false ).
