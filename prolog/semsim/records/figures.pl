:- module(semsim_record_figures,
          [ figure//3,                  % +Measure, +Entity, -Figure
            other_figure/3,             % +Measure, +Entity, -Value
            counted//4,                 % +Things, +Entities, -Count, -Others
            ranked//5,                  % +Things, +Measure, +Direction, -Ranking, -Extent
            size/3                      % +Value, ?Dimension, -Number
          ]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/3, last/2, member/2, reverse/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../core/values/arithmetic', [magnitude/3, worked/4]).
:- use_module(literals, [plain_number/2]).
:- use_module(reading, [has_key/2]).
:- use_module(selection, [members//3, records//2, whole//1]).
:- use_module(store, [column/4, column_trait/2, datum/5, is_forecast/1, set_trait/2, total_row/2]).
:- use_module(summary, [column_ends/3, column_sum/3]).
:- use_module(words, [spelling/2]).

/** <module> The amount that a thing has, read or worked out

A Figure is known(Value, Origin), where Origin is `stated` or `worked`, or else `unknown`.
Each datum that is used is a step read(Record, Position, Column, Text).
*/

%!  figure(+Measure, +Entity, -Figure)// is semidet.
%
%   Fails where the claim does not say which of several records it means.

figure(field(one, Column), Entity, Figure) -->
    { Entity = e(_, Own, _), \+ memberchk(group, Own) },
    records(Entity, [Record]),
    (   cell(Column, Record, Value)
    ->  { Figure = known(Value, stated) }
    ;   { Figure = unknown }
    ).
figure(field(sum, Column), Entity, known(Value, stated)) -->
    { is_everything(Entity), Entity = e(Set, _, _), grand_total(Set, Row) },
    cell(Column, Row, Value),
    !.
figure(field(Aggregate, Column), Entity, Figure) -->
    { Aggregate \== one,
      % An "overall rating" is no sum.
      \+ ( Aggregate == sum, column_trait(Column, last(Words)), last(Words, Word),
           memberchk(Word, [rating, star])
         )
    },
    gathered(Aggregate, Column, Entity, weighted, Figure).
figure(across(Columns), Entity, Figure) -->
    records(Entity, [Record]),
    (   cells(Columns, Record, Parts),
        combined(sum, Parts, Sum)
    ->  { Figure = known(Sum, worked) }
    ;   { Figure = unknown }
    ).
figure(count(Things0), e(Set, Own, Ambient), Figure) -->
    { within(Things0, e(Set, Own, Ambient), Things) },
    records(e(Set, Own, Ambient), _),
    whole(Things),
    members(Things, Entities, Unsure),
    (   { Unsure =:= 0 }
    ->  counted(Things, Entities, Count, _),
        { Figure = known(Count, worked) }
    ;   { Figure = unknown }
    ).
figure(items(Column), Entity, Figure) -->
    records(Entity, [Record]),
    { findall(read(Record, At, Column, Text)-Value, datum(Record, Column, At, Text, Value), Data),
      findall(Read, ( member(Read-Value, Data), Value \== empty ), Items)
    },
    (   { Data \== [], \+ memberchk(_-null, Data) }
    ->  { length(Items, Length), plain_number(Length, Count), Figure = known(Count, worked) },
        ( { Items == [] } -> { Data = [Read-_] }, [Read] ; Items ),
        [counted(Length)]
    ;   { Figure = unknown }
    ).

% Things of another set are its parts, and those of its own set are its rows.
within(things(Part, Unit, Conditions, _, none), e(Set, Own, Ambient),
       things(Part, Unit, All, Around, none)) :-
    (   Part == Set
    ->  \+ ( member(Each, Own), ( Each = is(_) ; Each == unsaid ) ),
        \+ ( member(named(Column, _), Own), column_trait(Column, unique) ),
        append(Conditions, Own, All),
        Around = Ambient
    ;   All = [parent(the-things(Set, rows, [true|Own], Ambient, none))|Conditions],
        Around = []
    ).

cells([], _, []) --> [].
cells([Column|Columns], Record, [Value|Values]) -->
    cell(Column, Record, Value),
    cells(Columns, Record, Values).

cell(Column, Record, Value) -->
    { \+ is_forecast(Record),
      findall(At-Text-Held, datum(Record, Column, At, Text, Held), [At-Text-Held]),
      amount(Held, Column, Value)
    },
    [read(Record, At, Column, Text)].

amount(value(Value), _, Value).
amount(text(unlimited, _), _, unlimited).
amount(text(free, _), Column, quantity(exactly(0), Unit)) :-
    has_key(Column, money),
    once(datum(_, Column, _, _, value(quantity(_, Unit)))).

is_everything(e(_, Own, [])) :-
    forall(member(Each, Own), memberchk(Each, [true, plural, titled, kind(_)])).

grand_total(Set, Row) :-
    findall(Each,
            ( total_row(Each, Set),
              datum(Each, _, 0, Name, _),
              spelling(Name, Spelling),
              memberchk(Spelling, [total, grandtotal])
            ),
            [Row]).

gathered(Aggregate, Column, Entity, Weighing, Figure) -->
    { Entity = e(Set, Own, Ambient) },
    (   { memberchk(any_of(_), Own) }
    ->  []
    ;   { set_trait(Set, partial) }
    ->  (   { memberchk(numbering(_), Own) ; is_one_record(Entity) }
        ->  []
        ;   { Aggregate == sum }, [all_said]
        )
    ;   { member(named(Name, _), Own), column_trait(Name, unique) ; Own = [is(_)] }
    ->  []
    ;   whole(things(Set, rows, Own, Ambient, none))
    ),
    (   { is_everything(Entity), \+ is_priced_each(Set, Column, _),
          column_sum(Column, Aggregate, Value)
        }
    ->  { set_trait(Set, size(Size)), once(datum(Record, Column, At, Text, _)) },
        [read(Record, At, Column, Text), summary(Aggregate, Size, Value)],
        { Figure = known(Value, worked) }
    ;   { memberchk(numbering(_),
                    Own) -> phrase(members(things(Set, rows, Own, Ambient, none), _, 0), _)
        ; true
        },
        records(Entity, Records),
        { Aggregate-Weighing == sum-weighted, \+ memberchk(any_of(_), Own) -> Weigh = true
        ; Weigh = false
        },
        (   parts(Records, Set, Column, Weigh, Parts),
            combined(Aggregate, Parts, Value)
        ->  { Parts = [_], Weigh == false -> Figure = known(Value, stated)
            ; Figure = known(Value, worked)
            }
        ;   { Figure = unknown }
        )
    ).

is_one_record(Entity) :-
    phrase(records(Entity, [_]), _).

parts([], _, _, _, []) --> [].
parts([Record|Records], Set, Column, Weigh, [Part|Parts]) -->
    cell(Column, Record, Value),
    (   { Weigh == true, is_priced_each(Set, Column, Quantity) }
    ->  cell(Quantity, Record, Count),
        (   { plain_number(1, Count) }
        ->  { Part = Value }
        ;   { worked(times, [Count, Value], Part, Steps) }, Steps
        )
    ;   { Part = Value }
    ),
    parts(Records, Set, Column, Weigh, Parts).

% A line of an order has a price for one, and a quantity.
is_priced_each(Set, Column, Quantity) :-
    column(Column, Set, [Word], _),
    memberchk(Word, [price, cost, weight]),
    quantity_column(Set, Quantity).

quantity_column(Set, Column) :-
    column(Column, Set, _, _),
    has_key(Column, quantity),
    !.

combined(end(Direction), Parts, Value) -->
    !,
    { maplist(sized(_), Parts, Pairs),
      keysort(Pairs, Rising),
      ( Direction == less -> Rising = [_-Value|_] ; reverse(Rising, [_-Value|_]) ),
      length(Parts, Count)
    },
    [summary(end(Direction), Count, Value)].
combined(Aggregate, Parts, Value) -->
    { worked(Aggregate, Parts, Value, Steps) },
    Steps.

sized(Dimension, Value, Size-Value) :-
    size(Value, Dimension, Size).

%!  size(+Value, ?Dimension, -Number) is semidet.
%
%   As magnitude/3. What is unlimited is more than any amount.

size(unlimited, _, Infinite) :-
    !,
    Infinite is 10^100.
size(Value, Dimension, Number) :-
    magnitude(Value, Dimension, Number).

%!  other_figure(+Measure, +Entity, -Value) is nondet.
%
%   What the claim could also have meant, so that it is not contradicted by a narrower reading.

other_figure(field(sum, Column), Entity, Value) :-
    Entity = e(Set, _, _),
    phrase(records(Entity, Records), _),
    ( total_row(_, Set) ; quantity_column(Set, _) ; Records = [_|Rest], Rest == [] ),
    member(Weigh, [true, false]),
    phrase(parts(Records, Set, Column, Weigh, Parts), _),
    worked(sum, Parts, Value, _).
other_figure(field(one, Column), Entity, Value) :-
    Entity = e(Set, _, _),
    is_priced_each(Set, Column, _),
    phrase(( records(Entity, [Record]), parts([Record], Set, Column, true, [Value]) ), _).
other_figure(count(Things0), Entity, Value) :-
    within(Things0, Entity, Things),
    phrase(( members(Things, Entities, 0), counted(Things, Entities, _, Others) ), _),
    member(Value, Others).

%!  counted(+Things, +Entities:list, -Count, -Others:list)// is semidet.
%
%   A record with a quantity stands for so many. Others has the number of such records, which
%   "two items" may mean as well. One row that has a name is not counted: the three lamps in a list
%   of stock may be in any of its columns.

counted(things(Set, Unit, Own, _, _), Entities, Count, Others) -->
    { length(Entities, Length), plain_number(Length, Rows),
      (   member(named(Column, _), Own), column_trait(Column, naming)
      ->  IsNamed = true
      ;   IsNamed = false
      ),
      findall(Record, member(e(_, [is(Record)], _), Entities), Records)
    },
    (   { quantity_column(Set, Quantity), Records \== [], ( IsNamed == true ; Unit == rows ) }
    ->  parts(Records, Set, Quantity, false, Parts),
        combined(sum, Parts, Count),
        { IsNamed == true -> Others = [] ; Others = [Rows] }
    ;   { \+ ( IsNamed == true, column_trait(Column, unique) ), Count-Others = Rows-[] },
        names(Entities, 12),
        [counted(Length)]
    ).

names(Entities, Most) -->
    (   { succ(Fewer, Most), Entities = [Entity|Rest], phrase(records(Entity, [Record|_]), _) }
    ->  (   { Entity = e(_, [named(Column, _)|_], _), datum(Record, Column, At, Text, _)
            ; datum(Record, Column, At, Text, _), column_trait(Column, naming)
            ; datum(Record, Column, At, Text, _)
            }
        ->  [read(Record, At, Column, Text)]
        ;   []
        ),
        names(Rest, Fewer)
    ;   []
    ).

%!  ranked(+Things, +Measure, +Direction, -Ranking:list, -Extent)// is semidet.
%
%   Ranking has a list of Entity-Steps for each amount, from the most if Direction is `more`. Extent
%   is `complete`, or `partial` if some amount is not known. Of a large set it has only the ends.

ranked(Things, Measure, Direction, Ranking, Extent) -->
    whole(Things),
    (   { Things = things(Set, Unit, Own, Ambient, none),
          is_everything(e(Set, Own, Ambient)),
          ( Unit == rows ; Unit = by(Name), column_trait(Name, unique) ),
          Measure = field(one, Column),
          column_ends(Column, Direction, Records)
        }
    ->  { findall(e(Set, [is(Record)], []), member(Record, Records), Entities), Unsure = 0 }
    ;   members(Things, Entities, Unsure)
    ),
    { maplist(entity_size(Measure, _), Entities, Sized),
      partition(==(unknown), Sized, Unknown, Known),
      Known = [_, _|_],
      keysort(Known, Rising),
      group_pairs_by_key(Rising, Groups),
      pairs_values(Groups, Upwards),
      ( Direction == less -> Ranking = Upwards ; reverse(Upwards, Ranking) ),
      ( Unknown-Unsure == []-0 -> Extent = complete ; Extent = partial )
    }.

entity_size(Measure, Dimension, Entity, Sized) :-
    phrase(figure(Measure, Entity, Figure), Steps),
    !,
    (   Figure = known(Value, _),
        size(Value, Dimension, Size)
    ->  Sized = Size-(Entity-Steps)
    ;   Sized = unknown
    ).
