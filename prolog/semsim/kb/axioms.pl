:- module(semsim_kb_axioms,
          [ pair_axioms/4               % +A, +B, -Axioms, -Source
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/view', [mirror_link/2]).
:- use_module('../axioms/sources', [sources_axioms/2]).
:- use_module(exports, [in_export/2]).
:- use_module(premises, [is_premise_list/1]).
:- use_module(wordnet_store, [word_table/1]).
:- use_module(forms, [sentence_vocabulary/2]).

/** <module> The word-level axioms for two sentences

A pair takes all of them from its export or none, so its proof does not depend
on which other pairs happen to be loaded.
*/

%!  pair_axioms(+A, +B, -Axioms:list, -Source) is det.
%
%   Source is `export`, `wordnet`, or `none` when WordNet is needed and missing.

pair_axioms(A, B, Axioms, Source) :-
    sentence_vocabulary(A, WordsA),
    sentence_vocabulary(B, WordsB),
    word_table(Folder),
    ( exists_directory(Folder) -> Table = Folder ; Table = none ),
    (   is_linked(A, B)
    ->  Source = export,
        findall(axiom(X, Y, Link),
                ( needs_a_link(WordsA, WordsB, X, Y), once(link(X, Y, Link)) ),
                Links),
        Axioms = [dictionary(user:word_senses, Table)|Links]
    ;   Table \== none
    ->  Source = wordnet,
        sources_axioms([words(Table, WordsA, WordsB, [])], Axioms)
    ;   Source-Axioms = none-[]
    ).

is_linked(A, B) :-
    (   is_premise_list(A)
    ->  forall(member(Id, A), is_linked(Id, B))
    ;   is_premise_list(B)
    ->  forall(member(Id, B), is_linked(A, Id))
    ;   are_linked_ids(A, B)
    ).

are_linked_ids(A, B) :-
    atom(A),
    atom(B),
    user:vocabulary(A, _),
    user:vocabulary(B, _),
    (   A == B
    ;   user:linked_pair(A, B)
    ;   user:linked_pair(B, A)
    ;   user:linked_export(Prefix), in_export(Prefix, A), in_export(Prefix, B)
    ).

% Words that both sentences have need no link between them.
needs_a_link(WordsA, WordsB, X, Y) :-
    member(X, WordsA),
    member(Y, WordsB),
    \+ ( arg(1, X, Word), arg(1, Y, Word) ),
    \+ ( memberchk(X, WordsB), memberchk(Y, WordsA) ).

link(X, Y, Link) :-
    (   exported(X, Y, Link)
    ;   exported(Y, X, Mirrored),
        mirror_link(Mirrored, Link)
    ).

exported(X, Y, Link) :-
    arg(1, X, WordX),
    arg(1, Y, WordY),
    user:word_axiom(WordX, WordY, axiom(X, Y, Link)).
