:- module(semsim_veto,
          [ may_assume/3,               % +Proof, ?Direction, ?Claim
            sure_enough/2               % +Claim, +Confidence
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(obstacles, [obstacle_kind/3]).

/** <module> When an inference model may be asked, and believed
*/

%!  sure_enough(+Claim:atom, +Confidence:float) is semidet.

sure_enough(entails, Confidence) :-
    Confidence >= 0.5.
sure_enough(excludes, Confidence) :-
    Confidence >= 0.95.

%!  may_assume(+Proof, ?Direction:atom, ?Claim:atom) is nondet.
%
%   The proof leaves it open whether the premise `entails` or `excludes` the goal, and logic
%   has no objection.

may_assume(graded(Verdict, _, A, B, Conflicts, _), Direction, Claim) :-
    Verdict \== contradiction,
    member(Direction-Goal, [a_to_b-B, b_to_a-A]),
    Goal = side(_, Coverage, _, Derivation),
    memberchk(obstacle(_, _), Derivation),
    \+ memberchk(obstacle(nothing_said, _), Derivation),
    (   Claim = entails,
        Conflicts == [],
        \+ ( Coverage >= 0.75, member(obstacle(Why, _), Derivation), obstacle_kind(Why, _, false) )
    ;   Claim = excludes,
        memberchk(Verdict, [related, unrelated]),
        Coverage >= 0.6,
        \+ ( member(obstacle(Why, _), Derivation), memberchk(Why, [role_swap, name, tense]) )
    ).
