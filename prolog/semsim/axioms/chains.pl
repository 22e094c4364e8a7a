:- module(semsim_chains,
          [ word_chain/5,               % +WordNet, +Kind, +Word, ?Target, -Links
            chains_between/4,           % +WordNet, +Facts, +Goal, -Chains
            lookup_form/5               % +BaseForms, +Kind, +Word, -Pos, -Lemma
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/literal', [concept/3]).
:- use_module(word_table, [table_first_sense/4, table_synset/4]).

/** <module> The paper's lexical chains

A chain leads from a word's first sense to its synonyms, or one or two links up,
or one or two down. It never changes direction, which keeps siblings such as woman
and man apart.

WordNet is `wordnet(Table, BaseForms)`. Table is the folder of word_table.pl, and
BaseForms has a `base_form(Word, Pos, Base)` for each word that the parser left inflected.
*/

part_of_speech(n, n).
part_of_speech(v, v).
part_of_speech(m, a).
part_of_speech(m, r).

link_direction(hypernym, up).
link_direction(instance_hypernym, up).
link_direction(hyponym, down).
link_direction(instance_hyponym, down).

%!  word_chain(+WordNet, +Kind, +Word:atom, ?Target, -Links:list) is nondet.
%
%   The shortest chain from Word to each Target that it reaches, synonyms first.

word_chain(WordNet, Kind, Word, Target, Links) :-
    (   var(Target)
    ->  trie_new(Reached),
        new_chain(WordNet, Kind, Word, Reached, Target, Shortest)
    ;   reached(WordNet, Kind, Word, Reached),
        trie_lookup(Reached, Target, Shortest)
    ),
    Links = Shortest.

%!  chains_between(+WordNet, +Facts:list, +Goal:list, -Chains:list) is det.
%
%   The sorted `chain(Kind, From, To, Links)` from a word of Facts to one of Goal.

chains_between(WordNet, Facts, Goal, Chains) :-
    findall(chain(Kind, From, To, Links),
            ( member(Fact, Facts),
              concept(Fact, From, _),
              functor(Fact, Kind, _),
              reached(WordNet, Kind, From, Reached),
              Wanted =.. [Kind, To, _],
              member(Wanted, Goal),
              trie_lookup(Reached, To, Links)
            ),
            Found),
    sort(Found, Chains).

%!  lookup_form(+BaseForms:list, +Kind, +Word, -Pos, -Lemma) is nondet.
%
%   Word is looked up as Lemma in each part of speech of its Kind.

lookup_form(BaseForms, Kind, Word, Pos, Lemma) :-
    part_of_speech(Kind, Pos),
    ( memberchk(base_form(Word, Pos, Base), BaseForms) -> Lemma = Base ; Lemma = Word ).

% A general word reaches thousands of others, so its chains are cached, in a trie by target.
:- dynamic cached/4.
:- volatile cached/4.

cache_size(8192).

reached(WordNet, Kind, Word, Reached) :-
    WordNet = wordnet(_, BaseForms),
    ( memberchk(base_form(Word, _, _), BaseForms) -> Inflected = true ; Inflected = false ),
    (   cached(Word, Kind, Inflected, Known)
    ->  Reached = Known
    ;   trie_new(Reached),
        forall(new_chain(WordNet, Kind, Word, Reached, _, _), true),
        cache_size(Size),
        flag(semsim_chains, Count, (Count + 1) mod Size),
        ( Count =:= 0 -> retractall(cached(_, _, _, _)) ; true ),
        assertz(cached(Word, Kind, Inflected, Reached))
    ).

% Each chain to a Target that the trie Reached lacks. It is added there.
new_chain(wordnet(Table, BaseForms), Kind, Word, Reached, Target, Links) :-
    lookup_form(BaseForms, Kind, Word, Pos, Lemma),
    table_first_sense(Table, Lemma, Pos, Sense),
    nearby(Table, Sense, Words, Links),
    member(Target, Words),
    Target \== Word,
    \+ trie_lookup(Reached, Target, _),
    trie_insert(Reached, Target, Links).

% The words of each synset within two links of Sense, in breadth-first order.
nearby(Table, Sense, Words, Links) :-
    table_synset(Table, Sense, Synonyms, Pointers),
    findall(neighbour(Link, Own, Next),
            ( member(Link-Synset, Pointers), table_synset(Table, Synset, Own, Next) ),
            Neighbours),
    (   Words-Links = Synonyms-[synonym]
    ;   member(neighbour(First, Words, _), Neighbours),
        Links = [First]
    ;   member(neighbour(First, _, Onward), Neighbours),
        link_direction(First, Direction),
        member(Second-Far, Onward),
        link_direction(Second, Direction),
        table_synset(Table, Far, Words, _),
        Links = [First, Second]
    ).
