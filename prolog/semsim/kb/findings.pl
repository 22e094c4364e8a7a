:- module(semsim_comparison_findings,
          [ findings/4                  % +A, +B, +Trace, -Findings
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../logic/graded_proof', [graded_proof/5]).
:- use_module('../render/rows', [proof_rows/3]).
:- use_module(session_knowledge, [loaded_knowledge/1]).
:- use_module('../render/wording', [warning_text/2]).
:- use_module(axioms, [pair_axioms/4]).
:- use_module(forms, [graded_form/3, sentence_doubt/2]).
:- use_module(spans, [covering_span/3, sentence_places/3]).

/** <module> A graded proof of two sentences, as a list of findings

It reads the very rows that Python reads, so the two cannot differ in wording.
*/

%!  findings(+A, +B, +Trace:boolean, -Findings:list) is det.
%
%   Findings are as for graded_finding/3.

findings(A, B, Trace, Findings) :-
    loaded_knowledge(Knowledge),
    graded_form(A, Knowledge, FormA),
    graded_form(B, Knowledge, FormB),
    pair_axioms(A, B, Axioms, Source),
    graded_proof(FormA, FormB, Axioms, Proof, [knowledge(Knowledge)]),
    once(proof_rows(Proof, Trace, Rows)),
    (   Rows == []
    ->  throw(error(graded_limit, _))
    ;   findall(Finding, ( proved(Rows, A, B, Finding) ; caveat(A, B, Source, Finding) ), Findings)
    ).

proved([Verdict, Reason, Score, RowsA, RowsB, Matches, Conflicts, Warnings], A, B, Finding) :-
    RowsA = [CoverageA, StepsA, RewordedA, LinesA],
    RowsB = [CoverageB, StepsB, RewordedB, LinesB],
    sentence_places(A, RewordedA, InA),
    sentence_places(B, RewordedB, InB),
    (   member(Finding, [verdict(Verdict, Reason), score(Score), coverage(CoverageA, CoverageB)])
    ;   member([Kind, Xs, Ys, Why], Conflicts),
        covering_span(InA, Xs, SpanA),
        covering_span(InB, Ys, SpanB),
        Finding = conflict(Kind, SpanA, SpanB, Why)
    ;   member([X, Y, Via], Matches),
        covering_span(InA, [X], SpanA),
        covering_span(InB, [Y], SpanB),
        Finding = match(SpanA, SpanB, Via)
    ;   unmatched(InA, StepsA, Span),
        Finding = only_a(Span)
    ;   unmatched(InB, StepsB, Span),
        Finding = only_b(Span)
    ;   member(Side-Lines, [a-LinesA, b-LinesB]),
        member(Line, Lines),
        Finding = trace(Side, Line)
    ;   member(Text, Warnings),
        Finding = warning(Text)
    ).

unmatched(Places, Steps, span(Text, Start, End)) :-
    findall(From-To-Words,
            ( member([Place, _, Outcome|_], Steps),
              memberchk(Outcome, [dropped, replaced, contested, idle, absent]),
              covering_span(Places, [Place], span(Words, From, To))
            ),
            Found),
    sort(Found, InOrder),
    member(Start-End-Text, InOrder).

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
