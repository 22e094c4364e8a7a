:- module(semsim_read_service, []).
:- use_module('../../core/bad_input', [checked/3]).
:- use_module('../../knowledge/syntax', [parse_form/3]).

/** <module> Read a user's logic form as data
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(read, form(Name, Text), Outcome) :-
    checked(parse_form(Name, Text, Literals), Literals, Outcome).
