:- module(semsim_claims_service, []).
:- use_module(library(lists), [member/2]).
:- use_module('../../policy/claims/commands', [warns_against/2]).
:- use_module('../../policy/claims/parts', [sentence_parts/3]).
:- use_module('../../policy/claims/silence', [gives/2, wanted/3]).
:- use_module('../../policy/claims/words', [matter/2]).

/** <module> What a text claims

Each request is answered by the predicate of policy/claims/ that it is named after.
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(claims, Request, Reply) :-
    reply(Request, Reply).

reply(sentence_parts(Tokens, Ending), Rows) :-
    sentence_parts(Tokens, Ending, Parts),
    findall([Name, Details, Positions],
            ( member(Kind-Positions, Parts), Kind =.. [Name|Details] ),
            Rows).
reply(wanted(Tokens), [Positions, Sort]) :-
    wanted(Tokens, Positions, Sort).
reply(matter(Tokens), Positions) :-
    matter(Tokens, Positions).
reply(gives(Sort, Values), Answer) :-
    ( gives(Sort, Values) -> Answer = true ; Answer = false ).
reply(warns_against(Tokens, Position), Answer) :-
    ( warns_against(Tokens, Position) -> Answer = true ; Answer = false ).
