:- module(semsim_wordnet,
          [ wordnet_sense/4,            % ?Word, ?Pos, ?Number, ?Synset
            wordnet_hypernym/2,         % ?Synset, ?Hypernym
            wordnet_ancestor/2,         % +Synset, ?Ancestor
            wordnet_antonym/2,          % ?Word, ?Antonym
            wordnet_derivation/2,       % ?Word, ?Derived
            synset_word/2               % +Synset, ?Word
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, nth1/3, subtract/3]).
:- use_module(wordnet_store, [load_wordnet/0]).

/** <module> WordNet 3.0

A word is in lower case, with `_` for a space. A synset is named for its first
word, as in `'dog.n.01'`. A part of speech is `n`, `v`, `a` or `r`.

```
?- wordnet_sense(poodle, n, 1, Poodle), wordnet_hypernym(Poodle, Kind).
Poodle = 'poodle.n.01', Kind = 'dog.n.01'.
```
*/

:- multifile
    semsim_wordnet_facts:senses/3, semsim_wordnet_facts:synset/3, semsim_wordnet_facts:word_link/3.

%!  wordnet_sense(?Word, ?Pos, ?Number:positive_integer, ?Synset) is nondet.
%
%   Synset is the Number-th commonest sense of Word.

wordnet_sense(Word, Pos, Number, Synset) :-
    ( nonvar(Synset) -> synset_word(Synset, Word) ; true ),
    load_wordnet,
    semsim_wordnet_facts:senses(Word, Pos, Synsets),
    nth1(Number, Synsets, Synset).

%!  synset_word(+Synset, ?Word) is nondet.

synset_word(Synset, Word) :-
    load_wordnet,
    semsim_wordnet_facts:synset(Synset, Words, _),
    member(Word, Words).

% Link is `hypernym`, `hyponym`, `instance_hypernym` or `instance_hyponym`.
wordnet_link(Synset, Link, Other) :-
    load_wordnet,
    semsim_wordnet_facts:synset(Synset, _, Links),
    member(Link-Other, Links).

%!  wordnet_hypernym(?Synset, ?Hypernym) is nondet.
%
%   Synset is a kind or an instance of Hypernym, one link up.

wordnet_hypernym(Synset, Hypernym) :-
    (   var(Synset), nonvar(Hypernym)
    ->  wordnet_link(Hypernym, Link, Synset),
        memberchk(Link, [hyponym, instance_hyponym])
    ;   wordnet_link(Synset, Link, Hypernym),
        memberchk(Link, [hypernym, instance_hypernym])
    ).

%!  wordnet_ancestor(+Synset, ?Ancestor) is nondet.
%
%   Each synset above Synset, once, the nearest first. It ends even where
%   the links form a cycle.

wordnet_ancestor(Synset, Ancestor) :-
    must_be(atom, Synset),
    climb([Synset], [Synset], [Synset|Ancestors]),
    member(Ancestor, Ancestors).

climb([], Seen, Seen).
climb([Synset|Level], Seen0, Seen) :-
    findall(Up, ( member(Each, [Synset|Level]), wordnet_hypernym(Each, Up) ), Ups),
    list_to_set(Ups, Distinct),
    subtract(Distinct, Seen0, New),
    append(Seen0, New, Seen1),
    climb(New, Seen1, Seen).

%!  wordnet_antonym(?Word, ?Antonym) is nondet.
%
%   In any of their senses.

wordnet_antonym(Word, Antonym) :-
    load_wordnet,
    semsim_wordnet_facts:word_link(Word, antonym, Antonym).

%!  wordnet_derivation(?Word, ?Derived) is nondet.
%
%   One word is formed from the other, as `approval` is from `approve`.

wordnet_derivation(Word, Derived) :-
    load_wordnet,
    semsim_wordnet_facts:word_link(Word, derivation, Derived).
