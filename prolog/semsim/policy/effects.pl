:- module(semsim_effects,
          [ effect/6                    % +Version, +Gist, +Fellows, +Others, +Answers, -Outcome
          ]).
:- use_module(library(lists), [member/2, same_length/2, subtract/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../core/values', [compare_values/3, value_kind/2]).
:- use_module('../duties/comparing', [counterparts/3, is_within/4, same_start/2, with_answers/4]).

/** <module> Whether an edit gives a party more to do, or more that it may do

A duty of one version is *covered* if a duty of the other gives all that it gives. One that is not
covered makes a difference, but only where that is proved: if the other version has nothing like it,
or has the same deed on plainly narrower terms. A deed that may only have been reworded has no
effect.
*/

%!  effect(+Version, +Gist, +Fellows:list, +Others:list, +Answers:list, -Outcome) is det.
%
%   Gist is of a duty in Version, `old` or `new`. Others are the same party's in the other version,
%   each as Where-Gist. Where is `near` in the edited passage, `kept` in a sentence that both
%   versions have, and otherwise `far`. Fellows are the gists of the passage in Version. Outcome is
%   `none`, effect(Effect), or questions(Questions) as in duties/comparing.pl.

effect(Version, Gist, Fellows, Others, Answers, Outcome) :-
    with_answers(Answers, Judge, goes_further(Gist, Fellows, Others, Judge), Result),
    (   arg(2, Judge, [Question|Questions])
    ->  Outcome = questions([Question|Questions])
    ;   Result == true
    ->  arg(1, Gist, Force),
        gain(Force, Version, Effect),
        Outcome = effect(Effect)
    ;   Outcome = none
    ).

gain(must, new, more_duty).
gain(must, old, less_duty).
gain(must_not, new, more_duty).
gain(must_not, old, less_duty).
gain(may, new, more_right).
gain(may, old, less_right).
gain(need_not, new, less_duty).
gain(need_not, old, more_duty).

% Some deed of the duty is beyond each duty of the other version.
goes_further(gist(Force, Deeds, Limits), Fellows, Others, Judge) :-
    \+ memberchk(choice, Limits),
    member(Deed, Deeds),
    forall(( member(Where-gist(OtherForce, OtherDeeds, OtherLimits), Others),
             could_cover(OtherForce, Force),
             member(Other, OtherDeeds),
             are_alike(Deed, Other, Where, Fellows)
           ),
           is_beyond(Force, Deed-Limits, Other-OtherLimits, Judge)),
    !.

% What must be done may be done, and what is forbidden need not be.
could_cover(Force, Force).
could_cover(must, may).
could_cover(must_not, need_not).

is_beyond(Force, Deed-Limits, Other-OtherLimits, Judge) :-
    findall(Order,
            (   limit_order(Force, Limits, OtherLimits, Order)
            ;   amount_order(Force, Deed, Other, Order)
            ),
            Orders),
    \+ memberchk(unknown, Orders),
    \+ memberchk(less, Orders),
    deed_order(Force, Deed, Other, Judge, Order),
    ( Order == more -> true ; Order == same, memberchk(more, Orders) ).

% Within an edited passage, a deed that is gone may be the one that is new, in other words.
are_alike(deed(Key, _, _, _), deed(Other, _, _, _), Where, Fellows) :-
    (   Where == near,
        \+ ( member(gist(_, Deeds, _), Fellows), memberchk(deed(Other, _, _, _), Deeds) )
    ->  true
    ;   overlap(Key, Other, Share),
        (   Key = [Verb|_], Other = [Verb|_]
        ->  Share > 0.5
        ;   Where == far,
            Share >= 0.6
        )
    ).

overlap(Key, Other, Share) :-
    subtract(Key, Other, Own),
    length(Key, Count),
    length(Own, Apart),
    length(Other, OtherCount),
    Share is 2*(Count - Apart)/(Count + OtherCount).

% A narrower deed is more to do. A wider one is more that is allowed, forbidden or waived.
deed_order(Force, Deed, Other, Judge, Order) :-
    ( is_within(Deed, Other, Judge, _) -> Narrower = true ; Narrower = false ),
    ( is_within(Other, Deed, Judge, _) -> Wider = true ; Wider = false ),
    (   Narrower-Wider == true-true
    ->  Order = same
    ;   Narrower-Wider == false-false
    ->  Order = unknown
    ;   ( Force == must -> Further = Narrower ; Further = Wider ),
        ( Further == true -> Order = more ; Order = less )
    ).

% Each condition or exception takes something from a duty, and from a right.
limit_order(_, Limits, Others, Order) :-
    findall(Key, restriction(Limits, Key), Own),
    findall(Key, restriction(Others, Key), Theirs),
    subtract(Own, Theirs, Added),
    subtract(Theirs, Own, Dropped),
    (   Added-Dropped = []-[_|_] -> Order = more
    ;   Added-Dropped = [_|_]-[] -> Order = less
    ;   Added = [_|_] -> Order = unknown
    ).
limit_order(Force, Limits, Others, Order) :-
    member(Kind, [deadline, notice]),
    (   memberchk(period(Kind, Amount, Since, Text), Limits)
    ->  (   memberchk(period(Kind, OtherAmount, OtherSince, OtherText), Others)
        ->  Text \== OtherText,
            (   same_start(Since, OtherSince),
                tightness(Kind, Since, Amount, OtherAmount, Tightness)
            ->  true
            ;   Tightness = unknown
            )
        ;   Tightness = more
        )
    ;   memberchk(period(Kind, _, _, _), Others),
        Tightness = less
    ),
    ( Force == must -> Order = Tightness ; reversed(Tightness, Order) ).

restriction(Limits, Key) :-
    member(Limit, Limits),
    (   Limit = condition(Words, _)
    ->  Key = condition(Words)
    ;   Limit = exception(_, _),
        Key = Limit
    ).

% A shorter period is tighter. But it takes more to give longer notice, or to act earlier before.
tightness(Kind, Since, amount(Value, _), amount(Other, _), Tightness) :-
    size_order(Value, Other, Order),
    (   ( Kind == notice ; Since = [before|_], value_kind(Value, quantity) )
    ->  Tightness = Order
    ;   reversed(Order, Tightness)
    ).

amount_order(Force, deed([Verb|_], _, _, Amounts), deed(_, _, _, Others), Order) :-
    (   same_length(Amounts, Others)
    ->  counterparts(Amounts, Others, Pairs),
        member(amount(Value, _)-amount(Other, _), Pairs),
        (   size_order(Value, Other, Size),
            by_size(Force, Verb, Value, Size, Order)
        ->  true
        ;   Order = unknown
        )
    ;   Order = unknown
    ).

% To pay more is more duty, and to be allowed "up to" more is more right. A higher ceiling on what
% is forbidden forbids less. Whether a larger "room 5" or "every 3 days" is more, no one can say.
by_size(Force, Verb, quantity(Extent, Unit), Size, Order) :-
    functor(Extent, Bound, _),
    (   Force == must
    ->  (   memberchk(Bound, [at_most, less_than])
        ->  reversed(Size, Order)
        ;   (   memberchk(Bound, [at_least, more_than])
            ;   memberchk(Verb, [pay, refund, reimburse, give, provide, deliver, keep, maintain,
                                 retain, carry, contribute, remit, spend, buy, purchase, supply])
            ;   sub_term(money(_), Unit)
            )
        ->  Order = Size
        )
    ;   Force == may
    ->  memberchk(Bound, [exactly, at_most, less_than]),
        Order = Size
    ;   memberchk(Bound, [at_least, more_than]),
        reversed(Size, Order)
    ).

% Of the figures themselves, whatever bound they both have.
size_order(Value, Other, Order) :-
    Value =.. [Kind, Extent|Unit],
    Other =.. [Kind, OtherExtent|OtherUnit],
    Extent =.. [_, Figure],
    OtherExtent =.. [_, OtherFigure],
    A =.. [Kind, exactly(Figure)|Unit],
    B =.. [Kind, exactly(OtherFigure)|OtherUnit],
    Above =.. [Kind, more_than(OtherFigure)|OtherUnit],
    Below =.. [Kind, less_than(OtherFigure)|OtherUnit],
    (   compare_values(A, B, equal)
    ->  Order = same
    ;   compare_values(A, Above, narrower)
    ->  Order = more
    ;   compare_values(A, Below, narrower)
    ->  Order = less
    ).

reversed(more, less).
reversed(less, more).
reversed(same, same).
reversed(unknown, unknown).
