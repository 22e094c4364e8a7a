:- module(semsim_records_service, []).
:- use_module(library(lists), [member/2]).
:- use_module('../../records/store', [add_rows/2, add_set/2, forget_source/1, index_source/2]).
:- use_module('../../records/summary', [forget_summaries/1, summarise_source/1]).

/** <module> Loading records, as records/store.pl takes them
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(records, Request, done) :-
    load(Request).

load(set(Source, Set)) :-
    add_set(Source, Set).
load(rows(Set, Rows)) :-
    add_rows(Set, Rows).
load(index(Source, Table)) :-
    index_source(Source, dictionary(none, Table)),
    summarise_source(Source).
load(forget(Sources)) :-
    forall(member(Source, Sources), ( forget_source(Source), forget_summaries(Source) )).
