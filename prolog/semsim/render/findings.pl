:- module(semsim_findings,
          [ proof_findings/5,           % +Proof, +WrittenA, +WrittenB, +Trace, -Findings
            conflict_findings/4         % +Proof, +WrittenA, +WrittenB, -Conflicts
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(assumption_wording, [axiom_finding/4, with_assumptions/5]).
:- autoload(derivation, [derivation_tree/5, tree_line/2]).
:- use_module(graded_wording,
              [conflict_text/3, graded_warning_text/2, proof_match/4, verdict_text/2]).
:- use_module(obstacle_wording, [side_obstacle/5]).
:- use_module('../align/spans', [covering_span/3, place_span/3, sentence_places/3]).
:- autoload(trace, [side_lines/3]).

/** <module> What a graded proof shows, in words and characters

Python and graded_finding/3 both read this list, so they cannot differ. A finding
is known by its name, and a new kind is one more clause of finding/5.
*/

%!  proof_findings(+Proof, +WrittenA, +WrittenB, +Trace:boolean, -Findings:list) is det.
%
%   Findings are as for graded_finding/3. Written is as for sentence_places/3.

proof_findings(Proof, WrittenA, WrittenB, Trace, Findings) :-
    findings(Proof, WrittenA, WrittenB, Trace, _, Findings).

%!  conflict_findings(+Proof, +WrittenA, +WrittenB, -Conflicts:list) is det.
%
%   The findings conflict/4 alone.

conflict_findings(Proof, WrittenA, WrittenB, Conflicts) :-
    findings(Proof, WrittenA, WrittenB, false, conflict(_, _, _, _), Conflicts).

findings(Proof, WrittenA, WrittenB, Trace, Finding, Findings) :-
    Proof = graded(_, _, side(A, _, _, _), side(B, _, _, _), _, _),
    sentence_places(WrittenA, A, InA),
    sentence_places(WrittenB, B, InB),
    findall(Finding, finding(Finding, Proof, InA, InB, Trace), Findings).

finding(verdict(Verdict, Reason), Proof, InA, InB, _) :-
    Proof = graded(Verdict, _, _, _, _, _),
    once(verdict_text(Proof, Proved)),
    with_assumptions(Proof, InA, InB, Proved, Reason).
finding(score(Score), graded(_, Score, _, _, _, _), _, _, _).
finding(coverage(AByB, BByA), Proof, _, _, _) :-
    Proof = graded(_, _, side(_, AByB, _, _), side(_, BByA, _, _), _, _).
finding(conflict(Kind, SpanA, SpanB, Reason), Proof, InA, InB, _) :-
    Proof = graded(_, _, _, _, Conflicts, _),
    member(Conflict, Conflicts),
    Conflict = conflict(Kind, at(_, PlacesA), at(_, PlacesB), _),
    once(conflict_text(Proof, Conflict, Reason)),
    covering_span(InA, PlacesA, SpanA),
    covering_span(InB, PlacesB, SpanB).
finding(Obstacle, graded(_, _, A, B, _, _), InA, InB, _) :-
    (   side_obstacle(B, a_to_b, InB, InA, Obstacle)
    ;   side_obstacle(A, b_to_a, InA, InB, Obstacle)
    ).
finding(match(SpanA, SpanB, Via), Proof, InA, InB, _) :-
    proof_match(Proof, X, Y, Via),
    place_span(InA, X, SpanA),
    place_span(InB, Y, SpanB).
finding(Finding, Proof, InA, InB, _) :-
    axiom_finding(Proof, InA, InB, Finding).
finding(only_a(Span), graded(_, _, A, _, _, _), InA, _, _) :-
    unmatched(A, InA, Span).
finding(only_b(Span), graded(_, _, _, B, _, _), _, InB, _) :-
    unmatched(B, InB, Span).
finding(Finding, Proof, InA, InB, true) :-
    derivation_tree(Proof, InA, InB, Claim, Tree),
    (   Finding = derivation_tree(Claim, Tree)
    ;   tree_line(Tree, Line),
        Finding = derivation(Claim, Line)
    ).
finding(trace(Name, Line), graded(_, _, A, B, _, _), _, _, true) :-
    member(Name-Side-Other, [a-A-B, b-B-A]),
    once(side_lines(Side, Other, Lines)),
    member(Line, Lines).
finding(warning(Text), graded(_, _, _, _, _, Warnings), _, _, _) :-
    member(Warning, Warnings),
    once(graded_warning_text(Warning, Text)).

unmatched(side(_, _, Steps, Derivation), Places, span(Text, Start, End)) :-
    findall(at(From, To, Words),
            ( (   member(step(What, _, _), Steps),
                  left_over(What, Place)
              ;   member(obstacle(_, [goal-Place|_]), Derivation),
                  Place = cue(_, _, _)
              ),
              place_span(Places, Place, span(Words, From, To)),
              \+ ( member(axiom(entails, First-Last, _, _), Derivation), From >= First, To =< Last )
            ),
            Found),
    sort(Found, InOrder),
    member(at(Start, End, Text), InOrder).

left_over(dropped(X), X).
left_over(replaced(X), X).
left_over(negation(_, Cue, Outcome), Cue) :-
    unanswered(Outcome).
left_over(force(_, Cue, Outcome), Cue) :-
    unanswered(Outcome).

unanswered(dropped).
unanswered(replaced).
unanswered(contested).
unanswered(idle).
unanswered(absent).
