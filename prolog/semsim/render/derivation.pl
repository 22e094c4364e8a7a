:- module(semsim_derivation,
          [ derivation_line/5           % +Proof, +InA, +InB, ?Claim, -Line
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, partition/4]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module('../align/spans', [place_span/3]).
:- use_module(graded_wording, [via_text/6]).
:- use_module(obstacle_wording, [side_obstacle/5]).
:- use_module(wording, [sources_text/2]).

/** <module> The steps behind a verdict, in words
*/

%!  derivation_line(+Proof, +InA, +InB, ?Claim:atom, -Line:string) is nondet.
%
%   Line is a step in showing Claim: `a_to_b`, `b_to_a` or `contradiction`.

derivation_line(graded(_, _, side(A, _, _, OfA), side(B, _, _, OfB), _, _), InA, InB, Claim,
                Line) :-
    Sides = [a_to_b-OfB-(B-InB)-(A-InA), b_to_a-OfA-(A-InA)-(B-InB)],
    (   member(Claim-Steps-Goal-Premise, Sides),
        Roles = [goal-Goal, premise-Premise],
        ( memberchk(obstacle(_, _), Steps) -> Last = "not proved" ; Last = "proved" )
    ;   Claim = contradiction,
        member(_-Derivation-Own-Other, Sides),
        (   memberchk(refutation(Steps), Derivation)
        ->  Roles = [a-Own, b-Other]
        ;   findall(Step, ( member(Step, Derivation), is_exclusion(Step) ), Steps),
            Steps \== [],
            Roles = [goal-Own, premise-Other]
        ),
        Last = "so one denies what the other claims"
    ),
    ( Claim == contradiction -> Shown = Steps ; exclude(is_exclusion, Steps, Shown) ),
    step_lines(Shown, Roles, Lines),
    ( member(Line, Lines) ; Line = Last ).

is_exclusion(axiom(excludes, _, _, _)).

step_lines(Steps, Roles, Lines) :-
    partition(is_same_word, Steps, Same, Others),
    convlist(step_line(Roles), Others, Found),
    findall(Word, ( member(used(Place, _, _), Same), text(Roles, Place, Word) ), Words),
    (   list_to_set(Words, [First|Rest])
    ->  atomic_list_concat([First|Rest], ', ', Listed),
        format(string(Line), "same words: ~w", [Listed]),
        All = [Line|Found]
    ;   All = Found
    ),
    list_to_set(All, Lines).

is_same_word(used(_, _, link(equivalent, identical, _))).

step_line(Roles, used(Own-X, Other-Y, Link), Line) :-
    memberchk(Own-(Graph-_), Roles),
    memberchk(Other-(FactGraph-_), Roles),
    via_text(Graph, X, FactGraph, Y, Link, Via),
    ( Own-Other == premise-goal -> Format = "~w <- ~w, in reverse: ~w" ; Format = "~w <- ~w: ~w" ),
    line(Roles, Format, [Own-X, Other-Y], [Via], Line).
step_line(Roles, by(Rule, Places), Line) :-
    (   Rule-Roles = operator-[a-_|_]   % one of the two is being denied
    ->  line(Roles, "\"~w\" is set against \"~w\"", Places, [], Line)
    ;   rule_words(Rule, Format)
    ->  line(Roles, Format, Places, [], Line)
    ;   format(string(Line), "by the rule for ~w", [Rule])
    ).
step_line(Roles, axiom(Claim, From-To, Start-End, Source), Line) :-
    (   Source = model(Confidence)
    ->  format(string(Via), "assumed, with confidence ~2f", [Confidence])
    ;   sources_text([Source], Via)
    ),
    ( Claim == excludes -> Format = "\"~w\" is ruled out by \"~w\": ~w" ; Format = "~w <- ~w: ~w" ),
    line(Roles, Format, [goal-cue('', From, To), premise-cue('', Start, End)], [Via], Line).
step_line([goal-(_-InGoal), premise-(_-InPremise)], obstacle(Why, Places), Line) :-
    side_obstacle(side(_, _, _, [obstacle(Why, Places)]), a_to_b, InGoal, InPremise, Obstacle),
    arg(6, Obstacle, Reason),
    string_concat("blocked: ", Reason, Line).

rule_words(operator, "~w <- ~w: an operator at least as strong").
rule_words(cases, "each alternative of \"~w\" is enough").
rule_words(alternative, "one alternative of \"~w\" holds").
rule_words(antecedent, "\"~w\" stands for its antecedent").
rule_words(article, "\"~w\" asks for no more than \"a\"").
rule_words(exclusion, "that rules out what is said with \"~w\"").
rule_words(only, "what is said with \"~w\" is ruled out by \"~w\"").
rule_words(total, "the parts of \"~w\" add up").
rule_words(count, "three or more are \"~w\"").
rule_words(fact, "what is plainly so is also so under \"~w\"").

line(Roles, Format, Places, More, Line) :-
    findall(Text, ( member(Place, Places), text(Roles, Place, Text) ), Texts),
    append(Texts, More, Arguments),
    format(string(Line), Format, Arguments).

text(Roles, Role-Place, Text) :-
    memberchk(Role-(_-In), Roles),
    place_span(In, Place, span(Text, _, _)).
