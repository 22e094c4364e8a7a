:- module(semsim_graded_roles,
          [ role_outcome/5,             % +View, +Head, +Role, +Dependent, -Outcome
            role_swap/4,                % +View, -Head, -X, -Rival
            keeps_role/3                % +View, +X, +Y
          ]).
:- use_module(graph, [arc/3, concept/3, has/3]).
:- use_module(view, [flip/2, match/4, node/2, other/2, own/2, partner/4]).
:- use_module(words,
              [ converse_verbs/3, participant/1, prepositions/3, symmetric_preposition/1,
                symmetric_word/1
              ]).

/** <module> Proving relations, and finding who has changed places
*/

%!  role_outcome(+View, +Head, +Role, +Dependent, -Outcome) is det.
%
%   What the other sentence has between the partners of an arc's two ends:
%
%     | `proved`   | the same role |
%     | `loose`    | another role that may mean the same |
%     | `near`     | a path through one more word |
%     | `shifted`  | another preposition: on the bed, under the bed |
%     | `opposed`  | the opposite preposition |
%     | `crossed`  | another participant's role |
%     | `reversed` | an arc the other way |
%     | `detached` | nothing |
%     | `open`     | an end has no match |

role_outcome(View, Head, Role0, Dependent, Outcome) :-
    (   match(View, Head, H, Link),
        match(View, Dependent, D, _)
    ->  expected_role(View, Head, H, Link, Role0, Role),
        between_partners(View, Head, Role, Dependent, H, D, Outcome)
    ;   Outcome = open
    ).

between_partners(View, Head, Role, Dependent, H, D, Outcome) :-
    other(View, B),
    (   arc(B, H, down(Role, D))
    ->  (   match(View, Head, _, link(_, converse, _))
        ->  Outcome = proved
        ;   by_preposition(View, Dependent, D, proved, Outcome)
        )
    ;   arc(B, H, down(Other, D))
    ->  (   ( is_symmetric(View, Head, H) ; sole_arguments(View, Head, Role, H, Other) )
        ->  Outcome = proved
        ;   clash(Role, Other)
        ->  Outcome = crossed
        ;   by_preposition(View, Dependent, D, loose, Outcome)
        )
    ;   arc(B, D, down(Other, H))
    ->  reversal(View, Role, Other, Dependent, H, Outcome)
    ;   arc(B, D, up(Last, Between)),
        ( arc(B, Between, up(_, H)) ; arc(B, Between, down(_, H)) ),
        \+ ( participant(Role), is_filled_otherwise(View, H, Role) ),
        \+ ( Role == value, Last == value, match_of_other(View, Between) )
    ->  by_preposition(View, Dependent, D, near, Outcome)
    ;   arc(B, D, down(_, Between)),
        arc(B, H, down(Role, Between))
    ->  Outcome = near
    ;   Outcome = detached
    ).

expected_role(View, Head, H, link(_, Source, _), Role0, Role) :-
    (   Source == converse
    ->  own(View, A),
        other(View, B),
        concept(A, Head, v(Verb)),
        concept(B, H, v(Other)),
        once(converse_verbs(Verb, Other, Exchanges))
    ;   Source == comparative
    ->  Exchanges = [greater-lesser, lesser-greater]
    ;   Exchanges = []
    ),
    (   memberchk(Role0-Exchanged, Exchanges)
    ->  Role = Exchanged
    ;   Role = Role0
    ).

clash(Role, Other) :-
    (   participant(Role),
        participant(Other)
    ->  true
    ;   memberchk(agent, [Role, Other]),
        \+ memberchk(association, [Role, Other]),
        \+ memberchk(instrument, [Role, Other]),
        \+ memberchk(cause, [Role, Other])
    ).

% Whether "the guests arrived" has an agent or a theme is a matter of the verb.
sole_arguments(View, Head, Role, H, Other) :-
    memberchk(Role-Other, [agent-theme, theme-agent]),
    own(View, A),
    other(View, B),
    has(A, Head, intransitive),
    has(B, H, intransitive).

is_symmetric(View, Head, H) :-
    own(View, A),
    other(View, B),
    symmetric_node(A, Head),
    symmetric_node(B, H).

symmetric_node(Graph, X) :-
    (   concept(Graph, X, Concept),
        arg(1, Concept, Word),
        symmetric_word(Word)
    ->  true
    ;   arc(Graph, X, down(_, Dependent)),
        preposition(Graph, Dependent, Preposition),
        symmetric_preposition(Preposition),
        \+ arc(Graph, X, down(theme, _))
    ->  true
    ).

is_filled_otherwise(View, H, Role) :-
    other(View, B),
    arc(B, H, down(Role, Filler)),
    match_of_other(View, Filler).

match_of_other(View, Y) :-
    flip(View, Flipped),
    match(Flipped, Y, _, _).

