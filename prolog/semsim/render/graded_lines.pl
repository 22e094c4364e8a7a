:- module(semsim_graded_lines,
          [ finding_lines/2,            % +Findings, -Lines
            printable/2                 % +Line, -Shown
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).

/** <module> Lay out the findings of a graded proof as lines of text

Both graded_explain/2 and `semsim-prolog compare` print these lines.
*/

%!  finding_lines(+Findings:list, -Lines:list(string)) is det.

finding_lines(Findings, Lines) :-
    findall(Line, line(Findings, Line), Lines).

line(Findings, Line) :-
    headline(Findings, Format, Arguments),
    format(string(Line), Format, Arguments).
line(Findings, Line) :-
    section(Title, Section),
    findall(Entry, entry(Section, Findings, Entry), Entries),
    Entries \== [],
    (   member(Line, ["", Title])
    ;   member(Entry, Entries),
        string_concat("  ", Entry, Line)
    ).

headline(Findings, "Proof     ~2f (0 to 1)", [Score]) :-
    memberchk(score(Score), Findings).
headline(Findings, "Verdict   ~w. ~w", [Name, Reason]) :-
    memberchk(verdict(Verdict, Reason), Findings),
    verdict_name(Verdict, Name).
headline(Findings, "Coverage  B proves ~d% of A, and A proves ~d% of B.", Percentages) :-
    memberchk(coverage(AByB, BByA), Findings),
    maplist(percentage, [AByB, BByA], Percentages).
headline(Findings, "Axioms    From WordNet alone, with no word vectors.", []) :-
    memberchk(axioms(wordnet), Findings).

verdict_name(equivalent, "Equivalent").
verdict_name(a_entails_b, "A entails B").
verdict_name(b_entails_a, "B entails A").
verdict_name(contradiction, "Contradiction").
verdict_name(related, "Related").
verdict_name(unrelated, "Unrelated").

% Nearly all is not rounded to all, nor nearly none to none.
percentage(Share, Percentage) :-
    Whole is round(100*Share),
    ( Share > 0, Share < 1 -> Percentage is min(max(Whole, 1), 99) ; Percentage = Whole ).

section("Assumed, on the inference model's word", assumptions).
section("Worked out", arithmetic).
section("Conflicts", conflicts).
section("Why B does not follow from A", obstacles(a_to_b)).
section("Why A does not follow from B", obstacles(b_to_a)).
section("Matched", matches).
section("Only in A", only(only_a)).
section("Only in B", only(only_b)).
section("A, proved from B", trace(a)).
section("B, proved from A", trace(b)).
section("The verdict: from A to B", derivation(a_to_b)).
section("The verdict: from B to A", derivation(b_to_a)).
section("The verdict: the contradiction", derivation(contradiction)).
section("Warnings", warnings).

entry(assumptions, Findings, Entry) :-
    member(assumption(Relation, span(A, _, _), span(B, _, _), Confidence), Findings),
    memberchk(Relation-Verb,
              [a_to_b-implies, b_to_a-implies, both_ways-means, excludes-'rules out']),
    ( Relation == b_to_a -> First-Second = B-A ; First-Second = A-B ),
    format(string(Entry), "~2f  \"~w\" ~w \"~w\"", [Confidence, First, Verb, Second]).
entry(arithmetic, Findings, Entry) :-
    \+ memberchk(verdict(contradiction, _), Findings),      % its conflict has the sum
    member(arithmetic(_, Lines, _, _), Findings),
    member(Entry, Lines).
entry(conflicts, Findings, Entry) :-
    member(conflict(Kind, _, _, Reason), Findings),
    atomic_list_concat(Words, '_', Kind),
    atomic_list_concat(Words, ' ', Name),
    format(string(Entry), "~w: ~w", [Name, Reason]).
entry(obstacles(Direction), Findings, Entry) :-
    \+ memberchk(verdict(unrelated, _), Findings),
    \+ memberchk(verdict(contradiction, _), Findings),
    member(obstacle(Direction, _, Gap, _, _, Reason), Findings),
    ( Gap == true -> Label = "unknown" ; Label = "logic  " ),
    format(string(Entry), "~w  ~w", [Label, Reason]).
entry(matches, Findings, Entry) :-
    column_width(1, Findings, Left),
    column_width(2, Findings, Right),
    member(match(span(A, _, _), span(B, _, _), Via), Findings),
    maplist(padded, [A-Left, B-Right], [PaddedA, PaddedB]),
    format(string(Entry), "~w ~~ ~w  ~w", [PaddedA, PaddedB, Via]).
entry(only(Side), Findings, Entry) :-
    Finding =.. [Side, span(Text, _, _)],
    findall(Text, member(Finding, Findings), [First|Rest]),
    atomic_list_concat([First|Rest], ', ', Entry).
entry(trace(Side), Findings, Entry) :-
    member(trace(Side, Entry), Findings).
entry(derivation(Claim), Findings, Entry) :-
    member(derivation(Claim, Entry), Findings).
entry(warnings, Findings, Entry) :-
    member(warning(Entry), Findings).

column_width(Column, Findings, Width) :-
    Match = match(_, _, _),
    arg(Column, Match, span(Text, _, _)),
    aggregate_all(max(Length), ( member(Match, Findings), string_length(Text, Length) ), Longest),
    Width is min(Longest, 24).

padded(Text-Width, Padded) :-
    format(string(Padded), "~w~t~*|", [Text, Width]).

%!  printable(+Line, -Shown:string) is det.
%
%   A terminal would obey the control characters of a user's text.

printable(Raw, Line) :-
    string_codes(Raw, Codes),
    maplist(shown, Codes, Shown),
    string_codes(Line, Shown).

shown(Code, Shown) :-
    (   member(Low-High, [0-0x1f, 0x7f-0x9f, 0x2028-0x202e, 0x2066-0x2069]),
        between(Low, High, Code)
    ->  Shown = 0x20
    ;   Shown = Code
    ).
