:- module(semsim_findings,
          [ proof_findings/5,           % +Proof, +WrittenA, +WrittenB, +Trace, -Findings
            conflict_findings/4         % +Proof, +WrittenA, +WrittenB, -Conflicts
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../logic/proof_record',
              [ goal_and_premise/4, graded_conflicts/2, graded_graphs/3, graded_score/2,
                graded_sides/3, graded_verdict/2, graded_warnings/2, side_coverage/2,
                side_derivation/2, side_steps/2
              ]).
:- use_module(assumption_wording, [axiom_finding/4, with_assumptions/5]).
:- autoload(derivation, [derivation_tree/5, tree_line/2]).
:- use_module(graded_wording,
              [conflict_text/3, graded_warning_text/2, proof_match/4, verdict_text/2]).
:- use_module(obstacle_wording, [obstacle_finding/5]).
:- use_module('../align/spans', [covering_span/3, place_span/3, sentence_places/3]).
:- autoload(record_wording, [record_step_line/2]).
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
    graded_graphs(Proof, A, B),
    sentence_places(WrittenA, A, InA),
    sentence_places(WrittenB, B, InB),
    findall(Finding, finding(Finding, Proof, InA, InB, Trace), Findings).

finding(verdict(Verdict, Reason), Proof, InA, InB, _) :-
    graded_verdict(Proof, Verdict),
    once(verdict_text(Proof, Proved)),
    with_assumptions(Proof, InA, InB, Proved, Reason).
finding(score(Score), Proof, _, _, _) :-
    graded_score(Proof, Score).
finding(coverage(AByB, BByA), Proof, _, _, _) :-
    graded_sides(Proof, A, B),
    side_coverage(A, AByB),
    side_coverage(B, BByA).
finding(conflict(Kind, SpanA, SpanB, Reason), Proof, InA, InB, _) :-
    graded_conflicts(Proof, Conflicts),
    member(Conflict, Conflicts),
    Conflict = conflict(Kind, at(_, PlacesA), at(_, PlacesB), _),
    once(conflict_text(Proof, Conflict, Reason)),
    covering_span(InA, PlacesA, SpanA),
    covering_span(InB, PlacesB, SpanB).
finding(Finding, Proof, InA, InB, _) :-
    member(Direction-InGoal-InPremise, [a_to_b-InB-InA, b_to_a-InA-InB]),
    goal_and_premise(Proof, Direction, Goal, _),
    side_derivation(Goal, Derivation),
    member(Step, Derivation),
    obstacle_finding(Step, Direction, InGoal, InPremise, Finding).
finding(match(SpanA, SpanB, Via), Proof, InA, InB, _) :-
    proof_match(Proof, X, Y, Via),
    place_span(InA, X, SpanA),
    place_span(InB, Y, SpanB).
finding(Finding, Proof, InA, InB, _) :-
    axiom_finding(Proof, InA, InB, Finding).
finding(arithmetic(Direction, Lines, Operands, AllSaid), Proof, InA, InB, _) :-
    member(Direction-InPremise, [a_to_b-InA, b_to_a-InB]),
    goal_and_premise(Proof, Direction, Goal, _),
    side_derivation(Goal, Derivation),
    ( Steps = Derivation ; memberchk(refutation(Steps), Derivation) ),
    memberchk(by(arithmetic, _, Sums), Steps),
    findall(Line, ( member(sum(Step), Sums), once(record_step_line(Step, Line)) ), Lines),
    findall(Span,
            ( member(sum(operand(Start-End)), Sums),
              place_span(InPremise, cue('', Start, End), Span) ),
            Operands),
    (   ( memberchk(sum(all_said), Sums) ; memberchk(sum(no_time), Sums) )
    ->  AllSaid = true
    ;   AllSaid = false
    ).
finding(only_a(Span), Proof, InA, _, _) :-
    graded_sides(Proof, A, _),
    unmatched(A, InA, Span).
finding(only_b(Span), Proof, _, InB, _) :-
    graded_sides(Proof, _, B),
    unmatched(B, InB, Span).
finding(Finding, Proof, InA, InB, true) :-
    derivation_tree(Proof, InA, InB, Claim, Tree),
    (   Finding = derivation_tree(Claim, Tree)
    ;   tree_line(Tree, Line),
        Finding = derivation(Claim, Line)
    ).
finding(trace(Name, Line), Proof, _, _, true) :-
    graded_sides(Proof, A, B),
    member(Name-Side-Other, [a-A-B, b-B-A]),
    once(side_lines(Side, Other, Lines)),
    member(Line, Lines).
finding(warning(Text), Proof, _, _, _) :-
    graded_warnings(Proof, Warnings),
    member(Warning, Warnings),
    once(graded_warning_text(Warning, Text)).

unmatched(Side, Places, span(Text, Start, End)) :-
    side_steps(Side, Steps),
    side_derivation(Side, Derivation),
    \+ memberchk(by(arithmetic, _, _), Derivation),
    findall(First-Last, member(axiom(entails, First-Last, _, _), Derivation), Assumed),
    findall(at(From, To, Words),
            ( (   member(step(What, _, _), Steps),
                  left_over(What, Place)
              ;   Place = cue(_, _, _),
                  member(obstacle(_, [goal-Place|_]), Derivation)
              ),
              place_span(Places, Place, span(Words, From, To)),
              \+ ( member(First-Last, Assumed), From >= First, To =< Last )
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
