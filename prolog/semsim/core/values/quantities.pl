:- module(semsim_quantities,
          [ compare_quantities/3,       % +A, +B, -Relation
            quantity_ratio/3,           % +A, +B, -Ratio
            quantity_sum/3,             % +A, +B, -Sum
            same_dimension/2,           % +A, +B
            scale/4                     % +Unit, ?Dimension, -Size, -Zero
          ]).
:- use_module(intervals, [compare_intervals/3, converse/2, with_detail/3]).

/** <module> Compare quantities across units

In quantity(Extent, Unit), numbers are integers or `N rdiv D`. Unit is one of:

  - unit(Dimension, Size)
    Size is in the dimension's base unit. Money is `money(Currency)`.
  - shifted(Unit, Zero)
    A temperature scale, whose zero lies at Zero kelvin.
  - per(Unit, Unit)
    A rate.
  - out_of(Whole)
    "3 out of 5" is a share that also tells a count.
  - difference(Unit)
    A change of temperature, in which the scale's zero plays no part.
  - every(Unit)
    The time from one occurrence to the next.
  - ago(Unit), ahead(Unit)
    A time from now. The word that says so is outside the value, and is compared
    as a word, so these compare with a plain duration by their length.
*/

%!  compare_quantities(+A, +B, -Relation) is det.
%
%   Relation is as for compare_values/3.

compare_quantities(A, B, Relation) :-
    (   in_frames(A, B, Found)
    ->  Relation = Found
    ;   in_frames(B, A, Found)
    ->  converse(Found, Relation)
    ;   measured(A, Dimension, IntervalA),
        measured(B, Dimension, IntervalB)
    ->  compare_intervals(IntervalA, IntervalB, Exact),
        (   Exact == disjoint,
            rounded_conversion(A, B)
        ->  Relation = overlapping
        ;   Relation = Exact
        )
    ;   across_dimensions(A, B, Found)
    ->  Relation = Found
    ;   across_dimensions(B, A, Found)
    ->  converse(Found, Relation)
    ;   Relation = incomparable
    ).

in_frames(quantity(_, ago(_)), quantity(_, ahead(_)), disjoint).
in_frames(quantity(A, ago(Unit)), B, Relation) :-
    B \= quantity(_, ahead(_)),
    compare_quantities(quantity(A, Unit), B, Relation).
in_frames(quantity(A, ahead(Unit)), B, Relation) :-
    B \= quantity(_, ago(_)),
    compare_quantities(quantity(A, Unit), B, Relation).
in_frames(quantity(A, every(Unit)), quantity(B, Other), Relation) :-
    (   Other = every(Period)
    ->  compare_quantities(quantity(A, Unit), quantity(B, Period), Relation)
    ;   % "Twice a day" does not say that the times are twelve hours apart.
        (   A = exactly(Length),
            Length > 0,
            Other = per(unit(times, _), _)
        ->  Own = quantity(exactly(1 rdiv Length), per(unit(times, 1), Unit))
        ;   Own = quantity(A, Unit)
        ),
        compare_quantities(Own, quantity(B, Other), Found),
        unproved(Found, Relation)
    ).
% A change of temperature against what may be a temperature: compare only if the units agree.
in_frames(quantity(A, difference(Unit)), quantity(B, Other), Relation) :-
    Other \= difference(_),
    (   ( Other == Unit ; Other = unit(degrees, _) )
    ->  compare_quantities(quantity(A, Unit), quantity(B, Other), Relation)
    ;   scale(Other, temperature, _, _),
        Relation = overlapping
    ).
in_frames(quantity(A, out_of(Whole)), quantity(B, Other), Relation) :-
    (   Other = out_of(OtherWhole)
    ->  Whole \== OtherWhole,
        compare_quantities(quantity(A, unit(number, 1 rdiv Whole)), quantity(B, Other), Found),
        unproved(Found, Relation)
    ;   Other == unit(number, 1),
        forall(arg(_, B, Count), integer(Count)),
        compare_quantities(quantity(A, Other), quantity(B, Other), Found),
        with_detail(Found, narrower, Relation)
    ).

unproved(Found, Relation) :-
    (   memberchk(Found, [disjoint, incomparable])
    ->  Relation = Found
    ;   Relation = overlapping
    ).

