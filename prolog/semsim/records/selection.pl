:- module(semsim_record_selection,
          [ entity/2,                   % +Things, -Entity
            selected//3,                % +Entity, -Sure, -Unsure
            records//2,                 % +Entity, -Records
            members//3,                 % +Things, -Entities, -Unsure
            whole//1,                   % +Things
            spelling_in/3,              % +Record, +Column, -Spelling
            is_time_condition/1,        % +Condition
            at_time/3                   % +Conditions, +Entity0, -Entity
          ]).
:- use_module(library(apply), [exclude/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3, selectchk/3]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module(figures, [ranked//5]).
:- use_module(literals, [meets//4, plain_number/2]).
:- use_module(store,
              [column/4, column_trait/2, datum/5, record/3, record_set/4, set_trait/2, spelt/4]).
:- use_module(truth, [holds//3]).
:- use_module(words, [spelling/2]).

/** <module> The records that a phrase picks out

An entity is e(Set, Own, Ambient): the records of Set that meet both lists of conditions, taken as
one thing. "North" may be one row for each year. The condition is(Record) picks one record.
*/

%!  entity(+Things, -Entity) is det.

entity(things(Set, _, Own, Ambient, _), e(Set, Own, Ambient)).

%!  selected(+Entity, -Sure:list, -Unsure:list)// is semidet.
%
%   Unsure are the records of which a null, or a value that could not be read, leaves it open.

selected(e(_, [is(Record)], _), [Record], []) -->
    !.
selected(e(Set, Own, Ambient), Sure, Unsure) -->
    { exclude(is_overridden(Own), Ambient, Kept),
      append(Own, Kept, All),
      partition(is_remark, All, Remarks, Conditions),
      findall(kind(Span), member(kind(Span), Remarks), Assumed)
    },
    Assumed,
    candidates(Set, Conditions, Candidates, Tests),
    sifted(Candidates, Set, Tests, Sure, Unsure).

is_overridden(Own, Condition) :-
    is_time_condition(Condition),
    member(Other, Own),
    is_time_condition(Other),
    maplist(condition_column, [Condition, Other], [Column, Column]),
    !.

is_remark(Condition) :-
    memberchk(Condition, [true, plural, other, titled, group, unsaid, kind(_), numbering(_)]).

candidates(Set, Conditions, Records, Tests) -->
    (   { findall(Order-named(Column, Spelling),
                  ( member(named(Column, Spelling), Conditions),
                    (   column_trait(Column, naming)
                    ->  Order = 0
                    ;   \+ column_trait(Column, gaps),
                        Order = 1
                    )
                  ),
                  Indexed),
          keysort(Indexed, [_-named(Column, Spelling)|_])
        }
    ->  { findall(Record, spelt(Spelling, _, Column, Record), Found),
          sort(Found, Records),
          selectchk(named(Column, Spelling), Conditions, Others)
        },
        parents(Others, Tests)
    ;   parents(Conditions, Tests),
        { (   memberchk(within(Parents), Tests)
          ->  findall(Record, ( member(Parent, Parents), record(Record, Set, Parent) ), Records)
          ;   findall(Record, record(Record, Set, _), Records)
          )
        }
    ).

parents([], []) --> [].
parents([Condition|Conditions], [Test|Tests]) -->
    (   { Condition = parent(the-Things) }
    ->  { entity(Things, Entity) },
        records(Entity, Records),
        { Things = things(_, _, Own, _, _), ( Own == [] -> Records = [_] ; true ),
          Test = within(Records)
        }
    ;   { Test = Condition }
    ),
    parents(Conditions, Tests).

sifted(Records, _, [], Records, []) -->
    !.
sifted([], _, _, [], []) --> [].
sifted([Record|Records], Set, Tests, Sure0, Unsure0) -->
    { phrase(passes(Tests, e(Set, [is(Record)], []), true, Truth), Steps) -> true ; Truth = open },
    (   { Truth == true }
    ->  Steps,
        { Sure0-Unsure0 = [Record|Sure]-Unsure }
    ;   { Truth == open -> Sure0-Unsure0 = Sure-[Record|Unsure] ; Sure0-Unsure0 = Sure-Unsure }
    ),
    sifted(Records, Set, Tests, Sure, Unsure).

passes([], _, Truth, Truth) --> [].
passes([Test|Tests], Entity, Truth0, Truth) -->
    holds(Test, Entity, Own),
    (   { Own == false }
    ->  { Truth = false }
    ;   { Own == open -> Truth1 = open ; Truth1 = Truth0 },
        passes(Tests, Entity, Truth1, Truth)
    ).

%!  records(+Entity, -Records:list)// is semidet.
%
%   Fails unless there are some, and none is in doubt.

records(Entity, Records) -->
    selected(Entity, Records, []),
    { Records \== [] }.

%!  members(+Things, -Entities:list, -Unsure:integer)// is semidet.
%
%   Each of Things by itself. Fails if a claim miscounts them, as "the four plans" may.

members(things(Set, Unit, Own, Ambient, top(Measure, Direction, Rank)), [Entity], 0) -->
    !,
    { Among = things(Set, Unit, Own, Ambient, none), \+ memberchk(plural, Own) },
    ranked(Among, Measure, Direction, Ranking, complete),
    { nth1(Rank, Ranking, [Entity-Steps]) },
    Steps,
    [extreme(Direction, Rank, Measure)].
members(Things, Entities, Unsure) -->
    { Things = things(Set, Unit, Own, Ambient, none), entity(Things, Entity) },
    selected(Entity, Records, Doubtful),
    { length(Doubtful, Unsure),
      (   ( Unit == rows ; Unit = by(Column), column_trait(Column, unique) )
      ->  findall(e(Set, [is(Record)], Ambient), member(Record, Records), Entities)
      ;   Unit = by(Column),
          \+ column_trait(Column, gaps),
          findall(Spelling,
                  ( member(Record, Records), spelling_in(Record, Column, Spelling) ), Spellings),
          sort(Spellings, Distinct),
          exclude(is_remark, Own, Shared),
          findall(e(Set, [named(Column, Spelling)|Shared], Ambient), member(Spelling, Distinct),
                  Entities)
      ),
      length(Entities, Count),
      plain_number(Count, Value),
      forall(member(numbering(Literal), Own), phrase(meets(Value, worked, Literal, true), _))
    }.

%!  spelling_in(+Record, +Column, -Spelling:atom) is nondet.

spelling_in(Record, Column, Spelling) :-
    datum(Record, Column, _, Text, Value),
    ( Value = text(Spelling, _) -> true ; spelling(Text, Spelling) ).

%!  whole(+Things)// is semidet.
%
%   The set has all that there are of Things, so that a count or "the cheapest" can be settled. That
%   is not so of prose, nor of one among several like tables, nor where the title narrows it, as
%   "discontinued plans" does.

whole(things(Set, _, Own, Ambient, _)) -->
    (   { set_trait(Set, partial) }
    ->  ( { memberchk(numbering(_), Own) } -> [] ; { fail } )
    ;   { ( memberchk(titled, Own) ; memberchk(titled, Ambient) ) }
    ->  []
    ;   { \+ has_twin(Set), \+ is_narrowed(Set), \+ is_one_thing(Set) }
    ).

% In {"animals": {"sheep": 45, "cows": 30}} there is not one animal.
is_one_thing(Set) :-
    set_trait(Set, size(1)),
    record_set(Set, _, none, []).

has_twin(Set) :-
    record_set(Set, Source, _, _),
    once(column(_, Set, First, _)),
    record_set(Other, Source, _, _),
    Other \== Set,
    ( set_trait(Set, view(How)) -> set_trait(Other, view(How)) ; \+ set_trait(Other, view(_)) ),
    \+ record_set(Set, _, Other, _),
    \+ record_set(Other, _, Set, _),
    (   set_trait(Set, kind(Noun)),
        set_trait(Other, kind(Noun))
    ;   column(_, Other, First, _),
        column(_, Set, Needed, _),
        Needed \== First,
        column(_, Other, Needed, _)
    ),
    !.

is_narrowed(Set) :-
    record_set(Set, _, _, Titles),
    last(Titles, Title),
    append(Before, [Noun|_], Title),
    set_trait(Set, kind(Noun)),
    last(Before, Word),
    \+ key_class(idle, Word),
    \+ key_class(title, Word),
    !.

%!  is_time_condition(+Condition) is semidet.

is_time_condition(Condition) :-
    condition_column(Condition, Column),
    column_trait(Column, time).

condition_column(named(Column, _), Column).
condition_column(amount(field(one, Column), _), Column).

%!  at_time(+Conditions:list, +Entity0, -Entity) is det.
%
%   The same thing, at the time or the place that Conditions give, and at no other.

at_time(Conditions, e(Set, Own0, Ambient0), e(Set, Own, Ambient)) :-
    (   Own0 = [is(Record)]
    ->  findall(named(Column, Spelling),
                ( column(Column, Set, _, _),
                  column_trait(Column, naming),
                  spelling_in(Record, Column, Spelling)
                ),
                Names)
    ;   Names = Own0
    ),
    maplist(exclude(is_replaced(Conditions)), [Names, Ambient0], [Kept, Ambient]),
    append(Conditions, Kept, Own).

is_replaced(Conditions, Condition) :-
    (   Conditions = [named(Column, _)],
        \+ column_trait(Column, time)
    ->  Condition = named(Column, _)
    ;   is_time_condition(Condition)
    ).
