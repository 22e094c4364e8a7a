:- module(semsim_knowledge_service, []).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/2]).
:- use_module('../../core/bad_input', [checked/3]).
:- use_module('../../knowledge/glossary', [rows_glossary/3]).
:- use_module('../../knowledge/rules', [text_rules/3]).
:- use_module('../../knowledge/store',
              [forget_knowledge/1, implied_pieces/3, store_knowledge/2, stored_entry/2]).

/** <module> Read a user's glossary and rules as data, and keep them under a key
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(knowledge, Request, Outcome) :-
    checked(answer(Request, Answer), Answer, Outcome).

answer(store(Key, Files, Unused), Counts) :-
    maplist(forget_knowledge, Unused),
    maplist(file_entries, Files, Lists),
    maplist(length, Lists, Counts),
    append(Lists, Entries),
    store_knowledge(Key, Entries).
answer(implied(Key, Form), Pieces) :-
    implied_pieces(Key, Form, Pieces).
answer(clauses(Key), Text) :-
    with_output_to(string(Text),
                   forall(stored_entry(Key, Entry), format("~k.~n", [kb_knowledge(Entry)]))).

file_entries(glossary(File, Rows), Entries) :- rows_glossary(File, Rows, Entries).
file_entries(rules(File, Text), Rules)      :- text_rules(File, Text, Rules).
