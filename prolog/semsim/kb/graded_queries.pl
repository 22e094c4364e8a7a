:- module(semsim_graded_queries,
          [ graded_verdict/3,           % +A, +B, -Verdict
            graded_score/3,             % +A, +B, -Score
            graded_finding/3,           % +A, +B, ?Finding
            graded_explain/2,           % +A, +B
            graded_explain/3            % +A, +B, +Options
          ]).
:- use_module(library(error), [domain_error/2, must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/3]).
:- use_module(pair_findings, [pair_findings/4]).
:- use_module('../render/graded_lines', [finding_lines/2, printable/2]).

/** <module> The graded proof of two sentences: verdict, conflicts and matches

A sentence is an id in a knowledge base, or a list of literals. The loaded
glossaries and rules apply.

```
?- graded_verdict(s13, s14, Verdict).
Verdict = equivalent.

?- graded_finding(s8, s9, conflict(Kind, _, _, _)).
Kind = role_swap.
```

Where an export holds a pair's axioms, all is as `semsim-prolog compare` has
it. Other pairs get theirs from WordNet alone, with no word vectors.
*/

%!  graded_verdict(+A, +B, -Verdict:atom) is det.
%
%   Verdict is `equivalent`, `a_entails_b`, `b_entails_a`, `contradiction`,
%   `related` or `unrelated`. Warnings are printed.
%
%   @error graded_limit if the proof reaches its inference limit.

graded_verdict(A, B, Verdict) :-
    warned_findings(A, B, Findings),
    memberchk(verdict(Verdict, _), Findings).

%!  graded_score(+A, +B, -Score:float) is det.
%
%   The proof's own score, from 0 to 1, which no model has touched. Warnings
%   are printed.

graded_score(A, B, Score) :-
    warned_findings(A, B, Findings),
    memberchk(score(Score), Findings).

warned_findings(A, B, Findings) :-
    pair_findings(A, B, false, Findings),
    forall(member(warning(Text), Findings), print_message(warning, format("~w", [Text]))).

%!  graded_finding(+A, +B, ?Finding) is nondet.
%
%   Each thing that one proof shows. A span is span(Text, Start, End).
%
%     - verdict(Verdict, Reason)
%     - score(Score)
%     - coverage(AByB, BByA)
%     - conflict(Kind, SpanA, SpanB, Reason)
%     - obstacle(Direction, Kind, Gap, SpanA, SpanB, Reason)
%       Direction is `a_to_b` or `b_to_a`, Gap is a Boolean, and a span may be `none`.
%     - match(SpanA, SpanB, Via)
%     - only_a(Span), only_b(Span)
%     - trace(Side, Line)
%       A step in scoring Side, `a` or `b`, against the other.
%     - derivation(Claim, Line)
%       A step behind the verdict. Claim is `a_to_b`, `b_to_a` or `contradiction`.
%     - derivation_tree(Claim, Tree)
%       The same as a tree of step(Rule, Text, Steps).
%     - axioms(Source)
%       Source is `export`, `wordnet` or `none`.
%     - warning(Text)

graded_finding(A, B, Finding) :-
    (   \+ memberchk(Finding, [trace(_, _), derivation(_, _), derivation_tree(_, _)])
    ->  Trace = false
    ;   Trace = true
    ),
    pair_findings(A, B, Trace, Findings),
    findall(Finding, member(Finding, Findings), Wanted),
    member(Finding, Wanted).

%!  graded_explain(+A, +B) is det.
%!  graded_explain(+A, +B, +Options:list) is det.
%
%   Print the findings in words. The option `trace(true)` adds every step.

graded_explain(A, B) :-
    graded_explain(A, B, []).

graded_explain(A, B, Options) :-
    must_be(list, Options),
    forall(member(Option, Options), check_option(Option)),
    option(trace(Trace), Options, false),
    pair_findings(A, B, Trace, Findings),
    finding_lines(Findings, Lines),
    forall(( member(Line, Lines), printable(Line, Shown) ), writeln(Shown)).

check_option(Option) :-
    (   Option = trace(Trace)
    ->  must_be(boolean, Trace)
    ;   domain_error(graded_option, Option)
    ).
