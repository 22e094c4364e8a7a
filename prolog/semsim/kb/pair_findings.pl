:- module(semsim_pair_findings,
          [ pair_findings/4             % +A, +B, +Trace, -Findings
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../policy/judge', [graded_proof/5]).
:- use_module('../render/findings', [proof_findings/5]).
:- use_module('../render/wording', [warning_text/2]).
:- use_module(axioms, [pair_axioms/4]).
:- use_module(exports, [kb_form/2]).
:- use_module(names, [party_synonyms/2]).
:- use_module(forms, [graded_form/2, sentence_doubt/2, sentence_written/2]).
:- use_module(session_knowledge, [loaded_knowledge/2, loaded_phrases/2]).

/** <module> The graded proof of two sentences of the knowledge bases, with its caveats
*/

%!  pair_findings(+A, +B, +Trace:boolean, -Findings:list) is det.
%
%   Findings are as for graded_finding/3. If it proves more, a party's names stand for each other.

pair_findings(A, B, Trace, Findings) :-
    findings(A, B, Trace, [], Plain),
    (   memberchk(verdict(Verdict, _), Plain),
        Verdict \== equivalent,
        Verdict \== contradiction,
        party_synonyms([A, B], [Synonym|Synonyms]),
        findings(A, B, Trace, [Synonym|Synonyms], Named),
        memberchk(verdict(Other, _), Named),
        \+ memberchk(Other, [Verdict, related, unrelated])
    ->  Findings = Named
    ;   Findings = Plain
    ).

findings(A, B, Trace, Synonyms, Findings) :-
    maplist(pair_form(Synonyms), [A, B], [FormA, FormB]),
    maplist(arg(1), [FormA, FormB], Bodies),
    loaded_knowledge(Bodies, Loaded),
    append(Loaded, Synonyms, Knowledge),
    pair_axioms(A, B, Axioms, Source),
    sentence_written(A, WrittenA),
    sentence_written(B, WrittenB),
    maplist(arg(1), [WrittenA, WrittenB], Texts),
    loaded_phrases(Texts, Rules),
    % The same words are no proof where a heading takes one of them back.
    (   member(form(_, Qualifiers), [FormA, FormB]),
        memberchk(structure(Structure), Qualifiers),
        sub_term(cue(withheld, _, _), Structure)
    ->  Options = []
    ;   Options = [written(WrittenA-WrittenB)]
    ),
    graded_proof(FormA, FormB, Axioms, Proof, [knowledge(Knowledge), phrases(Rules)|Options]),
    ( Proof == limit_reached -> throw(error(graded_limit, _)) ; true ),
    proof_findings(Proof, WrittenA, WrittenB, Trace, Proved),
    findall(Finding, ( member(Finding, Proved) ; caveat(A, B, Source, Finding) ), Findings).

% A glossary needs the sentence's words.
pair_form(Synonyms, Sentence, form(Body, Qualifiers)) :-
    graded_form(Sentence, form(Plain, Qualifiers)),
    ( Synonyms == [] -> Body = Plain ; kb_form(Sentence, Body) ).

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
