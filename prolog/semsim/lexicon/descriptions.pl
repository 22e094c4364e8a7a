:- module(semsim_descriptions,
          [ describing_word/2,          % ?Class, ?Word
            season/2,                   % ?Word, ?Months
            stage/3,                    % ?Word, ?From, ?To
            days_named/2,               % ?Words, ?Weekdays
            calendar_word/2,            % ?Word, ?Field
            count_word/2                % ?Words, ?Extent
          ]).
:- use_module(library(lists), [member/2, nth1/3]).

/** <module> Words that matter in a loose description of data
*/

term_expansion(words(Class, Words), Facts) :-
    findall(describing_word(Class, Word), member(Word, Words), Facts).
term_expansion(calendar(Name, Words), Facts) :-
    findall(calendar_word(Spelling, Field),
            ( nth1(Number, Words, Word),
              Field =.. [Name, Number],
              ( Spelling = Word ; sub_atom(Word, 0, 3, _, Spelling), Spelling \== Word )
            ),
            Facts).

%!  describing_word(?Class:atom, ?Word:atom) is nondet.
%
%   Words are base forms.

% A denial or a hedge does not reach past these.
words(turn, [but, however, although, though, while, whereas, yet, despite, because, so, ;, which, who]).
words(denial, [not, never, neither, nor, cannot, lack, exclude, excluding, except, absence]).
% These deny only the phrase that they open.
words(local_denial, [no, without, non]).
% These deny their subject.
words(absent, [unavailable, absent, missing, lacking, prohibited, disabled, excluded, closed, false]).
words(hedge,
      [ may, might, could, would, should, if, whether, unless, perhaps, possibly, probably, wish,
        hope, want, plan, formerly, previously, either, instead, unlike
      ]).
% With a denial, these say that something is not known.
words(telling,
      [information, info, data, detail, mention, specify, state, indicate, list, know, clear]).
words(unknown, [unknown, unclear, unspecified, uncertain, null]).
words(report,
      [ say, mention, note, complain, praise, feel, find, report, appreciate, enjoy, criticize,
        criticise, claim, comment, suggest, recommend, think
      ]).
words(indefinite, [a, an, one, another, some, other, several, there]).
words(ongoing, [present, current, now, ongoing, today]).
words(approximation, [about, around, roughly, approximately, nearly, almost]).
% What these say takes counting, comparing or arithmetic.
words(quantifier, [all, every, each, none, only, sole, solely, exclusively, both, always]).
words(comparison, [than, same, equal, equally, identical, twice, double, triple, outnumber, exceed]).
words(arithmetic,
      [ total, sum, combined, altogether, average, mean, median, difference, half, majority,
        minority, increase, decrease, grow, rise, fall, drop, decline, teen, twenties, thirties,
        forties, fifties, sixties, seventies, eighties, nineties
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

%!  calendar_word(?Word:atom, ?Field) is nondet.
%
%   Field is as in core/values/dates.pl.

calendar(weekday, [monday, tuesday, wednesday, thursday, friday, saturday, sunday]).

%!  count_word(?Words:list(atom), ?Extent) is nondet.
%
%   Counts that have no numeral.

count_word([single], exactly(1)).
count_word([one], exactly(1)).
count_word([multiple], at_least(2)).
count_word([several], at_least(2)).
