:- module(semsim_reading_periods,
          [ period_said/3,              % +Claim, -Run, -Period
            period_relation/4           % +Held, +Text, +Claimed, -Relation
          ]).
:- use_module('../../lexicon/descriptions', [describing_word/2, season/2, stage/3]).
:- use_module(claim).

/** <module> Centuries, seasons and other stretches of the calendar

A period is period(From-To, Months). It takes in those Months, or `any`, from the start of month
From to the start of month To, which are counted from the year 0. From-To may be `any` too.
*/

%!  period_said(+Claim, -Run:pair, -Period) is nondet.
%
%   For the periods that core/values.pl has no term for: "the late 19th century", "spring 1990".

period_said(Claim, First-Last, period(Span, any)) :-
    note(Claim, At, value(Length, Value, _)),
    End is At + Length - 1,
    (   Value = quantity(exactly(Rank), unit(rank, 1)),
        Last is End + 1,
        form(Claim, Last, century)
    ->  Whole = From-To,
        From is (Rank - 1) * 1200,
        To is Rank * 1200 + 12
    ;   Value = date(exactly(Moment)),
        Last = End,
        (   Moment = [decade(Year)], Year mod 100 =:= 0, Year < 2000
        ->  Whole = From-To,
            From is Year * 12,
            To is From + 1200
        ;   \+ memberchk(month(_), Moment),
            lead(Claim, At, Before),
            form(Claim, Before, Word),
            stage(Word, _, _),
            months(Moment, Whole)
        )
    ),
    narrowed(Claim, At, Whole, First, Span).
period_said(Claim, At-Last, period(Span, Months)) :-
    form(Claim, At, Form),
    season(Form, Months),
    \+ ( note(Claim, At, tag(Tag)), sub_atom(Tag, 0, _, _, 'VB') ),
    (   note(Claim, Last, value(1, date(exactly([year(Year)])), _)),
        lead(Claim, Last, At)
    ->  months([year(Year)], Span)
    ;   lead(Claim, At, Before),
        form(Claim, Before, Preposition),
        memberchk(Preposition, [in, during]),
        Last = At,
        Span = any
    ).

lead(Claim, At, Before) :-
    Previous is At - 1,
    form(Claim, Previous, Form),
    ( memberchk(Form, [the, of]) -> lead(Claim, Previous, Before) ; Before = Previous ).

narrowed(Claim, At, From-To, First, Start-End) :-
    (   lead(Claim, At, First),
        form(Claim, First, Word),
        (   stage(Word, Low, High)
        ->  Start is floor(From + Low * (To - From)),
            End is ceiling(From + High * (To - From))
        ;   memberchk(Word-(Start-End), [before-(-inf-From), after-(To-inf)])
        )
    ->  true
    ;   First-Start-End = At-From-To
    ).

months(Moment, From-To) :-
    (   memberchk(year(Year), Moment)
    ->  (   memberchk(month(Month), Moment)
        ->  From is Year * 12 + Month - 1,
            To is From + 1
        ;   From is Year * 12,
            To is From + 12
        )
    ;   memberchk(decade(Year), Moment),
        From is Year * 12,
        To is From + 120
    ).

%!  period_relation(+Held, +Text:atom, +Claimed, -Relation:atom) is semidet.
%
%   Whether the value Held, from a field with this Text, `agrees` with a claimed period or
%   `differs`. If Held is itself a stretch of time, a date within it `fits`. Fails where
%   compare_values/3 should decide.

period_relation(Held, Text, Claimed, Relation) :-
    held(Held, Text, Start-End, Lasts),
    (   Claimed = period(Span, Months)
    ->  true
    ;   Lasts == true,
        Claimed = date(exactly(Moment)),
        months(Moment, Span),
        Months = any
    ),
    ( Span = From-To -> true ; From-To = -inf-inf ),
    (   ( End =< From ; To =< Start )
    ->  Relation = differs
    ;   Months \== any
    ->  (   End =\= Start + 1
        ->  Relation = unsettled
        ;   Month is Start mod 12 + 1,
            ( memberchk(Month, Months) -> Relation = agrees ; Relation = differs )
        )
    ;   From =< Start, End =< To
    ->  Relation = agrees
    ;   Lasts == true
    ->  Relation = fits
    ;   Relation = unsettled
    ).

held(date(period(First, Last)), _, Start-End, true) :-
    months(Last, Latest-End),
    ( months(First, Start-_) -> true ; Start is Latest - 11 ).
held(date(exactly(Moment)), Text, Start-End, Lasts) :-
    months(Moment, Start-Until),
    (   describing_word(ongoing, Word),
        Word \== now,
        sub_atom_icasechk(Text, _, Word)
    ->  End-Lasts = inf-true
    ;   End-Lasts = Until-false
    ).
held(quantity(exactly(Year), unit(number, 1)), _, Span, false) :-
    integer(Year),
    between(1000, 2100, Year),
    months([year(Year)], Span).
