:- module(semsim_axioms_service, []).
:- use_module('../../axioms/sources', [sources_axioms/2]).

/** <module> The axioms of a list of sources, for a knowledge base to keep
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(axioms, Sources, Axioms) :-
    sources_axioms(Sources, Axioms).