measured(quantity(Extent, Unit), Dimension, interval(Low, High)) :-
    scale(Unit, Dimension, Size, Zero),
    written(Extent, interval(WrittenLow, WrittenHigh)),
    converted(WrittenLow, Size, Zero, Low),
    converted(WrittenHigh, Size, Zero, High).

%!  scale(+Unit, ?Dimension, -Size:rational, -Zero:rational) is semidet.
%
%   N of Unit are N * Size + Zero of its dimension's base unit.

scale(unit(Dimension, Written), Dimension, Size, 0) :-
    Size is Written.
scale(shifted(Unit, Written), Dimension, Size, Zero) :-
    scale(Unit, Dimension, Size, _),
    Zero is Written.
scale(out_of(Whole), number, Size, 0) :-
    Size is 1 rdiv Whole.
scale(difference(Unit), difference(Dimension), Size, 0) :-
    scale(Unit, Dimension, Size, _).
scale(every(Unit), every(Dimension), Size, 0) :-
    scale(Unit, Dimension, Size, _).
scale(ago(Unit), Dimension, Size, 0) :-
    scale(Unit, Dimension, Size, _).
scale(ahead(Unit), Dimension, Size, 0) :-
    scale(Unit, Dimension, Size, _).
scale(per(Unit, Divisor), Dimension/Per, Size, 0) :-
    scale(Unit, Dimension, Above, _),
    scale(Divisor, Per, Below, _),
    Size is Above rdiv Below.

converted(Number-Nudge, Size, Zero, Converted-Nudge) :-
    (   float(Number)
    ->  Converted = Number
    ;   Converted is Number * Size + Zero
    ).

written(Extent, interval(Low-LowNudge, High-HighNudge)) :-
    ends(Extent, From-LowNudge, To-HighNudge),
    Low is From,
    High is To.

ends(exactly(X),    X-0,                      X-0).
ends(about(X),      (X - abs(X) rdiv 10)-0,   (X + abs(X) rdiv 10)-0).
ends(less_than(X),  (-inf)-0,                 X-(-1)).
ends(at_most(X),    (-inf)-0,                 X-0).
ends(more_than(X),  X-1,                      inf-0).
ends(at_least(X),   X-0,                      inf-0).
ends(between(X, Y), X-0,                      Y-0).
ends(nearly(X), Low, High) :-           % a little nearer to zero than X
    Short is X * 9 rdiv 10,
    Nudge is -sign(X),
    ( X >= 0 -> Low-High = (Short-0)-(X-Nudge) ; Low-High = (X-Nudge)-(Short-0) ).

% "5 miles" and "8 km" are no contradiction, and nor are "1 GB" and "1024 MB".
rounded_conversion(A, B) :-
    A = quantity(exactly(_), UnitA),
    B = quantity(exactly(_), UnitB),
    scale(UnitA, Dimension, SizeA, ZeroA),
    scale(UnitB, Dimension, SizeB, ZeroB),
    Step is max(SizeA, SizeB) rdiv min(SizeA, SizeB),
    (   Dimension == data
    ->  Step >= 1000,
        quantity_ratio(A, B, Ratio),
        memberchk(Ratio, [125r128, 15625r16384, 1953125r2097152])
    ;   Dimension == temperature
    ->  ZeroA =\= ZeroB,
        middle(A, _, KelvinA),
        middle(B, _, KelvinB),
        abs(KelvinA - KelvinB) =< 1r2
    ;   \+ integer(Step),
        quantity_ratio(A, B, Ratio),
        Ratio >= 99r100
    ).

% A month is 28 to 31 days and a year 365 or 366, so neither equals a number of days.
across_dimensions(A, B, Relation) :-
    measured(A, InMonths, interval(Low, High)),
    measured(B, InSeconds, Interval),
    month_in_seconds(InMonths, InSeconds, Low, High, Least, Most),
    !,
    converted(Low, Least, 0, Earliest),
    converted(High, Most, 0, Latest),
    compare_intervals(interval(Earliest, Latest), Interval, Relation).
% "200 Celsius" says more than "200 degrees", and "$5 a month" more than "$5".
across_dimensions(quantity(A, Unit), quantity(B, Vague), Relation) :-
    unspecified(Unit, Vague, Plain, IfEqual),
    !,
    compare_quantities(quantity(A, Plain), quantity(B, Vague), Written),
    with_detail(Written, IfEqual, Relation).
