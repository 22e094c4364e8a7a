:- module(semsim_graded_check_side,
          [ proof_side/2,               % +ProofSide, -Side
            word/4,                     % +Side, ?X, ?Concept, ?Weight
            edge/4,                     % +Side, ?Head, ?Role, ?Dependent
            marked/3,                   % +Side, ?X, ?Trait
            step/4,                     % +Side, ?What, ?Weight, ?Credit
            step/2,                     % +Side, ?What
            bound/4,                    % +Side, ?X, ?Y, ?Link
            mirrored_link/2,            % +Link, -Mirrored
            close_to/2,                 % +Number, +Expression
            require/2                   % :Condition, +Fault
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../align/graph', [arc/3, concept/3, graph_nodes/2, trait/3, weight/3]).

/** <module> What one side of a graded proof claims, and how a claim is refused
*/

:- meta_predicate require(0, +).

%!  proof_side(+ProofSide, -Side) is semidet.
%
%   Side holds the graph and the steps of side(Graph, Coverage, Steps, Obstacle)
%   as plain lists. Fails if they are malformed.

proof_side(side(Graph, _, Steps, _), claims(Words, Edges, Traits, Steps)) :-
    is_list(Steps),
    forall(member(Step, Steps), ( ground(Step), Step = step(_, _, _) )),
    nonvar(Graph),
    graph_nodes(Graph, Xs),
    findall(word(X, Concept, Weight),
            ( member(X, Xs), concept(Graph, X, Concept), weight(Graph, X, Weight) ),
            Words),
    findall(edge(Head, Role, X), ( member(X, Xs), arc(Graph, X, up(Role, Head)) ), Edges),
    findall(X-Trait, ( member(X, Xs), trait(Graph, X, Trait) ), Traits).

%!  word(+Side, ?X, ?Concept, ?Weight) is nondet.
%!  edge(+Side, ?Head, ?Role, ?Dependent) is nondet.
%!  marked(+Side, ?X, ?Trait) is nondet.
%
%   The sentence as the proof has read it. The qualifier name(x1, Cue) marks
%   x1 with name(Cue).

word(claims(Words, _, _, _), X, Concept, Weight) :-
    (   var(X)
    ->  member(word(X, Concept, Weight), Words)
    ;   memberchk(word(X, Concept, Weight), Words)
    ).

edge(claims(_, Edges, _, _), Head, Role, Dependent) :-
    member(edge(Head, Role, Dependent), Edges).

marked(claims(_, _, Traits, _), X, Trait) :-
    member(X-Trait, Traits).

%!  step(+Side, ?What, ?Weight, ?Credit) is nondet.
%!  step(+Side, ?What) is nondet.

step(claims(_, _, _, Steps), What, Weight, Credit) :-
    member(step(What, Weight, Credit), Steps).

step(Side, What) :-
    step(Side, What, _, _).

%!  bound(+Side, +X, ?Y, ?Link) is semidet.
%
%   A step binds X to Y, which it does not merely share with another word.

bound(claims(_, _, _, Steps), X, Y, Link) :-
    memberchk(step(word(X, Y, Link, Role), _, _), Steps),
    Role \== shared.

%!  mirrored_link(+Link, -Mirrored) is semidet.

mirrored_link(link(Relation, Source, Credit), link(Mirrored, Source, Credit)) :-
    (   memberchk(Relation-Other, [narrower-wider, wider-narrower])
    ->  Mirrored = Other
    ;   Mirrored = Relation
    ).

%!  close_to(+Number, +Expression) is semidet.
%
%   Sums of floats depend on their order, so the last digits are free.

close_to(Number, Expression) :-
    number(Number),
    abs(Number - Expression) < 1.0e-9.

%!  require(:Condition, +Fault) is det.
%
%   @throws proof_fault(Fault) unless Condition holds.

require(Condition, Fault) :-
    ( call(Condition) -> true ; throw(proof_fault(Fault)) ).
