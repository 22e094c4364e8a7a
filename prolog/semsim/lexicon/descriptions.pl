:- module(semsim_descriptions,
          [ describing_word/2,          % ?Class, ?Word
            is_reckoning/1,             % +Meaning
            decade_of_life/2,           % ?Word, ?Start
            season/2,                   % ?Word, ?Months
            stage/3,                    % ?Word, ?From, ?To
            days_named/2,               % ?Words, ?Weekdays
            weekday_named/2             % ?Word, ?Weekday
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(amount_words, [amount_phrase/3]).
:- use_module(operators, [lexical_entry/3]).
:- use_module(reckoning, [cue_word/2]).
:- use_module(word_classes, [word_class/2]).

/** <module> Words that matter in a loose description of data
*/

% A denial or a hedge does not reach past these.
in_class(turn, Word) :-
    (   word_class(concessive, Word)
    ;   member(Word, [but, however, while, yet, despite, because, so, given, ;, which, who])
    ).
in_class(denial, Word) :-
    (   word_class(negative_adverb, Word)
    ;   word_class(exception, Word)
    ;   amount_phrase(Word, [], lack)
    ;   member(Word, [cannot, absence])
    ).
in_class(hedge, Word) :-
    lexical_entry(Word, operator(_), [Senses]),
    member(Sense, Senses),
    memberchk(Sense, [perhaps, probable, would, advised, formerly]).
% These deny their subject.
in_class(absent, Word) :-
    (   amount_phrase(Word, [], withheld)
    ;   member(Word, [absent, missing, lacking, prohibited, excluded, closed, false])
    ).
in_class(provided, Word) :-
    member(Meaning, [have, offered]),
    amount_phrase(Word, [], Meaning).
% These take counting or comparing, as do the phrases of is_reckoning/1.
in_class(reckoning, Word) :-
    (   word_class(focus_adverb, Word)
    ;   member(Cue, [compared(any), compared(same), extreme(less)]),
        cue_word(Word, Cue)
    ;   cue_word(Word, compared(_)),
        sub_atom(Word, 0, _, _, out)
    ;   decade_word(_, Word)
    ;   member(Word, [sole, always, equally, minority, twice, half, than])
    ).
in_class(Class, Word) :-
    listed(Class, Words),
    member(Word, Words).

% These deny only the phrase that they open.
listed(local_denial, [no, without, non]).
listed(hedge, [if, whether, unless, wish, hope, want, plan, previously, either, instead, unlike]).
% With a denial, these say that something is not known.
listed(telling,
       [information, info, data, detail, mention, specify, state, indicate, list, know, clear]).
listed(unknown, [unknown, unclear, unspecified, uncertain, null]).
listed(report,
       [ say, mention, note, complain, praise, feel, find, report, appreciate, enjoy, criticize,
         criticise, claim, comment, suggest, recommend, think
       ]).
listed(indefinite, [a, an, one, another, some, other, several, many, there]).
listed(start, [start, begin, since, from, become]).
listed(ongoing, [present, current, ongoing, today]).

%!  decade_of_life(?Word:atom, ?Start:integer) is nondet.

decade_of_life(Word, Start) :-
    decade_word(Tens, Name),
    Start is 10 * Tens,
    ( Word = Name ; atom_concat(Start, s, Word) ).

decade_word(Tens, Word) :-
    nth1(Tens,
         [teens, twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties],
         Word).

%!  describing_word(?Class:atom, ?Word:atom) is nondet.
%
%   Words are base forms. The facts are made when this file loads.

term_expansion(describing_words, Facts) :-
    setof(describing_word(Class, Word), in_class(Class, Word), Facts).

describing_words.

%!  is_reckoning(+Meaning) is semidet.
%
%   A phrase of amount_words.pl with this Meaning takes counting, comparing or arithmetic.

is_reckoning(Meaning) :-
    memberchk(Meaning,
              [ aggregate(_), quantifier(all), quantifier(most), add_up, exceed, times(_), share,
                fraction, change(more), change(less), multiplied(_), unchanged, movement(_)
              ]).

%!  season(?Word:atom, ?Months:list(integer)) is nondet.
%
%   In the northern hemisphere, with the months in which it starts and ends by any reckoning.

season(spring, [3, 4, 5, 6]).
season(summer, [6, 7, 8, 9]).
season(autumn, [9, 10, 11, 12]).
season(fall, [9, 10, 11, 12]).
season(winter, [12, 1, 2, 3]).

%!  stage(?Word:atom, ?From:number, ?To:number) is nondet.
%
%   The part of a century, a decade or a year that Word can mean.

stage(early, 0, 0.45).
stage(mid, 0.25, 0.75).
stage(middle, 0.25, 0.75).
stage(late, 0.55, 1).

%!  days_named(?Words:list(atom), ?Weekdays:list(integer)) is nondet.

days_named([weekday], [1, 2, 3, 4, 5]).
days_named([weekend], [6, 7]).
days_named(Words, [1, 2, 3, 4, 5, 6, 7]) :-
    member(Words, [[daily], [everyday], [every, day], [seven, day], ['7', day]]).

%!  weekday_named(?Word:atom, ?Weekday:integer) is nondet.
%
%   Word is the day's name, or its first three letters. Monday is 1.

weekday_named(Word, Weekday) :-
    nth1(Weekday, [monday, tuesday, wednesday, thursday, friday, saturday, sunday], Name),
    ( Word = Name ; sub_atom(Name, 0, 3, _, Word) ).
