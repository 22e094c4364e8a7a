:- module(semsim_obstacle_wording,
          [ obstacle_finding/5          % +Step, +Direction, +InGoal, +InPremise, -Finding
          ]).
:- use_module('../logic/obstacles', [obstacle_kind/3]).
:- use_module('../align/spans', [place_span/3, widest_span/3]).

/** <module> What stands in the way of a proof, in words and characters
*/

%!  obstacle_finding(+Step, +Direction, +InGoal, +InPremise, -Finding) is semidet.
%
%   Step is an obstacle, and
%   Finding is obstacle(Direction, Kind, Gap, SpanA, SpanB, Reason). A span may be `none`.

obstacle_finding(obstacle(Why, Places), Direction, InGoal, InPremise, Finding) :-
    obstacle_kind(Why, Kind, Gap),
    spans(Places, InGoal-InPremise, Texts, OfGoal, OfPremise),
    joint_span(OfGoal, InGoal, Goal),
    joint_span(OfPremise, InPremise, Premise),
    once(reason(Why, Texts, Format, Arguments)),
    format(string(Reason), Format, Arguments),
    (   Direction == a_to_b
    ->  Finding = obstacle(Direction, Kind, Gap, Premise, Goal, Reason)
    ;   Finding = obstacle(Direction, Kind, Gap, Goal, Premise, Reason)
    ).

spans([], _, [], [], []).
spans([Role-Place|Places], InGoal-InPremise, [Text|Texts], OfGoal0, OfPremise0) :-
    Span = span(Text, _, _),
    (   Role == goal
    ->  place_span(InGoal, Place, Span),
        OfGoal0-OfPremise0 = [Span|OfGoal]-OfPremise
    ;   place_span(InPremise, Place, Span),
        OfGoal0-OfPremise0 = OfGoal-[Span|OfPremise]
    ),
    spans(Places, InGoal-InPremise, Texts, OfGoal, OfPremise).

joint_span([], _, none).
joint_span([First|Spans], In, Span) :-
    widest_span(In, [First|Spans], Span).

%   reason(+Why, +Texts, -Format, -Arguments): the first text is what had to be proved.

reason(unproved, [X], "nothing proves \"~w\"", [X]).
reason(unproved, [X, Y], "no axiom leads from \"~w\" to \"~w\"; a glossary line could", [Y, X]).
reason(sense, [X, Y], "\"~w\" leads to \"~w\" only in a sense that need not be meant here", [Y, X]).
reason(open_pronoun, [X, Y], "it is not clear that \"~w\" and \"~w\" are the same", [X, Y]).
reason(role, [Head, X|_], "nothing relates \"~w\" to \"~w\" in that way", [X, Head]).
reason(mentioned, [X, Y], "\"~w\" is only spoken of, which does not prove \"~w\"", [Y, X]).
reason(construction, [X|_], "\"~w\" has no counterpart in the same construction", [X]).
reason(number, [X, Y], "\"~w\" is plural, and \"~w\" is not", [X, Y]).
reason(article, [X, Y], "\"~w\" and \"~w\" are not picked out in the same way", [X, Y]).
reason(doubtful_parse, [_, Y, Cue], "\"~w\" is in a sentence whose parse is doubtful at \"~w\"",
       [Y, Cue]).
reason(search_limit, _, "the search for a proof reached its limit", []).
reason(nothing_said, _, "the text says nothing that could be proved", []).
reason(wording, _, "a word, a mark or the order differs in a way that could matter", []).
reason(too_narrow, [X, Y], "\"~w\" says more than \"~w\"", [X, Y]).
reason(too_wide, [X, Y], "in this context, what holds for \"~w\" need not hold for \"~w\"", [X, Y]).
reason(restriction, [X], "\"~w\" limits the claim, and cannot be left out", [X]).
reason(needed(_), [Y, Anchor], "\"~w\" need not hold without \"~w\", or with a wider word",
       [Anchor, Y]).
reason(group, [X, Y], "\"~w\" and \"~w\" are not described alike, and here that matters", [X, Y]).
reason(whole, [X, Y], "\"the\" claims all or the only \"~w\", and \"~w\" is said of some", [X, Y]).
reason(scope, [_, Y], "each of the \"~w\" may have a different partner", [Y]).
reason(generic, [X, Y], "\"~w\" is meant in general, and \"~w\" is said of fewer", [X, Y]).
reason(one_way_rule, [X], "the rule for \"~w\" runs only the other way", [X]).
reason(not_asserted, [_, Y, Cue], "\"~w\" stands under \"~w\", which does not assert it", [Y, Cue]).
reason(alternative, [_, Y|_], "\"~w\" is only one alternative", [Y]).
reason(hedged(_), [_, Y], "\"~w\" has a modifier that cannot be left out", [Y]).
reason(denied, [_, Y, Cue], "\"~w\" is denied by \"~w\"", [Y, Cue]).
reason(denied, [X, Cue], "what \"~w\" stands over is denied by \"~w\"", [X, Cue]).
reason(not_denied, [Cue, Y], "only one of them denies \"~w\", with \"~w\"", [Y, Cue]).
reason(weaker, [X, Y], "\"~w\" does not follow from \"~w\"", [X, Y]).
reason(antonym, [X, Y], "\"~w\" and \"~w\" are opposites", [X, Y]).
reason(quantity, [X, Y], "\"~w\" does not follow from \"~w\"", [X, Y]).
reason(date, [X, Y], "\"~w\" does not follow from \"~w\"", [X, Y]).
reason(of_whole, [_, Y], "only some of the \"~w\" are spoken of", [Y]).
reason(listed, [X, Y], "\"~w\" is only one of the values that \"~w\" would have to cover", [Y, X]).
reason(party, [X, Y], "it is \"~w\" who does this, and not \"~w\"", [Y, X]).
reason(obligation, [X, Y], "\"~w\" demands what \"~w\" only allows", [X, Y]).
reason(name, [X, Y], "\"~w\" and \"~w\" are not the same name", [X, Y]).
reason(pronoun, [X, Y], "\"~w\" and \"~w\" refer to different things", [X, Y]).
reason(tense, [X, Y], "\"~w\" and \"~w\" are said of different times", [X, Y]).
reason(degree, [X, Y], "\"~w\" and \"~w\" differ in degree", [X, Y]).
reason(role_swap, [X, _, Head], "\"~w\" has another role with \"~w\"", [X, Head]).
reason(preposition, [P, X, Q, Y], "\"~w ~w\" does not follow from \"~w ~w\"", [P, X, Q, Y]).
