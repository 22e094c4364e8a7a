:- module(semsim_graded_verdict,
          [ verdict/6,                  % +View, +Conflicts, +ForA, +ForB, +Score, -Verdict
            mirror_verdict/2            % +Verdict, -Mirrored
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_del_element/3]).
:- use_module(conflicts, [mirror_conflict/2]).
:- use_module('../align/graph', [arc/3, claim/3, concept/3, has/3, trait/3]).
:- use_module('../align/polarity', [negation/5]).
:- use_module('../align/roles', [role_outcome/5]).
:- use_module('../align/view', [entailing/1, flip/2, match/4, opposite/1, other/2, own/2, partner/4]).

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
    (   ( Word = X ; subject(Graph, X, Word) ),
        Weak = [some, many, sometimes, often]
    ;   arc(Graph, X, up(_, Word)),
        Weak = [some, sometimes]
    ),
    trait(Graph, Word, force(_, Level, _)),
    memberchk(Level, Weak),
    \+ has(Graph, Word, vacuous),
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

subject(Graph, X, Subject) :-
    (   arc(Graph, X, down(agent, Subject))
    ;   has(Graph, X, intransitive),
        arc(Graph, X, down(theme, Subject))
    ).

% The other sentence speaks of all that the own one claims, and differs on this point.
refuted(View, conflict(_, at(X, _), _, Detail)) :-
    own(View, Graph),
    claim(Graph, X, Claim),
    refuted(Detail, View, X, Claim).

refuted(polarity(denied(_, _), _), View, X, Claim) :-
    once(negation(View, X, _, Scope, _)),
    own(View, Graph),
    append(Scope, Claim, All),
    forall(( member(Denied, All), match(View, Denied, _, link(narrower, Source, _)) ),
           Source == value),
    \+ describes_indefinite(Graph, X),
    all_spoken_of(View, All).
refuted(swap(_, _, _), View, X, Claim) :-
    own(View, Graph),
    once(arc(Graph, X, down(greater, _))),
    forall(member(Word, Claim), is_spoken_of(View, Word)).
refuted(opposites(_, _), View, X, Claim) :-
    own(View, Graph),
    \+ describes_indefinite(Graph, X),
    flip(View, Flipped),
    \+ ( member(Side, [View, Flipped]), negation(Side, _, _, _, contested) ),
    (   match(View, X, _, link(Relation, _, _)),
        opposite(Relation)
    ->  ord_del_element(Claim, X, Rest)
    ;   Rest = Claim
    ),
    all_spoken_of(View, Rest).
refuted(values(_, _, disjoint), View, _, Claim) :-
    own(View, Graph),
    \+ ( member(Word, Claim), has(Graph, Word, negation(_, _)) ),
    all_spoken_of(View, Claim).

% "A white dog runs" and "a black dog runs" may be true of two dogs.
describes_indefinite(Graph, X) :-
    has(Graph, X, of_indefinite).

all_spoken_of(View, Claim) :-
    own(View, Graph),
    forall(( member(X, Claim), concept(Graph, X, _) ),
           ( is_spoken_of(View, X), keeps_its_place(View, X) )).

is_spoken_of(View, X) :-
    own(View, Graph),
    (   match(View, X, _, link(Relation, Source, _))
    ->  ( entailing(Relation) -> true ; memberchk(Source, [value, period, pronoun]) )
    ;   has(Graph, X, vacuous)
    ).

keeps_its_place(View, X) :-
    own(View, Graph),
    \+ ( arc(Graph, X, up(Role, Head)),
         role_outcome(View, Head, Role, X, Outcome),
         memberchk(Outcome, [crossed, reversed, shifted])
       ).
