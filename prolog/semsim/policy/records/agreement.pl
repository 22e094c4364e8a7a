:- module(semsim_reading_agreement,
          [ field_relation/3,           % +Field, +Claimed, -Relation
            held_date/3,                % ?Field, ?Sort, -Extent
            value_relation/3            % +Held, +Literal, -Relation
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../core/values', [compare_values/3]).
:- use_module('../../lexicon/descriptions', [describing_word/2]).
:- use_module('../../records/literals', [meets//4, plain_number/2]).
:- use_module('../../records/store', [datum/5]).

/** <module> How a field, which may be a list or a phrase, stands to a claimed number or date

It `agrees`, `differs` or leaves it `unsettled`. A date `fits` a stretch of time that takes it in.
*/

%!  field_relation(+Field:pair, +Claimed:list, -Relation:atom) is semidet.
%
%   Field is Record-Column, and Claimed has the literals of which the claim means one. One value
%   that agrees is enough. Fails if the field has nothing of their kind.

field_relation(Record-Column, Claimed, Relation) :-
    findall(One,
            ( datum(Record, Column, _, Text, Held),
              member(Literal, Claimed),
              datum_relation(Held, Text, Literal, One)
            ),
            All),
    member(Relation, [agrees, fits, unsettled, differs]),
    memberchk(Relation, All),
    !.

datum_relation(value(Value), _, Literal, Relation) :-
    value_relation(Value, Literal, Relation).
datum_relation(text(_, Values), Text, Literal, Relation) :-
    member(Value, Values),
    (   is_ongoing(Value, Text, Extent)
    ->  lasting_relation(Extent, Literal, Relation)
    ;   value_relation(Value, Literal, Relation),
        % A number within a text may count anything, so it takes a unit only if it is the same.
        (   plain_number(_, Value),
            Literal = lit(quantity(Bound, Unit), _, _),
            Unit \== unit(number, 1)
        ->  Bound-Relation = exactly(_)-agrees
        ;   true
        )
    ).

is_ongoing(date(exactly(Start)), Text, at_least(Start)) :-
    describing_word(ongoing, Word),
    sub_atom_icasechk(Text, _, Word),
    !.

%!  held_date(?Field:pair, ?Sort:atom, -Extent) is nondet.
%
%   The field has a date with this Extent, which is `lasting` or a `moment`.

held_date(Record-Column, Sort, Extent) :-
    datum(Record, Column, _, Text, Held),
    ( Held = value(Value) ; Held = text(_, Values), member(Value, Values) ),
    (   is_ongoing(Value, Text, Found)
    ->  true
    ;   as_date(Value, date(Found))
    ),
    ( Found = exactly(_) -> Sort = moment ; Sort = lasting ),
    Extent = Found.

as_date(date(Extent), date(Extent)).
as_date(Value, date(exactly([year(Year)]))) :-
    plain_number(Year, Value),
    integer(Year),
    between(1000, 2100, Year).

%!  value_relation(+Held, +Literal, -Relation:atom) is semidet.

value_relation(date(period(From, To)), Literal, Relation) :-
    Literal \= lit(date(period(_, _)), _, _),
    !,
    lasting_relation(between(From, To), Literal, Relation).
value_relation(Held, lit(Claimed, Span, Step), Relation) :-
    alike(Held, Claimed, Found, Wanted),
    once(phrase(meets(Found, stated, lit(Wanted, Span, Step), Truth), _)),
    (   Truth == open
    ->  compare_values(Found, Wanted, Order),
        Order \== incomparable,
        % A day of the week says nothing of a year.
        Found-Order \= date(_)-overlapping,
        Relation = unsettled
    ;   memberchk(Truth-Relation, [true-agrees, false-differs])
    ).

% A bare number may be a year, or a mark "out of five".
alike(Held, Claimed, Found, Wanted) :-
    (   Claimed = date(_)
    ->  as_date(Held, Found),
        Wanted = Claimed
    ;   plain_number(_, Held),
        Claimed = quantity(Extent, out_of(_))
    ->  Found-Wanted = Held-quantity(Extent, unit(number, 1))
    ;   Found-Wanted = Held-Claimed
    ).

lasting_relation(Extent, Literal, Relation) :-
    Literal = lit(Claimed, _, _),
    Claimed = date(_),
    Extent =.. [_|Ends],
    (   member(End, Ends),
        value_relation(date(exactly(End)), Literal, agrees)
    ->  Relation = agrees
    ;   compare_values(date(Extent), Claimed, disjoint)
    ->  Relation = differs
    ;   Relation = fits
    ).
