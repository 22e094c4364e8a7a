:- module(semsim_step_rows,
          [ step_rows/3                 % +Proof, -RowsA, -RowsB
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module('../align/graph', [concept/3, has/3]).
:- use_module('../logic/proof_record', [graded_sides/3, side_graph/2, side_steps/2]).

/** <module> A graded proof's steps, as the table from which the score is learned
*/

%!  step_rows(+Proof, -RowsA:list, -RowsB:list) is det.
%
%   A row is `[Place, Kind, Outcome, Detail, Weight, Credit]`.

step_rows(Proof, RowsA, RowsB) :-
    graded_sides(Proof, A, B),
    side_rows(A, RowsA),
    side_rows(B, RowsB).

side_rows(Side, Rows) :-
    side_graph(Side, Graph),
    side_steps(Side, Steps),
    maplist(step_row(Graph), Steps, Rows).

step_row(Graph, step(What, Weight, Credit), [Place, Kind, Outcome, Detail, Weight, Credit]) :-
    row(What, Graph, Place, Kind, Outcome, Detail).

row(word(X, _, link(Relation, Source, _), Role), Graph, X, Kind, Outcome, Role) :-
    ( Source == word_class -> Outcome = Source ; Outcome = Relation ),
    word_kind(Graph, X, Kind).
row(replaced(X), Graph, X, Kind, replaced, none) :-
    word_kind(Graph, X, Kind).
row(dropped(X), Graph, X, Kind, dropped, none) :-
    word_kind(Graph, X, Kind).
row(relation(_, Role, X, Outcome), _, X, relation, Outcome, Role).
row(negation(_, Cue, Outcome), _, Cue, negation, Outcome, none).
row(force(_, Cue, Outcome), _, Cue, force, Outcome, none).

word_kind(Graph, X, Kind) :-
    (   has(Graph, X, value(_, _))
    ->  Kind = value
    ;   has(Graph, X, name(_))
    ->  Kind = name
    ;   concept(Graph, X, Concept),
        functor(Concept, Kind, _)
    ).
