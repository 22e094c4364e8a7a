:- module(semsim_wording,
          [ goal_text/2,                % +Literal, -Text
            conjunction_text/2,         % +Literals, -Text
            negation_text/2,            % +Goal, -Text
            step_text/2,                % +Step, -Text
            reason_text/2,              % +Reason, -Text
            sources_text/2,             % +Sources, -Text
            warning_text/2,             % +Warning, -Text
            print_warnings/1            % +Warnings
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/literal', [literal/4]).
:- use_module('../core/spelling', [capitals/2]).

/** <module> The words for literals, steps and warnings

Literals are in the paper's notation. A goal's individuals are variables, so
they are capitalised: the goal `dog_N(X1)` resolves against the fact `dog_N(x3)`.
*/

literal_text(Literal, Text) :-
    notation(individual_text, Literal, Text).

%!  goal_text(+Literal, -Text:string) is det.

goal_text(Literal, Text) :-
    notation(capitals, Literal, Text).

notation(Writer, Literal, Text) :-
    literal(Literal, Kind, Name, Arguments),
    ( Kind == sr -> capitals(Name, Shown) ; Shown = Name ),
    capitals(Kind, Suffix),
    joined(Writer, Arguments, ",", Inside),
    format(string(Text), "~w_~w(~w)", [Shown, Suffix, Inside]).

individual_text(Individual, Text) :-
    format(string(Text), "~w", [Individual]).

%!  conjunction_text(+Literals:list, -Text:string) is det.

conjunction_text([], "(no literals)") :-
    !.
conjunction_text(Literals, Text) :-
    joined(literal_text, Literals, " & ", Text).

%!  negation_text(+Goal:list, -Text:string) is det.
%
%   The clause that denies Goal.

negation_text([], "(no literals)") :-
    !.
negation_text(Goal, Text) :-
    joined(denial_text, Goal, " | ", Text).

denial_text(Literal, Text) :-
    goal_text(Literal, Positive),
    string_concat("-", Positive, Text).

%!  step_text(+Step, -Text:string) is det.
%
%   What became of the step's literal, and why.

step_text(resolved(_, Instance, Reason), Text) :-
    resolution_text(Reason, Instance, Text).
step_text(dropped(_, Cause, _), Text) :-
    cause_text(Cause, Text).

resolution_text(fact, Fact, Text) :-
    literal_text(Fact, FactText),
    format(string(Text), "resolves against ~w", [FactText]).
resolution_text(chain(Fact, Links), _, Text) :-
    inference_text([Fact], chain(Fact, Links), Text).
resolution_text(knowledge(Sources, Facts), _, Text) :-
    inference_text(Facts, knowledge(Sources, Facts), Text).

inference_text(Facts, Reason, Text) :-
    conjunction_text(Facts, FactsText),
    reason_text(Reason, Via),
    format(string(Text), "follows from ~w by ~w", [FactsText, Via]).

cause_text(no_match,        "dropped: no fact matches it").
cause_text(not_jointly,     "dropped: it matches alone, but not together with those kept").
cause_text(inference_limit, "dropped undecided: the search reached its limit").

%!  reason_text(+Reason, -Text:string) is det.
%
%   The axiom behind a resolved step, and where it comes from.

reason_text(fact, "exact match").
reason_text(chain(_, Links), Text) :-
    joined(link_text, Links, ", ", Path),
    format(string(Text), "WordNet (~w)", [Path]).
reason_text(knowledge(Sources, _), Text) :-
    sources_text(Sources, Text).

link_text(Link, Text) :-
    atomic_list_concat(Words, '_', Link),
    atomic_list_concat(Words, ' ', Text).

%!  sources_text(+Sources:list, -Text:string) is det.
%
%   Cites glossary entries and rules by file and line.

sources_text(Sources, Text) :-
    joined(source_text, Sources, ", then ", Text).

source_text(glossary(Relation, File, Line), Text) :-
    format(string(Text), "glossary ~w (~w:~d)", [Relation, File, Line]).
source_text(rule(File, Line), Text) :-
    format(string(Text), "rule (~w:~d)", [File, Line]).

%!  warning_text(+Warning, -Text:string) is det.

warning_text(inference_limit,
             "The search reached its inference limit, so a match may have been missed.").
warning_text(depth_bound(Depth), Text) :-
    format(string(Text),
           "The rules reached the depth bound of ~d, so a match may have been missed.",
           [Depth]).
warning_text(no_wordnet,
             "WordNet is not installed, so chains may be missing. Run `semsim-prolog setup`.").

%!  print_warnings(+Warnings:list) is det.
%
%   For predicates that have no proof in which to return them.

print_warnings(Warnings) :-
    sort(Warnings, Distinct),
    forall(( member(Warning, Distinct), warning_text(Warning, Text) ),
           print_message(warning, format("~w", [Text]))).

joined(Writer, Items, Separator, Text) :-
    maplist(Writer, Items, Texts),
    atomic_list_concat(Texts, Separator, Atom),
    atom_string(Atom, Text).
