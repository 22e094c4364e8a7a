:- module(semsim_chains,
          [ lexical_chain/4,            % +Kind, +Word, ?Target, -Links
            chains_between/4,           % +Reach, +Facts, +Goal, -Chains
            broader_words/3             % +Kind, +Word, -Words
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(solution_sequences), [distinct/2]).
:- use_module(exports, []).
:- use_module('../core/literal', [literal/4]).
:- use_module(wordnet).
:- use_module(wordnet_store, [wordnet_installed/0]).

/** <module> The paper's lexical chains, from a knowledge base or from WordNet

A chain leads from a word's first sense to its synonyms, or one or two links up,
or one or two down. It never turns round, which keeps siblings such as woman and
man apart. Python builds the same chains for the proofs that it asks for.
*/

part_of_speech(n, n).
part_of_speech(v, v).
part_of_speech(m, a).
part_of_speech(m, r).

direction([hypernym, instance_hypernym]).
direction([hyponym, instance_hyponym]).

%!  lexical_chain(+Kind, +Word, ?Target, -Links:list) is nondet.
%
%   WordNet's shortest chain from Word to Target. Kind is `n`, `v` or `m`.
%
%   ```
%   ?- lexical_chain(n, woman, female, Links).
%   Links = [hypernym].
%   ```

lexical_chain(Kind, Word, Target, Links) :-
    must_be(atom, Word),
    distinct(Target, ( first_sense(Kind, Word, Sense), reach(Sense, Target, Shortest) )),
    Target \== Word,
    Links = Shortest.

first_sense(Kind, Word, Sense) :-
    part_of_speech(Kind, Pos),
    ( user:base_form(Word, Pos, Base) -> true ; Base = Word ),
    once(wordnet_sense(Base, Pos, 1, Sense)).

% A general word reaches thousands of others, so its chains are found only once.
:- dynamic expanded/1, reached/3.

reach(Sense, Target, Links) :-
    with_mutex(semsim_chains, ( expanded(Sense) -> true ; expand(Sense) )),
    reached(Sense, Target, Links).

expand(Sense) :-
    forall(( nearby(Sense, Synset, Links), synset_word(Synset, Target) ),
           assertz(reached(Sense, Target, Links))),
    assertz(expanded(Sense)).

nearby(Sense, Sense, [synonym]).
nearby(Sense, Synset, [Link]) :-
    direction(Way),
    step(Way, Sense, Link, Synset).
nearby(Sense, Synset, [First, Second]) :-
    direction(Way),
    step(Way, Sense, First, Between),
    step(Way, Between, Second, Synset).

step(Way, Synset, Link, Next) :-
    member(Link, Way),
    wordnet_link(Synset, Link, Next).

%!  chains_between(+Reach, +Facts:list, +Goal:list, -Chains:list) is det.
%
%   The chains from a word of Facts to one of Goal. Reach is `kb` for the
%   loaded chain/4 facts alone, or `wordnet` for WordNet's as well.

chains_between(Reach, Facts, Goal, Chains) :-
    findall(chain(Kind, From, To, Links),
            ( member(Fact, Facts),
              literal(Fact, Kind, From, _),
              once(part_of_speech(Kind, _)),
              literal(Wanted, Kind, To, _),
              member(Wanted, Goal),
              known_chain(Reach, Kind, From, To, Links)
            ),
            Found),
    sort(Found, Chains).

known_chain(_, Kind, From, To, Links) :-
    user:chain(Kind, From, To, Links).
known_chain(wordnet, Kind, From, To, Links) :-
    lexical_chain(Kind, From, To, Links).

%!  broader_words(+Kind, +Word, -Words:list) is det.
%
%   The words of Word's first sense and of all above it, however far.

broader_words(Kind, Word, Words) :-
    user:broader(Kind, Word, Exported),
    !,
    Words = Exported.
broader_words(Kind, Word, Words) :-
    findall(Broader,
            ( wordnet_installed,
              first_sense(Kind, Word, Sense),
              ( Synset = Sense ; wordnet_ancestor(Sense, Synset) ),
              synset_word(Synset, Broader)
            ),
            Words).
