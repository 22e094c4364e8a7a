:- module(semsim_reading_schedule,
          [ schedule_parts/3            % +Claim, +Subjects, -Parts
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, subtract/3]).
:- use_module('../../core/values', [compare_values/3]).
:- use_module('../../lexicon/descriptions', [days_named/2, weekday_named/2]).
:- use_module('../../records/store').
:- use_module(claim).
:- use_module(subjects, [lineage/2]).

/** <module> One value for a range of days: "Monday to Saturday from 5 to 9 pm"

The days are keys of a record, or the names of a table's rows.
*/

%!  schedule_parts(+Claim, +Subjects:list, -Parts:list) is det.
%
%   Parts are as in parts.pl: one for each group of days, with the values that it is given.

schedule_parts(Claim, Subjects, Parts) :-
    findall(Day-Field, slot(Subjects, Day, Field), Found),
    sort(Found, Slots),
    (   Slots = [_, _|_]
    ->  items(Claim, 1, Items),
        runs(Items, Claim, Runs),
        all_paired(Runs, Pairs),
        findall(Part, part(Claim, Slots, Pairs, Part), Parts)
    ;   Parts = []
    ).

slot(Subjects, Day, Record-Column) :-
    member(subject(Subject, _, _), Subjects),
    lineage(Subject, Own),
    datum(Own, Key, _, _, Value),
    (   column_trait(Key, last([Word])),
        weekday_named(Word, Day),
        Record-Column = Own-Key
    ;   Value = value(date(exactly([weekday(_)]))),
        record(Own, Set, Parent),
        set_trait(Set, size(Size)),
        Size =< 7,
        record(Record, Set, Parent),
        datum(Record, Key, _, _, value(date(exactly([weekday(Day)])))),
        datum(Record, Column, _, _, _),
        Column \== Key
    ).

% An item is item(Sort, Run, Content), and its Sort is `days` or `values`.
items(Claim, At, Items) :-
    (   \+ form(Claim, At, _)
    ->  Items = []
    ;   item(Claim, At, Last, Sort, Content)
    ->  Items = [item(Sort, At-Last, Content)|Rest],
        Next is Last + 1,
        items(Claim, Next, Rest)
    ;   Next is At + 1,
        items(Claim, Next, Items)
    ).

item(Claim, At, Last, Sort, Content) :-
    note(Claim, At, value(Length, Value, _)),
    Last is At + Length - 1,
    (   Value = date(Extent)
    ->  Extent =.. [_, First|Others],
        last([First|Others], Final),
        (   First-Final = [weekday(From)]-[weekday(To)]
        ->  Sort = days,
            Span is (To - From) mod 7,
            findall(Day, ( between(0, Span, Step), Day is (From + Step - 1) mod 7 + 1 ), Content)
        ;   memberchk(dial(_), First),
            Sort-Content = values-[Value]
        )
    ;   Value = quantity(_, unit(money(_), _)),
        Sort-Content = values-[Value]
    ).
item(Claim, At, Last, days, Days) :-
    days_named(Words, Days),
    says(Words, Claim, At, Last).
item(Claim, At, At, values, [closed]) :-
    form(Claim, At, closed).

% Neighbours of one sort are one group, unless a clause or an exception starts between them.
runs([], _, []).
runs([item(Sort, First-End, Own), item(Sort, Start-Last, More)|Items], Claim, Runs) :-
    Start - End =< 4,
    \+ ( between(End, Start, At),
         form(Claim, At, Form),
         memberchk(Form, [except, with, but, ;, while])
       ),
    \+ ( member(Content, [Own, More]), memberchk(closed, Content) ),
    !,
    (   Sort == days, subtract(More, Own, []), length(Own, 7)
    ->  Both = More
    ;   append(Own, More, Both)
    ),
    runs([item(Sort, First-Last, Both)|Items], Claim, Runs).
runs([Item|Items], Claim, [Item|Runs]) :-
    runs(Items, Claim, Runs).

