:- module(semsim_roles,
          [ role_outcome/5,             % +View, +Head, +Role, +Dependent, -Outcome
            expected_role/4,            % +View, +Head, +Role, -Expected
            preposition/3,              % +Graph, +X, -Word
            keeps_role/3                % +View, +X, +Y
          ]).
:- use_module(graph, [arc/3, concept/3, has/3]).
:- use_module(view, [flip/2, match/4, opposite/1, other/2, own/2]).
:- use_module('../lexicon/role_words',
              [ converse_verbs/3, joint_activity/1, participant/1, prepositions/3,
                symmetric_preposition/1, symmetric_word/1
              ]).

/** <module> Proving relations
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
    (   match(View, Head, H, link(_, Source, _)),
        match(View, Dependent, D, _)
    ->  ( exchanges_roles(Source) -> expected_role(View, Head, Role0, Role) ; Role = Role0 ),
        between_partners(View, Head, Role, Dependent, H, D, Outcome)
    ;   Outcome = open
    ).

exchanges_roles(converse).
exchanges_roles(comparative).

between_partners(View, Head, Role, Dependent, H, D, Outcome) :-
    other(View, B),
    (   arc(B, H, down(Role, D))
    ->  (   match(View, Head, _, link(_, converse, _))
        ->  Outcome = proved
        ;   by_preposition(View, Dependent, D, proved, Outcome)
        )
    ;   arc(B, H, down(Other, D))
    ->  (   (   is_symmetric(View, Head, H)
            ;   sole_arguments(View, Head, Role, H, Other)
            ;   seen_from_the_other_side(View, Head, H)
            )
        ->  Outcome = proved
        ;   match(View, Head, _, link(Relation, _, _)),
            opposite(Relation),         % add to, remove from
            \+ memberchk(agent, [Role, Other])
        ->  Outcome = loose
        ;   clash(Role, Other),
            \+ ( msort([Role, Other], [destination, theme]),   % "pay him", "pay to him"
                 \+ arc(B, H, down(Role, _))
               )
        ->  Outcome = crossed
        ;   by_preposition(View, Dependent, D, loose, Outcome)
        )
    ;   arc(B, D, down(Other, H))
    ->  reversal(View, Role, Other, Dependent, H, Outcome)
    ;   arc(B, D, up(Last, Between)),
        ( arc(B, Between, up(_, H)) ; arc(B, Between, down(_, H)) ),
        \+ ( participant(Role), is_filled_otherwise(View, H, Role) ),
        \+ ( Role == agent, arc(B, Between, down(theme, H)), concept(B, H, n(_)) ),
        \+ ( Role == value, Last == value, match_of_other(View, Between) )
    ->  by_preposition(View, Dependent, D, near, Outcome)
    ;   arc(B, D, down(_, Between)),
        arc(B, H, down(Role, Between))
    ->  Outcome = near
    ;   Outcome = detached
    ).

%!  expected_role(+View, +Head, +Role, -Expected) is semidet.
%
%   Under the match of Head, Role should reappear as Expected.

expected_role(View, Head, Role0, Role) :-
    match(View, Head, H, link(_, Source, _)),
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

% An intransitive verb's only argument may be labelled agent or theme, depending on the verb.
sole_arguments(View, Head, Role, H, Other) :-
    memberchk(Role-Other, [agent-theme, theme-agent]),
    own(View, A),
    other(View, B),
    has(A, Head, intransitive),
    has(B, H, intransitive).

% "The test runs before the build" is "the build runs after the test".
seen_from_the_other_side(View, Head, H) :-
    own(View, A),
    other(View, B),
    arc(A, Head, down(_, X)),
    arc(B, H, down(_, Y)),
    between_prepositions(View, X, Y, opposite),
    \+ ( preposition(A, X, Word), memberchk(Word, [to, from, for, against]) ),
    match(View, X, Partner, _),
    \+ preposition(B, Partner, _),
    arc(B, H, down(Role, Partner)),
    arc(A, Head, down(Role, Subject)),
    match(View, Subject, Y, _),
    !.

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
        (   Preposition == with
        ->  concept(Graph, X, v(Verb)),
            joint_activity(Verb)
        ;   symmetric_preposition(Preposition),
            \+ ( arc(Graph, X, down(agent, _)),
                 arc(Graph, X, down(theme, Object)),
                 Object \== Dependent
               )
        )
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
        ( Agreeing == proved -> Blurred = loose ; Blurred = Agreeing ),
        memberchk(Relation-Differing, [opposite-opposed, different-shifted, loose-Blurred])
    ->  Outcome = Differing
    ;   Outcome = Agreeing
    ).

between_prepositions(View, X, Y, Relation) :-
    own(View, A),
    other(View, B),
    preposition(A, X, Mine),
    preposition(B, Y, Theirs),
    prepositions(Mine, Theirs, Relation).

%!  preposition(+Graph, +X, -Word:atom) is semidet.

preposition(Graph, X, Word) :-
    has(Graph, X, preposition(cue(Word, _, _))).

% "The lamp is above the desk" is "the desk is below the lamp".
reversal(View, Role, Other, Dependent, H, Outcome) :-
    own(View, A),
    (   between_prepositions(View, Dependent, H, opposite)
    ->  Outcome = proved
    ;   (   Role-Other == isa-isa,
            has(A, Dependent, identifying)
        ;   preposition(A, Dependent, Preposition),
            ( symmetric_preposition(Preposition) ; Preposition == with )
        )
    ->  Outcome = proved
    ;   (   Role == Other
        ;   participant(Role), participant(Other)
        ;   msort([Role, Other], [association, isa])
        )
    ->  Outcome = reversed
    ;   Outcome = loose
    ).

%!  keeps_role(+View, +X, +Y) is semidet.
%
%   X and its partner Y have the same role, even if under different heads.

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
