:- module(semsim_binding,
          [ best_binding/5              % +GraphA, +GraphB, +Candidates, -Binding, -Warnings
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, same_length/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(graph, [arc/3, arcs/3, graph_nodes/2]).

/** <module> The best one-to-one binding of words, within a bounded search

A pair of words scores its link's credit, plus a bonus for each arc that both have to
neighbours that are also bound. So of two boxes, the red one is bound to the red one. The bonus
only breaks near ties. If it outweighed the words, a tenant would be bound to a landlord, and a
swap of their roles would go unnoticed.

The first binding is greedy, by an optimistic score that assumes the best for every neighbour.
Where a pair scores less than that, each close alternative is forced in turn, and is kept if
the total improves.
*/

rivals_per_word(12).
least_retries(12).
close_credit(0.1).

%!  best_binding(+GraphA, +GraphB, +Candidates:list, -Binding:list, -Warnings:list) is det.
%
%   Warnings is [search_limit] if some alternatives were not tried.

best_binding(A, B, Candidates, Binding, Warnings) :-
    (   has_rivals(Candidates)
    ->  ranked_options(A, B, Candidates, Options),
        attempt(A, B, Options, First),
        rivals(Options, First, Rivals),
        retries(A, Retries),
        at_most(Retries, Rivals, Tried),
        foldl(retry(A, B, Options), Tried, []-First, _-attempt(_, Chosen, _)),
        with_distant_equals(A, B, Candidates, Chosen, Complete),
        maplist(option_bind, Complete, Binding),
        ( Tried == Rivals -> Warnings = [] ; Warnings = [search_limit] )
    ;   Binding = Candidates,
        Warnings = []
    ).

% A retry takes linear time, so this many keep the search quadratic.
retries(Graph, Retries) :-
    least_retries(Least),
    graph_nodes(Graph, Variables),
    length(Variables, Words),
    Retries is max(Least, Words).

has_rivals(Candidates) :-
    member(End, [1, 2]),
    sort(End, @<, Candidates, Distinct),
    \+ same_length(Distinct, Candidates),
    !.

option_bind(option(Bind, _, _), Bind).

% Only a word's best few candidates are ranked, which may leave a much repeated word unbound.
with_distant_equals(A, B, Candidates, Chosen, Complete) :-
    Bind = bind(_, _, link(equivalent, _, _)),
    findall(option(Bind, 0, []), member(Bind, Candidates), Equals),
    append(Chosen, Equals, Options),
    free_slots(A, SlotsA),
    free_slots(B, SlotsB),
    choose(Options, SlotsA, SlotsB, Complete).

%   An option is option(Bind, Hope, Supports). Hope is its optimistic score, and Supports are the
%   arcs that the two words could share.

ranked_options(A, B, Candidates, Options) :-
    places(A, PlacesA),
    places(B, PlacesB),
    maplist(by_nearness(PlacesA, PlacesB), Candidates, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(nearest_rivals, Groups, Kept),
    dict_pairs(CandidatesOf, _, Kept),
    findall(rank(Loss, Distance)-Option,
            ( member(_-Nearest, Kept),
              member(near(_, Distance)-Bind, Nearest),
              option(A, B, CandidatesOf, Bind, Option),
              Option = option(_, Hope, _),
              Loss is -float(Hope)
            ),
            Ranked0),
    keysort(Ranked0, Ranked),
    pairs_values(Ranked, Options).

places(Graph, Places) :-
    graph_nodes(Graph, Variables),
    length(Variables, Count),
    findall(X-Place, ( nth1(N, Variables, X), Place is N/float(Count) ), Pairs),
    dict_pairs(Places, _, Pairs).

by_nearness(PlacesA, PlacesB, Bind, X-(near(Loss, Distance)-Bind)) :-
    Bind = bind(X, Y, link(_, _, Credit)),
    get_dict(X, PlacesA, PlaceX),
    get_dict(Y, PlacesB, PlaceY),
    Loss is -float(Credit),
    Distance is abs(PlaceX - PlaceY).

nearest_rivals(X-All, X-Nearest) :-
    keysort(All, Sorted),
    rivals_per_word(Limit),
    at_most(Limit, Sorted, Nearest).

at_most(Limit, List, Prefix) :-
    length(List, Length),
    (   Length =< Limit
    ->  Prefix = List
    ;   length(Prefix, Limit),
        append(Prefix, _, List)
    ).

option(A, B, CandidatesOf, Bind, option(Bind, Hope, Supports)) :-
    Bind = bind(X, Y, _),
    arcs(A, X, Arcs),
    supports(Arcs, B, Y, CandidatesOf, Supports, 0, Gain),
    worth(Bind, Gain, Hope).

supports([], _, _, _, [], Gain, Gain).
supports([Arc|Arcs], B, Y, CandidatesOf, Supports, Gain0, Gain) :-
    same_arc(Arc, Neighbour, Wanted, Partner),
    (   get_dict(Neighbour, CandidatesOf, Nearest),
        member(_-bind(_, Partner, link(_, _, Credit)), Nearest),
        arc(B, Y, Wanted)
    ->  arc_gain(Arc, Factor),
        Gain1 is Gain0 + Factor*Credit,
        Supports = [Arc|Supports1]
    ;   Gain1 = Gain0,
        Supports = Supports1
    ),
    supports(Arcs, B, Y, CandidatesOf, Supports1, Gain1, Gain).

same_arc(down(Role, X), X, down(Role, Y), Y).
same_arc(up(Role, X), X, up(Role, Y), Y).

% A modifier identifies a thing better than its role does.
arc_gain(Arc, Gain) :-
    (   ( Arc = down(value, _) ; Arc = down(association, _) )
    ->  Gain = 2
    ;   Gain = 1
    ).

worth(bind(_, _, link(Relation, _, Credit)), Gain, Worth) :-
    (   ( Relation == contrary ; Relation == complementary )
    ->  Base is max(Credit, 0.5)
    ;   Base = Credit
    ),
    Worth is Base * (1 + 0.5*Gain/(2 + Gain)).

%   An attempt is attempt(Total, Chosen, Disappointed). The last are the chosen options whose real
%   score is below their optimistic one.

attempt(A, B, Options, attempt(Total, Chosen, Disappointed)) :-
    free_slots(A, SlotsA),
    free_slots(B, SlotsB),
    choose(Options, SlotsA, SlotsB, Chosen),
    assess(Chosen, B, SlotsA, Disappointed, 0, Total).

free_slots(Graph, Slots) :-
    graph_nodes(Graph, Variables),
    maplist(free_slot, Variables, Pairs),
    dict_pairs(Slots, _, Pairs).

free_slot(X, X-_).

choose([], _, _, []).
choose([Option|Options], SlotsA, SlotsB, Chosen) :-
    Option = option(bind(X, Y, link(_, _, Credit)), _, _),
    (   get_dict(X, SlotsA, SlotX), var(SlotX),
        get_dict(Y, SlotsB, SlotY), var(SlotY)
    ->  SlotX = Y-Credit,
        SlotY = X,
        Chosen = [Option|Chosen1]
    ;   Chosen = Chosen1
    ),
    choose(Options, SlotsA, SlotsB, Chosen1).

assess([], _, _, [], Total, Total).
assess([option(Bind, Hope, Supports)|Chosen], B, Slots, Disappointed, Total0, Total) :-
    Bind = bind(_, Y, _),
    foldl(earned(B, Y, Slots), Supports, 0, Gain),
    worth(Bind, Gain, Worth),
    (   Worth < Hope - 1.0e-9
    ->  Disappointed = [Bind-Worth|Disappointed1]
    ;   Disappointed = Disappointed1
    ),
    Total1 is Total0 + Worth,
    assess(Chosen, B, Slots, Disappointed1, Total1, Total).

earned(B, Y, Slots, Arc, Gain0, Gain) :-
    same_arc(Arc, Neighbour, Wanted, Partner),
    (   get_dict(Neighbour, Slots, Slot),
        nonvar(Slot),
        Slot = Partner-Credit,
        arc(B, Y, Wanted)
    ->  arc_gain(Arc, Factor),
        Gain is Gain0 + Factor*Credit
    ;   Gain = Gain0
    ).

rivals(Options, attempt(_, Chosen, Disappointed), Rivals) :-
    close_credit(Close),
    findall(Option,
            ( Disappointed \== [],
              member(Option, Options),
              Option = option(bind(X, Y, link(_, _, Credit)), Hope, _),
              once(( ( Held = bind(X, _, _) ; Held = bind(_, Y, _) ),
                     memberchk(Held-Worth, Disappointed),
                     Hope > Worth
                   )),
              \+ memberchk(Option, Chosen),
              \+ ( member(Taken, [bind(X, _, _), bind(_, Y, _)]),
                   arg(3, Taken, link(_, _, Better)),
                   memberchk(option(Taken, _, _), Chosen),
                   Better > Credit + Close
                 )
            ),
            Rivals).

retry(A, B, Options, Rival, Favoured0-Best0, Favoured-Best) :-
    append([Rival|Favoured0], Options, Reordered),
    attempt(A, B, Reordered, Attempt),
    (   arg(1, Attempt, Total),
        arg(1, Best0, Total0),
        Total > Total0 + 1.0e-9
    ->  Favoured-Best = [Rival|Favoured0]-Attempt
    ;   Favoured-Best = Favoured0-Best0
    ).
