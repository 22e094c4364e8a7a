:- module(semsim_series,
          [ directive/2,                % ?Word, ?Level
            other_period/2,             % +Word, ?Other
            other_posture/2             % +Word, +Other
          ]).
:- use_module(library(lists), [member/2, select/3]).

/** <module> Closed series of words, which are neither synonyms nor opposites of each other
*/

%!  directive(?Word, ?Level) is nondet.
%
%   These differ only in their force, which the proof compares on its own.

directive(Word, Level) :-
    directives(Level, Words),
    ( var(Word) -> member(Word, Words) ; memberchk(Word, Words) ).

directives(necessary,
           [require, required, oblige, obligate, mandate, mandatory, compulsory, obligatory]).
directives(advisable, [recommend, recommended, advise, advisable, encourage]).
directives(possible, [allow, permit, entitle, let, permissible]).
directives(optional, [optional, voluntary]).

%!  other_period(+Word, ?Other) is nondet.
%
%   The two are different times of the day, week or year, or different rates.

other_period(Word, Other) :-
    periods(Series),
    memberchk(Word-Period, Series),
    member(Other-Another, Series),
    Another \== Period.

periods([morning-1, afternoon-2, evening-3, night-3]).
periods([spring-1, summer-2, autumn-3, fall-3, winter-4]).
periods([weekday-1, weekend-2]).
periods([hourly-1, daily-2, weekly-3, monthly-4, quarterly-5, yearly-6, annual-6, annually-6]).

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
