:- module(semsim_record_tally,
          [ tally/4                     % +Set, +Predicate, -Having, -Lacking
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2, same_length/2]).
:- use_module(store, [set_trait/2]).
:- use_module(summary, [column_groups/2, column_order/2]).
:- use_module(truth, [holds//3]).

/** <module> How many records of a large set have a value, without testing each
*/

%!  tally(+Set, +Predicate, -Having:pair, -Lacking:pair) is semidet.
%
%   Each is Count-Steps, with the steps for one such record. Fails unless Predicate is about one
%   column that has a summary, and is true or false of every record.

tally(Set, true, Size-[], 0-[]) :-
    !,
    set_trait(Set, size(Size)),
    Size > 100.
tally(Set, not(Predicate), Having, Lacking) :-
    !,
    tally(Set, Predicate, Lacking, Having).
tally(Set, amount(field(one, Column), Literal), Having, Lacking) :-
    Literal = lit(quantity(Bound, _), _, _),
    functor(Bound, Name, _),
    memberchk(Name-Low, [more_than-false, at_least-false, less_than-true, at_most-true]),
    column_order(Column, Records),
    !,
    functor(Records, _, Size),
    Test = test(Set, amount(field(one, Column), Literal), Records),
    Beyond is Size + 1,
    last_with(Low, Test, 0, Beyond, Below),
    Above is Size - Below,
    Next is Below + 1,
    ( Below > 0 -> tested(Test, Below, _, Lower) ; Lower = [] ),
    ( Above > 0 -> tested(Test, Next, _, Upper) ; Upper = [] ),
    (   Low == true
    ->  Having-Lacking = (Below-Lower)-(Above-Upper)
    ;   Having-Lacking = (Above-Upper)-(Below-Lower)
    ).
tally(Set, Predicate, Having, Lacking) :-
    ( Predicate = flag(Column, _) ; Predicate = text(Column, _, _) ; Predicate = named(Column, _) ),
    column_groups(Column, Groups),
    findall(Truth-Count-Steps,
            ( member(Count-Record, Groups),
              once(phrase(holds(Predicate, e(Set, [is(Record)], []), Truth), Steps))
            ),
            Results),
    same_length(Results, Groups),
    \+ memberchk(open-_-_, Results),
    side(true, Results, Having),
    side(false, Results, Lacking).

side(Truth, Results, Sum-Steps) :-
    aggregate_all(sum(Count), member(Truth-Count-_, Results), Sum),
    ( memberchk(Truth-_-Own, Results) -> Steps = Own ; Steps = [] ).

% A binary search. The record at Low has Truth, and the one at High does not.
last_with(Truth, Test, Low, High, Last) :-
    (   High =:= Low + 1
    ->  Last = Low
    ;   Middle is (Low + High) // 2,
        tested(Test, Middle, Found, _),
        (   Found == Truth
        ->  last_with(Truth, Test, Middle, High, Last)
        ;   last_with(Truth, Test, Low, Middle, Last)
        )
    ).

tested(test(Set, Predicate, Records), At, Truth, Steps) :-
    arg(At, Records, Record),
    once(phrase(holds(Predicate, e(Set, [is(Record)], []), Truth), Steps)),
    Truth \== open.
