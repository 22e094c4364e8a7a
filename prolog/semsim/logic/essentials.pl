:- module(semsim_essentials,
          [ lost_essentials/4           % +Premise, +Side, +Steps, -Obstacles
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [graph_nodes/2, has/3, node_parts/5]).
:- use_module('../lexicon/modifiers', [relative_adjective/1]).
:- use_module(proof_tree, [step_in/2]).

/** <module> What a proof may not leave out or widen

The formula lets any modifier go. But "online sales rose" says nothing of sales as a whole. A word
with the trait needs(Why, Words) may be used only along with each of Words, as it stands.
*/

%!  lost_essentials(+Premise, +Side, +Steps:list, -Obstacles:list) is det.
%
%   Premise is the graph of the sentence on Side, from which Steps prove the other.

lost_essentials(Premise, Side, Steps, Obstacles) :-
    graph_nodes(Premise, Variables),
    findall(obstacle(needed(Why), [Side-X, Side-Anchor]),
            ( member(Anchor, Variables),
              needs(Premise, Anchor, Why, Words),
              \+ \+ step_in(Steps, used(_, Side-Anchor, _)),
              member(X, Words),
              memberchk(X, Variables),
              \+ has(Premise, X, vacuous),
              \+ is_kept(Side-X, Steps)
            ),
            Found),
    sort(2, @<, Found, Obstacles).

needs(Graph, X, Why, Words) :-
    node_parts(Graph, X, Concept, Arcs, Traits),
    (   member(needs(Why, Words), Traits)
    ;   Concept = m(Adjective),                 % a large ant is no large animal
        relative_adjective(Adjective),
        memberchk(up(value, Noun), Arcs),
        \+ has(Graph, Noun, scene),
        Why-Words = scope-[Noun]
    ).

% Where a narrower word will do, as under "every", the premise's word is the one that is proved.
is_kept(Place, Steps) :-
    (   step_in(Steps, used(_, Place, link(equivalent, _, _)))
    ;   step_in(Steps, used(Place, _, _))
    ),
    !.
