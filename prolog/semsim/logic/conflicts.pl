:- module(semsim_conflicts,
          [ differences/2,              % +View, -Differences
            conflicts/5,                % +View, +Differences, +Finding, +Derivations, -Conflicts
            mirror_conflict/2           % +Conflict, -Mirrored
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3]).
:- use_module(library(lists), [last/2, member/2, reverse/2]).
:- use_module('../core/values', [value_kind/2]).
:- use_module('../align/graph', [arc/3, claim/3, concept/3, has/3, trait/3, weight/3]).
:- use_module('../align/same_role', [same_place/3]).
:- use_module('../align/polarity', [force_level/3, negation/5]).
:- use_module('../align/roles', [role_outcome/5]).
:- use_module('../align/swaps', [role_swap/5]).
:- use_module('../lexicon/role_words', [prepositions/3]).
:- use_module('../align/view', [flip/2, match/4, node/2, opposite/1, other/2, own/2, partner/4]).
:- use_module(proof_tree, [step_in/2]).

/** <module> Aligned differences that change the meaning

A conflict is conflict(Kind, SideA, SideB, Detail). A side is at(X, Places): the
node concerned, and the variables and cues to point at. A new kind is one more
clause of difference/2, and its wording in explain.pl.
*/

%   context_needed(+Detail, -Most, -Least): the shares of the two claims that must
%   be aligned for a difference between them to count.

context_needed(swap(_, _, weak), 0.9, 0.8) :-
    !.
context_needed(swap(_, _, firm), 0.7, 0.5) :-
    !.
context_needed(names(_, _), 0.85, 0.7) :-
    !.
context_needed(values(_, _, _), 0.85, 0.5) :-
    !.
context_needed(_, 0.72, 0.5).

%!  differences(+View, -Differences:list) is det.
%
%   The aligned differences, whatever stands around them.

differences(View, Differences) :-
    findall(Difference, difference(View, Difference), Differences).

%!  conflicts(+View, +Differences:list, +Finding, +Derivations:pair, -Conflicts:list) is det.
%
%   The differences that are real, given what judgement/5 has found.

conflicts(View, Differences, Finding, _Derivations, Conflicts) :-
    exclude(has_another_setting(View, Differences), Differences, Alone),
    include(is_real(Finding, View), Alone, Real),
    foldl(add_if_new, Real, [], Reversed),
    (   Reversed == [],
        Finding = contradiction(Steps)
    ->  refuted_claim(Steps, Differences, Conflicts)
    ;   reverse(Reversed, Conflicts)
    ).

% Another amount at another time, or of someone else, is no conflict.
has_another_setting(View, Differences, conflict(Kind, at(X, _), _, _)) :-
    member(conflict(Other, at(Y, _), _, Detail), Differences),
    Other \== Kind,
    ( Other-Detail = date-values(_, _, disjoint) ; Other == name ),
    own(View, Graph),
    claim(Graph, X, Claim),
    memberchk(Y, Claim),
    !.

is_real(open, View, Conflict) :-
    in_context(View, Conflict).
is_real(contradiction(_), View, Conflict) :-
    in_context(View, Conflict).
is_real(Entailment, View, Conflict) :-
    memberchk(Entailment, [a_entails_b, b_entails_a]),
    memberchk(Conflict, [conflict(modality, _, _, _), conflict(_, _, _, values(_, _, nested))]),
    in_context(View, Conflict).

% A contradiction always has a conflict to show, even where the alignment saw too little.
refuted_claim(Steps, Differences, [Conflict]) :-
    findall(X-Y, ( step_in(Steps, used(P, Q, _)), msort([P, Q], [a-X, b-Y]), atom(X) ), Pairs),
    (   member(Conflict, Differences),
        Conflict = conflict(Kind, at(X, _), at(Y, _), _),
        Kind \== name,
        memberchk(X-Y, Pairs)
    ->  true
    ;   last(Pairs, X-Y),
        Conflict = conflict(negation, at(X, [X]), at(Y, [Y]), refuted(X, Y))
    ),
    !.
refuted_claim(_, _, []).

