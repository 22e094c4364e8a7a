:- module(semsim_graded_verdict,
          [ verdict/6,                  % +View, +Conflicts, +ObstacleA, +ObstacleB, +Score, -Verdict
            mirror_verdict/2            % +Verdict, -Mirrored
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(conflicts, [mirror_conflict/2]).
:- use_module(graph, [arc/3, claim/3, concept/3, has/3, trait/3]).
:- use_module(polarity, [force_level/3, negation/5]).
:- use_module(roles, [role_outcome/5]).
:- use_module(view, [flip/2, match/4, other/2, own/2, partner/4]).

/** <module> The verdict, from the proof alone
*/

related_from(0.2).

%!  verdict(+View, +Conflicts:list, +ObstacleA, +ObstacleB, +Score:float, -Verdict) is det.
%
%   ObstacleA is what stops A following from B, or `none`.

verdict(View, Conflicts, ObstacleA, ObstacleB, Score, Verdict) :-
    (   member(Conflict, Conflicts),
        contradicts(View, Conflict)
    ->  Verdict = contradiction
    ;   forall(member(Conflict, Conflicts), allows_entailment(Conflict)),
        entailment(ObstacleA, ObstacleB, Conflicts, Entailment)
    ->  Verdict = Entailment
    ;   related_from(Least),
        ( Conflicts \== [] ; Score >= Least )
    ->  Verdict = related
    ;   Verdict = unrelated
    ).

entailment(none, none, [], equivalent).
entailment(ObstacleA, none, _, a_entails_b) :-
    ObstacleA \== none.
entailment(none, ObstacleB, _, b_entails_a) :-
    ObstacleB \== none.

allows_entailment(conflict(modality, _, _, _)).
allows_entailment(conflict(_, _, _, values(_, _, nested))).

%!  mirror_verdict(+Verdict:atom, -Mirrored:atom) is det.

mirror_verdict(Verdict, Mirrored) :-
    (   memberchk(Verdict-Other, [a_entails_b-b_entails_a, b_entails_a-a_entails_b])
    ->  Mirrored = Other
    ;   Mirrored = Verdict
    ).

contradicts(View, Conflict) :-
    Conflict = conflict(_, at(X, _), at(Y, _), _),
    flip(View, Flipped),
    is_claimed(View, X),
    is_claimed(Flipped, Y),
    \+ ( is_weak(View, X), is_weak(Flipped, Y) ),
    (   refuted(View, Conflict)
    ->  true
    ;   mirror_conflict(Conflict, Mirrored),
        refuted(Flipped, Mirrored)
    ).

is_claimed(View, X) :-
    own(View, Graph),
    \+ ( trait(Graph, X, unasserted(Reason)), Reason \== consequence ).

% "Some may" is no answer to "some may not".
is_weak(View, X) :-
    own(View, Graph),
    ( Word = X ; arc(Graph, X, Arc), memberchk(Arc, [down(agent, Word), up(_, Word)]) ),
    trait(Graph, Word, force(Scale, Level, _)),
    force_level(Scale, Level, 1),
    Level \== possible,
    !.
is_weak(View, X) :-
    own(View, Graph),
    has(Graph, X, force(modal, possible, _)),
    has(Graph, X, negation(_, _)),
    !.
is_weak(View, X) :-
    own(View, Graph),
    other(View, Other),
    has(Graph, X, force(modal, possible, _)),
    partner(View, X, Y, _),
    has(Other, Y, negation(_, _)).

% The other sentence speaks of all that the own one claims, and differs on this point.
refuted(View, conflict(_, at(X, _), _, Detail)) :-
    own(View, Graph),
    claim(Graph, X, Claim),
    (   Detail = polarity(denied(_, _), _)
    ->  once(negation(View, X, _, Scope, _)),
        append(Scope, Claim, Denied),
        all_spoken_of(View, Denied, [])
    ;   Detail = swap(_, _)
    ->  (   arc(Graph, X, down(greater, _))
        ->  forall(member(Word, Claim), is_spoken_of(View, Word))
        )
    ;   ( Detail = opposites(_, _) ; Detail = values(_, _, disjoint) )
    ->  \+ ( member(Word, Claim), has(Graph, Word, negation(_, _)), Detail = values(_, _, _) ),
        all_spoken_of(View, Claim, [X])
    ).

all_spoken_of(View, Claim, Excluded) :-
    own(View, Graph),
    forall(( member(X, Claim), \+ memberchk(X, Excluded), concept(Graph, X, _) ),
           ( is_spoken_of(View, X), keeps_its_place(View, X) )).

is_spoken_of(View, X) :-
    own(View, Graph),
    (   match(View, X, _, link(Relation, Source, Credit))
    ->  (   memberchk(Relation, [equivalent, narrower, wider])
        ->  true
        ;   Source == value
        ->  true
        ;   Relation == similar,
            Credit >= 0.55
        )
    ;   has(Graph, X, vacuous)
    ).

keeps_its_place(View, X) :-
    own(View, Graph),
    \+ ( arc(Graph, X, up(Role, Head)),
         role_outcome(View, Head, Role, X, Outcome),
         memberchk(Outcome, [crossed, reversed, shifted])
       ).
