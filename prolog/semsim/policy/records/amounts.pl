:- module(semsim_reading_amounts,
          [ amount_part/5               % +Claim, +Subjects, +Keyed, +Taken, -Part
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/values', [compare_values/3, value_kind/2]).
:- use_module('../../lexicon/descriptions', [count_word/2]).
:- use_module('../../records/store').
:- use_module(claim).
:- use_module(keys, [field/5, is_quoted/3]).
:- use_module(periods, [period_said/3, period_relation/4]).
:- use_module(subjects, [owners/4]).

/** <module> A claim's numbers and dates, against the fields that it gives them to
*/

%!  amount_part(+Claim, +Subjects:list, +Keyed:list, +Taken:list, -Part) is nondet.
%
%   Part is as in parts.pl, for each value that is not in one of the parts Taken.

amount_part(Claim, Subjects, Keyed, Taken, part(Status, Kind, Run, Fields)) :-
    claimed(Claim, Start-End, Value),
    \+ ( member(part(_, _, Other, _), Taken), within(End, Other) ),
    \+ is_quoted(Claim, Subjects, End),
    ( Value = period(_, _) -> Kind = date ; value_kind(Value, Kind) ),
    (   counted(Claim, Subjects, Keyed, End, Value, Last, Found, Fields)
    ->  Run = Start-Last
    ;   note(Claim, _, value(_, _, _)),
        \+ ( Start == End, form(Claim, Start, Form), count_word([Form], _) )
    ->  Run = Start-End,
        compared(Claim, Subjects, Keyed, Run, Value, Found, Fields)
    ;   Value = period(_, _),
        Run = Start-End,
        compared(Claim, Subjects, Keyed, Run, Value, Found, Fields)
    ),
    stance(Claim, Run, Stance),
    taken_as(Stance, Found, Status).

taken_as(affirmed, Status, Status) :- !.
taken_as(denied, borne, doubted) :- !.
taken_as(_, denied, open) :- !.
taken_as(_, borne, found) :- !.
taken_as(_, Status, Status).

claimed(Claim, Run, Period) :-
    period_said(Claim, Run, Period).
claimed(Claim, At-Last, Value) :-
    (   note(Claim, At, value(Length, Value, _)),
        Last is At + Length - 1
    ;   form(Claim, At, Form),
        count_word([Form], Extent),
        \+ ( note(Claim, First, value(Length, _, _)), First =< At, At < First + Length ),
        Last = At,
        Value = quantity(Extent, unit(number, 1))
    ),
    \+ ( period_said(Claim, Run, _), within(Last, Run) ).

% "Three producers", where the key has a list, or is that of a record's parts.
counted(Claim, Subjects, Keyed, End, Value, Last, Status, Fields) :-
    Value = quantity(_, unit(number, 1)),
    Furthest is End + 3,
    between(End, Furthest, First),
    First > End,
    \+ ( between(End, First, At), At > End, is_function_word(Claim, At) ),
    (   member(key(First-Last, Column), Keyed),
        field(Claim, Subjects, End, Column, Record),
        \+ ( datum(Record, Column, _, Text, _), sub_atom(Text, 0, 1, _, Digit), char_type(Digit, digit) ),
        \+ datum(Record, Column, _, _, value(_)),
        aggregate_all(count, datum(Record, Column, _, _, text(_, _)), Items),
        Items > 0,
        (   Items == 1,
            datum(Record, Column, _, Text, _),
            atomic_list_concat(Pieces, ', ', Text),
            length(Pieces, Count)
        ->  true
        ;   Count = Items
        ),
        Fields = [Record-Column]
    ;   note(Claim, First, key(1, [Noun], _)),
        Last = First,
        owners(Claim, Subjects, End, Owners),
        member(Record, Owners),
        record(Record, Set, _),
        record_set(Parts, _, Set, _),
        set_trait(Parts, kind(Noun)),
        aggregate_all(count, record(_, Parts, Record), Count),
        Fields = []
    ),
    relation(quantity(exactly(Count), unit(number, 1)), Value, Relation),
    (   Fields == []
    ->  Relation == agrees,     % there may be more parts than are listed, or several of each
        Status = found
    ;   Relation == agrees
    ->  Status = borne
    ;   Relation == differs,
        % "Two producers were French" counts only some.
        \+ ( subject(Claim, Subject), within(Subject, First-Last) )
    ->  Status = denied
    ).

compared(Claim, Subjects, Keyed, Run, Value, Status, Fields) :-
    Run = At-_,
    findall(Relation-(Record-Column),
            ( field(Claim, Subjects, At, Column, Record), field_relation(Record, Column, Value, Relation) ),
            Related),
    (   nearest_keys(Claim, Keyed, Run, Related, Columns)
    ->  findall(Relation-(Record-Column),
                ( member(Relation-(Record-Column), Related), memberchk(Column, Columns) ),
                Meant),
        by_key(Meant, Related, Status, Fields)
    ;   findall(Field, member(agrees-Field, Related), Agreeing),
        (   Agreeing \== [],
            ( is_exact(Value) ; \+ memberchk(differs-_, Related), \+ is_bare(Value) )
        ->  Status = found,
            Fields = Agreeing
        ;   Related = [differs-Field],
            \+ is_bare(Value)
        ->  Status = doubted,
            Fields = [Field]
        ;   Status = open,
            Fields = []
        )
    ).

% What is said of several records must hold of each.
by_key(Meant, Related, Status, Fields) :-
    findall(Field, member(agrees-Field, Meant), Agreeing),
    (   Agreeing == []
    ->  pairs_values(Meant, Fields),
        (   memberchk(fits-_, Meant)
        ->  Status = found
        ;   memberchk(unsettled-_, Meant)
        ->  Status = open
        ;   memberchk(agrees-_, Related)
        ->  Status = doubted
        ;   Status = denied
        )
    ;   member(_-Column, Agreeing),
        member(differs-(Other-Column), Meant)
    ->  Status = doubted,
        Fields = [Other-Column]
    ;   Status = borne,
        Fields = Agreeing
    ).

% A key just after a number is its noun. Otherwise the nearest one before it is the likeliest.
nearest_keys(Claim, Keyed, Start-End, Related, Columns) :-
    stretch(Claim, Start, Stretch),
    findall(Distance-Column,
            ( member(key(First-Last, Column), Keyed),
              within(First, Stretch),
              memberchk(_-(_-Column), Related),
              (   First =< End + 1, Last >= Start
              ->  Distance = 0
              ;   Last < Start
              ->  Distance is Start - Last
              ;   Distance is 2 * (First - End)
              ),
              Distance =< 8,
              \+ counts_another(Claim, End, First-Last)
            ),
            Found),
    keysort(Found, [Least-_|_]),
    findall(Column, member(Least-Column, Found), Columns).

counts_another(Claim, End, Key) :-
    note(Claim, At, value(Length, quantity(_, unit(number, 1)), _)),
    End =:= At + Length - 1,
    Next is End + 1,
    \+ within(Next, Key),
    note(Claim, Next, tag(Tag)),
    memberchk(Tag, ['NN', 'NNS', 'JJ']),
    \+ ( Key = First-_, First =:= Next + 1 ).

is_exact(quantity(exactly(_), _)).
is_exact(date(Extent)) :-
    functor(Extent, Name, _),
    memberchk(Name, [exactly, period]).
is_exact(either([Value|_])) :-
    is_exact(Value).
is_exact(period(_, _)).

is_bare(quantity(_, unit(number, 1))).

% A field that has several values agrees if one does.
field_relation(Record, Column, Claimed, Relation) :-
    findall(One,
            ( datum(Record, Column, _, Text, Held),
              ( Held = value(Value) ; Held = text(_, Values), member(Value, Values) ),
              (   period_relation(Value, Text, Claimed, One)
              ->  true
              ;   % A number within a text may count anything.
                  \+ ( Held = text(_, _), is_bare(Value), \+ is_bare(Claimed), \+ relation(Value, Claimed, agrees) ),
                  relation(Value, Claimed, One)
              )
            ),
            All),
    member(Relation, [agrees, fits, unsettled, differs]),
    memberchk(Relation, All),
    !.

relation(Held, Claimed, Relation) :-
    Claimed \= period(_, _),
    (   compare_values(Held, Claimed, Found),
        Found \== incomparable
    ->  true
    ;   % The field has left its unit unsaid.
        Held = quantity(_, unit(number, 1)),
        ( Claimed = either(Readings) -> member(Reading, Readings) ; Reading = Claimed ),
        Reading = quantity(Extent, Unit),
        \+ memberchk(Unit, [unit(rank, _), ago(_), ahead(_), unit(months, _)])
    ->  compare_values(Held, quantity(Extent, unit(number, 1)), Found)
    ),
    (   memberchk(Found, [equal, narrower])
    ->  Relation = agrees
    ;   Found == disjoint
    ->  Relation = differs
    ;   Held-Claimed = date(_)-date(_),
        Found == overlapping
    ->  fail
    ;   Relation = unsettled
    ).
