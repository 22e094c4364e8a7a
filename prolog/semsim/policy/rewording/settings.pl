:- module(semsim_settings,
          [ in_setting/3,               % +Setting, +Before, +After
            starts_clause/1,            % +Cursor
            takes_a_question/1,         % +Word
            is_period/1,                % +Word
            is_auxiliary/1,             % +Word
            is_verb/1,                  % +Word
            is_noun/1,                  % +Word
            is_party/1,                 % +Word
            is_numeral/1,               % +Word
            is_article/1                % +Word
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../lexicon/parties', [party_side/3]).
:- use_module('../../logic/permission', [is_permission/2]).
:- use_module(cursor).
:- use_module(word_forms, [ending/2]).

/** <module> The settings in which a phrase of lexicon/drafting.pl has the sense that is meant
*/

%!  in_setting(+Setting, +Before, +After) is semidet.
%
%   The phrase between the two cursors stands in Setting.

in_setting(Setting, Before, After) :-
    ahead(After, Words),
    behind(Before, Earlier),
    once(setting(Setting, Earlier, Words, Before-After)).

setting(anywhere, _, _, _).
setting(before(Keys), _, [Next|_], _) :-
    key_in(Next, Keys).
setting(before_verb, _, Words, _) :-
    next_verb(Words, _).
% "No party shall renew" forbids, and "no party is required to renew" does not.
setting(affirming, _, Words, Before-_) :-
    next_verb(Words, _),
    \+ ( clause_behind(Before, Word), in_class(Word, negative) ),
    % "All that he has to offer" is no duty.
    \+ ( Words = [_, Stop|_], is_mark(Stop), clause_behind(Before, Verb), is_verb(Verb) ).
% Not "before a notary", nor "following the instructions".
setting(before_event, Earlier, Words, Around) :-
    setting(before_noun, Earlier, Words, Around),
    Around = _-After,
    \+ ( \+ starts_clause(After),
         once(( member(Noun, Words), is_noun(Noun),
                \+ word_trait(Noun, possessor), \+ word_trait(Noun, compound) )),
         (   word_trait(Noun, animate)
         ;   word_concept(Noun, n(Lemma)),
             memberchk(Lemma,
                       [ court, tribunal, board, panel, committee, notary, arbitrator, instruction,
                         direction, guideline, guidance, procedure, rule, policy, standard, advice
                       ])
         )
       ).
% "Information about 30 customers".
setting(approximating, Earlier, Words, Around) :-
    setting(before_number, Earlier, Words, Around),
    \+ ( Earlier = [Last|_], word_concept(Last, n(_)), \+ word_trait(Last, animate) ).
setting(before_gerund, _, [Next|_], _) :-
    word_concept(Next, v(_)),
    ending(Next, ing).
setting(before_preposition, _, [Next|_], _) :-
    in_class(Next, preposition).
setting(before_clause, Earlier, _, _-After) :-
    \+ follows_article(Earlier),
    starts_clause(After).
setting(before_noun, Earlier, [Next|_], _) :-
    \+ follows_article(Earlier),
    ( is_article(Next) ; in_class(Next, determiner) ; word_concept(Next, _) ).
setting(before_number, _, [Next|_], _) :-
    ( is_number(Next) ; word_trait(Next, value(quantity(_, _), _)) ),
    \+ word_trait(Next, value(date(_), _)).
setting(before_money, _, [Next|_], _) :-
    key_in(Next, [$, '\u00A3', '\u20AC', usd, gbp, eur]).
setting(before_date, _, [Next|_], _) :-
    word_trait(Next, value(date(_), _)).
setting(before_duration, _, Words, _) :-
    among_first(6, Words, Unit),
    is_period(Unit).
setting(before_document, Earlier, Words, _) :-
    \+ follows_article(Earlier),
    among_first(4, Words, Noun),
    key_in(Noun,
           [ agreement, contract, lease, licence, license, terms, policy, policies, section, clause,
             article, paragraph, schedule, act, law, laws, regulations, rules, order
           ]).
% "About 5 days" and "is about to" name no topic.
setting(before_topic, [Noun|_], [Next|_], _) :-
    word_concept(Noun, n(_)),
    \+ word_trait(Next, value(_, _)),
    \+ key(Next, to).
setting(ending_a_phrase, Earlier, Words, _) :-
    \+ follows_article(Earlier),
    \+ ( Words = [Next|_], ( is_noun(Next) ; key(Next, of) ) ).
setting(ending_a_deadline, [Unit|Earlier], _, _) :-
    is_period(Unit),
    among_first(7, Earlier, Word),
    key(Word, within).
setting(after_a_period, [Unit|Earlier], [Next|_], Around) :-
    is_period(Unit),
    \+ is_article(Next),
    \+ setting(ending_a_deadline, [Unit|Earlier], [], Around).
setting(modifying, _, [Next|_], Before-_) :-
    is_noun(Next),
    ahead(Before, [Word|_]),
    \+ word_concept(Word, v(_)),
    \+ word_concept(Word, n(_)).
setting(predicate, Earlier, Words, _) :-
    among_first(2, Earlier, Verb),
    key_in(Verb, [is, are, was, were, be, been]),
    \+ ( Words = [Next|_], ( is_noun(Next) ; key_in(Next, [to, from]) ) ).
setting(defining, [Quote|_], _, _) :-
    key_in(Quote, ['"', '\'']).
% Not the "if" of "ask if", nor the verb of "the act provided that".
setting(opening_a_condition, Earlier, _, _-After) :-
    starts_clause(After),
    \+ ( Earlier = [Last|_], ( key_in(Last, [as, even]) ; word_trait(Last, subject) ) ),
    \+ ( among_first(3, Earlier, Verb), takes_a_question(Verb) ).
% "The fee is due to the Seller" gives none.
setting(giving_a_cause, Earlier, Words, _) :-
    \+ ( among_first(4, Words, Noun), word_trait(Noun, animate), \+ word_trait(Noun, possessor) ),
    \+ next_verb(Words, _),
    \+ ( Earlier = [Last|_], ( is_auxiliary(Last) ; key_in(Last, [amount, amounts, sum, sums]) ) ).
% "Agrees to pay" and "the right to pay" give none.
setting(giving_a_purpose, Earlier, Words, _) :-
    next_verb(Words, _),
    \+ ( Earlier = [Last|_],
         (   word_trait(Last, predicate(_, _)),
             \+ word_trait(Last, passive),
             \+ key_in(Last, [necessary, required, needed])
         ;   key_in(Last, [right, obligation, duty, failure, permission])
         )
       ).
% "We may not reply" is a warning, and "unless it agrees to pay" promises nothing.
setting(binding_a_party, Earlier, Words, Around) :-
    setting(entitling_a_party, Earlier, Words, Around),
    Around = Before-_,
    \+ ( Earlier = [Subject|_], key(Subject, we), keys([may], Before, _) ),
    \+ ( clause_behind(Before, Word),
         ( in_class(Word, negative) ; in_class(Word, condition) ; key_in(Word, [who, that, which]) )
       ).
setting(entitling_a_party, Earlier, Words, Before-_) :-
    \+ ( Words = [Next|_], key(Next, not) ),
    next_verb(Words, Verb),
    word_data(node, Verb, node(X, _, _, _)),
    cursor_graph(Before, Graph),
    is_permission(Graph, X),
    \+ ( Earlier = [Last|_], is_auxiliary(Last) ),
    % One may be entitled to leave, or to notice, as one is to a holiday.
    \+ ( Words = [Noun, Next|_],
         key_in(Noun, [leave, pay, notice, interest, support, access, credit, rest, rent]),
         \+ is_article(Next),
         \+ is_noun(Next)
       ).
setting(verb, _, _, Before-_) :-
    ahead(Before, [Word|_]),
    is_verb(Word).
setting(intransitive, Earlier, Words, Around) :-
    setting(verb, Earlier, Words, Around),
    \+ ( Words = [Next|_], ( is_noun(Next) ; is_article(Next) ; key_in(Next, [of, to]) ) ).

% Since the last comma.
clause_behind(Cursor, Word) :-
    sentence_behind(Cursor, Words),
    append(_, [Word|Later], Words),
    \+ ( member(Comma, Later), key_in(Comma, [',', ;]) ).

follows_article([Last|_]) :-
    is_article(Last).

among_first(Count, [First|Words], Word) :-
    (   Word = First
    ;   Count > 1,
        Left is Count - 1,
        among_first(Left, Words, Word)
    ).

% Past adverbs, and past what commas set off: "may, at its option, promptly repair".
next_verb([Word|Words], Verb) :-
    (   is_verb(Word)
    ->  Verb = Word
    ;   key(Word, ',')
    ->  once(( append(_, [Comma|Rest], Words), key(Comma, ',') )),
        next_verb(Rest, Verb)
    ;   ( word_concept(Word, m(_)) ; key_in(Word, [:, not]) ; in_class(Word, operator_adverb) )
    ->  next_verb(Words, Verb)
    ).

%!  starts_clause(+Cursor) is semidet.
%
%   A subject comes before the next verb.

starts_clause(Cursor) :-
    ahead(Cursor, Words),
    subject_first(Words).

subject_first([Word|Words]) :-
    (   ( word_trait(Word, subject) ; key_in(Word, [there, it, they, we, you, he, she, i]) )
    ->  true
    ;   \+ is_auxiliary(Word),
        \+ ( is_verb(Word), \+ word_trait(Word, attributive(_)) ),
        \+ key_in(Word, [',', '.', ;]),
        \+ in_class(Word, clause_opener),
        \+ ( in_class(Word, preposition), \+ key(Word, of), \+ word_trait(Word, value(_, _)) ),
        subject_first(Words)
    ).

%!  takes_a_question(+Word) is semidet.
%
%   After this verb, "if" may mean "whether", and "when" may ask for a time.

takes_a_question(Word) :-
    word_concept(Word, v(Verb)),
    memberchk(Verb,
              [ ask, check, know, see, wonder, determine, decide, tell, confirm, verify, say, state,
                specify, record, report, indicate
              ]).

%!  is_period(+Word) is semidet.

is_period(Word) :-
    key_in(Word, [hour, hours, day, days, week, weeks, month, months, year, years]).

%!  is_auxiliary(+Word) is semidet.
%!  is_verb(+Word) is semidet.
%!  is_noun(+Word) is semidet.
%!  is_party(+Word) is semidet.
%!  is_numeral(+Word) is semidet.
%!  is_article(+Word) is semidet.

is_auxiliary(Word) :-
    (   key_in(Word, [is, are, am, was, were, be, been, being, has, have, had, do, does, did])
    ->  true
    ;   in_class(Word, modal),
        \+ is_noun(Word)
    ).

is_verb(Word) :-
    ( word_concept(Word, v(_)) -> true ; key_in(Word, [be, is, are, was, were, have, has, do]) ).

is_noun(Word) :-
    ( word_concept(Word, n(_)) -> true ; word_concept(Word, o(_)) ).

is_party(Word) :-
    ( word_trait(Word, animate) ; word_trait(Word, name(_)) ; word_trait(Word, doer) ),
    !.
is_party(Word) :-
    word_concept(Word, n(Role)),
    once(party_side(Role, _, _)).

is_numeral(Word) :-
    (   is_number(Word)
    ->  true
    ;   key_in(Word,
               [ one, two, three, four, five, six, seven, eight, nine, ten, twenty, thirty, forty,
                 fifty, sixty, seventy, eighty, ninety, hundred, thousand
               ])
    ).

is_article(Word) :-
    key_in(Word, [the, a, an, this, these, those, such, its, his, her, their, our, your, my]).
