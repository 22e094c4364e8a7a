:- module(semsim_lexical_chains,
          [ lexical_chain/4,            % +Kind, +Word, ?Target, -Links
            known_chains/4              % +Reach, +Facts, +Goal, -Chains
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(ordsets), [ord_union/3]).
:- use_module('../axioms/chains', [chains_between/4, word_chain/5]).
:- use_module('../core/literal', [literal/4]).
:- use_module(exports, [kb_base_forms/2]).
:- use_module(wordnet_store, [word_table/1]).

/** <module> Lexical chains for the library's users, from a knowledge base or from WordNet
*/

%!  lexical_chain(+Kind, +Word, ?Target, -Links:list) is nondet.
%
%   WordNet's shortest chain from Word to Target. Kind is `n`, `v` or `m`.
%
%   ```
%   ?- lexical_chain(n, woman, female, Links).
%   Links = [hypernym].
%   ```
%
%   @error no_wordnet(Folder) if WordNet has not been set up.

lexical_chain(Kind, Word, Target, Links) :-
    must_be(atom, Kind),
    must_be(atom, Word),
    word_table(Table),
    ( exists_directory(Table) -> true ; throw(error(no_wordnet(Table), _)) ),
    kb_base_forms([Word], BaseForms),
    word_chain(wordnet(Table, BaseForms), Kind, Word, Target, Links).

%!  known_chains(+Reach, +Facts:list, +Goal:list, -Chains:list) is det.
%
%   The chains from a word of Facts to one of Goal. Reach is `kb` for the loaded
%   chain/4 facts alone, or `wordnet(Table)` for WordNet's as well.

known_chains(kb, Facts, Goal, Chains) :-
    findall(chain(Kind, From, To, Links),
            ( member(Fact, Facts),
              literal(Fact, Kind, From, _),
              memberchk(Kind, [n, v, m]),
              literal(Wanted, Kind, To, _),
              member(Wanted, Goal),
              user:chain(Kind, From, To, Links)
            ),
            Found),
    sort(Found, Chains).
known_chains(wordnet(Table), Facts, Goal, Chains) :-
    known_chains(kb, Facts, Goal, Exported),
    findall(Word, ( member(Fact, Facts), arg(1, Fact, Word) ), Words),
    kb_base_forms(Words, BaseForms),
    chains_between(wordnet(Table, BaseForms), Facts, Goal, Found),
    ord_union(Exported, Found, Chains).
