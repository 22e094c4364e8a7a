:- module(semsim_graded_check_conflicts,
          [ check_conflicts/3           % +SideA, +SideB, +Conflicts
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../align/polarity', [force_level/3]).
:- use_module('../../lexicon/role_words', [prepositions/3]).
:- use_module(side, [bound/4, marked/3, require/2, step/2, word/4]).

/** <module> Each conflict points at things that exist, and that differ as it says
*/

%!  check_conflicts(+SideA, +SideB, +Conflicts:list) is det.
%
%   The steps must have been checked.
%
%   @throws proof_fault(Why)

check_conflicts(A, B, Conflicts) :-
    forall(append(_, [Conflict|Later], Conflicts),
           ( require(is_founded(A, B, Conflict), unfounded(Conflict)),
             require(\+ memberchk(Conflict, Later), repeated(Conflict))
           )).

is_founded(A, B, conflict(Kind, at(X, PlacesA), at(Y, PlacesB), Detail)) :-
    all_exist(A, [X|PlacesA]),
    all_exist(B, [Y|PlacesB]),
    (   differ(Detail, Kind, A-X, B-Y)
    ;   Detail =.. [Name, OfA, OfB|Shared],
        Mirrored =.. [Name, OfB, OfA|Shared],
        differ(Mirrored, Kind, B-Y, A-X)
    ).

all_exist(Side, Places) :-
    is_list(Places),
    forall(member(Place, Places),
           (   Place = cue(_, _, _)
           ->  marked(Side, _, Trait), compound(Trait), arg(_, Trait, Place)
           ;   word(Side, Place, _, _)
           )).

differ(polarity(denied(X, Cue), affirmed(Y)), negation, Own-X, _-Y) :-
    step(Own, negation(X, Cue, contested)),
    bound(Own, X, Y, _).
differ(opposites(X, Y), antonym, Own-X, _-Y) :-
    bound(Own, X, Y, link(Relation, _, _)),
    memberchk(Relation, [contrary, complementary]).
differ(opposites(cue(Mine, From, To), cue(Theirs, Start, End)), antonym, Own-X, Other-Y) :-
    bound(Own, X, Y, _),
    marked(Own, X, preposition(cue(Mine, From, To))),
    marked(Other, Y, preposition(cue(Theirs, Start, End))),
    prepositions(Mine, Theirs, Relation),
    Relation == opposite.
differ(values(X, Y, Fit), Kind, Own-X, _-Y) :-
    bound(Own, X, Y, link(Relation, Source, _)),
    memberchk(Source-Kind, [value-quantity, value-date, period-date]),
    memberchk(Relation-Fit,
              [narrower-nested, wider-nested, overlapping-overlapping, disjoint-disjoint]).
differ(names(Mine, Theirs), name, Own-X, Other-Y) :-
    marked(Own, X, name(Mine)),
    ( marked(Other, Y, name(Theirs)) ; marked(Other, Y, may_be_name(Theirs)) ),
    are_strangers(Own-X, Other-Y).
differ(forces(Strength-Mine, OtherStrength-Theirs), modality, Own-X, Other-Y) :-
    ( bound(Own, X, Y, _) ; are_strangers(Own-X, Other-Y) ),
    marked(Own, X, force(Scale, Level, Mine)),
    marked(Other, Y, force(Scale, OtherLevel, Theirs)),
    force_level(Scale, Level, Strength),
    force_level(Scale, OtherLevel, OtherStrength),
    Strength \== OtherStrength.
differ(swap(Head-X-Rival, H-R-Y, _), Kind, Own-Head, Other-H) :-
    bound(Own, Head, H, _),
    bound(Own, X, Y, _),
    all_exist(Own, [Rival]),
    all_exist(Other, [R]),
    step(Own, relation(Head, _, X, Outcome)),
    Outcome \== proved,
    (   marked(Own, X, value(_, _)), marked(Own, Rival, value(_, _))
    ->  memberchk(Kind, [quantity, date])
    ;   Kind == role_swap
    ).

are_strangers(Own-X, Other-Y) :-
    forall(member(Side-Z, [Own-X, Other-Y]),
           ( step(Side, replaced(Z)) ; step(Side, word(Z, _, _, shared)) )).
