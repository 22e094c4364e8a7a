:- module(semsim_record_relating,
          [ related//6,                 % +Own, +Direction, +Margin, +Other, +Span, -Truth
            lasting//4                  % +From, +To, +Literal, -Truth
          ]).
:- use_module('../core/values/arithmetic', [elapsed/4, worked/4]).
:- use_module(figures, [size/3]).
:- use_module(literals, [is_length_of_time/2, is_share/1, meets//4]).

/** <module> How far apart two amounts or two dates are
*/

%!  related(+Own, +Direction, +Margin, +Other, +Span, -Truth)// is det.
%
%   Own and Other are figures, as in figures.pl. The rest is as in amounts.pl, but that Margin may
%   also be part(Literal), for the share that Own is of Other.

related(known(Own, _), Direction, Margin, known(Other, _), Span, Truth) -->
    { size(Own, Dimension, X),
      ( size(Other, Dimension, Y) -> true ; as_bare(Own, Other, Dimension, Y) )
    },
    !,
    { compare(Order, X, Y) },
    (   { Direction \== any, \+ memberchk(Direction-Order, [more-(>), less-(<), same-(=)]) }
    ->  { Truth = false },
        [ordered(Own, Order, Other), clash(quantity, Span, none)]
    ;   { Margin == none }
    ->  { Truth = true },
        [ordered(Own, Order, Other)]
    ;   { Order == (<) -> Larger-Smaller = Other-Own ; Larger-Smaller = Own-Other },
        apart(Margin, Direction, Larger-Smaller, Own-Other, Found)
    ->  { Truth = Found }
    ;   { Truth = open }
    ).
related(_, _, _, _, _, open) --> [].

% "Cheaper than $50", of prices that have no unit.
as_bare(quantity(_, unit(number, 1)), quantity(exactly(Number), unit(money(_), 1)), number, Number).

apart(times(Literal), Direction, Larger-Smaller, Own-Other, Truth) -->
    { ( Direction == any -> Pair = [Own, Other] ; Pair = [Larger, Smaller] ),
      worked(ratio, Pair, Ratio, Steps),
      phrase(meets(Ratio, worked, Literal, Found), Met)
    },
    % "Three times more" is also said of four times as much.
    (   { Found == false, Direction \== any, Ratio = quantity(exactly(Times), Unit),
          Less is Times - 1,
          phrase(meets(quantity(exactly(Less), Unit), worked, Literal, true), _)
        }
    ->  { Truth = open }
    ;   { Truth = Found },
        Steps,
        Met
    ).
apart(part(Literal), _, _, Own-Other, Truth) -->
    { worked(share, [Own, Other], Share, Steps) },
    Steps,
    meets(Share, worked, Literal, Truth).
apart(by(Literal), Direction, Larger-Smaller, _-Base, Truth) -->
    { Literal = lit(Claimed, _, _) },
    (   { is_length_of_time(Claimed, _) },
        lasting(Smaller, Larger, Literal, Found)
    ->  { Truth = Found }
    ;   { worked(minus, [Larger, Smaller], Difference, Steps) },
        Steps,
        gap(Claimed, Direction, Difference, Base, Literal, Truth)
    ).

gap(quantity(_, unit(percentage_points, _)), _, quantity(exactly(Number), unit(number, Size)), _,
    Literal, Truth) -->
    !,
    { Size =:= 1r100 ; Size =:= 1 },
    meets(quantity(exactly(Number), unit(percentage_points, 1)), worked, Literal, Truth).
gap(Claimed, Direction, Difference, Base, Literal, Truth) -->
    % "By 0.5" is a difference, and "by half" a share.
    { is_share(Claimed),
      ( Claimed = quantity(_, unit(number, 1)) -> Literal = lit(_, _, 0) ; true )
    },
    !,
    { worked(share, [Difference, Base], Share, Steps),
      phrase(meets(Share, worked, Literal, Found), Met)
    },
    % From 20% to 25% is often called a rise of 5%, and a difference has no one base.
    (   { Found == false,
          ( Direction == any ; Difference = quantity(Gap, unit(number, _)),
            phrase(meets(quantity(Gap, unit(number, 1r100)), worked, Literal, true), _),
            is_share(Base)
          )
        }
    ->  { Truth = open }
    ;   { Truth = Found },
        Steps,
        Met
    ).
gap(_, _, quantity(Extent, Unit), _, Literal, Truth) -->
    { Literal = lit(quantity(_, Said), _, _), Unit = difference(Plain),
      Said \= difference(_) -> Own = Plain
    ; Own = Unit
    },
    { Own = shifted(_, _) -> ( Said == Own ; Said = unit(_, _) ) ; true },
    meets(quantity(Extent, Own), worked, Literal, Truth).

%!  lasting(+From, +To, +Literal, -Truth)// is semidet.
%
%   Years are counted whole, as an age is. Counting both ends, or from years alone, may differ by
%   one.

lasting(From, To, Literal, Truth) -->
    { Literal = lit(quantity(Bound, Wanted), _, _),
      elapsed(From, To, Wanted, quantity(exactly(Exact), Unit)),
      ( Bound = exactly(Said), integer(Said) -> Count is floor(Exact) ; Count = Exact ),
      Length = quantity(exactly(Count), Unit),
      phrase(meets(Length, worked, Literal, Found), Steps)
    },
    [worked(minus, [To, From], Length)],
    (   { Found == false,
          ( Unit = unit(months, _) ; Unit == unit(duration, 86400) ),
          ( Near is Count + 1 ; integer(Exact), Unit = unit(months, _), Near is Count - 1 ),
          phrase(meets(quantity(exactly(Near), Unit), worked, Literal, true), _)
        }
    ->  { Truth = open }
    ;   { Truth = Found },
        Steps
    ).
