:- module(semsim_record_comparisons,
          [ comparison//3               % +Predicate, +Entity, -Truth
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/3, maplist/5]).
:- use_module(library(lists),
              [append/2, append/3, last/2, member/2, nextto/3, nth1/3, same_length/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../core/values/arithmetic', [magnitude/3, worked/4]).
:- use_module(figures, [figure//3, ranked//5, size/3]).
:- use_module(literals, [is_share/1, meets//4]).
:- use_module(queries, [collective//2, each//2]).
:- use_module(relating, [lasting//4, related//6]).
:- use_module(selection, [at_time/3, entity/2, is_time_condition/1, records//2, spelling_in/3]).
:- use_module(store, [column/4, column_trait/2, datum/5]).
:- use_module(truth, [both/3, holds//3]).

/** <module> Comparisons, superlatives, shares, changes and durations

Each operand is an amount of the thing that the claim names, so two numbers that happen to add up
prove nothing.
*/

%!  comparison(+Predicate, +Entity, -Truth)// is semidet.
%
%   Predicate is as in amounts.pl.

comparison(compared(Measure, Direction, Margin, Standard, Span), Entity, Truth) -->
    figure(Measure, Entity, Own),
    standards(Standard, Measure, Entity, Quantifier, Figures),
    { findall(Each-Steps,
              ( member(Figure-Read, Figures),
                phrase(( Read, related(Own, Direction, Margin, Figure, Span, Each) ), Steps)
              ),
              Results),
      same_length(Results, Figures),
      decided(Quantifier, Results, Truth, Shown)
    },
    Shown.
comparison(extreme(Measure, Direction, Rank, Among, Span), Entity, Truth) -->
    records(Entity, Records),
    figure(Measure, Entity, Figure),
    peers(Among, Measure, Entity, Things),
    (   { Figure = known(Value, _), size(Value, _, Own) }
    ->  ranked(Things, Measure, Direction, Ranking, Extent),
        { include(is_beyond(Measure, Direction, Own), Ranking, Beyond),
          append(Beyond, Rest, Ranking),
          append(Beyond, Ahead),
          length(Ahead, Place),
          length(Beyond, Steps)
        },
        (   { Steps >= Rank }
        ->  { Truth = false, nth1(Rank, Ranking, [_-Shown|_]) },
            Shown,
            [extreme(Direction, Rank, Measure), clash(quantity, Span, none)]
        ;   { Extent == complete, Rest = [[Self-_]|Later], phrase(records(Self, Records), _) }
        ->  (   { Place + 1 =:= Rank, Steps =:= Place }
            ->  { Truth = true },
                runners_up(Ranking, Self, 5),
                [extreme(Direction, Rank, Measure)]
            ;   { Place + 1 < Rank, Later \== [] }
            ->  { Truth = false },
                runners_up(Ranking, Self, 5),
                [clash(quantity, Span, none)]
            ;   { Truth = open }
            )
        ;   { Truth = open }
        )
    ;   { Truth = open }
    ).
comparison(share(Measure, Literal, Whole), Entity, Truth) -->
    { entity(Whole, All0), Entity = e(_, Own, _),
      % The whole is of the same time as the part, unless the part is a time.
      include(is_time_condition, Own, Times),
      ( Times \== [], member(named(Column, _), Own), \+ column_trait(Column, time)
      ->  at_time(Times, All0, All)
      ;   All = All0
      ),
      (   Measure = field(Aggregate, Of)
      ->  memberchk(Aggregate, [one, sum]),
          Summed = field(sum, Of)
      ;   Summed = Measure
      )
    },
    figure(Summed, Entity, Part),
    figure(Summed, All, Total),
    (   { Part = known(Some, _), Total = known(Sum, _), \+ is_share(Some),
          worked(share, [Some, Sum], Share, Steps)
        }
    ->  Steps,
        meets(Share, worked, Literal, Truth)
    ;   { Truth = open }
    ).
comparison(changed(Measure, Direction, Margin, at(Earlier, Old), at(Later, New), Span), Entity,
           Truth) -->
    { moments(Entity, Earlier, Later, Then, Now), \+ are_two_things(Measure, Then, Now) },
    figure(Measure, Then, Before),
    figure(Measure, Now, After),
    { \+ ( Direction-Margin-Old-New == any-none-none-none ) },
    related(After, Direction, Margin, Before, Span, Moved),
    stated(Before, Old, From),
    stated(After, New, To),
    { both(From, To, Ends), both(Moved, Ends, Truth) }.
comparison(steady(Measure, Direction, From, To, Span), Entity, Truth) -->
    { From == none -> Within = Entity ; at_time([during(From, To)], Entity, Within) },
    { history(Within, History), History = [_, _|_],
      findall(changed(Measure, Direction, none, at(Earlier, none), at(Later, none), Span),
              nextto(Earlier, Later, History),
              Changes),
      foldl(conjoined, Changes, true, All)
    },
    holds(All, Entity, Truth).
comparison(lasts(Start, End, Literal), Entity, Truth) -->
    figure(field(one, Start), Entity, First),
    figure(field(one, End), Entity, Last),
    (   { First = known(From, _), Last = known(To, _) },
        lasting(From, To, Literal, Found)
    ->  { Truth = Found }
    ;   { Truth = open }
    ).

are_two_things(field(one, _), Then, Now) :-
    phrase(( records(Then, [One]), records(Now, [Other]) ), _),
    Then = e(Set, _, _),
    column(Column, Set, _, _),
    column_trait(Column, naming),
    column_trait(Column, holds(text)),
    \+ column_trait(Column, time),
    spelling_in(One, Column, Name),
    \+ spelling_in(Other, Column, Name).

conjoined(First, Rest, and(First, Rest)).

stated(_, none, true) --> !.
stated(known(Value, Origin), Literal, Truth) --> !, meets(Value, Origin, Literal, Truth).
stated(unknown, _, open) --> [].

% Each figure comes with the steps that gave it.
standards(lit(Value, _, _), _, _, all, [known(Value, stated)-[]]) -->
    !.
standards(at(Conditions), Measure, Entity, all, [Figure]) -->
    !,
    { Entity = e(_, Own, Ambient),
      at_time(Conditions, Entity, Then),
      Then = e(_, Later, Around),
      append([Conditions, Own, Ambient], Both),
      append(Later, Around, Fewer),
      Fewer \== Both,                   % the subject has a time or a place to compare with
      with_steps(Measure, Then, Figure)
    }.
standards(own(Other), _, Entity, all, [Figure]) -->
    !,
    { with_steps(Other, Entity, Figure) }.
standards(Phrase0, Measure, Entity, Quantifier, Figures) -->
    { in_same_time(Entity, Phrase0, Phrase) },
    (   { Measure = field(Aggregate, _), Aggregate \== one, ( Phrase = the-_ ; Phrase = and(_) ) }
    ->  collective(Phrase, One0),
        { phrase(records(Entity, Own), _), without(Phrase, Own, One0, One) },
        { Quantifier-Entities = all-[One] }
    ;   { ( Phrase = Said-_ -> memberchk(Said-Quantifier, [the-all, all-all, some-any])
          ; Quantifier = all
          )
        },
        each(Phrase, All),
        { phrase(records(Entity, Own), _), exclude(has_records(Own), All, Entities) }
    ),
    { Entities \== [], maplist(with_steps(Measure), Entities, Figures) }.

without(_-things(_, _, Conditions, _, _), Records, e(Set, Own, Ambient),
        e(Set, [not(any_of(Records))|Own], Ambient)) :-
    memberchk(other, Conditions),
    !.
without(_, _, Entity, Entity).

% "North's 2023 sales were higher than South's" is about South's in 2023.
in_same_time(e(_, Own, _), Quantifier-things(Set, Unit, Conditions, Ambient0, Pick),
             Quantifier-things(Set, Unit, Conditions, Ambient, Pick)) :-
    !,
    include(is_time_condition, Own, Times),
    append(Times, Ambient0, Ambient).
in_same_time(_, Phrase, Phrase).

has_records(Records, Entity) :-
    phrase(records(Entity, Records), _).

with_steps(Measure, Entity, Figure-Steps) :-
    once(phrase(figure(Measure, Entity, Figure), Steps)).

% "More than any plan" is more than all, but "more than a plan" need not be.
decided(Quantifier, Results, Truth, Steps) :-
    (   forall(member(Each-_, Results), Each == true)
    ->  Truth = true,
        findall(Step, ( member(_-Own, Results), member(Step, Own) ), Steps)
    ;   memberchk(false-Steps, Results),
        \+ ( Quantifier == any, memberchk(true-_, Results) )
    ->  Truth = false
    ;   Truth-Steps = open-[]
    ).

is_beyond(Measure, Direction, Own, [Entity-_|_]) :-
    once(phrase(figure(Measure, Entity, known(Value, _)), _)),
    size(Value, _, Size),
    ( Direction == more -> Size > Own ; Size < Own ).

runners_up(Ranking, Self, Most, Steps, Rest) :-
    findall(Step,
            ( limit(Most, ( member(Tied, Ranking), member(Entity-Own, Tied), Entity \== Self )),
              member(Step, Own)
            ),
            Steps, Rest).

% With what a superlative compares, where the claim does not say.
peers(and(Phrases), _, e(Set, _, Ambient),
      things(Set, rows, [numbering(Count), any_of(Records)], Ambient, none)) -->
    !,
    collective(and(Phrases), e(_, [any_of(Records)], _)),
    { length(Phrases, Length), Count = lit(quantity(exactly(Length), unit(number, 1)), 0-0, 1) }.
peers(_-Things, _, _, Things) -->
    !.
peers(Among, Measure, Entity, things(Set, Unit, Kept, Ambient, none)) -->
    { Entity = e(Set, Own, Around),
      append(Own, Around, All),
      include(is_time_condition, All, Times),
      (   member(named(Name, _), Own), \+ column_trait(Name, time)
      ->  Label = Name
      ;   Own = [is(_)]
      ->  Label = rows
      ;   Times == [], last(Around, named(Name, _))
      ->  Label = Name
      ;   Label = none
      ),
      (   Times = [Time], ( Among == times ; Label == none )
      ->  ( Time = named(Column, _) ; Time = amount(field(_, Column), _) ),
          at_time([], Entity, e(_, Kept, Ambient)),
          \+ ( Time = amount(_, _), \+ is_one_moment(Entity, Column) ),
          Unit = by(Column)
      ;   Label \== none,
          findall(Each,
                  ( member(Each, Own),
                    ( is_time_condition(Each) ; Each = parent(_) ; Each == titled ) ), Kept),
          exclude(is_on(Label), Around, Ambient),
          (   ( Label == rows ; Measure = field(one, _), phrase(records(Entity, [_]), _) )
          ->  Unit = rows
          ;   Unit = by(Label)
          )
      )
    }.

is_on(Column, named(Column, _)).

is_one_moment(Entity, Column) :-
    phrase(records(Entity, Records), _),
    findall(Spelling, ( member(Record, Records), spelling_in(Record, Column, Spelling) ), All),
    sort(All, [_]).

% A time that is not said is the only other, or the one just before.
moments(Entity, Earlier0, Later0, Then, Now) :-
    Entity = e(_, Own, Ambient),
    append(Own, Ambient, All),
    include(is_time_condition, All, Times),
    (   Own = [is(_)], Later0 == none, Times == [], at_time([], Entity, e(_, [], _))
    ->  fail
    ;   Later0 == none
    ->  ( Times == [] -> Later1 = none ; Later1 = Times )
    ;   Times == [],
        Later1 = Later0
    ),
    (   is_list(Earlier0), is_list(Later1)
    ->  Earlier-Later = Earlier0-Later1
    ;   at_time([], Entity, Always),
        history(Always, History),
        nextto(Earlier, Later, History),
        (   is_list(Later1)
        ->  is_same_time(Entity, Later, Later1)
        ;   is_list(Earlier0)
        ->  last(History, Later),
            is_same_time(Entity, Earlier, Earlier0)
        ;   History = [_, _]
        ),
        (   ( is_list(Later1) ; Earlier0 == year_before )
        ->  are_adjacent(Earlier0, Earlier, Later)
        ;   true
        )
    ->  true
    ),
    at_time(Earlier, Entity, Then),
    at_time(Later, Entity, Now).

is_same_time(Entity, One, Other) :-
    maplist(records_at(Entity), [One, Other], [Same, Same]).

records_at(Entity, Conditions, Records) :-
    at_time(Conditions, Entity, Then),
    phrase(records(Then, Records), _).

% The years must follow one another. Other times do if the table has none between them.
are_adjacent(Said, Earlier, Later) :-
    (   Earlier = [named(_, First)], Later = [named(_, Second)],
        atom_number(First, From), atom_number(Second, To)
    ->  To =:= From + 1
    ;   Said \== year_before
    ).

% The times at which there is a record, in order, each as a list of conditions.
history(Entity, History) :-
    Entity = e(Set, _, _),
    findall(Column, ( column(Column, Set, _, _), column_trait(Column, time) ), Columns),
    Columns \== [],
    phrase(records(Entity, Records), _),
    maplist(dated(Columns, _), Records, Dated),
    sort(Dated, Sorted),
    findall(Conditions, member(_-Conditions, Sorted), History).

dated(Columns, Dimensions, Record, Order-Conditions) :-
    maplist(time_of(Record), Columns, Dimensions, Sizes, Conditions),
    sort(0, @>=, Sizes, Order0),
    ( Sizes = [_, _|_] -> years_first(Dimensions, Sizes, Order) ; Order = Order0 ).

time_of(Record, Column, Dimension, Size, named(Column, Spelling)) :-
    datum(Record, Column, _, _, Held),
    (   Held = value(Value)
    ->  magnitude(Value, Dimension, Size)
    ;   memberchk(Held-Size, [text(before, _)-(-1.0e30), text(after, _)-1.0e30])  % from prose
    ),
    spelling_in(Record, Column, Spelling).

years_first([First, _], [X, Y], Order) :-
    ( First = date([Name|_]), Name \== year -> Order = [Y, X] ; Order = [X, Y] ).
