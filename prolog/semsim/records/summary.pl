:- module(semsim_record_summary,
          [ summarise_source/1,         % +Source
            forget_summaries/1,         % +Source
            column_ends/3,              % +Column, +Direction, -Records
            column_sum/3,               % +Column, +Aggregate, -Value
            column_order/2,             % +Column, -Records
            column_groups/2             % +Column, -Groups
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../core/values/arithmetic', [magnitude/3, worked/4]).
:- use_module(store,
              [ column/4, column_trait/2, datum/5, is_forecast/1, record/3, record_set/4,
                set_trait/2
              ]).

/** <module> The order, the sum and the tally of each column of a large set, worked out once

A claim about all of its records then takes no longer than one about a single record. A column with
a gap, or with amounts that do not convert, has no summary.
*/

%!  column_ends(+Column, +Direction, -Records:list) is semidet.
%!  column_sum(+Column, +Aggregate, -Value) is semidet.
%
%   Records are the few with the most, or the least. Aggregate is as in measures.pl.

:- dynamic ends/4, aggregate/4, order/3, groups/3.

column_ends(Column, Direction, Records) :-
    ends(Column, _, Direction, Records).

column_sum(Column, Aggregate, Value) :-
    aggregate(Column, _, Aggregate, Value).

%!  column_order(+Column, -Records:compound) is semidet.
%!  column_groups(+Column, -Groups:list(pair)) is semidet.
%
%   The arguments of Records rise. A column with few values has a group Count-Record for each.

column_order(Column, Records) :-
    order(Column, _, Records).

column_groups(Column, Groups) :-
    groups(Column, _, Groups).

least_records(100).
most_groups(200).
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
           summarise(Source, Column, Pairs, Sized)),
    forall(( record_set(Set, Source, _, _),
             set_trait(Set, size(Size)),
             Size >= Least,
             column(Column, Set, _, _),
             \+ ( member(Trait, [gaps, list, unique, holds(quantity)]),
                  column_trait(Column, Trait)
                ),
             grouped(Column, Groups)
           ),
           assertz(groups(Column, Source, Groups))).

grouped(Column, Groups) :-
    findall(Text-Record, ( datum(Record, Column, _, Text, _), record(Record, _, _) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, ByText),
    findall(Count-First, ( member(_-[First|Rest], ByText), length([First|Rest], Count) ), Groups),
    length(Groups, Length),
    most_groups(Most),
    Length =< Most.

sized(Dimension, Record-Value, Size-Record) :-
    magnitude(Value, Dimension, Size).

summarise(Source, Column, Pairs, Sized) :-
    keysort(Sized, Sorted),
    pairs_values(Sorted, Rising),
    reverse(Rising, Falling),
    Array =.. [records|Rising],
    assertz(order(Column, Source, Array)),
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
    retractall(aggregate(_, Source, _, _)),
    retractall(order(_, Source, _)),
    retractall(groups(_, Source, _)).