by_preposition(View, X, Y, Agreeing, Outcome) :-
    (   between_prepositions(View, X, Y, Relation),
        memberchk(Relation-Differing, [opposite-opposed, different-shifted])
    ->  Outcome = Differing
    ;   Outcome = Agreeing
    ).

between_prepositions(View, X, Y, Relation) :-
    own(View, A),
    other(View, B),
    preposition(A, X, Mine),
    preposition(B, Y, Theirs),
    prepositions(Mine, Theirs, Relation).

preposition(Graph, X, Word) :-
    has(Graph, X, preposition(cue(Word, _, _))).

% "The lamp is above the desk" is "the desk is below the lamp".
reversal(View, Role, Other, Dependent, H, Outcome) :-
    own(View, A),
    (   between_prepositions(View, Dependent, H, opposite)
    ->  Outcome = proved
    ;   (   Role == isa,
            has(A, Dependent, identifying)
        ;   preposition(A, Dependent, Preposition),
            ( symmetric_preposition(Preposition) ; Preposition == with )
        )
    ->  Outcome = proved
    ;   ( Role == Other ; participant(Role), participant(Other) )
    ->  Outcome = reversed
    ;   Outcome = loose
    ).

%!  role_swap(+View, -Head, -X, -Rival) is nondet.
%
%   X has a role under Head that the other sentence gives to Rival, and both
%   sentences speak of both. For an arc that is simply turned round, Rival is Head.

role_swap(View, Head, X, Rival) :-
    own(View, A),
    node(View, Head),
    arc(A, Head, down(Role, X)),
    role_outcome(View, Head, Role, X, Outcome),
    swap(Outcome, View, Head, Role, X, Rival).

swap(reversed, View, Head, Role, X, Head) :-
    other(View, B),
    same_thing(View, Head, H),
    same_thing(View, X, Y),
    arc(B, Y, down(Role, H)).
swap(Outcome, View, Head, Role0, X, Rival) :-
    memberchk(Outcome, [crossed, loose, shifted, opposed, near, detached]),
    own(View, A),
    other(View, B),
    flip(View, Flipped),
    match(View, Head, H, Link),
    Link = link(_, _, Credit),
    Credit >= 0.5,
    same_thing(View, X, Y),
    expected_role(View, Head, H, Link, Role0, Role),
    arc(B, H, down(Role, Usurper)),
    Usurper \== Y,
    (   same_thing(Flipped, Usurper, Rival)
    ->  \+ arc(A, Head, down(Role0, Rival)),
        \+ same_word(A, X, Rival),
        moved_into(View, Head, Role, H, Y, Rival)
    ;   Outcome == crossed,             % "a dog chases a cat", "a cat chases a mouse"
        Role == agent,
        arc(B, H, down(Taken, Y)),
        participant(Taken),
        arc(A, Head, down(Taken, Rival)),
        \+ partner(View, Rival, Y, _)
    ).
swap(_, View, _, _, X, Rival) :-        % "before lunch and after tea"
    own(View, A),
    other(View, B),
    preposition(A, X, Mine),
    same_thing(View, X, Y),
    preposition(B, Y, Theirs),
    prepositions(Mine, Theirs, opposite),
    node(View, Rival),
    preposition(A, Rival, Theirs),
    same_thing(View, Rival, Partner),
    preposition(B, Partner, Mine).

% Y stands where Rival stood, or both are participants of the one head.
moved_into(View, Head, Role, H, Y, Rival) :-
    own(View, A),
    other(View, B),
    (   arc(A, Rival, up(RivalRole, Above)),
        match(View, Above, Partner, _),
        arc(B, Partner, down(RivalRole, Y))
    ;   arc(A, Head, down(_, Rival)),
        arc(B, H, down(_, Y))
    ;   participant(Role),
        is_below(A, Head, Rival),
        is_below(B, H, Y)
    ),
    !.

is_below(Graph, Head, X) :-
    arc(Graph, X, up(_, Above)),
    ( Above == Head ; preposition(Graph, X, _), arc(Graph, Above, up(_, Head)) ).

same_thing(View, X, Y) :-
    match(View, X, Y, link(Relation, _, Credit)),
    (   Relation == equivalent
    ->  true
    ;   Credit >= 0.6
    ).

same_word(Graph, X, Y) :-
    concept(Graph, X, Concept),
    concept(Graph, Y, Concept),
    \+ ( arc(Graph, X, down(_, _)) ; arc(Graph, Y, down(_, _)) ),
    \+ has(Graph, X, value(_, _)).

%!  keeps_role(+View, +X, +Y) is semidet.
%
%   X and its partner Y play the same part, under whatever heads.

keeps_role(View, X, Y) :-
    own(View, A),
    other(View, B),
    (   arc(A, X, up(Role, Head)),
        (   arc(B, Y, up(Role, _))
        ;   role_outcome(View, Head, Role, X, Outcome),
            memberchk(Outcome, [proved, loose])
        )
    ->  true
    ;   \+ arc(A, X, up(_, _)),
        \+ arc(B, Y, up(_, _))
    ).
