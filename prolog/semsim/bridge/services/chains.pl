:- module(semsim_chains_service, []).
:- use_module('../../axioms/chains', [word_chain/5]).

/** <module> Every lexical chain from one word, for a knowledge base
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(chains, chains(WordNet, Kind, Word), Chains) :-
    findall([Target, Links], word_chain(WordNet, Kind, Word, Target, Links), Chains).