% In "every day, from 9 to 5 on weekdays", the first days have no value of their own.
all_paired(Items, Pairs) :-
    (   Items = [item(days, Run, Week)|Later],
        length(Week, 7),
        last(Later, item(days, _, _)),
        Later = [item(values, _, _)|_]
    ->  Pairs = [given(Run, Week, [])|Rest],
        paired(Later, Rest)
    ;   paired(Items, Pairs)
    ).

paired([], []).
paired([item(Sort, First-_, One), item(Other, _-Last, Two)|Items], [Pair|Pairs]) :-
    Sort \== Other,
    !,
    ( Sort == days -> Pair = given(First-Last, One, Two) ; Pair = given(First-Last, Two, One) ),
    paired(Items, Pairs).
paired([item(Sort, Run, Content)|Items], Pairs) :-
    ( Sort == days -> Pairs = [given(Run, Content, [])|Rest] ; Pairs = Rest ),
    paired(Items, Rest).

part(Claim, Slots, Pairs, part(Status, schedule, Run, Fields)) :-
    append(_, [given(Run, Named, Values)|Later], Pairs),
    % Days that are named later are exceptions.
    findall(Days, member(given(_, Days, _), Later), Lists),
    append(Lists, Excepted),
    subtract(Named, Excepted, Left),
    ( Left == [] -> Values \== [], Meant = Named ; Meant = Left ),
    stance(Claim, Run, Stance),
    (   Values == []
    ->  (   Stance == denied
        ->  Said = [closed]
        ;   Stance-Said = affirmed-[],
            is_about_hours(Claim)
        )
    ;   Stance \== unknown,
        Said = Values
    ),
    maplist(outcome(Slots, Said), Meant, Outcomes),
    once(( member(Status, [denied, doubted, found, borne]), memberchk(Status-_, Outcomes) )),
    findall(Field, ( member(Status-Own, Outcomes), member(Field, Own) ), Fields).

is_about_hours(Claim) :-
    base(Claim, _, Base),
    memberchk(Base, [open, operate, hour, run, available]),
    !.

outcome(Slots, Said, Day, Status-Fields) :-
    findall(Field, member(Day-Field, Slots), Fields),
    findall(Value, ( member(Record-Column, Fields), held(Record, Column, Value) ), Held),
    (   Fields == []
    ->  ( Said == [closed] -> Status = found ; Status = doubted )
    ;   Held == []
    ->  Status = doubted
    ;   Held == [closed]
    ->  ( Said == [closed] -> Status = borne ; Status = denied )
    ;   forall(member(Value, Said), agrees(Held, Value))
    ->  Status = borne
    ;   Said = [_, _|_],
        member(Value, Said),
        agrees(Held, Value),
        Value = date(period(_, _))
    ->  Status = found
    ;   Status = denied
    ).

held(Record, Column, Value) :-
    datum(Record, Column, _, _, Held),
    (   Held = value(date(period(Moment, Moment)))
    ->  Value = closed
    ;   Held = value(Value)
    ->  true
    ;   memberchk(Held, [flag(false), text(closed, _)])
    ->  Value = closed
    ;   Held = text(_, Values),
        member(Value, Values)
    ).

% A single time may be either end.
agrees(Held, Claimed) :-
    member(Value, Held),
    Value \== closed,
    Claimed \== closed,
    (   Claimed = date(Extent),
        Extent =.. [Name|Moments]
    ->  (   Value = date(period(Start, End))
        ->  (   Moments = [From, To]
            ->  is_time(Start, From), is_time(End, To)
            ;   Name \== period,
                last(Moments, Moment),
                ( is_time(Start, Moment) ; is_time(End, Moment) )
            )
        ;   Value = date(exactly(_)),
            forall(member(Moment, Moments),
                   ( member(date(exactly(Each)), Held), is_time(Each, Moment) ))
        )
    ;   compare_values(Value, Claimed, Relation),
        memberchk(Relation, [equal, narrower])
    ),
    !.

is_time(Held, Claimed) :-
    memberchk(dial(Dial), Held),
    memberchk(dial(Dial), Claimed),
    \+ ( memberchk(pm(Half), Held), memberchk(pm(Other), Claimed), Half \== Other ).
