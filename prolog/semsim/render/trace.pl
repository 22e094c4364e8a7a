:- module(semsim_trace,
          [ side_lines/3                % +Side, +OtherSide, -Lines
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module('../logic/proof_record', [side_coverage/2, side_graph/2, side_steps/2]).
:- use_module(graded_wording, [node_text/3, via_text/6]).

/** <module> A graded proof, step by step
*/

%!  side_lines(+Side, +OtherSide, -Lines:list(string)) is det.
%
%   One line for each step of Side, with its credit and weight, and then the total.

side_lines(Side, OtherSide, Lines) :-
    side_graph(Side, Own),
    side_graph(OtherSide, Other),
    side_coverage(Side, Coverage),
    side_steps(Side, Steps),
    maplist(step_line(Own, Other), Steps, StepLines),
    format(string(Total), "proved: ~2f (the mean credit, by weight)", [Coverage]),
    append(StepLines, [Total], Lines).

step_line(Own, Other, step(What, Weight, Credit), Line) :-
    step_text(What, Own, Other, Text),
    format(string(Line), "credit ~2f  weight ~2f  ~w", [Credit, Weight, Text]).

step_text(word(X, Y, Link, Role), Own, Other, Text) :-
    node_text(Own, X, Word),
    node_text(Other, Y, Partner),
    via_text(Own, X, Other, Y, Link, Via),
    ( Role == shared -> Note = ", which is bound already" ; Note = "" ),
    format(string(Text), "~w <- ~w~w: ~w", [Word, Partner, Note, Via]).
step_text(dropped(X), Own, _, Text) :-
    node_text(Own, X, Word),
    format(string(Text), "~w: dropped", [Word]).
step_text(replaced(X), Own, _, Text) :-
    node_text(Own, X, Word),
    format(string(Text), "~w: dropped; another word has its place", [Word]).
step_text(relation(Head, Role, X, Outcome), Own, _, Text) :-
    node_text(Own, Head, HeadWord),
    node_text(Own, X, Word),
    outcome(Outcome, Words),
    format(string(Text), "~w(~w, ~w): ~w", [Role, HeadWord, Word, Words]).
step_text(negation(X, Cue, Outcome), Own, _, Text) :-
    qualifier_text(Own, X, Cue, Outcome, Text).
step_text(force(X, Cue, Outcome), Own, _, Text) :-
    qualifier_text(Own, X, Cue, Outcome, Text).

qualifier_text(Graph, X, Cue, Outcome, Text) :-
    node_text(Graph, X, Word),
    node_text(Graph, Cue, Qualifier),
    outcome(Outcome, Words),
    format(string(Text), "\"~w\" on ~w: ~w", [Qualifier, Word, Words]).

outcome(proved, "proved").
outcome(loose, "proved by a related role").
outcome(near, "proved through one more word").
outcome(shifted, "has another preposition").
outcome(opposed, "has the opposite preposition").
outcome(crossed, "has another participant's role").
outcome(reversed, "runs the other way").
outcome(detached, "both words are there, but not so related").
outcome(open, "dropped as unbound").
outcome(answered, "denied there too").
outcome(cancelled, "cancels against an opposite word").
outcome(contested, "affirmed there").
outcome(idle, "dropped").
outcome(equal, "proved").
outcome(unequal, "has another strength there").
outcome(absent, "dropped").
