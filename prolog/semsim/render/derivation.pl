:- module(semsim_derivation,
          [ derivation_tree/5,          % +Proof, +InA, +InB, ?Claim, -Tree
            tree_line/2                 % +Tree, -Line
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, include/3, partition/4]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module('../align/spans', [place_span/3]).
:- use_module('../logic/proof_record', [graded_graphs/3, graded_sides/3, side_derivation/2]).
:- use_module(graded_wording, [via_text/6]).
:- use_module(obstacle_wording, [obstacle_finding/5]).
:- autoload(record_wording, [record_step_line/2]).
:- use_module(rule_wording, [rule_words/2]).
:- use_module(wording, [sources_text/2]).

/** <module> The steps behind a verdict, in words
*/

%!  derivation_tree(+Proof, +InA, +InB, ?Claim:atom, -Tree) is nondet.
%
%   Tree shows Claim, which is `a_to_b`, `b_to_a` or `contradiction`. It is
%   step(Rule, Text, Steps), and so is each of its Steps. At the top, Rule is `proved`
%   or `not_proved`. A word's step is named after its axiom, such as `hypernym`.

derivation_tree(Proof, InA, InB, Claim, step(Outcome, Text, Trees)) :-
    graded_graphs(Proof, A, B),
    graded_sides(Proof, SideA, SideB),
    side_derivation(SideA, OfA),
    side_derivation(SideB, OfB),
    Sides = [a_to_b-OfB-(B-InB)-(A-InA), b_to_a-OfA-(A-InA)-(B-InB)],
    (   member(Claim-All-Goal-Premise, Sides),
        exclude(is_exclusion, All, Steps),
        Roles = [goal-Goal, premise-Premise],
        (   memberchk(obstacle(_, _), Steps)
        ->  Outcome-Text = not_proved-"not proved"
        ;   Outcome-Text = proved-"proved"
        )
    ;   Claim = contradiction,
        member(_-Derivation-Own-Other, Sides),
        (   memberchk(refutation(Steps), Derivation)
        ->  Roles = [a-Own, b-Other]
        ;   include(is_exclusion, Derivation, Steps),
            Steps \== [],
            Roles = [goal-Own, premise-Other]
        ),
        Outcome-Text = proved-"so one denies what the other claims"
    ),
    step_trees(Steps, Roles, Trees).

is_exclusion(axiom(excludes, _, _, _)).

%!  tree_line(+Tree, -Line:string) is multi.
%
%   The steps, each indented under the rule that needs it, and then the outcome.

tree_line(step(_, Outcome, Steps), Line) :-
    ( indented_line(Steps, "", Line) ; Line = Outcome ).

indented_line(Steps, Indent, Line) :-
    member(step(Rule, Text, Below), Steps),
    (   (   rule_words(Rule, _)
        ->  format(string(Line), "~w~w [~w]", [Indent, Text, Rule])
        ;   string_concat(Indent, Text, Line)
        )
    ;   string_concat(Indent, "  ", Deeper),
        indented_line(Below, Deeper, Line)
    ).

step_trees(Steps, Roles, Trees) :-
    partition(is_same_word, Steps, Same, Others),
    convlist(step_tree(Roles), Others, Found),
    findall(Word, ( member(used(Place, _, _), Same), text(Roles, Place, Word) ), Words),
    (   list_to_set(Words, [First|Rest])
    ->  atomic_list_concat([First|Rest], ', ', Listed),
        format(string(Text), "same words: ~w", [Listed]),
        All = [step(same_word, Text, [])|Found]
    ;   All = Found
    ),
    list_to_set(All, Trees).

is_same_word(used(_, _, link(equivalent, identical, _))).

step_tree(Roles, used(Own-X, Other-Y, Link), step(Name, Text, [])) :-
    memberchk(Own-(Graph-_), Roles),
    memberchk(Other-(FactGraph-_), Roles),
    via_text(Graph, X, FactGraph, Y, Link, Via),
    arg(2, Link, Source),
    source_name(Source, Name),
    ( Own-Other == premise-goal -> Format = "~w <- ~w, in reverse: ~w" ; Format = "~w <- ~w: ~w" ),
    sentence(Roles, Format, [Own-X, Other-Y], [Via], Text).
step_tree(_, sum(Step), step(sum, Text, [])) :-
    once(record_step_line(Step, Text)).
step_tree(Roles, by(Rule, Places, Steps), step(Rule, Text, Trees)) :-
    rule_words(Rule, Format),
    sentence(Roles, Format, Places, [], Text),
    step_trees(Steps, Roles, Trees).
step_tree(Roles, axiom(Claim, From-To, Start-End, Source), step(Name, Text, [])) :-
    (   Source = model(Confidence)
    ->  Name = assumption,
        format(string(Via), "assumed, with confidence ~2f", [Confidence])
    ;   Name = user_rule,
        sources_text([Source], Via)
    ),
    ( Claim == excludes -> Format = "\"~w\" is ruled out by \"~w\": ~w" ; Format = "~w <- ~w: ~w" ),
    sentence(Roles, Format, [goal-cue('', From, To), premise-cue('', Start, End)], [Via], Text).
step_tree([goal-(_-InGoal), premise-(_-InPremise)], obstacle(Why, Places),
          step(obstacle, Text, [])) :-
    obstacle_finding(obstacle(Why, Places), a_to_b, InGoal, InPremise, Obstacle),
    arg(6, Obstacle, Reason),
    string_concat("blocked: ", Reason, Text).

source_name(Source, Name) :-
    (   Source = [First|_]
    ->  ( First = glossary(_, _, _) -> Name = glossary ; Name = user_rule )
    ;   functor(Source, Name, _)
    ).

sentence(Roles, Format, Places, More, Sentence) :-
    findall(Text, ( member(Place, Places), text(Roles, Place, Text) ), Texts),
    append(Texts, More, Arguments),
    format(string(Sentence), Format, Arguments).

text(Roles, Role-Place, Text) :-
    memberchk(Role-(_-In), Roles),
    place_span(In, Place, span(Text, _, _)).
