:- module(semsim_graded_rows,
          [ proof_rows/3                % +Proof, +Trace, -Rows
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(graded_wording,
              [conflict_text/3, graded_warning_text/2, proof_match/4, verdict_text/2]).
:- use_module('../align/graph', [concept/3, graph_nodes/2, has/3]).
:- use_module(trace, [side_lines/3]).

/** <module> A graded proof, as the plain rows that Python and graded_finding/3 read
*/

%!  proof_rows(+Proof, +Trace:boolean, -Rows:list) is det.
%
%   Rows is [] if the proof reached its limit.

proof_rows(limit_reached, _, []) :-
    !.
proof_rows(Proof, Trace, [Verdict, Reason, Score, RowsA, RowsB, Matches, Found, Doubts]) :-
    Proof = graded(Verdict, Score, A, B, Conflicts, Warnings),
    verdict_text(Proof, Reason),
    side_rows(A, B, Trace, RowsA),
    side_rows(B, A, Trace, RowsB),
    findall([X, Y, Via], proof_match(Proof, X, Y, Via), Matches),
    maplist(conflict_row(Proof), Conflicts, Found),
    maplist(graded_warning_text, Warnings, Doubts).

conflict_row(Proof, Conflict, [Kind, PlacesA, PlacesB, Reason]) :-
    Conflict = conflict(Kind, at(_, PlacesA), at(_, PlacesB), _),
    conflict_text(Proof, Conflict, Reason).

side_rows(Side, Other, Trace, [Coverage, Rows, Reworded, Lines]) :-
    Side = side(Graph, Coverage, Steps, _),
    maplist(step_row(Graph), Steps, Rows),
    graph_nodes(Graph, Variables),
    findall([X, Origin], ( member(X, Variables), origin(Graph, X, Origin) ), Reworded),
    ( Trace == true -> side_lines(Side, Other, Lines) ; Lines = [] ).

% The words of the text that a node stands for, where they are not its own.
origin(Graph, X, Origin) :-
    (   has(Graph, X, joined(Parts))
    ->  Origin = [X|Parts]
    ;   has(Graph, X, derived(_, From)),
        From \== none
    ->  Origin = [From]
    ).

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
