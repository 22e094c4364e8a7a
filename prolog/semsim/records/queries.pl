:- module(semsim_record_queries,
          [ answer//2,                  % +Query, -Truth
            each//2,                    % +Phrase, -Entities
            collective//2               % +Phrase, -Entity
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3, same_length/2, subset/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).
:- use_module('../core/values/arithmetic', [worked/4]).
:- use_module(figures, [counted//4]).
:- use_module(literals, [is_share/1, meets//4, plain_number/2]).
:- use_module(selection, [entity/2, members//3, records//2, whole//1]).
:- use_module(store, [column/4, column_trait/2, datum/5, record_set/4]).
:- use_module(tally, [tally/4]).
:- use_module(truth, [both/3, denied/2, holds//3]).

/** <module> Whether a query holds: all, none, only and how many

Queries are as in grammar.pl. One that speaks of a thing that no record has fails, since the claim
may be about something else.
*/

%!  answer(+Query, -Truth)// is semidet.

answer(and(First, Second), Truth) -->
    { once(phrase(answer(First, One), OfFirst)), once(phrase(answer(Second, Other), OfSecond)),
      both(One, Other, Truth)
    },
    ( { One == Truth } -> OfFirst ; [] ),
    ( { Other == Truth } -> OfSecond ; [] ).
answer(about(Phrase, Predicate), Truth) -->
    about(Phrase, Predicate, Truth).

about(the-Things, among(and(Listed)), Truth) -->
    !,
    { Things = things(_, _, Own, _, none), memberchk(plural, Own) },
    about(only(and(Listed)), among(some-Things), Truth).
about(and(Listed), sole(Things), Truth) -->
    !,
    about(only(and(Listed)), among(some-Things), Truth).
about(Phrase, Predicate, Truth) -->
    { is_collective(Phrase, Predicate) },
    !,
    collective(Phrase, Entity),
    holds(Predicate, Entity, Truth).
about(the-Things, Predicate, Truth) -->
    !,
    each(the-Things, Entities),
    { Things = things(_, _, Own, _, _), results(Entities, Predicate, Results) },
    (   { Results = [Truth-Steps] }
    ->  Steps
    ;   % "The plans have SSO" may only mean that they tend to.
        { memberchk(plural, Own), memberchk(true-_, Results), memberchk(false-_, Results) }
    ->  { Truth = open }
    ;   everyone(the-Things, Results, Predicate, Truth)
    ).
about(and(Phrases), Predicate, Truth) -->
    !,
    each(and(Phrases), Entities),
    { results(Entities, Predicate, Results) },
    everyone(and(Phrases), Results, Predicate, Truth).
about(only(Phrase), Predicate, Truth) -->
    !,
    { \+ is_aggregated(Predicate), some_things(Phrase, things(Set, _, _, Ambient, _)) },
    each(Phrase, Entities),
    { Everything = things(Set, rows, [], Ambient, none), results(Entities, Predicate, Own) },
    others(Everything, Entities, Predicate, Others, Unsure),
    { findall(Denial-Steps, ( member(Each-Steps, Others), denied(Each, Denial) ), Denied),
      append(Own, Denied, Results)
    },
    all(Results, Unsure, Everything, Truth).
about(except(Quantifier-Things, Phrase), Predicate, Truth) -->
    !,
    each(Phrase, Entities),
    { Quantifier == all -> Rule-Exception = Predicate-not(Predicate)
    ; Rule-Exception = not(Predicate)-Predicate
    },
    { results(Entities, Exception, Own) },
    others(Things, Entities, Rule, Others, Unsure),
    { append(Own, Others, Results) },
    all(Results, Unsure, Things, Truth).
about(Quantifier-Things, Said, Truth) -->
    { Things = things(Set, Unit, Own, [], none),
      ( Unit == rows ; Unit = by(Column), column_trait(Column, unique) ),
      \+ column(_, Set, [quantity], _),
      exclude(is_unrestricting, Own, Conditions),
      (   Conditions == []
      ->  Predicate = Said
      ;   % "There are 40 red products" is "40 products are red".
          Conditions-Said = [Predicate]-true,
          ( Quantifier = count(lit(Value, _, _)) -> \+ is_share(Value) ; Quantifier \== most )
      ),
      tally(Set, Predicate, Having, Lacking)
    },
    whole(Things),
    !,
    { findall(kind(Span), member(kind(Span), Own), Assumed) },
    Assumed,
    ( { Predicate == true } -> first_datum(Things) ; [] ),
    tallied(Quantifier, Having, Lacking, Truth).
about(Quantifier-Things, Predicate, Truth) -->
    members(Things, Entities, Unsure),
    { ( is_aggregated(Predicate) -> \+ memberchk(e(_, [is(_)], _), Entities) ; true ),
      ( Predicate == true -> true ; Entities \== [] ),
      results(Entities, Predicate, Results)
    },
    quantified(Quantifier, Things-Entities, Results, Unsure, Truth).

is_unrestricting(Condition) :-
    memberchk(Condition, [true, plural, titled, kind(_)]).

tallied(most, Having, Lacking, Truth) -->
    !,
    tallied(count(lit(quantity(more_than(1r2), unit(number, 1)), none, 0)), Having, Lacking, Truth).
tallied(count(Literal), Some-Shown, Rest-Other, Truth) -->
    !,
    ( { Some > 0 } -> evidence([true-Shown]) ; evidence([false-Other]) ),
    [counted(Some)],
    { Literal = lit(Claimed, _, _), All is Some + Rest,
      maplist(plain_number, [Some, All], [Count, Size]),
      ( is_share(Claimed) -> worked(share, [Count, Size], Found, Steps) ; Found-Steps = Count-[] )
    },
    Steps,
    meets(Found, worked, Literal, Truth).
tallied(Quantifier, Having, Lacking, Truth) -->
    { memberchk(Quantifier-Witness-Others-IfAny,
                [ all-Lacking-Having-false, not_all-Lacking-Having-true, no-Having-Lacking-false,
                  some-Having-Lacking-true
                ])
    },
    (   { Witness = Count-Steps, Count > 0 }
    ->  { Truth = IfAny },
        ( { Truth == true } -> evidence([true-Steps]) ; Steps )
    ;   { once(denied(IfAny, Truth)), Others = Count-_ },
        evidence([Others]),
        [counted(Count)]
    ).

some_things(and([First|_]), Things) :-
    !,
    some_things(First, Things).
some_things(the-Things, Things).

is_aggregated(Predicate) :-
    sub_term(Measure, Predicate),
    compound(Measure),
    Measure = field(Aggregate, _),
    Aggregate \== one,
    !.

% "The plans cost $140 in total", but "every department has a total of ..." is about each.
is_collective(Phrase, Predicate) :-
    is_aggregated(Predicate),
    (   Phrase = and(_)
    ->  true
    ;   Phrase = Quantifier-things(_, Unit, Own, _, none),
        (   Quantifier == the
        ->  true
        ;   Quantifier == all,
            memberchk(plural, Own),
            (   Unit == rows
            ;   Unit = by(Column), column_trait(Column, unique)
            ;   Predicate = amount(_, _)
            )
        )
    ).

%!  collective(+Phrase, -Entity)// is semidet.
%
%   All the records of Phrase, as one thing.

collective(and(Phrases), e(Set, [any_of(Records)], [])) -->
    !,
    each(and(Phrases), Entities),
    { Entities = [e(Set, _, _)|_],
      maplist(entity_records, Entities, Lists),
      append(Lists, All),
      sort(All, Records),
      same_length(All, Records)
    }.
collective(_-Things, Entity) -->
    (   { Things = things(_, _, _, _, none) }
    ->  { entity(Things, Entity) }
    ;   members(Things, [Entity], 0)
    ).

entity_records(Entity, Records) :-
    once(phrase(records(Entity, Records), _)).

%!  each(+Phrase, -Entities:list)// is semidet.
%
%   The things that Phrase names, one by one.

each(and(Phrases), Entities) -->
    !,
    each_of(Phrases, Lists),
    { append(Lists, Entities) }.
each(Quantifier-Things, Entities) -->
    { Things = things(Set, _, Own, _, Pick) },
    (   { Quantifier == the, Pick == none, \+ memberchk(plural, Own) }
    ->  { ( memberchk(unsaid, Own) -> is_top(Set) ; true ), \+ memberchk(numbering(_), Own),
          entity(Things, Entity), Entities = [Entity]
        }
    ;   ( { Pick == none } -> whole(Things) ; [] ),
        members(Things, Entities, 0),
        { Entities \== [] }
    ).

% With no subject, a claim is not about some part of the record, such as one of its reviews.
is_top(Set) :-
    record_set(Set, _, Parent, _),
    \+ column(_, Parent, _, _).

each_of([], []) --> [].
each_of([Phrase|Phrases], [Entities|Lists]) --> each(Phrase, Entities), each_of(Phrases, Lists).

results(Entities, Predicate, Results) :-
    maplist(result(Predicate), Entities, Results).

result(Predicate, Entity, Truth-Steps) :-
    once(phrase(holds(Predicate, Entity, Truth), Steps)).

others(Things, Entities, Predicate, Results, Unsure) -->
    members(Things, All, Unsure),
    { maplist(entity_records, Entities, Lists),
      append(Lists, Excepted),
      exclude(is_within(Excepted), All, Others),
      results(Others, Predicate, Results)
    }.

is_within(Records, Entity) :-
    entity_records(Entity, Own),
    subset(Own, Records).

% "Starter and Team cost $50" is false of each, but could mean the two together.
everyone(Phrase, Results, Predicate, Truth) -->
    (   { Predicate = amount(field(one, Column), Literal),
          \+ memberchk(true-_, Results),
          phrase(( collective(Phrase, All), holds(amount(field(sum, Column), Literal), All, true) ),
                 _)
        }
    ->  { Truth = open }
    ;   all(Results, 0, none, Truth)
    ).

all(Results, Unsure, Things, Truth) -->
    (   { memberchk(false-Steps, Results) }
    ->  { Truth = false },
        Steps
    ;   { Unsure =:= 0, \+ memberchk(open-_, Results) },
        ( { Things == none } -> [] ; whole(Things) )
    ->  { Truth = true },
        evidence(Results)
    ;   { Truth = open }
    ).

evidence(Results, Steps, Rest) :-
    findall(Step, ( member(_-Own, Results), member(Step, Own), Step \= clash(_, _, _) ), Steps,
            Rest).

quantified(all, Things-_, Results, Unsure, Truth) -->
    all(Results, Unsure, Things, Truth).
quantified(no, Things-Entities, Results, Unsure, Truth) -->
    (   { nth1(At, Results, true-Steps), nth1(At, Entities, Witness) }
    ->  { Truth = false },
        ( { Steps == [] } -> counted(Things, [Witness], _, _) ; Steps )
    ;   { Unsure =:= 0, \+ memberchk(open-_, Results) },
        whole(Things)
    ->  { Truth = true },
        evidence(Results),
        ( { Results == [] } -> first_datum(Things), [counted(0)] ; [] )
    ;   { Truth = open }
    ).
quantified(some, Selection, Results, Unsure, Truth) -->
    quantified(no, Selection, Results, Unsure, Denial),
    { once(denied(Denial, Truth)) }.
quantified(not_all, Selection, Results, Unsure, Truth) -->
    { phrase(quantified(all, Selection, Results, Unsure, Denial), Steps),
      once(denied(Denial, Truth))
    },
    evidence([Truth-Steps]).
quantified(most, Selection, Results, Unsure, Truth) -->
    quantified(count(lit(quantity(more_than(1r2), unit(number, 1)), none, 0)), Selection, Results,
               Unsure, Truth).
quantified(count(Literal), Things-Entities, Results, Unsure, Truth) -->
    { pairs_keys(Results, Truths),
      pairs_keys_values(Pairs, Truths, Entities),
      findall(Entity, member(true-Entity, Pairs), Witnesses),
      findall(true-Own, member(true-Own, Results), Shown),
      Literal = lit(Claimed, _, _)
    },
    (   { Unsure =:= 0, \+ memberchk(open, Truths) },
        whole(Things)
    ->  ( { Shown == [] } -> evidence(Results), first_datum(Things) ; evidence(Shown) ),
        (   { is_share(Claimed) }
        ->  { maplist(length, [Witnesses, Entities], Lengths),
              maplist(plain_number, Lengths, Counts),
              worked(share, Counts, Share, Steps)
            },
            Steps,
            meets(Share, worked, Literal, Truth)
        ;   counted(Things, Witnesses, Count, Others),
            (   { member(Other, Others), phrase(meets(Other, worked, Literal, true), _) }
            ->  { Truth = true }
            ;   meets(Count, worked, Literal, Truth)
            )
        )
    ;   { Truth = open }
    ).

first_datum(things(Set, _, _, _, _)) -->
    { once(( column(Column, Set, _, _), datum(Record, Column, At, Text, _) )) },
    [read(Record, At, Column, Text)].