add_if_new(Conflict, Known, Conflicts) :-
    Conflict = conflict(Kind, at(X, Places), at(Y, _), _),
    (   member(conflict(Kind, at(KnownX, KnownPlaces), at(KnownY, _), _), Known),
        (   KnownX-KnownY == X-Y
        ;   member(Place, Places),
            memberchk(Place, KnownPlaces)
        )
    ->  Conflicts = Known
    ;   Conflicts = [Conflict|Known]
    ).

%!  mirror_conflict(+Conflict, -Mirrored) is det.

mirror_conflict(conflict(Kind, A, B, Detail0), conflict(Kind, B, A, Detail)) :-
    Detail0 =.. [Name, OfA, OfB|Shared],
    Detail =.. [Name, OfB, OfA|Shared].

difference(View, Conflict) :-
    one_sided(View, Conflict).
difference(View, Conflict) :-
    flip(View, Flipped),
    one_sided(Flipped, Mirrored),
    mirror_conflict(Mirrored, Conflict).
difference(View, Conflict) :-
    node(View, X),
    partner(View, X, Y, Link),
    between_partners(View, X, Y, Link, Conflict).

one_sided(View, conflict(negation, at(X, [Cue, X]), at(Y, [Y]), Detail)) :-
    Detail = polarity(denied(X, Cue), affirmed(Y)),
    negation(View, X, Cue, _, contested),
    match(View, X, Y, link(_, _, Credit)),
    Credit >= 0.4.
one_sided(View, conflict(Kind, at(Head, [X, Rival]), at(H, [Y, R]), Detail)) :-
    role_swap(View, Head, X, Rival, Evidence),
    Detail = swap(Head-X-Rival, H-R-Y, Evidence),
    own(View, A),
    other(View, B),
    partner(View, Head, H, _),
    partner(View, X, Y, _),
    (   match(View, Rival, R, _)
    ->  true
    ;   once(arc(B, H, down(agent, R)))
    ),
    (   has(A, X, value(Value, _)),
        has(A, Rival, value(_, _))
    ->  value_kind(Value, Kind)
    ;   Kind = role_swap
    ).

between_partners(View, X, Y, link(Relation, _, _), Conflict) :-
    opposite(Relation),
    same_place(View, X, Y),
    Conflict = conflict(antonym, at(X, [X]), at(Y, [Y]), opposites(X, Y)).
between_partners(View, X, Y, _, conflict(antonym, at(X, [CueA]), at(Y, [CueB]), Detail)) :-
    own(View, A),
    has(A, X, preposition(CueA)),
    other(View, B),
    has(B, Y, preposition(CueB)),
    CueA \= CueB,
    once(( arc(A, X, up(Role, Head)),
           role_outcome(View, Head, Role, X, Outcome),
           (   Outcome == opposed
           ;   Outcome == crossed,
               memberchk(Role, [source, destination]),
               CueA = cue(Mine, _, _),
               CueB = cue(Theirs, _, _),
               prepositions(Mine, Theirs, opposite)
           )
         )),
    \+ role_swap(View, _, X, _, _),
    Detail = opposites(CueA, CueB).
between_partners(View, X, Y, link(Relation, value, _), Conflict) :-
    Relation \== equivalent,
    own(View, A),
    other(View, B),
    has(A, X, value(Value, _)),
    has(B, Y, value(OtherValue, _)),
    ( counts_a_part(A, X) -> counts_a_part(B, Y) ; \+ counts_a_part(B, Y) ),
    same_place(View, X, Y),
    value_kind(Value, Kind),
    (   memberchk(Relation, [narrower, wider])
    ->  is_bound(Value),
        is_bound(OtherValue),
        Fit = nested
    ;   Relation == overlapping
    ->  Value = quantity(_, _),
        \+ ( member(Either, [Value, OtherValue]), Either = quantity(about(_), _) ),
        Fit = Relation
    ;   Fit = Relation
    ),
    Conflict = conflict(Kind, at(X, [X]), at(Y, [Y]), values(X, Y, Fit)).
between_partners(View, X, Y, link(disjoint, period, _), Conflict) :-
    same_place(View, X, Y),
    Conflict = conflict(date, at(X, [X]), at(Y, [Y]), values(X, Y, disjoint)).
