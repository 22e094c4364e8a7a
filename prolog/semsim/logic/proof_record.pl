:- module(semsim_proof_record,
          [ graded_verdict/2,           % ?Proof, ?Verdict
            graded_score/2,             % ?Proof, ?Score
            graded_conflicts/2,         % ?Proof, ?Conflicts
            graded_warnings/2,          % ?Proof, ?Warnings
            graded_sides/3,             % ?Proof, ?SideA, ?SideB
            graded_graphs/3,            % ?Proof, ?GraphA, ?GraphB
            goal_and_premise/4,         % ?Proof, ?Direction, ?Goal, ?Premise
            set_graded_fields/3,        % +Fields, +Proof0, -Proof
            side_graph/2,               % ?Side, ?Graph
            side_coverage/2,            % ?Side, ?Coverage
            side_steps/2,               % ?Side, ?Steps
            side_derivation/2,          % ?Side, ?Derivation
            set_derivation_of_side/3    % +Derivation, +Side0, -Side
          ]).
:- use_module(library(record)).

/** <module> The fields of a graded proof, by name

A side is one sentence as the goal. Its steps are the score's, as in align/steps.pl, and its
derivation is the attempt to prove it from the other, as in proof_tree.pl.
*/

%!  graded_verdict(?Proof, ?Verdict:atom) is det.
%!  graded_score(?Proof, ?Score:float) is det.
%!  graded_conflicts(?Proof, ?Conflicts:list) is det.
%!  graded_warnings(?Proof, ?Warnings:list) is det.
%!  set_graded_fields(+Fields:list, +Proof0, -Proof) is det.

:- record graded(verdict, score, a, b, conflicts, warnings).

%!  side_graph(?Side, ?Graph) is det.
%!  side_coverage(?Side, ?Coverage:float) is det.
%!  side_steps(?Side, ?Steps:list) is det.
%!  side_derivation(?Side, ?Derivation:list) is det.
%!  set_derivation_of_side(+Derivation:list, +Side0, -Side) is det.

:- record side(graph, coverage, steps, derivation).

%!  graded_sides(?Proof, ?SideA, ?SideB) is det.
%!  graded_graphs(?Proof, ?GraphA, ?GraphB) is det.

graded_sides(Proof, A, B) :-
    graded_a(Proof, A),
    graded_b(Proof, B).

graded_graphs(Proof, GraphA, GraphB) :-
    graded_sides(Proof, A, B),
    side_graph(A, GraphA),
    side_graph(B, GraphB).

%!  goal_and_premise(?Proof, ?Direction:atom, ?Goal, ?Premise) is nondet.

goal_and_premise(Proof, a_to_b, B, A) :-
    graded_sides(Proof, A, B).
goal_and_premise(Proof, b_to_a, A, B) :-
    graded_sides(Proof, A, B).
