:- module(semsim_drafting,
          [ drafting_phrase/4,          % ?First, ?Rest, ?Group, ?Setting
            is_drafting_word/1          % +Word
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Phrases that a careful drafter would exchange without a thought

Each line is a group, of which any phrase may stand for any other, but only in the setting that
the line names: "about" is "approximately" before a number, and "regarding" elsewhere. The
settings are defined in policy/rewording/settings.pl. Two groups that share a phrase are not
joined. Single verbs and nouns are in synonyms.pl, with the objects that settle their sense.

A phrase of `same` may begin with a verb in the present tense: `be` is "is" or "are". One of
`verbs` may have any ending, if the other has it too.
*/

:- discontiguous drafting_phrase/4, drafting_word/1.

term_expansion(Line, Facts) :-
    Line =.. [Kind, Setting, Phrases],
    memberchk(Kind, [same, verbs]),
    term_hash(Line, Number),
    Group =.. [Kind, Number],
    findall(Fact,
            ( member(Phrase, Phrases),
              atomic_list_concat([First|Rest], ' ', Phrase),
              (   Fact = drafting_phrase(First, Rest, Group, Setting)
              ;   member(Word, [First|Rest]),
                  Fact = drafting_word(Word)
              )
            ),
            Found),
    sort(Found, Facts).

%!  drafting_phrase(?First:atom, ?Rest:list(atom), ?Group, ?Setting) is nondet.
%!  is_drafting_word(+Word:atom) is semidet.
%
%   Group is same(Number) or verbs(Number).

is_drafting_word(Word) :-
    drafting_word(Word),
    !.

% Duties and rights.
same(anywhere, [must, shall]).
same(affirming,
     [ must, shall, 'be required to', 'be obliged to', 'be obligated to', 'have to',
       'shall be required to', 'shall be obliged to', 'shall be obligated to',
       'have an obligation to', 'be under an obligation to', 'have a duty to'
     ]).
same(binding_a_party, [must, shall, 'undertake to', 'agree to']).
same(before_verb,
     [ 'must not', 'shall not', 'be not permitted to', 'be not allowed to', 'be forbidden to',
       'shall not be permitted to'
     ]).
same(binding_a_party,
     [ 'must not', 'shall not', 'may not', 'be not permitted to', 'be not allowed to',
       'be forbidden to', 'agree not to', 'undertake not to'
     ]).
same(before_verb,
     [ 'need not', 'be not required to', 'be not obliged to', 'be not obligated to',
       'do not have to', 'do not need to', 'have no obligation to', 'be under no obligation to',
       'shall not be required to', 'shall not be obliged to', 'shall not be obligated to',
       'shall have no obligation to'
     ]).
same(before_verb,
     [ 'be permitted to', 'be allowed to', 'be entitled to', 'have the right to',
       'shall be entitled to', 'shall have the right to', 'shall be permitted to'
     ]).
same(entitling_a_party,
     [ may, 'be permitted to', 'be allowed to', 'be entitled to', 'have the right to',
       'shall be entitled to', 'shall have the right to', 'shall be permitted to', 'be free to',
       'reserve the right to'
     ]).
same(before_verb, [can, 'be able to']).
same(before_verb, ['can not', 'be unable to', 'be not able to']).
same(before([liable, responsible, governed, deemed, due, entitled, construed]),
     [be, 'shall be', 'will be']).
same(before([liable, responsible, entitled]), ['be not', 'shall not be', 'will not be']).
same(anywhere,
     [ 'be not liable', 'shall not be liable', 'will not be liable', 'have no liability',
       'shall have no liability'
     ]).
same(defining, [mean, 'shall mean', 'refer to']).
same(anywhere, ['be due', 'fall due']).
same(predicate, [prohibited, forbidden, 'not allowed', 'not permitted']).
same(anywhere, [lack, 'do not have']).

% Conditions, reasons and exceptions.
same(opening_a_condition,
     [ if, 'in the event that', 'in the event', 'provided that', 'on condition that',
       'on the condition that'
     ]).
same(opening_a_condition,
     [ 'provided that', 'providing that', 'provided , however , that', 'on condition that',
       'on the condition that', 'as long as', 'so long as'
     ]).
same(anywhere, ['in case of', 'in the event of']).
same(anywhere, [unless, 'except if', 'except where']).
same(before_noun,
     [except, 'except for', 'with the exception of', 'save for', 'other than', 'apart from']).
same(before_clause, [when, 'at the time that', 'at such time as', 'at the time when']).
same(before_clause, ['so that', 'in order that']).
same(before_clause,
     [because, 'due to the fact that', 'for the reason that', 'owing to the fact that']).
same(giving_a_cause,
     ['because of', 'due to', 'owing to', 'by reason of', 'on account of', 'as a result of']).
same(before_clause, [although, though, 'even though', 'despite the fact that']).
same(before_noun, [despite, 'in spite of', notwithstanding]).
same(before([',']), [however, nevertheless, nonetheless]).
same(before([',']), [therefore, thus, consequently, hence, accordingly, 'as a result']).
same(before([',']), [also, 'in addition', additionally, furthermore, moreover]).
same(anywhere, ['regardless of', 'irrespective of']).
same(anywhere, [whether, 'whether or not']).
same(anywhere, ['whether or not', 'regardless of whether']).
same(anywhere, ['instead of', 'in lieu of', 'in place of', 'rather than']).
same(giving_a_purpose, [to, 'in order to', 'so as to']).
same(before_gerund, [for, 'for the purpose of']).
same(anywhere, ['for the purpose of', 'for the purposes of', 'for purposes of']).

% Times.
same(before_event, [before, 'prior to', 'previous to', 'in advance of']).
same(before_event, [after, 'subsequent to', following]).
same(ending_a_deadline, [of, after, from, following]).
same(after_a_period, [of, '\'', '\'s']).
same(before_noun, [until, till]).
same(before_clause, [until, till, 'until such time as']).
same(before_noun, [during, 'in the course of', 'during the course of']).
same(before_number, [for, 'for a period of', 'for the duration of']).
same(anywhere, ['no later than', 'not later than', 'on or before']).
same(before_date, ['no later than', 'not later than', 'on or before', by]).
same(before_duration, ['no later than', 'not later than', within]).
same(anywhere, ['years old', 'years of age']).
same(anywhere, [thereafter, afterwards]).
same(anywhere, [now, 'at this time', 'at the present time', currently, 'at present']).
same(anywhere, ['at any time', anytime]).
same(anywhere, ['at all times', always]).
same(anywhere, [immediately, 'right away', 'straight away', forthwith]).
same(anywhere, [promptly, 'without delay']).
same(ending_a_phrase,
     [ annually, yearly, 'per annum', 'per year', 'each year', 'every year', 'once a year',
       'on an annual basis'
     ]).
same(ending_a_phrase,
     [monthly, 'per month', 'each month', 'every month', 'once a month', 'on a monthly basis']).
same(ending_a_phrase, [quarterly, 'each quarter', 'every quarter', 'on a quarterly basis']).
same(ending_a_phrase,
     [weekly, 'per week', 'each week', 'every week', 'once a week', 'on a weekly basis']).
same(ending_a_phrase,
     [daily, 'per day', 'each day', 'every day', 'once a day', 'on a daily basis']).
same(anywhere, [regularly, 'on a regular basis']).
same(ending_a_phrase, ['in advance', beforehand]).

% Amounts.
same(before_number, [at, 'at a rate of', 'at the rate of']).
same(before_money, [of, 'in the amount of', 'in the sum of']).
same(before_number,
     [ 'at least', 'no less than', 'not less than', 'no fewer than', 'not fewer than',
       'a minimum of'
     ]).
same(before_number,
     ['at most', 'no more than', 'not more than', 'a maximum of', 'up to', 'not exceeding']).
same(before_number, ['more than', 'in excess of', 'greater than', exceeding]).
same(before_money, ['more than', 'in excess of', 'greater than', exceeding, over]).
same(before_number, ['less than', 'fewer than']).
same(approximating, [about, approximately, roughly, around]).
same(anywhere, ['%', percent, 'per cent']).
same(anywhere, ['free of charge', 'without charge', 'at no charge', 'at no cost', 'for free']).
same(anywhere, ['in whole', wholly]).
same(anywhere, ['in part', partly, partially]).
same(anywhere, [entirely, wholly, completely, 'in its entirety']).
same(anywhere, ['in full', fully]).

% Other prepositions.
same(anywhere, [while, whilst]).
same(anywhere, [among, amongst]).
same(anywhere, [toward, towards]).
same(before_noun, [on, upon]).
same(before_document, [under, 'pursuant to', 'in accordance with', 'according to', 'as per']).
same(anywhere, ['pursuant to', 'in accordance with']).
same(before_topic,
     [ about, regarding, concerning, 'with regard to', 'with respect to', 'in respect of',
       'in regard to', 'relating to', 'pertaining to', 'in relation to'
     ]).
same(anywhere, ['relating to', 'related to', 'pertaining to']).
same(anywhere, ['by means of', 'by way of']).
same(anywhere, ['together with', 'along with']).
same(anywhere, ['in force', 'in effect', 'in full force and effect']).

% Determiners, pronouns and connectives.
same(anywhere, [a, an]).
same(before_noun, [each, every, 'each and every']).
same(anywhere, [any, 'any and all']).
same(anywhere, [all, 'any and all']).
same(before([the, these, those, its, your, our, their, his, her]), [all, 'all of']).
same(before([agreement, contract, lease, licence, license, policy]), [the, this]).
same(anywhere, [solely, exclusively]).
same(before_preposition, [only, solely, exclusively]).
same(anywhere, [anyone, anybody, 'any person']).
same(anywhere, [someone, somebody]).
same(anywhere, [everyone, everybody]).
same(anywhere, ['no one', nobody, 'no person']).
same(before_noun, [and, 'as well as', &]).
same(anywhere, ['for example', 'for instance', 'e . g .']).
same(before([',']), ['that is', 'i . e .']).
same(anywhere,
     [ 'including without limitation', 'including , without limitation ,',
       'including but not limited to', 'including , but not limited to ,',
       'including , but not limited to', 'including , without limitation'
     ]).
same(anywhere,
     [ hereunder, 'under this agreement', 'under this license', 'under this licence',
       'under these terms'
     ]).
same(anywhere,
     [herein, 'in this agreement', 'in this license', 'in this licence', 'in these terms']).
same(anywhere,
     [hereof, 'of this agreement', 'of this license', 'of this licence', 'of these terms']).

same(before_number, [section, 'sec .', '\u00A7']).
same(before_number, [article, 'art .']).
same(before_number, [paragraph, 'para .']).

% Modifiers and doublets.
same(predicate, [void, 'null and void']).
same(anywhere, [terms, 'terms and conditions']).
same(anywhere, ['written notice', 'notice in writing']).
same(anywhere, ['written consent', 'consent in writing']).
same(before([notice, written, consent, approval]), [prior, advance]).
same(anywhere, [modify, alter]).
same(anywhere, [changes, modifications, alterations]).
same(predicate, [permitted, allowed]).
same(anywhere, [sufficient, enough]).
same(modifying, [additional, extra, further]).
same(modifying, [later, subsequent]).
same(modifying, [earlier, previous]).
same(modifying, [main, primary]).
same(modifying, [initial, first]).
same(modifying, [many, numerous]).
same(before([information, details, data]), [accurate, correct]).
same(predicate, [lawful, legal]).
same(anywhere, [necessary, needed]).
same(anywhere, [incorrect, inaccurate, erroneous]).
same(anywhere, [unlawful, illegal]).
same(anywhere, [mainly, principally, primarily]).
same(anywhere, [expressly, explicitly]).
same(anywhere, [often, frequently]).
same(anywhere, [usually, normally, ordinarily]).

% A verb, and the same verb as a noun under a light one.
same(before_noun, [use, utilize, utilise]).
verbs(verb, [use, utilize, utilise, 'make use of']).
verbs(verb, [help, assist, 'provide assistance to', 'give assistance to']).
verbs(verb, [change, modify, alter, 'make changes to', 'make modifications to']).
verbs(verb, [notify, inform, 'give notice to', 'provide notice to']).
verbs(verb, [pay, 'make payment of']).
verbs(verb, [pay, 'make payment to', 'make a payment to']).
verbs(intransitive, [pay, 'make payment', 'make a payment']).
verbs(verb, [decide, 'make a decision']).
verbs(verb, ['apply for', 'make an application for']).
verbs(verb, ['apply to', 'be applicable to']).
verbs(verb, [consider, 'take into account', 'take into consideration']).
verbs(verb, [access, 'gain access to']).
verbs(verb, ['depend on', 'be dependent on']).
verbs(verb, ['consist of', 'be made up of', 'be composed of']).
verbs(verb, [request, 'ask for']).
verbs(before([that]), [ensure, 'make sure', 'make certain']).
verbs(before_document, ['comply with', 'abide by', 'adhere to', 'conform to', obey]).
verbs(verb, ['comply with', 'abide by']).
verbs(verb, ['arise from', 'arise out of']).
verbs(verb, [cause, 'give rise to', 'result in']).
verbs(verb, ['set out', 'set forth']).