between_partners(View, X, Y, link(counterpart, _, _), Conflict) :-
    own(View, A),
    other(View, B),
    once(( has(A, X, name(CueA)), ( has(B, Y, name(CueB)) ; has(B, Y, may_be_name(CueB)) )
         ; has(B, Y, name(CueB)), has(A, X, may_be_name(CueA))
         )),
    Conflict = conflict(name, at(X, [CueA]), at(Y, [CueB]), names(CueA, CueB)).
between_partners(View, X, Y, _, conflict(modality, at(X, [CueA]), at(Y, [CueB]), Detail)) :-
    own(View, A),
    has(A, X, force(_, _, _)),
    other(View, B),
    trait(A, X, force(Scale, LevelA, CueA)),
    has(B, Y, force(Scale, LevelB, CueB)),
    force_level(Scale, LevelA, StrengthA),
    force_level(Scale, LevelB, StrengthB),
    StrengthA =\= StrengthB,
    \+ is_contested(View, X),
    flip(View, Flipped),
    \+ is_contested(Flipped, Y),
    Detail = forces(StrengthA-CueA, StrengthB-CueB).

% "On 3 May" says more than "in May", and "12" more than "over 10". Neither changes it.
is_bound(Value) :-
    arg(1, Value, Extent),
    functor(Extent, Name, _),
    \+ memberchk(Name, [exactly, about, nearly, '[|]']).

% "Two boys and three girls" are five children.
counts_a_part(Graph, X) :-
    has(Graph, X, counts(Noun)),
    has(Graph, Noun, listed).

is_contested(View, X) :-
    negation(View, Focus, _, Scope, contested),
    own(View, A),
    ( memberchk(X, [Focus|Scope]) ; arc(A, X, up(_, Focus)) ),
    !.

in_context(View, conflict(Kind, at(X, _), at(Y, _), Detail)) :-
    flip(View, Flipped),
    context_share(View, Kind, X, ShareA),
    context_share(Flipped, Kind, Y, ShareB),
    context_needed(Detail, Most, Least),
    max(ShareA, ShareB) >= Most,
    min(ShareA, ShareB) >= Least.

context_share(View, Kind, X, Share) :-
    own(View, Graph),
    claim(Graph, X, Claim),
    (   memberchk(Kind, [negation, role_swap, modality])
    ->  Excluded = []
    ;   has(Graph, X, name(Name))
    ->  ( has(Graph, X, definite(Parts)) -> true ; Parts = [] ),
        findall(Part, ( member(Part, Claim), has(Graph, Part, name(Name)) ), Excluded, Parts)
    ;   Excluded = [X]
    ),
    (   aligned_share(View, Claim, Excluded, Share)
    ->  true
    ;   findall(Node, node(View, Node), All),
        aligned_share(View, All, Excluded, Share)
    ->  true
    ;   Share = 1                       % the difference is all that is said
    ).

% The share, by weight, of Variables that have a sound match. Fails if none is left to count.
aligned_share(View, Variables, Excluded, Share) :-
    foldl(add_alignment(View, Excluded), Variables, 0-0, Aligned-Total),
    Total > 0,
    Share is Aligned/Total.

add_alignment(View, Excluded, X, Aligned0-Total0, Aligned-Total) :-
    own(View, Graph),
    (   \+ memberchk(X, Excluded),
        weight(Graph, X, Weight)
    ->  Total is Total0 + Weight,
        alignment(View, X, Degree),
        Aligned is Aligned0 + Weight*Degree
    ;   Aligned-Total = Aligned0-Total0
    ).

% Two conflicts in one claim do not hide each other.
alignment(View, X, Degree) :-
    own(View, A),
    other(View, B),
    (   partner(View, X, Y, link(Relation, _, Credit))
    ->  (   memberchk(Relation, [equivalent, narrower, wider])
        ->  Degree = 1
        ;   Relation == similar
        ->  ( Credit >= 0.45, \+ concept(A, X, o(_)) -> Degree = Credit ; Degree = 0 )
        ;   Relation == counterpart
        ->  ( has(A, X, name(_)), has(B, Y, name(_)) -> Degree = 0.4 ; Degree = 0 )
        ;   Degree = 0.6
        )
    ;   Degree = 0
    ).
