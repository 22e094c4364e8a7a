:- module(semsim_graded_queries,
          [ graded_verdict/3,           % ?A, ?B, ?Verdict
            graded_score/3,             % ?A, ?B, -Score
            graded_finding/3,           % ?A, ?B, ?Finding
            entails/3,                  % ?Premises, ?Goal, -Tree
            graded_explain/2,           % +A, +B
            graded_explain/3            % +A, +B, +Options
          ]).
:- use_module(library(error), [domain_error/2, must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/3]).
:- use_module(exports, [kb_sentence/1]).
:- use_module(pair_findings, [pair_findings/4]).
:- use_module(search, [alike_sentence/2]).
:- use_module('../render/graded_lines', [finding_lines/2, printable/2]).

/** <module> The graded proof of two sentences: verdict, conflicts and matches

A sentence is an id in a knowledge base, a list of ids, or a list of literals.
One that is unbound takes each other id in turn, and where the two must have
something in common, the index finds those. The loaded glossaries and rules apply.

```
?- graded_verdict(s13, s14, Verdict).
Verdict = equivalent.

?- graded_finding(s8, s9, conflict(Kind, _, _, _)).
Kind = role_swap.
```

Where an export holds a pair's axioms, all is as `semsim-prolog compare` has
it. Other pairs get theirs from WordNet alone, with no word vectors.
*/

%!  graded_verdict(?A, ?B, ?Verdict:atom) is nondet.
%
%   Verdict is `equivalent`, `a_entails_b`, `b_entails_a`, `contradiction`,
%   `related` or `unrelated`. Warnings are printed.
%
%   @error graded_limit if the proof reaches its inference limit.

graded_verdict(A, B, Verdict) :-
    sentences(A, B, verdict(Verdict, _)),
    warned_findings(A, B, Findings),
    memberchk(verdict(Verdict, _), Findings).

%!  graded_score(?A, ?B, -Score:float) is nondet.
%
%   The proof's own score, from 0 to 1, which no model has touched. Warnings
%   are printed.

graded_score(A, B, Score) :-
    sentences(A, B, score(_)),
    warned_findings(A, B, Findings),
    memberchk(score(Score), Findings).

%!  entails(?Premises, ?Goal, -Tree) is nondet.
%
%   Goal follows from Premises by the derivation Tree, which is step(Rule, Text, Steps).
%
%   ```
%   ?- entails([s1, s2], q, Tree).
%   ```

entails(Premises, Goal, Tree) :-
    sentences(Premises, Goal, verdict(a_entails_b, _)),
    pair_findings(Premises, Goal, false, Quick),
    memberchk(verdict(Verdict, _), Quick),
    memberchk(Verdict, [a_entails_b, equivalent]),
    pair_findings(Premises, Goal, true, Findings),
    memberchk(derivation_tree(a_to_b, Tree), Findings).

sentences(A, B, Wanted) :-
    (   nonvar(A), nonvar(B)
    ->  true
    ;   nonvar(B)
    ->  other_sentence(B, Wanted, A)
    ;   ( var(A) -> kb_sentence(A) ; true ),
        ( var(B) -> other_sentence(A, Wanted, B) ; true )
    ).

other_sentence(Sentence, Wanted, Other) :-
    ( needs_likeness(Wanted) -> alike_sentence(Sentence, Other) ; kb_sentence(Other) ),
    Other \== Sentence.

needs_likeness(Wanted) :-
    nonvar(Wanted),
    (   Wanted = verdict(Verdict, _)
    ->  nonvar(Verdict),
        memberchk(Verdict, [equivalent, a_entails_b, b_entails_a, contradiction])
    ;   Wanted = conflict(_, _, _, _)
    ).

warned_findings(A, B, Findings) :-
    pair_findings(A, B, false, Findings),
    forall(member(warning(Text), Findings), print_message(warning, format("~w", [Text]))).

%!  graded_finding(?A, ?B, ?Finding) is nondet.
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
    sentences(A, B, Finding),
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
