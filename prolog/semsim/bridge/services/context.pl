:- module(semsim_context_service, []).
:- use_module(library(apply), [maplist/3]).
:- use_module('../../policy/context/corrections', [corrected/5, is_correction/1]).
:- use_module('../../policy/context/force', [frame_effects/4, frame_operator/3]).
:- use_module('../../policy/context/overreach', [loosens_limit/3, overreach/4]).
:- use_module('../../policy/context/position',
              [has_loose_opening/1, is_an_order/3, leans_back/1, shape/2]).
:- use_module('../../policy/context/subject',
              [ document_subject/2, has_other_subject/3, make_claim/2, make_statement/2,
                standing/3, supplied_words/3
              ]).

/** <module> What a statement's context does to it

Each request is answered by the predicate of policy/context/ that it is named after.
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(context, Request, Reply) :-
    reply(Request, Reply).

reply(is_operator(Kind, Words), Answer) :-
    frame_operator(Kind, Words, Operator),
    answer(Operator \== none, Answer).
reply(frame_effects(Frames, Tokens, Words), Effects) :-
    maplist(operator_of, Frames, Operators),
    shape(Tokens, Shape),
    frame_effects(Operators, Shape, Words, Effects).
reply(standing(OfClaim, OfStatements), Standings) :-
    make_claim(OfClaim, Claim),
    maplist(make_statement, OfStatements, Statements),
    maplist(standing(Claim), Statements, Standings).
reply(supplied_words(Tokens, Frames), Positions) :-
    supplied_words(Tokens, Frames, Positions).
reply(document_subject(Tokens), Nouns) :-
    findall(Noun, document_subject(Tokens, Noun), Nouns).
reply(has_other_subject(Claim, Statement, Stems), Answer) :-
    answer(has_other_subject(Claim, Statement, Stems), Answer).
reply(shape(Tokens), Shape) :-
    shape(Tokens, Shape).
reply(overreaches(Claim, Words, Sentences, Own, Given), Kinds) :-
    findall(Kind,
            ( overreach(Claim, Words, Sentences, Kind)
            ; loosens_limit(Claim, Own, Given), Kind = limit
            ),
            Kinds).
reply(is_correction(Tokens), Answer) :-
    answer(is_correction(Tokens), Answer).
reply(corrected(Correction, Own, Others, Claim), Version) :-
    corrected(Correction, Own, Others, Claim, Version).
reply(has_loose_opening(Tokens), Answer) :-
    answer(has_loose_opening(Tokens), Answer).
reply(leans_back(Tokens), Answer) :-
    answer(leans_back(Tokens), Answer).
reply(is_an_order(Numbered, Stems, Items), Answer) :-
    answer(is_an_order(Numbered, Stems, Items), Answer).

operator_of(Kind-Words, Operator) :-
    frame_operator(Kind, Words, Operator).

:- meta_predicate answer(0, -).

answer(Goal, Answer) :-
    ( call(Goal) -> Answer = true ; Answer = false ).
