:- module(semsim_record_summary,
          [ summarise_source/1,         % +Source
            forget_summaries/1,         % +Source
            column_ends/3,              % +Column, +Direction, -Records
            column_sum/3                % +Column, +Aggregate, -Value
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../core/values/arithmetic', [magnitude/3, worked/4]).
:- use_module(store,
              [ column/4, column_trait/2, datum/5, is_forecast/1, record/3, record_set/4,
                set_trait/2
              ]).

/** <module> The ends and the sum of each column of a large set, worked out once

A claim about all of its records then takes no longer than one about a single record. A column with
a gap, or with amounts that do not convert, has no summary.
*/

%!  column_ends(+Column, +Direction, -Records:list) is semidet.
%!  column_sum(+Column, +Aggregate, -Value) is semidet.
%
%   Records are the few with the most, or the least. Aggregate is as in measures.pl.

:- dynamic ends/4, aggregate/4.

column_ends(Column, Direction, Records) :-
    ends(Column, _, Direction, Records).

column_sum(Column, Aggregate, Value) :-
    aggregate(Column, _, Aggregate, Value).

least_records(100).
records_kept(10).

%!  summarise_source(+Source) is det.

summarise_source(Source) :-
    least_records(Least),
    forall(( record_set(Set, Source, _, _),
             set_trait(Set, size(Size)),
             Size >= Least,
             \+ ( is_forecast(Record), record(Record, Set, _) ),
             column(Column, Set, _, _),
             \+ column_trait(Column, holds(text)),
             \+ column_trait(Column, list),
             findall(Each-Value,
                     ( datum(Each, Column, _, _, value(Value)), record(Each, _, _) ), Pairs),
             length(Pairs, Size),
             maplist(sized(_), Pairs, Sized)
           ),
           summarise(Source, Column, Pairs, Sized)).

sized(Dimension, Record-Value, Size-Record) :-
    magnitude(Value, Dimension, Size).

summarise(Source, Column, Pairs, Sized) :-
    keysort(Sized, Sorted),
    pairs_values(Sorted, Rising),
    reverse(Rising, Falling),
    records_kept(Kept),
    forall(( member(Direction-Order, [less-Rising, more-Falling]),
             length(Records, Kept),
             append(Records, _, Order),
             Records = [First|_],
             memberchk(First-End, Pairs)
           ),
           ( assertz(ends(Column, Source, Direction, Records)),
             assertz(aggregate(Column, Source, end(Direction), End))
           )),
    pairs_values(Pairs, Values),
    forall(( member(Aggregate, [sum, mean, median]), worked(Aggregate, Values, Value, _) ),
           assertz(aggregate(Column, Source, Aggregate, Value))).

%!  forget_summaries(+Source) is det.

forget_summaries(Source) :-
    retractall(ends(_, Source, _, _)),
    retractall(aggregate(_, Source, _, _)).
