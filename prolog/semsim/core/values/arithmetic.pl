:- module(semsim_arithmetic,
          [ worked/4,                   % +Operation, +Operands, -Result, -Steps
            magnitude/3,                % +Value, -Dimension, -Number
            elapsed/4,                  % +From, +To, +Wanted, -Length
            rounding/5                  % +Found, +Origin, +Claimed, +Step, -Fit
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(dates, [field/3]).
:- use_module(quantities, [scale/4]).
:- set_prolog_flag(optimise, true).

/** <module> Exact sums over quantities and dates, and what may be called a rounding

Only exact values are worked with. A result has the unit of the first operand.
*/

%!  worked(+Operation, +Operands:list, -Result, -Steps:list) is semidet.
%
%   Operation is `sum`, `mean`, `median`, `minus`, `times`, `ratio` or `share`. A step is
%   worked(Operation, Operands, Result). Fails if the units do not convert.

worked(Operation, [Only], Only, []) :-
    memberchk(Operation, [sum, mean, median]),
    !.
worked(sum, Parts, Sum, [worked(sum, Parts, Sum)]) :-
    Parts = [quantity(_, Unit)|_],
    Unit \= shifted(_, _),
    total(Parts, Unit, Total),
    Sum = quantity(exactly(Total), Unit).
worked(mean, Parts, Mean, [worked(sum, Parts, Sum), worked(ratio, [Sum, Count], Mean)]) :-
    Parts = [quantity(_, Unit)|_],
    total(Parts, Unit, Total),
    length(Parts, Length),
    Each is Total rdiv Length,
    Sum = quantity(exactly(Total), Unit),
    Count = quantity(exactly(Length), unit(number, 1)),
    Mean = quantity(exactly(Each), Unit).
worked(median, Parts, Median, [worked(median, Parts, Median)]) :-
    Parts = [quantity(_, Unit)|_],
    maplist(in_unit(Unit), Parts, Numbers),
    msort(Numbers, Sorted),
    length(Sorted, Length),
    Lower is (Length - 1) // 2,
    Upper is Length // 2,
    nth0(Lower, Sorted, Low),
    nth0(Upper, Sorted, High),
    Middle is (Low + High) rdiv 2,
    Median = quantity(exactly(Middle), Unit).
worked(minus, [A, B], Result, [worked(minus, [A, B], Result)]) :-
    A = quantity(_, Unit),
    maplist(in_unit(Unit), [A, B], [X, Y]),
    Difference is X - Y,
    ( Unit = shifted(_, _) -> Own = difference(Unit) ; Own = Unit ),
    Result = quantity(exactly(Difference), Own).
worked(times, [Count, Each], Result, [worked(times, [Count, Each], Result)]) :-
    Count = quantity(exactly(Times), unit(number, 1)),
    Each = quantity(exactly(Number), Unit),
    Product is Times * Number,
    Result = quantity(exactly(Product), Unit).
worked(ratio, [A, B], Result, [worked(ratio, [A, B], Result)]) :-
    quotient(A, B, Ratio),
    Result = quantity(exactly(Ratio), unit(times, 1)).
worked(share, [A, B], Result, [worked(ratio, [A, B], Result)]) :-
    quotient(A, B, Ratio),
    Percent is Ratio * 100,
    Result = quantity(exactly(Percent), unit(number, 1r100)).

total(Parts, Unit, Total) :-
    foldl(add(Unit), Parts, 0, Total).

add(Unit, Part, Total0, Total) :-
    in_unit(Unit, Part, Number),
    Total is Total0 + Number.

% Twice as hot, or twice a loss, means nothing.
quotient(A, B, Ratio) :-
    B = quantity(_, Unit),
    Unit \= shifted(_, _),
    maplist(in_unit(Unit), [A, B], [X, Y]),
    X >= 0,
    Y > 0,
    Ratio is X rdiv Y.

in_unit(Unit, quantity(exactly(Written), Own), Number) :-
    (   Own == Unit
    ->  Number is Written
    ;   scale(Own, Dimension, Size, Zero),
        scale(Unit, Dimension, OtherSize, OtherZero),
        Number is (Written * Size + Zero - OtherZero) rdiv OtherSize
    ).

%!  magnitude(+Value, -Dimension, -Number:rational) is semidet.
%
%   Exact values of one Dimension are in the order of their Numbers.

magnitude(quantity(exactly(Written), Unit), Dimension, Number) :-
    scale(Unit, Dimension, Size, Zero),
    Number is Written * Size + Zero.
magnitude(date(exactly(Fields)), date(Names), Number) :-
    findall(Name-Part,
            ( member(Name-Size, [year-32140800, quarter-8035200, month-2678400, day-86400,
                                 weekday-86400, pm-43200, dial-1, years_ahead-1, quarters_ahead-1,
                                 months_ahead-1, weeks_ahead-1, days_ahead-1]),
              field(Name, Fields, Count),
              Part is Count * Size
            ),
            Parts),
    Parts \== [],
    maplist(arg(1), Parts, Names),
    foldl(add_part, Parts, 0, Number).

add_part(_-Part, Total0, Total) :-
    Total is Total0 + Part.

%!  elapsed(+From, +To, +Wanted, -Length) is semidet.
%
%   Length is the time between two dates, years or times of day, as a quantity. It is in calendar
%   months or years if the unit Wanted is, and then counts what is left over as a fraction.

elapsed(Start, End, Wanted, quantity(exactly(Count), Unit)) :-
    maplist(moment, [Start, End], [From, To]),
    \+ ( member(Fields, [From, To]), memberchk(zone(_), Fields) ),
    (   seconds(From, Shape, First),
        seconds(To, Shape, Last),
        Wanted \= unit(months, _)
    ->  Seconds is Last - First,
        once(( member(Size, [86400, 3600, 60, 1]), Seconds mod Size =:= 0 )),
        Count is Seconds // Size,
        Unit = unit(duration, Size)
    ;   months(From, Shape, First),
        months(To, Shape, Last)
    ->  ( ( Shape == year ; Wanted == unit(months, 12) ) -> Size = 12 ; Size = 1 ),
        Count is (Last - First) rdiv Size,
        Unit = unit(months, Size)
    ),
    Count >= 0.

moment(date(exactly(Fields)), Fields).
moment(quantity(exactly(Year), unit(number, 1)), [year(Year)]) :-
    integer(Year),
    between(1000, 2100, Year).

seconds(Fields, Day-Clock, Seconds) :-
    (   memberchk(day(D), Fields)
    ->  memberchk(month(M), Fields),
        % With no year, February's length is not known.
        ( memberchk(year(Y), Fields) -> Day = dated ; M > 2, Y = 2001, Day = yearless ),
        date_time_stamp(date(Y, M, D, 0, 0, 0, 0, -, -), Stamp),
        Midnight is round(Stamp)
    ;   forall(member(Field, Fields), ( Field = dial(_) ; Field = pm(_) )),
        Day-Midnight = none-0
    ),
    (   memberchk(dial(Dial), Fields)
    ->  ( memberchk(pm(Half), Fields) -> Clock = full ; Half-Clock = 0-dial ),
        Seconds is Midnight + Half * 43200 + Dial
    ;   Clock-Seconds = none-Midnight
    ).

months(Fields, Shape, Months) :-
    memberchk(year(Year), Fields),
    (   memberchk(month(Month), Fields)
    ->  ( memberchk(day(Day), Fields) -> Shape = day ; Shape-Day = month-0 )
    ;   Fields = [_],
        Shape-Month-Day = year-0-0
    ),
    Months is Year * 12 + Month + Day rdiv 31.

%!  rounding(+Found, +Origin, +Claimed, +Step:rational, -Fit) is semidet.
%
%   Claimed is not Found, but could be a rounding of it. Step is what its last digit is worth, and
%   Origin says whether Found was `stated` or `worked` out. Fit is `fair`, or `loose` where a
%   reader might or might not accept it. "25%" is fair for 24.6%, and "$20" loose for $19.99.

rounding(Found, Origin, quantity(exactly(Written), Unit), Step, Fit) :-
    Found = quantity(_, Own),
    in_unit(Unit, Found, Exact),
    Claimed is Written,
    Claimed =\= 0,
    Error is abs(Exact - Claimed),
    Share is Error rdiv abs(Claimed),
    (   is_inexact_conversion(Own, Unit)
    ->  roundest(Claimed, Step, Coarse),
        (   Error =< Coarse rdiv 2, Share =< 1r50
        ->  Fit = fair
        ;   Share =< 1r20,
            Fit = loose
        )
    ;   Error =< Step rdiv 2,
        tolerance(Origin, Unit, Claimed, Step, Most),
        Share =< Most
    ->  Fit = fair
    ;   (   Error < Step, Share < 1r4
        ;   Step =:= 0, Share =< 1r20, Origin == worked, \+ integer(Claimed)
        ;   Step =:= 0, Share =< 1r10, Unit = unit(times, _)    % "doubled"
        ;   roundest(Claimed, Step, Coarse), Coarse >= 1000, Share =< 1r200
        )
    ->  Fit = loose
    ).

is_inexact_conversion(Own, Unit) :-
    scale(Own, _, Size, Zero),
    scale(Unit, _, OtherSize, OtherZero),
    (   Zero =\= OtherZero
    ->  true
    ;   Factor is max(Size, OtherSize) rdiv min(Size, OtherSize),
        \+ integer(Factor)
    ).

% The noughts at the end of "120" may or may not be meant.
roundest(Number, Step, Coarse) :-
    (   Step >= 1,
        Wider is Step * 10,
        Whole is Number rdiv Wider,
        integer(Whole)
    ->  roundest(Number, Wider, Coarse)
    ;   Coarse = Step
    ).

tolerance(worked, Unit, _, _, 1r20) :-
    (   Unit = unit(times, _)
    ;   Unit = unit(percentage_points, _)
    ;   Unit = unit(number, Size), Size < 1
    ),
    !.
tolerance(worked, _, Claimed, Step, Most) :-
    (   Step >= 100, abs(Claimed) >= 10 * Step     % "$4.9 million"
    ->  Most = 1r20
    ;   Step < 1
    ->  Most = 1r50
    ;   Most = 1r100
    ).
% A source's own figure may only be shortened with "million" or the like.
tolerance(stated, _, _, Step, 1r100) :-
    Step >= 100.
