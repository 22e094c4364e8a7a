:- module(semsim_permission,
          [ could_be_permission/2,      % +Graph, +Verb
            is_permission/2             % +Graph, +Verb
          ]).
:- use_module('../align/graph', [arc/3, concept/3, has/3]).
:- use_module('../lexicon/parties', [is_involuntary/1, is_regulated/1, party_side/3]).

/** <module> Whether "may" permits, or says what is possible

"The Tenant may not sublet" forbids. "The service may not be available" forbids nothing.
*/

%!  could_be_permission(+Graph, +X) is semidet.
%
%   X is a deed, or something is said of a party that a rule could forbid.

could_be_permission(Graph, X) :-
    concept(Graph, X, v(Verb)),
    (   is_involuntary(Verb)
    ->  Verb \== be,
        doer(Graph, X, Doer),
        has(Graph, Doer, name(_))
    ;   true
    ).

%!  is_permission(+Graph, +X) is semidet.
%
%   X is a deed that rules speak of, or one that a party to an agreement does at will.

is_permission(Graph, X) :-
    concept(Graph, X, v(Verb)),
    \+ is_involuntary(Verb),
    (   has(Graph, X, passive),
        \+ doer(Graph, X, _)
    ->  is_regulated(Verb)
    ;   doer(Graph, X, Doer),
        \+ has(Graph, Doer, determiner(cue(some, _, _))),
        ( is_party(Graph, Doer) ; is_regulated(Verb), has(Graph, Doer, animate) )
    ->  true
    ).

doer(Graph, X, Doer) :-
    arc(Graph, X, down(agent, Doer)).

is_party(Graph, X) :-
    concept(Graph, X, Concept),
    arg(1, Concept, Word),
    (   memberchk(Word, [you, we, party])
    ;   party_side(Word, _, _)
    ;   has(Graph, X, name(_)),
        has(Graph, X, animate)
    ),
    !.
