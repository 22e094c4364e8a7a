:- module(semsim_record_literals,
          [ literal//1,                 % -Literal
            meets//4,                   % +Found, +Origin, +Literal, -Truth
            plain_number/2,             % ?Number, ?Value
            is_share/1,                 % +Value
            is_length_of_time/2         % +Value, -Unit
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../core/values', [compare_values/3]).
:- use_module('../core/values/arithmetic', [rounding/5]).
:- use_module('../core/values/quantities', [scale/4]).

/** <module> A number or a date in a claim, and whether a value bears it out

A literal is lit(Value, Span, Step), where Step is what its last digit is worth.
A Truth is `true`, `false` or `open`.
*/

%!  literal(-Literal)// is semidet.

literal(lit(Value, Span, Step), Words, Rest) :-
    Words = [w(_, _, _, Notes)|_],
    memberchk(value(Length, Value, Span), Notes),
    length(Own, Length),
    append(Own, Rest, Words),
    (   last_digit(Own, Value, Found)
    ->  ( Own = [w(Form, _, _, _)|_],
          memberchk(Form, [exactly, precisely]) -> Step is Found rdiv 10^9
        ; Step = Found
        )
    ;   Step = 0
    ).

last_digit(Words, quantity(exactly(Number), _), Step) :-
    findall(Form, ( member(w(Form, _, _, _), Words), starts_with_digit(Form) ), [Written]),
    atom_codes(Written, Codes),
    digits(Codes, 0, Whole, none, Decimals),
    Whole > 0,
    Size is abs(Number) * 10^Decimals rdiv Whole,
    integer(Size),
    Step is Size rdiv 10^Decimals.

starts_with_digit(Form) :-
    sub_atom(Form, 0, 1, _, First),
    char_type(First, digit).

digits(Codes, Whole0, Whole, Point, Decimals) :-
    (   Codes = [Code|Rest],
        code_type(Code, digit(Weight))
    ->  Whole1 is Whole0 * 10 + Weight,
        ( Point == none -> Next = none ; Next is Point + 1 ),
        digits(Rest, Whole1, Whole, Next, Decimals)
    ;   Codes = [Code|Rest],
        memberchk(Code-Next, [0',-Point, 0'.-0])
    ->  digits(Rest, Whole0, Whole, Next, Decimals)
    ;   Whole = Whole0,
        ( Point == none -> Decimals = 0 ; Decimals = Point )
    ).

%!  plain_number(?Number, ?Value) is semidet.

plain_number(Number, quantity(exactly(Number), unit(number, 1))).

%!  is_share(+Value) is semidet.
%
%   "25%", "a quarter", "one in four", "3 out of 5".

is_share(quantity(Extent, Unit)) :-
    (   Unit = out_of(_)
    ->  true
    ;   Unit = unit(number, Size),
        ( Size < 1 -> true ; forall(arg(_, Extent, Number), ( Number > 0, Number < 1 )) )
    ).

%!  is_length_of_time(+Value, -Unit) is semidet.

is_length_of_time(quantity(_, Unit), Unit) :-
    ( Unit = unit(months, _) ; Unit = unit(duration, _) ),
    !.

%!  meets(+Found, +Origin, +Literal, -Truth)// is det.
%
%   Whether the value Found, which was `stated` or `worked` out, is as Literal says. The steps are
%
%     | rounded(Found, Claimed), converted(Found, Claimed) | |
%     | unit(Span, Unit)         | Found has no unit, and is taken to have the literal's |
%     | clash(Kind, Span, Found) | It is not as the characters Span say |

meets(Found, Origin, lit(either(Readings), Span, Step), Truth) -->
    { findall(Each, ( member(Each, Readings), \+ compare_values(Found, Each, incomparable) ), [One])
    },
    !,
    meets(Found, Origin, lit(One, Span, Step), Truth).
% A rating of 3.5 does not say what it is out of.
meets(Found, _, lit(quantity(_, out_of(_)), _, _), open) -->
    { Found = quantity(_, unit(number, 1)), \+ is_share(Found) },
    !.
% "More than half" is a share of something, and no bare number that could take a unit.
meets(Found, Origin, Literal, Truth) -->
    { Literal = lit(Claimed, _, Step), is_share(Claimed), Claimed = quantity(_, unit(number, 1)),
      Found = quantity(_, Unit), Unit \= unit(times, _),
      ( Step == 0 -> true ; Origin == worked, Unit = unit(number, Size), Size < 1 )
    },
    !,
    ( { is_share(Found) } -> compared(Found, Origin, Literal, Truth) ; { Truth = open } ).
meets(quantity(Extent, Own), Origin, lit(quantity(Bound, Unit), Span, Step), Truth) -->
    { shared_unit(Own, Unit, Given, Claimed, Borrowed),
      Found = quantity(Extent, Given),
      phrase(compared(Found, Origin, lit(quantity(Bound, Claimed), Span, Step), Truth0), Steps0)
    },
    !,
    (   { Truth0 == true, Borrowed == source }
    ->  { Truth = true },
        Steps0,
        [unit(Span, Unit)]
    ;   { Truth0 == false }
    ->  (   { could_be_other_scale(Found, quantity(Bound, Claimed), Borrowed) }
        ->  { Truth = open }
        ;   { Truth = false },
            [clash(quantity, Span, quantity(Extent, Own))]
        )
    ;   { Truth = Truth0 },
        Steps0
    ).
meets(Found, Origin, Literal, Truth) -->
    compared(Found, Origin, Literal, Truth).

% One of the two is a bare number, and borrows the other's unit.
shared_unit(unit(number, 1), Unit, Unit, Unit, source) :-
    Unit \= unit(number, 1),
    Unit \= per(_, _),
    Unit \= out_of(_),
    Unit \= unit(rank, _).
shared_unit(per(unit(number, 1), Period), Unit, per(Money, Period), Unit, source) :-
    ( Unit = per(Money, _) -> true ; Money = Unit ),
    Money = unit(money(_), _).
shared_unit(Own, unit(number, 1), Own, Own, claim) :-
    Own \== unit(number, 1).

% 1999 may be in cents, 0.25 a quarter, and a weight of 1200 in grams.
could_be_other_scale(quantity(Extent, Unit), Claimed, Borrowed) :-
    (   Borrowed == source,
        scale(Unit, Dimension, _, _),
        \+ memberchk(Dimension, [money(_), money(_)/_, number])
    ->  true
    ;   Extent = exactly(Number),
        member(Factor, [100, 1000, 1000000, 1000000000]),
        member(Other, [Number * Factor, Number rdiv Factor]),
        Scaled is Other,
        compare_values(quantity(exactly(Scaled), Unit), Claimed, Relation),
        memberchk(Relation, [equal, narrower]),
        Claimed \= quantity(more_than(_), _), Claimed \= quantity(less_than(_), _),
        Claimed \= quantity(at_least(_), _), Claimed \= quantity(at_most(_), _)
    ->  true
    ).

compared(Found, Origin, lit(Claimed, Span, Step), Truth) -->
    { compare_values(Found, Claimed, Relation) },
    (   { memberchk(Relation, [equal, narrower]) }
    ->  { Truth = true },
        approach(Found, Claimed)
    ;   { rounding(Found, Origin, Claimed, Step, Fit) }
    ->  ( { Fit == fair } -> { Truth = true }, [rounded(Found, Claimed)] ; { Truth = open } )
    ;   { Relation == disjoint, \+ is_arguable(Found, Claimed) }
    ->  { Truth = false,
          ( ( Found = date(_) ; Claimed = date(_) ) -> Kind = date ; Kind = quantity )
        },
        [clash(Kind, Span, Found)]
    ;   { Truth = open }
    ).

approach(Found, Claimed) -->
    (   { Found = quantity(exactly(_), _), Claimed = quantity(Extent, _),
          ( Extent = about(_) ; Extent = nearly(_) )
        }
    ->  [rounded(Found, Claimed)]
    ;   { Found = quantity(exactly(X), _), Claimed = quantity(exactly(Y), _), X =\= Y,
          \+ is_share(Found)
        }
    ->  [converted(Found, Claimed)]
    ;   []
    ).

% A monthly price does not rule out a yearly one, and "about" has no sharp edge.
is_arguable(quantity(_, per(_, Period)), quantity(_, per(_, Other))) :-
    Period \== Other.
is_arguable(Found, quantity(Extent, Unit)) :-
    ( Extent = about(Number) ; Extent = nearly(Number) ),
    Low is Number - abs(Number) rdiv 6,
    High is Number + abs(Number) rdiv 6,
    compare_values(Found, quantity(between(Low, High), Unit), narrower).
