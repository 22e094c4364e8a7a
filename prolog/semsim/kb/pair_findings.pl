:- module(semsim_pair_findings,
          [ pair_findings/4             % +A, +B, +Trace, -Findings
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../policy/judge', [graded_proof/5]).
:- use_module('../render/findings', [proof_findings/5]).
:- use_module('../render/wording', [warning_text/2]).
:- use_module(axioms, [pair_axioms/4]).
:- use_module(forms, [graded_form/2, sentence_doubt/2, sentence_written/2]).
:- use_module(session_knowledge, [loaded_knowledge/2, loaded_phrases/2]).

/** <module> The graded proof of two sentences of the knowledge bases, with its caveats
*/

%!  pair_findings(+A, +B, +Trace:boolean, -Findings:list) is det.
%
%   Findings are as for graded_finding/3.

pair_findings(A, B, Trace, Findings) :-
    graded_form(A, FormA),
    graded_form(B, FormB),
    maplist(arg(1), [FormA, FormB], Bodies),
    loaded_knowledge(Bodies, Knowledge),
    pair_axioms(A, B, Axioms, Source),
    sentence_written(A, WrittenA),
    sentence_written(B, WrittenB),
    maplist(arg(1), [WrittenA, WrittenB], Texts),
    loaded_phrases(Texts, Rules),
    graded_proof(FormA, FormB, Axioms, Proof,
                 [knowledge(Knowledge), written(WrittenA-WrittenB), phrases(Rules)]),
    ( Proof == limit_reached -> throw(error(graded_limit, _)) ; true ),
    proof_findings(Proof, WrittenA, WrittenB, Trace, Proved),
    findall(Finding, ( member(Finding, Proved) ; caveat(A, B, Source, Finding) ), Findings).

caveat(_, _, Source, axioms(Source)).
caveat(_, _, none, warning(Text)) :-
    warning_text(no_wordnet, Text).
caveat(A, B, _, warning(Text)) :-
    member(Name-Sentence, ['A'-A, 'B'-B]),
    sentence_doubt(Sentence, Doubt),
    format(string(Text), "~w: ~w", [Name, Doubt]).

:- multifile prolog:error_message//1.

prolog:error_message(graded_limit) -->
    [ 'The graded proof reached its inference limit. Compare shorter texts.' ].