% No exchange rate is known, but the same number in two currencies is taken to differ.
across_dimensions(A, B, Relation) :-
    measured(A, DimensionA, IntervalA),
    measured(B, DimensionB, IntervalB),
    other_currency(DimensionA, DimensionB),
    (   IntervalA == IntervalB
    ->  Relation = disjoint
    ;   Relation = overlapping
    ).

month_in_seconds(months, duration, Low, High, Least, Most) :-
    (   whole_years(Low),
        whole_years(High)
    ->  Least is 365 * 86400 rdiv 12,
        Most is 366 * 86400 rdiv 12
    ;   Least is 28 * 86400,
        Most is 31 * 86400
    ).
month_in_seconds(Dimension/months, Dimension/duration, _, _, Least, Most) :-
    Least is 1 rdiv (31 * 86400),
    Most is 1 rdiv (28 * 86400).

whole_years(Months-_) :-
    (   float(Months)
    ->  true
    ;   integer(Months),
        Months mod 12 =:= 0
    ).

unspecified(shifted(_, _), unit(degrees, 1), unit(degrees, 1), narrower).
unspecified(per(unit(money(Currency), Size), _), unit(money(Currency), _),
            unit(money(Currency), Size), narrower).
% The period of "100 requests a day" is outside the value's words, and is compared as words.
unspecified(per(unit(number, Size), _), unit(number, _), unit(number, Size), equal).
unspecified(per(unit(times, Size), _), unit(times, _), unit(times, Size), narrower).

other_currency(money(_), money(_)).
other_currency(money(_)/Per, money(_)/Per).

%!  same_dimension(+A, +B) is semidet.
%
%   A and B are quantities whose units convert exactly.

same_dimension(quantity(_, UnitA), quantity(_, UnitB)) :-
    scale(UnitA, Dimension, _, _),
    scale(UnitB, Dimension, _, _).

%!  quantity_sum(+A, +B, -Sum) is semidet.
%
%   Sum is A plus B, in the unit of A. Fails as sum_values/2 does.

quantity_sum(quantity(A, Unit), quantity(B, Other), quantity(Sum, Unit)) :-
    scale(Unit, Dimension, Size, _),
    scale(Other, Dimension, OtherSize, _),
    \+ memberchk(Dimension, [rank, temperature, every(_)]),
    written(A, interval(LowA, HighA)),
    measured(quantity(B, unit(Dimension, OtherSize rdiv Size)), _, interval(LowB, HighB)),
    end_sum(LowA, LowB, Low),
    end_sum(HighA, HighB, High),
    extent(Low, High, Sum).

end_sum(X-NudgeX, Y-NudgeY, Sum-Nudge) :-
    (   float(X)
    ->  Sum = X
    ;   float(Y)
    ->  Sum = Y
    ;   Sum is X + Y
    ),
    Nudge is sign(NudgeX + NudgeY).

extent(Low-LowNudge, High-HighNudge, Extent) :-
    (   float(High)
    ->  \+ float(Low),
        memberchk(LowNudge-Extent, [0-at_least(Low), 1-more_than(Low)])
    ;   float(Low)
    ->  memberchk(HighNudge-Extent, [0-at_most(High), (-1)-less_than(High)])
    ;   Low =:= High
    ->  Extent = exactly(Low)
    ;   Extent = between(Low, High)
    ).

%!  quantity_ratio(+A, +B, -Ratio:rational) is semidet.
%
%   Ratio is the smaller size over the larger, or 0 if their signs differ. Fails
%   unless A and B are quantities of one dimension.

quantity_ratio(A, B, Ratio) :-
    middle(A, Dimension, X),
    middle(B, Dimension, Y),
    (   X =:= Y
    ->  Ratio = 1
    ;   X * Y =< 0
    ->  Ratio = 0
    ;   Ratio is min(abs(X), abs(Y)) rdiv max(abs(X), abs(Y))
    ).

middle(Quantity, Dimension, Middle) :-
    measured(Quantity, Dimension, interval(Low-_, High-_)),
    (   float(Low)
    ->  Middle = High
    ;   float(High)
    ->  Middle = Low
    ;   Middle is (Low + High) rdiv 2
    ).
