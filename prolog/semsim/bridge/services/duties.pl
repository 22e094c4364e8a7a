:- module(semsim_duties_service, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../duties/gist', [duty_gist/4, statement_gist/3]).
:- use_module('../../duties/parties', [definitions/2, mentioned_roles/2, parties/3]).
:- use_module('../../duties/reading', [sentence_duties/3]).
:- use_module('../../duties/words',
              [quoted_words/2, sentence_words/2, words_span/2, words_text/2]).

/** <module> The duties and the parties of a document

A gist goes to Python as text, which the service `clashes` reads back as data.
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(duties, Request, Reply) :-
    reply(Request, Reply).

reply(definitions(Tokens), Definitions) :-
    quoted_words(Tokens, Words),
    definitions(Words, Definitions).
reply(parties(Definitions, Mentions), [Groups, Principals]) :-
    parties(Definitions, Mentions, parties(Groups, Principals)).
reply(duties(Tokens, HeadingTokens, ConditionTokens), [Roles, Rows]) :-
    maplist(sentence_words, [Tokens, HeadingTokens|ConditionTokens], [Words, Heading|Conditions]),
    mentioned_roles(Words, Roles),
    sentence_duties(Words, Heading, Duties),
    findall(Row, ( member(Duty, Duties), once(row(Duty, Words, Conditions, Row)) ), Rows).
reply(gist(Tokens, ConditionTokens), [Text, IsValued]) :-
    maplist(sentence_words, [Tokens|ConditionTokens], [Words|Conditions]),
    statement_gist(Words, Conditions, Gist),
    Gist = gist(_, [deed(_, _, _, Amounts)], Limits),
    ( ( Amounts = [_|_] ; memberchk(law(_), Limits) ) -> IsValued = true ; IsValued = false ),
    format(string(Text), "~q", [Gist]).

row(Duty, Words, Conditions, [Bearers, Force, Firmness, Start, End, Wording, Places, Text]) :-
    Duty = duty(Bearers, Force, Firmness, action(Written, Deed), Terms),
    words_span(Written, Start-End),
    words_text(Deed, Wording),
    findall([Kind, From, To],
            ( member(Kind-Term, Terms), ( words_span(Term, From-To) -> true ; From-To = 0-0 ) ),
            Places),
    duty_gist(Duty, Words, Conditions, Gist),
    format(string(Text), "~q", [Gist]).
