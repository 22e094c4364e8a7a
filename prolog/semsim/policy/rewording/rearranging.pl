:- module(semsim_rearranging,
          [ rearranged/6                % :Rule, +Links, +Binding, +A, +B, -Steps
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, max_list/2, member/2, nth1/3, reverse/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(constructions, [construction/6, extent/3]).
:- use_module(cursor).
:- use_module(equal_parts, [linked_terms/6]).
:- use_module(substitution, [substitutions/5]).

/** <module> Texts that have the same parts in another order

A chunk is an aligned word with the small words that lead up to it. Chunks that stay together
form a block, and blocks that change places form a window. Each window must be one of the
constructions of constructions.pl, which says what small words may come and go. The rest of each
block must be equal part by part.

A block is block(Rank, RangeA, RangeB, Pairs): its place in B, its characters in both texts, and
its aligned nodes as X-Y.
*/

:- meta_predicate rearranged(5, +, +, +, +, -).

%!  rearranged(:Rule, +Links, +Binding:list(pair), +A, +B, -Steps:list) is semidet.
%
%   Binding has X-Y for the nodes that the proof aligns. Links is as for linked_terms/6, and
%   the rest as for substitutions/5, with a step for each construction.

rearranged(Rule, Links, Binding, A, B, Steps) :-
    maplist(heads, [A, B], [InA, InB]),
    paired(InA, InB, Binding, Pairs),
    chunks(Pairs, InA, InB, Chunks),
    windows(Chunks, 0, Windows),
    memberchk([_, _|_], Windows),
    phrase(through(Windows, Rule-Links, [], A, B), Steps),
    !.

heads(Cursor, Nodes) :-
    ahead(Cursor, Words),
    findall(Node,
            ( member(Word, Words),
              word_data(node, Word, Node),
              Node = node(_, _, _, Start-_),
              word_data(start, Word, Start)
            ),
            Nodes).

% Where a word occurs twice, the alignment may cross them. The order at both ends is surer.
paired(InA, InB, Binding, Pairs) :-
    same_start(InA, InB, First, RestA, RestB),
    maplist(reverse, [RestA, RestB], [BackA, BackB]),
    same_start(BackA, BackB, Last, MiddleA, MiddleB),
    findall(X-Y,
            ( member(X-Y, Binding),
              memberchk(node(X, _, _, _), MiddleA),
              memberchk(node(Y, _, _, _), MiddleB)
            ),
            Middle),
    append([First, Middle, Last], Pairs).

% A whole clause has gone from one end to the other.
paired(InA, InB, _, Pairs) :-
    append([Node|Front], Back, InA),
    append(Back, [Node|Front], Turned),
    same_start(Turned, InB, Pairs, [], []).

same_start(InA, InB, Pairs, RestA, RestB) :-
    (   InA = [node(X, Concept, _, _)|As],
        InB = [node(Y, Concept, _, _)|Bs]
    ->  Pairs = [X-Y|Later],
        same_start(As, Bs, Later, RestA, RestB)
    ;   Pairs-RestA-RestB = []-InA-InB
    ).

chunks(Pairs, InA, InB, Chunks) :-
    pairs_keys_values(Pairs, Xs, Ys),
    extents(InA, Xs, 0, OfA),
    extents(InB, Ys, 0, OfB),
    findall(block(Rank, RangeA, RangeB, [X-Y]),
            ( member(X-RangeA, OfA), memberchk(X-Y, Pairs), nth1(Rank, OfB, Y-RangeB) ),
            Chunks).

extents([], _, _, []).
extents([node(X, _, _, _-End)|Nodes], Paired, From, Extents) :-
    (   memberchk(X, Paired)
    ->  Extents = [X-(From-End)|Later],
        extents(Nodes, Paired, End, Later)
    ;   extents(Nodes, Paired, From, Extents)
    ).

% A window ends once it holds the same chunks in both texts.
windows([], _, []).
windows([Chunk|Chunks], Done, [Window|Windows]) :-
    once(( append(Window, Rest, [Chunk|Chunks]),
           maplist(arg(1), Window, Ranks),
           max_list(Ranks, Last),
           length(Window, Count),
           Last =:= Done + Count
         )),
    windows(Rest, Last, Windows).

blocks([Block], [Block]).
blocks([First, Second|Chunks], Blocks) :-
    First = block(Rank, FromA-_, FromB-_, Pairs0),
    Second = block(Next, _-ToA, _-ToB, More),
    length(Pairs0, Count),
    (   Next =:= Rank + Count
    ->  append(Pairs0, More, Pairs),
        blocks([block(Rank, FromA-ToA, FromB-ToB, Pairs)|Chunks], Blocks)
    ;   Blocks = [First|Later],
        blocks([Second|Chunks], Later)
    ).

% Loose has the marks that the window before may have left at the start of what follows.
through(Windows, Rule-Links, Loose, A0, B0) -->
    (   { append(_, [Window|Later], Windows), Window = [_, _|_] }
    ->  { extent(Window, FromA-ToA, FromB-ToB) },
        equal(Rule, Loose, up_to(FromA, FromB), A0, B0),
        { skip_to(FromA, A0, A1), skip_to(FromB, B0, B1),
          skip_to(ToA, A1, A), skip_to(ToB, B1, B),
          blocks(Window, Blocks),
          Links = links(Dictionary, _),
          construction(Name, Blocks, Window-Dictionary, around(A1, A, B1, B), Parts, Free)
        },
        [step(Name, FromA-ToA, FromB-ToB)],
        parts(Parts, with_voice(Name, Rule-Links), Free, A1, B1),
        through(Later, Rule-Links, [','], A, B)
    ;   equal(Rule, Loose, end, A0, B0)
    ).

parts([], _, _, _, _) -->
    [].
parts([block(_, FromA-ToA, FromB-ToB, _)|Blocks], Rule, Free, A0, B0) -->
    { skip_to(FromA, A0, A), skip_to(FromB, B0, B) },
    equal(Rule, Free, up_to(ToA, ToB), A, B),
    parts(Blocks, Rule, Free, A0, B0).

equal(Rule, Free, Goal, A, B, Steps, Tail) :-
    substitutions(with_free(Free, [A, B], Rule), Goal, A, B, Found),
    include(\=(step(construction, _, _)), Found, Own),
    append(Own, Tail, Steps).

% The small words of a construction may come and go only before the block's first concept.
with_free(Free, Starts, _, construction, One0, One, Other, Other) :-
    next(Word, One0, One),
    key_in(Word, Free),
    member(Start, Starts),
    leads_to(Start, One0).
with_free(_, _, Rule, Name, One0, One, Other0, Other) :-
    call(Rule, Name, One0, One, Other0, Other).

leads_to(Start, Cursor) :-
    (   Start == Cursor
    ->  true
    ;   next(Word, Start, Next),
        word_data(node, Word, none),
        leads_to(Next, Cursor)
    ).

with_voice(passive, _, construction, One0, One, Other, Other) :-
    next(Word, One0, One),
    key_in(Word, [is, are, was, were, be, been, being, do, does, did]),
    word_data(node, Word, none).
with_voice(passive, _, construction, One0, One, Other0, Other) :-
    keys([has], One0, One),
    keys([have], Other0, Other).
with_voice(passive, _-Links, construction, One0, One, Other0, Other) :-
    next(Passive, One0, _),
    next(Active, Other0, _),
    word_trait(Passive, passive),
    word_concept(Active, v(_)),
    \+ word_trait(Active, passive),
    linked_terms(Links, link(equivalent, Source, _), One0, One, Other0, Other),
    ( memberchk(Source, [identical, everyday]) -> true ; is_list(Source) ).
with_voice(_, Rule-_, Name, One0, One, Other0, Other) :-
    call(Rule, Name, One0, One, Other0, Other).
