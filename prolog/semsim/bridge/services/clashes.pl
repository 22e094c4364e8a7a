:- module(semsim_clashes_service, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../policy/clashes', [clash/4, in_context/5]).
:- use_module('../../policy/effects', [effect/6]).

/** <module> Comparing duties: within a document for `match`, and between versions for `diff`

A gist arrives as the text that the service `duties` wrote.
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(clashes, Request, Reply) :-
    reply(Request, Reply).

reply(clash(GivenA, GivenB, Answers), Outcome) :-
    maplist(side, [GivenA, GivenB], [A, B]),
    clash(A, B, Answers, Outcome).
reply(in_context(Finding, GivenAs, GivenBs, Answers), Outcome) :-
    maplist(side, GivenAs, [A|As]),
    maplist(side, GivenBs, [B|Bs]),
    in_context(Finding, A-As, B-Bs, Answers, Outcome).
reply(effect(Version, Text, Texts, Given, Answers), Outcome) :-
    maplist(term_string, [Gist|Fellows], [Text|Texts]),
    findall(Where-Other, ( member(Where-Each, Given), term_string(Other, Each) ), Others),
    effect(Version, Gist, Fellows, Others, Answers, Outcome).

side(side(Party, Text, Setting), side(Party, Gist, Setting)) :-
    term_string(Gist, Text).
