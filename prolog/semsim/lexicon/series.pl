:- module(semsim_series,
          [ directive/2,                % ?Word, ?Level
            other_period/2,             % +Word, ?Other
            other_posture/2             % +Word, +Other
          ]).
:- use_module(library(lists), [member/2, nth1/3, select/3]).
:- use_module(word_lists, [word_facts/3]).

/** <module> Closed series of words, which are neither synonyms nor opposites of each other
*/

term_expansion(words(Fact, Words), Clauses) :-
    word_facts(Fact, Words, Clauses).
term_expansion(series(Name, Places), Clauses) :-
    findall(period(Word, Name, At), ( nth1(At, Places, Words), member(Word, Words) ), Clauses).

%!  directive(?Word, ?Level) is nondet.
%
%   These differ only in their force, which the proof compares on its own.

words(directive(necessary),
      [require, required, oblige, obligate, mandate, mandatory, compulsory, obligatory]).
words(directive(advisable), [recommend, recommended, advise, advisable, encourage]).
words(directive(possible), [allow, permit, entitle, let, permissible]).
words(directive(optional), [optional, voluntary]).

%!  other_period(+Word, ?Other) is nondet.
%
%   The two are different times of the day, week or year, or different rates.

other_period(Word, Other) :-
    period(Word, Series, Own),
    period(Other, Series, Place),
    Place \== Own.

series(day, [[morning], [afternoon], [evening, night]]).
series(year, [[spring], [summer], [autumn, fall], [winter]]).
series(week, [[weekday], [weekend]]).
series(rate, [[hourly], [daily], [weekly], [monthly], [quarterly], [yearly, annual, annually]]).

%!  other_posture(+Word, +Other) is semidet.
%
%   WordNet opposes these, but both may be said of one scene or one task.

other_posture(Word, Other) :-
    atomic_list_concat([Verb|_], '_', Word),
    atomic_list_concat([Another|_], '_', Other),
    member(Series, [[sit, stand, lie], [walk, ride], [start, begin, finish, complete]]),
    select(Verb, Series, Rest),
    memberchk(Another, Rest),
    !.
