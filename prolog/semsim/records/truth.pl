:- module(semsim_record_truth,
          [ holds//3,                   % +Predicate, +Entity, -Truth
            both/3,                     % +Truth, +Truth, -Truth
            denied/2                    % ?Truth, ?Denial
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, subset/2]).
:- use_module('../core/values/arithmetic', [magnitude/3]).
:- use_module('../lexicon/measures', [cell_word/2]).
:- use_module(comparisons, [comparison//3]).
:- use_module(figures, [figure//3, other_figure/3]).
:- use_module(literals, [meets//4]).
:- use_module(selection, [at_time/3, members//3, records//2, selected//3, spelling_in/3, whole//1]).
:- use_module(store,
              [column/4, column_trait/2, datum/5, record/3, record_set/4, set_trait/2, spelt/4]).
:- use_module(words, [plain_words/2]).

/** <module> Whether a thing is as a predicate says

A Truth is `true`, `false` or `open`. A null or a missing value leaves it open, and so does its
denial. The list that a nonterminal describes has the steps.
*/

%!  both(+First, +Second, -Truth) is det.
%!  denied(?Truth, ?Denial) is nondet.

both(First, Second, Truth) :-
    (   memberchk(false, [First, Second])
    ->  Truth = false
    ;   First-Second == true-true
    ->  Truth = true
    ;   Truth = open
    ).

denied(true, false).
denied(false, true).
denied(open, open).

%!  holds(+Predicate, +Entity, -Truth)// is semidet.
%
%   Fails if Predicate cannot be said of Entity, so that this was no reading of the claim.

holds(true, _, true) --> !.
holds(not(Predicate), Entity, Truth) -->
    !,
    { phrase(holds(Predicate, Entity, Own), Steps), once(denied(Own, Truth)),
      exclude(is_clash, Steps, Kept)
    },
    Kept,
    ( { Truth == false, predicate_span(Predicate, Span) } -> [clash(negation, Span, none)] ; [] ).
holds(and(First, Second), Entity, Truth) -->
    !,
    { phrase(holds(First, Entity, One), OfFirst), phrase(holds(Second, Entity, Other), OfSecond),
      both(One, Other, Truth)
    },
    ( { One == Truth } -> OfFirst ; [] ),
    ( { Other == Truth } -> OfSecond ; [] ).
holds(or(First, Second), Entity, Truth) -->
    !,
    holds(not(and(not(First), not(Second))), Entity, Truth).
holds(when(Conditions, Predicate), Entity0, Truth) -->
    !,
    { at_time(Conditions, Entity0, Entity) },
    holds(Predicate, Entity, Truth).
holds(amount(Measure, Literal), Entity, Truth) -->
    figure(Measure, Entity, Figure),
    !,
    (   { Figure = known(unlimited, _) }
    ->  { Truth = open }
    ;   { Figure = known(Value, Origin) }
    ->  { phrase(meets(Value, Origin, Literal, Own), Steps0),
          with_currency(Steps0, Entity, Own, Met, Steps)
        },
        (   { Met == false,
              other_figure(Measure, Entity, Other),
              phrase(meets(Other, worked, Literal, true), _)
            }
        ->  { Measure = count(_) -> Truth = true ; Truth = open }
        ;   { Truth = Met },
            Steps
        )
    ;   { Truth = open }
    ).
holds(has(some-Things0), Entity, Truth) -->
    !,
    records(Entity, Parents),
    { Things0 = things(Set, Unit, Own, _, Pick),
      Things = things(Set, Unit, [within(Parents)|Own], [], Pick)
    },
    members(Things, Parts, Unsure),
    (   { Parts = [Part|_] }
    ->  records(Part, [Record|_]),
        { once(datum(Record, Column, At, Text, _)), Truth = true },
        [read(Record, At, Column, Text)]
    ;   { Unsure =:= 0, \+ set_trait(Set, partial) -> Truth = false ; Truth = open },
        { Parents = [Parent|_], once(datum(Parent, Column, At, Text, _)) },
        [read(Parent, At, Column, Text), counted(0)]
    ).
holds(among(Phrase), Entity, Truth) -->
    !,
    among(Phrase, Entity, Truth).
holds(sole(Things), Entity, Truth) -->
    !,
    { Things = things(_, _, Said, _, _), \+ memberchk(plural, Said) },
    whole(Things),
    records(Entity, Own),
    among(the-Things, Entity, Member),
    { Things = things(Set, _, Conditions, Ambient, none),
      phrase(selected(e(Set, Conditions, Ambient), Sure, Unsure), Steps)
    },
    Steps,
    { ( \+ subset(Sure, Own) -> Alone = false ; Unsure == [] -> Alone = true ; Alone = open ),
      both(Member, Alone, Truth)
    }.
holds(Predicate, Entity, Truth) -->
    { is_of_a_record(Predicate) },
    !,
    { Entity = e(_, Own, _), \+ memberchk(group, Own) },
    records(Entity, Records),
    (   { Records = [Record] }
    ->  tested(Predicate, Record, Truth)
    ;   agreed(Records, Predicate, Truth)
    ).
holds(Predicate, Entity, Truth) -->
    comparison(Predicate, Entity, Truth).

is_clash(clash(_, _, _)).

predicate_span(flag(_, Span), Span).
predicate_span(text(_, _, Span), Span).
predicate_span(amount(_, lit(_, Span, _)), Span).

is_of_a_record(Predicate) :-
    functor(Predicate, Name, _),
    memberchk(Name, [flag, text, name, named, within, any_of, during]).

% A name on several rows has a property that is the same on all of them.
agreed(Records, Predicate, Truth) -->
    { Records = [First|_],
      findall(Each, ( member(Record, Records), phrase(tested(Predicate, Record, Each), _) ), All),
      ( sort(All, [Truth]) -> true ; Truth = open )
    },
    tested(Predicate, First, _).

among(and(Phrases), Entity, Truth) -->
    { findall(Each, member(Each, Phrases), [First|Rest]) },
    { foldl(either, Rest, among(First), Any) },
    holds(Any, Entity, Truth).
among(Quantifier-things(Set, Unit, Own, Ambient, Pick), Entity, Truth) -->
    { memberchk(Quantifier, [the, some]),
      Entity = e(Set, _, _),
      % "Ann is a department" is no reading.
      ( Unit = by(Column), \+ column_trait(Column, naming),
        \+ Entity = e(_, [named(Column, _)|_], _)
      ->  Pick \== none, Entity = e(_, Said, _), memberchk(named(Column, _), Said)
      ;   true
      ),
      \+ memberchk(numbering(_), Own),
      exclude(is_remark, Own, Conditions),
      foldl(also, Conditions, true, All)
    },
    { findall(kind(Span), member(kind(Span), Own), Assumed) },
    Assumed,
    (   { Pick = top(Measure, Direction, Rank) }
    ->  { \+ memberchk(plural, Own),
          Among = the-things(Set, Unit, Own, Ambient, none)
        },
        holds(and(All, extreme(Measure, Direction, Rank, Among, none)), Entity, Truth)
    ;   { Conditions \== [] ; Quantifier == some }
    ->  records(Entity, [Record|_]),
        (   { Conditions == [], datum(Record, Key, At, Text, _) }
        ->  [read(Record, At, Key, Text)]
        ;   []
        ),
        holds(All, Entity, Truth)
    ).

is_remark(Condition) :-
    memberchk(Condition, [true, plural, other, titled, group, unsaid, kind(_)]).

either(Phrase, Rest, or(among(Phrase), Rest)).

also(parent(the-things(Set, _, Own, Ambient, none)), Rest, and(within(Parents), Rest)) :-
    !,
    phrase(records(e(Set, Own, Ambient), Parents), _).
also(Condition, Rest, and(Condition, Rest)).

tested(within(Parents), Record, Truth) -->
    { record(Record, _, Parent), ( memberchk(Parent, Parents) -> Truth = true ; Truth = false ) }.
tested(during(From, To), Record, Truth) -->
    { record(Record, Set, _),
      once(( column(Column, Set, _, _), column_trait(Column, time) )),
      maplist(time_size(Set, Column, _), [From, [is(Record)], To], [First, Own, Last]),
      ( First =< Own, Own =< Last -> Truth = true ; Truth = false )
    }.
tested(any_of(Records), Record, Truth) -->
    { memberchk(Record, Records) -> Truth = true ; Truth = false }.
tested(named(Column, Spelling), Record, Truth) -->
    (   { spelling_in(Record, Column, Spelling) }
    ->  { Truth = true },
        shown(Record, Column)
    ;   { is_known(Record, Column) }
    ->  { Truth = false },
        shown(Record, Column)
    ;   { Truth = open }
    ).
tested(flag(Column, Span), Record, Truth) -->
    { findall(Value, datum(Record, Column, _, _, Value), Values),
      ( presence(Values, Column, Found) -> Truth = Found ; Truth = open )
    },
    shown(Record, Column),
    ( { Truth == false } -> [clash(negation, Span, none)] ; [] ).
tested(text(Column, Spelling, Span), Record, Truth) -->
    (   { datum(Record, Column, At, Text, text(Spelling, _)) }
    ->  { Truth = true },
        [read(Record, At, Column, Text)]
    ;   { once(( spelt(Spelling, _, Column, Holder),
                 datum(Holder, Column, _, Claimed, text(Spelling, _))
               )),
          forms(Claimed, Forms)
        },
        differing(Record, Column, Forms, Span, Truth)
    ).
% A name that no record has may be a short form, or one of several.
tested(name(Column, Forms, Span), Record, Truth) -->
    (   { \+ column_trait(Column, list),
          datum(Record, Column, _, Text, text(_, _)),
          plain_words(Text, Words),
          forall(member(w(_, _, _, Notes), Words), memberchk(capital, Notes)),
          \+ upcase_atom(Text, Text),
          atomic_list_concat(Forms, Claimed),
          \+ abbreviates(Claimed, Words)
        }
    ->  differing(Record, Column, Forms, Span, Truth)
    ;   { Truth = open }
    ).

time_size(Set, Column, Kind, Conditions, Size) :-
    phrase(records(e(Set, Conditions, []), [Record|_]), _),
    datum(Record, Column, _, _, value(Value)),
    magnitude(Value, Kind, Size).

abbreviates(Short, [w(First, _, _, _)|_]) :-
    atom_length(Short, Length),
    Length =< 4,
    sub_atom(Short, 0, 1, _, Initial),
    sub_atom(First, 0, 1, _, Initial).

differing(Record, Column, Forms, Span, Truth) -->
    (   { is_known(Record, Column),
          \+ ( datum(Record, Column, _, Text, Value),
               (   Value = text('', _)
               ;   forms(Text, Own), ( subset(Forms, Own) ; subset(Own, Forms) )
               )
             )
        }
    ->  { Truth = false },
        shown(Record, Column),
        [clash(name, Span, none)]
    ;   { Truth = open }
    ).

forms(Text, Forms) :-
    plain_words(Text, Words),
    maplist(arg(1), Words, Forms).

is_known(Record, Column) :-
    once(datum(Record, Column, _, _, _)),
    \+ datum(Record, Column, _, _, null),
    \+ datum(Record, Column, _, _, qualified).

shown(Record, Column, Steps, Rest) :-
    findall(read(Record, At, Column, Text), datum(Record, Column, At, Text, _), Steps, Rest).

presence([flag(Truth)], _, Truth).
presence([empty], _, false).
presence([text(Spelling, _)], _, true) :-
    cell_word(Spelling, offered).
presence([value(quantity(exactly(Number), Unit))], _, Truth) :-
    (   Number =:= 0
    ->  Truth = false
    ;   Number > 0,
        Unit \= unit(money(_), _),      % a price for it may be that of an extra
        Unit \= per(_, _),
        Truth = true
    ).
presence([text(_, _)|_], Column, true) :-
    column_trait(Column, list).

% A record that gives its currency leaves nothing to assume, and no room for another.
with_currency(Steps0, e(Set, Own, Ambient), Truth0, Truth, Steps) :-
    (   memberchk(unit(_, Unit), Steps0),
        record_set(Set, Source, _, _),
        findall(Spelling,
                ( record_set(Each, Source, _, _),
                  column(Column, Each, Needed, Spare),
                  ( memberchk(currency, Needed) ; Needed-Spare == []-[unit] ),
                  (   Each == Set
                  ->  phrase(records(e(Set, Own, Ambient), Records), _),
                      member(Record, Records)
                  ;   true
                  ),
                  spelling_in(Record, Column, Spelling)
                ),
                Spellings),
        sort(Spellings, [Given|Others])
    ->  (   Others == [],
            ( Unit = unit(money(Given), _) ; Unit = per(unit(money(Given), _), _) )
        ->  Truth = Truth0,
            exclude(is_unit, Steps0, Steps)
        ;   Truth-Steps = open-[]
        )
    ;   Truth-Steps = Truth0-Steps0
    ).

is_unit(unit(_, _)).
