:- module(semsim_read_service, []).
:- use_module('../../core/bad_input', [checked/3]).
:- use_module('../../knowledge/glossary', [rows_glossary/3]).
:- use_module('../../knowledge/rules', [text_rules/3]).
:- use_module('../../knowledge/syntax', [parse_form/3]).

/** <module> Read a user's form, glossary or rules as data
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(read, Request, Outcome) :-
    checked(read_input(Request, Data), Data, Outcome).

read_input(form(Name, Text), Literals)    :- parse_form(Name, Text, Literals).
read_input(glossary(File, Rows), Entries) :- rows_glossary(File, Rows, Entries).
read_input(rules(File, Text), Rules)      :- text_rules(File, Text, Rules).
