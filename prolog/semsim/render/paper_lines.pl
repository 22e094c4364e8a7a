:- module(semsim_paper_lines,
          [ pair_lines/6,               % +Mode, +A, +B, +AToB, +BToA, -Lines
            direction_lines/4           % +Names, +Goal, +Proof, -Lines
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module('../paper/proof', [proof_counts/3, running_counts/2, mean_score/3]).
:- use_module(wording).

/** <module> Lay out proofs as lines of text

The command line prints these same lines.
*/

%!  pair_lines(+Mode, +A, +B, +AToB, +BToA, -Lines:list(string)) is det.
%
%   Both forms, both proofs and the score. A and B are `Text-Literals`, with
%   the literals that Mode keeps. A hand-written form has the Text `""`.

pair_lines(Mode, A, B, AToB, BToA, Lines) :-
    phrase(pair(Mode, A, B, AToB, BToA), Lines).

%!  direction_lines(+Names:pair, +Goal:list, +Proof, -Lines:list(string)) is det.
%
%   One proof, step by step. Names are `From-To`, such as `'A'-'B'`.

direction_lines(Names, Goal, Proof, Lines) :-
    phrase(direction(Names, Goal, Proof), Lines).

pair(Mode, TextA-A, TextB-B, AToB, BToA) -->
    line("Logic forms, in ~w mode", [Mode]),
    form('A', TextA, A),
    form('B', TextB, B),
    [""],
    direction('A'-'B', B, AToB),
    [""],
    direction('B'-'A', A, BToA),
    [""],
    { mean_score(AToB, BToA, Score) },
    line("Score: ~3f, the mean of the two directions", [Score]).

form(Name, Text, Literals) -->
    { conjunction_text(Literals, Conjunction),
      normalize_space(string(OneLine), Text)
    },
    (   { OneLine == "" }
    ->  line("  ~w: ~w", [Name, Conjunction])
    ;   line("  ~w: ~w", [Name, OneLine]),
        line("     ~w", [Conjunction])
    ).

direction(From-To, Goal, Proof) -->
    { Proof = proof(Score, Steps, Warnings),
      negation_text(Goal, Negation),
      proof_counts(Proof, Kept, Total),
      running_counts(Proof, Counts),
      column_width(Goal, Width)
    },
    line("Does ~w prove ~w? Take ~w's literals as facts, and refute the denial of ~w:",
         [From, To, From, To]),
    line("  ~w", [Negation]),
    heading(Steps, Width),
    steps(Steps, Counts, 1, Total, Width),
    foldl(warning, Warnings),
    line("~w proves ~d of ~d literals of ~w: ~3f", [From, Kept, Total, To, Score]).

column_width(Goal, Width) :-
    aggregate_all(max(Length),
                  (   Length = 7
                  ;   member(Literal, Goal),
                      goal_text(Literal, Text),
                      string_length(Text, Length)
                  ),
                  Width).

heading([], _) -->
    !.
heading(_, Width) -->
    row(step, score, literal, outcome, Width).

steps([], [], _, _, _) -->
    [].
steps([Step|Steps], [Left|Counts], Number, Total, Width) -->
    step(Step, Number, Left, Total, Width),
    { Next is Number + 1 },
    steps(Steps, Counts, Next, Total, Width).

step(Step, Number, Left, Total, Width) -->
    { ( Step = dropped(Literal, _, Unbound) -> true ; arg(1, Step, Literal), Unbound = [] ),
      length(Unbound, Following),
      Before is Left + Following,
      step_text(Step, Outcome)
    },
    literal_row(Number, Before/Total, Literal, Outcome, Width),
    unbound(Unbound, Before/Total, Width).

unbound([], _, _) -->
    [].
unbound([Literal|Literals], Before/Total, Width) -->
    { Left is Before - 1 },
    literal_row('', Left/Total, Literal, "dropped with it: no argument has a concept left", Width),
    unbound(Literals, Left/Total, Width).

literal_row(Number, Left/Total, Literal, Outcome, Width) -->
    { Share is Left / float(Total),
      format(string(Score), "~3f", [Share]),
      goal_text(Literal, Text)
    },
    row(Number, Score, Text, Outcome, Width).

row(Number, Score, Literal, Outcome, Width) -->
    line("~t~w~6|  ~w  ~|~w~t~*+  ~w", [Number, Score, Literal, Width, Outcome]).

warning(Warning) -->
    { warning_text(Warning, Text) },
    line("  Warning: ~w", [Text]).

line(Format, Arguments) -->
    { format(string(Line), Format, Arguments) },
    [Line].
