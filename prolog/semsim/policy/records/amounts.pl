:- module(semsim_reading_amounts,
          [ amount_part/5               % +Claim, +Subjects, +Keyed, +Taken, -Part
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/values', [value_kind/2]).
:- use_module('../../lexicon/measures', [key_class/2]).
:- use_module('../../records/literals', [literal//1, plain_number/2]).
:- use_module('../../records/store').
:- use_module(agreement, [field_relation/3, value_relation/3]).
:- use_module(claim).
:- use_module(figures, [is_misread/5]).
:- use_module(keys, [field/5, is_quoted/3]).
:- use_module(periods, [period_said/3]).
:- use_module(subjects, [owners/4]).

/** <module> A claim's numbers and dates, against the fields that it gives them to
*/

%!  amount_part(+Claim, +Subjects:list, +Keyed:list, +Taken:list, -Part) is nondet.
%
%   Part is as in parts.pl, for each value that is not in one of the parts Taken.

amount_part(Claim, Subjects, Keyed, Taken, part(Status, Kind, Run, Fields)) :-
    claimed(Claim, Start-End, Literals),
    \+ ( member(part(_, _, Other, _), Taken), within(End, Other) ),
    \+ is_quoted(Claim, Subjects, End),
    Literals = [lit(Value, _, _)|_],
    value_kind(Value, Kind),
    (   Literals = [Literal],
        counted(Claim, Subjects, Keyed, End, Literal, Last, Found, Fields)
    ->  Run = Start-Last
    ;   is_scale(Claim, Start, Value)
    ->  Run-Found-Fields = (Start-End)-found-[]
    ;   \+ ( Start == End, form(Claim, Start, one) ),
        Run = Start-End,
        compared(Claim, Subjects, Keyed, Run, Literals, Compared, Fields),
        (   memberchk(Compared, [borne, found]),
            Fields \== [],
            forall(member(Field, Fields), is_misread(Claim, Keyed, Run, Value, Field))
        ->  Found = doubted
        ;   Found = Compared
        )
    ),
    stance(Claim, Run, Stance),
    taken_as(Stance, Found, Status).

taken_as(affirmed, Status, Status) :- !.
taken_as(denied, borne, doubted) :- !.
taken_as(_, denied, open) :- !.
taken_as(_, borne, found) :- !.
taken_as(_, Status, Status).

claimed(Claim, Run, Literals) :-
    period_said(Claim, Run, Dates),
    findall(lit(Date, none, 0), member(Date, Dates), Literals).
claimed(Claim, At-Last, [Literal]) :-
    (   phrase_at(Claim, At, literal(Literal), Last)
    ;   % The value reader leaves "one" alone, since it is often a pronoun.
        form(Claim, At, one),
        \+ ( phrase_at(Claim, First, literal(_), End), within(At, First-End) ),
        plain_number(1, One),
        Literal-Last = lit(One, none, 0)-At
    ),
    \+ ( period_said(Claim, Run, _), within(Last, Run) ).

% "4 stars out of 5".
is_scale(Claim, At, Value) :-
    member(Top, [5, 10, 100]),
    plain_number(Top, Value),
    First is At - 2,
    says([out, of], Claim, First, _),
    base(Claim, _, Word),
    key_class(merit, Word),
    !.

% "Three producers", where the key has a list, or is that of a record's parts.
counted(Claim, Subjects, Keyed, End, Literal, Last, Status, Fields) :-
    Literal = lit(Value, _, _),
    is_bare(Value),
    Furthest is End + 3,
    between(End, Furthest, First),
    First > End,
    \+ ( between(End, First, At), At > End, is_function_word(Claim, At) ),
    (   member(key(First-Last, Column), Keyed),
        field(Claim, Subjects, End, Column, Record),
        aggregate_all(count, datum(Record, Column, _, _, text(_, _)), Count),
        Count > 1,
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
    plain_number(Count, Held),
    value_relation(Held, Literal, Relation),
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

compared(Claim, Subjects, Keyed, Run, Literals, Status, Fields) :-
    Run = At-_,
    Literals = [lit(Value, _, _)|_],
    findall(Relation-(Record-Column),
            ( field(Claim, Subjects, At, Column, Record),
              field_relation(Record-Column, Literals, Relation)
            ),
            Related),
    (   nearest_keys(Claim, Keyed, Run, Related, Columns)
    ->  findall(Relation-(Record-Column),
                ( member(Relation-(Record-Column), Related), memberchk(Column, Columns) ),
                Meant),
        by_key(Value, Meant, Related, Status, Fields)
    ;   findall(Relation-(Record-Column),
                ( member(Relation-(Record-Column), Related),
                  memberchk(agrees-(_-Column), Related),
                  could_be_meant(Column, Value)
                ),
                Meant),
        (   Meant \== [],
            ( is_exact(Value) ; \+ memberchk(differs-_, Related), \+ is_bare(Value) )
        ->  by_key(Value, Meant, Related, Found, Fields),
            ( Found == borne -> Status = found ; Status = Found )
        ;   Related = [differs-Field],
            \+ is_bare(Value)
        ->  Status = doubted,
            Fields = [Field]
        ;   Status = open,
            Fields = []
        )
    ).

% With no key to go by, a bare number is a sum of money only under a key such as "price".
could_be_meant(Column, Value) :-
    (   Value = quantity(_, Unit),
        \+ is_bare(Value),
        once(datum(_, Column, _, _, value(Held))),
        is_bare(Held)
    ->  column_trait(Column, last(Words)),
        (   ( member(Word, Words), key_class(money, Word) )
        ->  sub_term(money(_), Unit)
        ;   \+ sub_term(money(_), Unit)
        )
    ;   true
    ).

% What is said of several records must hold of each.
by_key(Value, Meant, Related, Status, Fields) :-
    findall(Field, member(agrees-Field, Meant), Agreeing),
    (   Agreeing == []
    ->  pairs_values(Meant, Fields),
        (   memberchk(fits-_, Meant)
        ->  Status = found
        ;   memberchk(unsettled-_, Meant)
        ->  Status = open
        ;   % The very number is in another field, so the key may have been mistaken.
            Value = quantity(exactly(_), _),
            memberchk(agrees-_, Related)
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
    memberchk(Name, [exactly, period, between]).
is_exact(either([Value|_])) :-
    is_exact(Value).

is_bare(quantity(_, unit(number, 1))).
