:- module(semsim_record_amounts,
          [ amount//4,                  % +Setting, +Verb, +Covered, -Predicate
            change//3,                  % +Setting, +Given, -Predicate
            duration//2,                % +Setting, -Predicate
            interval//3                 % +Setting, -From, -To
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../lexicon/measures', [key_class/2, stretch/3]).
:- use_module(literals, [is_length_of_time/2, is_share/1, literal//1]).
:- use_module(measures, [adjective//2, comparative//3, measure/4, measured//4, superlative//5]).
:- use_module(reading, [any//1, has_key/2, keys//3, optional//1, said//1, spanned//2, word//1]).
:- use_module(store, [column/4, column_trait/2, key_word/3, record_set/4, set_trait/2]).
:- use_module(things, [circumstances//2, everything/2, moment//2, things//2]).
:- use_module(words, [word_base/2]).

/** <module> What a claim says of an amount

  | amount(Measure, Literal)                            | "costs $40" |
  | compared(Measure, Direction, Margin, Standard, Span) | "costs $30 more than Starter" |
  | extreme(Measure, Direction, Rank, Among, Span)       | "has the most seats" |
  | share(Measure, Literal, Whole)                       | "accounts for 40% of sales" |
  | changed(Measure, Direction, Margin, From, To, Span)  | "grew 25% from 2022 to 2023" |
  | lasts(Start, End, Literal)                           | "was open for 25 years" |
  | when(Conditions, Predicate)                          | "$40 in 2022" |

Direction is `more`, `less`, `same` or `any`. Margin is `none`, by(Literal) or times(Literal).
Standard is a phrase of things.pl, at(Conditions) for the same thing at another time, own(Measure)
for another of its amounts, or a literal. From and To are each at(Conditions, Literal), with `none`
for what is not said.
*/

%!  amount(+Setting, +Verb, +Covered:list, -Predicate)// is nondet.
%
%   What follows `be`, `have`, or a `verb` that is among the key words Covered.

amount(S, Verb, Covered, Predicate) -->
    stated(S, Verb, Covered, Measure, First),
    later_amounts(S, Measure, First, Predicate).
amount(S, Verb, Covered0, compared(Measure, Direction, Margin, Standard, Span)) -->
    margin(Margin, Literal),
    optional(any([a, an])),
    spanned(comparative(S, Direction, Own), Span),
    { append(Covered0, Own, Covered),
      ( Verb == have -> true ; Covered \== [] ; Literal \== none )
    },
    measured(S, Covered, Literal, Measure),
    { \+ is_ranking(Measure) },
    word(than),
    standard(S, Measure, Standard).
amount(S, Verb, Covered, compared(Measure, Direction, Margin, Standard, Span)) -->
    { Verb \== have, Covered \== [] },
    margin(Margin, Literal),
    spanned(( word(Word),
              { memberchk(Word-Direction-Sort, [ above-more-quantity, below-less-quantity,
                                                             after-more-date, before-less-date
                                                           ])
              }
            ), Span),
    { measure(S, Covered, Literal, Measure),
      Measure = field(_, Column),
      ( Sort == date -> is_date(Column) ; \+ is_ranking(Measure) )
    },
    standard(S, Measure, Standard),
    { Standard \= lit(_, _, _) }.
amount(S, _, Covered0, compared(Measure, Direction, Margin, Standard, Span)) -->
    (   { Direction-Margin = same-none }
    ;   factor(Literal), { Direction-Margin = any-times(Literal) }
    ),
    spanned(word(as), Span),
    ( any([much, many, high, large]), { Own = [] } ; adjective(more, Own) ),
    { append(Covered0, Own, Covered) },
    measured(S, Covered, none, Measure),
    word(as),
    standard(S, Measure, Standard).
amount(S, _, Covered, compared(Measure, same, none, Standard, Span)) -->
    word(the), spanned(word(same), Span), measured(S, Covered, none, Measure),
    word(as), standard(S, Measure, Standard).
amount(S, _, Covered, compared(Measure, any, times(Literal), Standard, Span)) -->
    factor(Literal),
    { Literal = lit(_, Span, _) },
    optional(word(of)),
    (   word(the), measured(S, Covered, none, Measure), word(of), things(S, Standard)
    ;   { Covered \== [], measure(S, Covered, none, Measure) }, standard(S, Measure, Standard),
        { Standard \= lit(_, _, _), Standard \= own(Measure) }
    ).
amount(S, Verb, Covered0, extreme(Measure, Direction, Rank, Among, Span)) -->
    ( word(the), { Peers = peers } ; { Peers = times } ),
    spanned(superlative(S, Direction, Rank, Own, _), Span),
    { append(Covered0, Own, Covered), ( Verb == be -> Covered0 \== [] ; true ) },
    measured(S, Covered, none, Measure),
    { \+ is_ranking(Measure) },
    (   { Verb == be -> Among = Peers ; Among = peers }
    ;   said(among), optional(word(all)), { Among = peers }
    ;   said(among), things(S, Among),
        { Among = Quantifier-_ -> Quantifier \== no ; Among = and(_) }
    ).
amount(S, _, Covered, Predicate) -->
    share(S, Covered, Predicate).
amount(S, Verb, Covered0, changed(Measure, Direction, by(Literal), From, To, Span)) -->
    { Verb == have, Covered0 == [] },
    optional(any([a, an])),
    (   literal(Literal), movement(S, Direction, Covered, Span)
    ;   movement(S, Direction, Covered, Span), word(of), literal(Literal)
    ),
    measured(S, Covered, Literal, Measure),
    interval(S, From, To).

movement(S, Direction, Covered, Span) -->
    { get_dict(set, S, Set) },
    ( keys(Set, Covered, _) ; { Covered = [] } ),
    spanned(said(movement(Direction)), Span).

stated(S, Verb, Covered, Measure, amount(Measure, Literal)) -->
    optional(said(exactly)),
    optional(any([a, an])),
    literal(Literal),
    \+ ( { Literal = lit(Value, _, _), is_share(Value) }, word(of) ),
    optional(word(worth)),
    measured(S, Covered, Literal, Measure),
    { Measure = field(_, _) -> true ; Verb == have }.
stated(S, have, [], Measure, amount(Measure, Literal)) -->
    { get_dict(set, S, Set) },
    optional(said(article)),
    keys(Set, Covered0, _),
    optional(word(of)),
    optional(said(exactly)),
    literal(Literal),
    measured(S, Covered0, Literal, Measure).
stated(S, have, [], Measure, amount(Measure, Literal)) -->
    [w(one, Start, End, Notes)],
    { \+ memberchk(value(_, _, _), Notes),
      Literal = lit(quantity(exactly(1), unit(number, 1)), Start-End, 1)
    },
    measured(S, [], Literal, Measure).

% "$40 in 2022 and $50 in 2023".
later_amounts(_, _, Predicate, Predicate) --> [].
later_amounts(S, Measure, First, and(when(Then, First), Rest)) -->
    time(S, Then),
    said(and),
    literal(Literal),
    optional(same_keys(S, Measure)),
    (   time(S, Last),
        { Rest = when(Last, amount(Measure, Literal)) }
    ;   later_amounts(S, Measure, amount(Measure, Literal), Rest),
        { Rest = and(_, _) }
    ).

same_keys(S, Measure) -->
    { Measure = field(_, Column), column(Column, Set, Needed, _), get_dict(set, S, Set) },
    keys(Set, Covered, _),
    { forall(member(Word, Covered), memberchk(Word, Needed)) }.

time(S, Conditions) --> any([in, on, during]), moment(S, Conditions).

margin(none, none) --> [].
margin(Margin, Literal) -->
    optional(said(exactly)),
    literal(Literal),
    { Literal = lit(quantity(_, Unit), _, _),
      ( Unit = unit(times, _) -> Margin = times(Literal) ; Margin = by(Literal) )
    }.

factor(lit(quantity(Bound, unit(times, 1)), Span, Step)) -->
    (   literal(lit(Value, Span, Step)),
        { Value = quantity(Bound, Unit),
          ( Unit == unit(times, 1) ; Unit == unit(number, 1), is_share(Value) )
        }
    ;   spanned(said(times(Factor)), Span),
        { Bound-Step = exactly(Factor)-0 }
    ).

is_ranking(field(_, Column)) :-
    has_key(Column, ranking).

is_date(Column) :-
    (   column_trait(Column, holds(date))
    ->  true
    ;   column_trait(Column, last(Words)),
        member(Word, Words),
        ( key_class(time, Word) ; atom_concat(_, ed, Word) ; memberchk(Word, [born, built]) )
    ->  true
    ).

standard(S, _, Phrase) -->
    optional(( any([that, those]), any([of, in, for, at]) ; any([in, at, for]) )),
    things(S, Phrase),
    optional(( said(do) ; said(be) ; said(perfect) )).
standard(S, _, at(Conditions)) -->
    optional(( any([it, they]), ( said(do) ; said(be) ; said(perfect) ) ; word(that) )),
    (   optional(any([in, on, of])), moment(S, Conditions)
    ;   circumstances(S, Conditions),
        { Conditions = [named(Column, _)], \+ column_trait(Column, time) }
    ).
standard(S, Measure, Standard) -->
    { get_dict(set, S, Set) },
    (   things(S, Phrase), optional(word('\'s')), keys(Set, Covered, _)
    ;   optional(word(the)), keys(Set, Covered, _), any([of, in, for, at]), things(S, Phrase)
    ),
    { measure(S, Covered, none, Measure), Standard = Phrase }.
standard(S, Measure, Standard) -->
    { get_dict(set, S, Set) },
    optional(any([the, its, their])),
    keys(Set, Said, _),
    { (   measure(S, Said, none, Other)
      *-> true
      ;   % "Sold more apples than pears".
          Measure = field(_, Column),
          column(Column, _, Needed, _),
          member(Shared, Needed),
          measure(S, [Shared|Said], none, Other)
      ),
      (   Other == Measure
      ->  is_averaged(S, Standard)
      ;   Standard = own(Other)
      )
    }.
standard(S, _, Standard) --> optional(word(the)), { is_averaged(S, Standard) }.
standard(_, _, Literal) --> literal(Literal).

is_averaged(S, the-Things) :-
    get_dict(aggregate, S, Aggregate),
    memberchk(Aggregate, [mean, median]),
    everything(S, Things).

share(S, Covered, share(Measure, Literal, Whole)) -->
    literal(Literal),
    { Literal = lit(Value, _, _), is_share(Value) },
    word(of),
    optional(any([the, all])),
    measured(S, Covered, none, Measure),
    { Measure = field(_, _) ; Measure = count(_) },
    { everything(S, Whole) }.

%!  change(+Setting, +Given:list, -Predicate)// is nondet.
%
%   Also the other verbs that take an amount's name as their subject: "exceeds", "accounts for".

change(S, Given, changed(Measure, Direction, Margin, From, To, Span)) -->
    (   spanned(( said(change(Direction)) ; said(moved(Direction)) ), Span),
        object_measure(S, Given, Measure),
        (   { Margin = Late },
            interval(S, From, To),
            ( { Late = none } ; optional(word(',')), word(by), step(Late) )
        ;   optional(word(by)), step(Margin), optional(same_keys(S, Measure)),
            optional(word(',')), interval(S, From, To)
        )
    ;   bound(Name),
        spanned(said(multiplied(Factor)), Span),
        { Bound =.. [Name, Factor],
          Direction-Margin = any-times(lit(quantity(Bound, unit(times, 1)), Span, 0))
        },
        object_measure(S, Given, Measure),
        interval(S, From, To)
    ;   spanned(( said(unchanged) ; any([unchanged, flat]) ), Span),
        { Direction-Margin = same-none, measure(S, Given, none, Measure) },
        interval(S, From, To)
    ).
change(S, Given, compared(Measure, more, Margin, Standard, Span)) -->
    spanned(said(exceed), Span),
    { measure(S, Given, none, Measure) },
    standard(S, Measure, Standard),
    ( { Margin = none } ; word(by), step(Margin) ).
change(S, Given, Predicate) -->
    said(share),
    share(S, Given, Predicate).

bound(exactly) --> [].
bound(more_than) --> word(more), word(than).
bound(nearly) --> any([nearly, almost]).
bound(about) --> any([roughly, approximately, about]).

% "Revenue grew", or "Acme grew its revenue".
object_measure(S, Given, Measure) -->
    { measure(S, Given, none, Measure) }.
object_measure(S, [], Measure) -->
    { get_dict(set, S, Set) },
    optional(any([its, their])),
    keys(Set, Covered, _),
    { measure(S, Covered, none, Measure) }.

step(Margin) -->
    margin(Margin, _),
    { Margin \== none }.

%!  interval(+Setting, -From, -To)// is nondet.

interval(S, at(Earlier, Old), at(Later, New)) -->
    ends(S, 4, Earlier, Old, Later, New),
    { maplist(settled, [Earlier, Old, Later, New]) }.

settled(Part) :-
    ( var(Part) -> Part = none ; true ).

ends(_, _, _, _, _, _) --> [].
ends(S, Most, Earlier, Old, Later, New) -->
    { succ(Fewer, Most) },
    optional(word(',')),
    (   word(from), amount_at(S, Earlier, Old)
    ;   word(to), amount_at(S, Later, New)
    ;   { var(Earlier) }, said(against), moment(S, Earlier)
    ;   { var(Later) }, any([to, in, by, on]), moment(S, Later)
    ;   { var(Earlier), var(Later) }, two_moments(S, Earlier, Later)
    ;   { var(Earlier) }, said(yearly), { Earlier = year_before }
    ),
    ends(S, Fewer, Earlier, Old, Later, New).

amount_at(S, Time, Literal) -->
    { var(Literal) },
    literal(Literal),
    { Literal = lit(quantity(_, _), _, _) },
    ( [] ; { var(Time) }, time(S, Time) ).

two_moments(S, Earlier, Later, Words, Rest) :-
    (   phrase(literal(lit(date(Range), Span, _)), Words, Rest),
        ( Range = between(First, Last) ; Range = period(First, Last) )
    ->  moment_of(S, First, Span, Earlier),
        moment_of(S, Last, Span, Later)
    ;   phrase(( word(between), moment(S, Earlier), word(and), moment(S, Later) ), Words, Rest)
    ).

moment_of(S, Fields, Start-End, Conditions) :-
    Word = w('', Start, End, [value(1, date(exactly(Fields)), Start-End)]),
    phrase(moment(S, Conditions), [Word]).

%!  duration(+Setting, -Predicate)// is nondet.

duration(S, lasts(Start, End, Literal)) -->
    (   optional(word(in)), stretch_word(Starts, Ends), optional(word(for)), length(Literal)
    ;   optional(word(to)), length(Literal), stretch_word(Starts, Ends)
    ),
    { date_column(S, Starts, Start), date_column(S, Ends, End), Start \== End }.
% "Closed 25 years after it opened", "died at the age of 70".
duration(S, lasts(Start, End, Literal)) -->
    event(S, Named),
    length(Literal),
    word(Order),
    optional(( any([it, he, she, they]), optional(said(be)) ; any([being, its, the]) )),
    event(S, Other),
    { memberchk(Order-Start-End, [after-Other-Named, before-Named-Other]) }.
duration(S, lasts(Start, End, lit(quantity(Bound, unit(months, 12)), Span, Step))) -->
    event(S, End),
    ( word(aged) ; word(at), optional(( optional(word(the)), word(age), optional(word(of)) )) ),
    literal(lit(quantity(Bound, unit(number, 1)), Span, Step)),
    { date_column(S, [born, bear, birth], Start), Start \== End }.

event(S, Column) -->
    { get_dict(set, S, Set) },
    keys(Set, Covered, _),
    { measure(S, Covered, none, field(_, Column)), is_date(Column) }.

length(Literal) -->
    literal(Literal),
    { Literal = lit(Value, _, _), is_length_of_time(Value, _) }.

stretch_word(Starts, Ends) -->
    [Word],
    { stretch(States, Starts, Ends), once(( word_base(Word, Base), memberchk(Base, States) )) }.

date_column(S, Verbs, Column) :-
    get_dict(set, S, Set),
    record_set(Set, Source, _, _),
    column(Column, Set, Needed, _),
    is_date(Column),
    once(( member(Verb, Verbs),
           key_word(Verb, Source, Words),
           Words = [First|_],
           memberchk(First, Needed),
           forall(member(Word, Needed),
                  ( memberchk(Word, Words) ; key_class(time, Word) ; set_trait(Set, kind(Word)) ))
         )).
