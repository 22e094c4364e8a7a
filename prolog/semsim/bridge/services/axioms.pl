:- module(semsim_axioms_service, []).
:- use_module(library(lists), [member/2]).
:- use_module('../../axioms/sources', [sources_axioms/2]).
:- use_module('../../axioms/word_table', [table_senses/3]).
:- use_module('../../lexicon/synonyms', [listed_synonyms/2]).

/** <module> What a knowledge base keeps: the axioms of a list of sources, or the senses of a
word and its listed synonyms
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(axioms, Sources, Axioms) :-
    is_list(Sources),
    sources_axioms(Sources, All),
    findall(axiom(A, B, Link), member(axiom(A, B, Link), All), Axioms).
semsim_bridge:service(axioms, senses(Table, Concept), Senses) :-
    findall(Word-Found,
            ( ( Each = Concept ; listed_synonyms(Concept, Each) ),
              Each =.. [_, Word],
              table_senses(Table, Each, Found)
            ),
            Senses).
