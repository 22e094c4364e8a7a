:- module(semsim_record_grammar,
          [ reading/4                   % +Set, +Topic, +Words, -Query
          ]).
:- use_module(library(apply), [foldl/4, maplist/4]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module(amounts, [interval//3]).
:- use_module(literals, [is_share/1, literal//1]).
:- use_module(measures, [measure/4, superlative//5]).
:- use_module(mentions, [named_column/3]).
:- use_module(predicates, [object//3, predicate//3, value//3]).
:- use_module(reading, [any//1, keys//3, optional//1, said//1, spanned//2, word//1]).
:- use_module(store, [column/4, spelt/4]).
:- use_module(things, [circumstances//2, everything/2, things//2, topic/2]).

/** <module> A claim as a query of one set of records

The grammar's only open words are the records' own keys and values, and it must account for every
word of the claim. So a hedge, a condition or anything else that it does not know leaves the claim
unread, and nothing is proved by overlooking it. A Query is

  | about(Phrase, Predicate) | See things.pl and predicates.pl |
  | and(Query, Query)        | |

    "The cheapest plan has 3 seats"
    about(the-things(Plans, by(Plan), [], [], top(field(one, Price), less, 1)),
          amount(field(one, Seats), lit(quantity(exactly(3), unit(number, 1)), 22-23, 1)))
*/

%!  reading(+Set, +Topic:dict, +Words:list, -Query) is nondet.
%
%   Words are as with_mentions/4 gives them. Topic is as context_topic/5 gives it.

reading(Set, Topic, Words0, Query) :-
    aggregate(Words0, Aggregate, Words1),
    without_idle(Words1, Words),
    S = _{set: Set, topic: Topic.subject, aggregate: Aggregate, ambient: Ambient},
    floating(S, Words, Rest, Said),
    findall(named(Column, Spelling),
            ( member(Spelling, Topic.labels),
              column(Column, Set, _, _),
              once(spelt(Spelling, _, Column, _))
            ),
            Implied),
    append(Said, Implied, Ambient),
    phrase(clause(S, Query), Rest).

% "Total" and "on average" mean the same wherever they stand.
aggregate(Words, one, Words).
aggregate(Words, Aggregate, Rest) :-
    append(Before, From, Words),
    (   phrase(( said(aggregate(Aggregate)), optional(word(',')) ), From, After)
    ;   From = [w(_, Start, End, _)|_],
        (   phrase(said(add_up), From, Later),
            Aggregate = sum
        ;   phrase(any([averages, averaged]), From, Later),
            Aggregate = mean
        ),
        After = [w(=, Start, End, [])|Later]
    ),
    (   append(Before, After, Rest)
    ;   append(Before, After, Fewer),   % "a total of 23 vans between them"
        append(Start0, Again, Fewer),
        phrase(said(aggregate(Aggregate)), Again, End0),
        append(Start0, End0, Rest)
    ).

% An idle word that is not the first may still be a quantifier, so both ways are tried.
without_idle(Words, Words).
without_idle([First|Words], Rest) :-
    (   phrase(( said(idle), optional(word(',')) ), [First|Words], Rest),
        \+ phrase(said(quantifier(_)), [First|Words], _)
    ;   append(Before, [Word|After], Words),
        phrase(said(idle), [Word]),
        \+ ( phrase(any([all, each, both]), [Word]), could_quantify([First|Before], Word, After) ),
        append([[First|Before], After], Rest)
    ).

could_quantify(Before, w(Form, _, _, _), After) :-
    (   memberchk(w(not, _, _, _), Before)
    ;   last(Before, Last),
        After \== [],
        (   Last = w(Previous, _, _, _),
            word_class(preposition, Previous)
        ;   Form \== both,
            phrase(said(have), [Last])
        )
    ),
    !.

% A time or a place at either end holds of the whole clause, as does one before "than".
floating(_, Words, Words, []).
floating(S, Words, Rest, []) :-
    Words = [w(First, _, _, _)|_],
    memberchk(First, [from, between, compared, since]),
    append(Interval, Later, Words),
    phrase(interval(S.put(ambient, []), at([_|_], _), _), Interval),
    phrase(optional(word(',')), Later, Clause),
    append(Clause, Interval, Rest).
floating(S, Words, Rest, Ambient) :-
    append(Before, From, Words),
    Ambient = [_|_],
    Bare = S.put(ambient, []),
    phrase(circumstances(Bare, Ambient), From, After0),
    (   Before == []
    ->  phrase(optional(word(',')), After0, After)
    ;   After = After0,
        ( After == [] -> true ; After = [w(Next, _, _, _)|_], memberchk(Next, [than, as]) )
    ),
    append(Before, After, Rest).

clause(S, about(Phrase, Predicate)) -->
    subject(S, Inner, Phrase, Given),
    predicate(Inner, Given, Predicate).
clause(S, about(Phrase, Predicate)) -->
    word(neither), things(S, the-First), word(nor), things(S, the-Second),
    predicate(S, [], Denied),
    { Denied \= and(_, _), Phrase = and([the-First, the-Second]), Predicate = not(Denied) }.
% "Bob is Ann's manager".
clause(S, about(Phrase, Predicate)) -->
    { get_dict(set, S, Set) },
    value(S, Column, Predicate), said(be), subject(S, _, Phrase, Given),
    { named_column(Set, Given, Column) }.
% "SSO is only available on Business".
clause(S, about(Phrase, Predicate)) -->
    { get_dict(set, S, Set) },
    spanned(keys(Set, Covered, _), Span),
    { named_column(Set, Covered, Column), Flag = flag(Column, Span) },
    said(be),
    ( { Predicate = Flag } ; word(not), { Predicate = not(Flag) } ),
    ( { Only = false } ; word(only), { Only = true } ),
    said(offered),
    ( { Focus = Only } ; { Only == false }, word(only), { Focus = true } ),
    any([in, on, at, with, for]),
    things(S, Holders),
    { (   Focus == true
      ->  Phrase = only(Holders)
      ;   ( Predicate == Flag ; Holders = the-_ ),  % "not on all plans" has two meanings
          Phrase = Holders
      )
    }.
clause(S, about(Quantifier-Things, true)) -->
    word(there), said(be), things(S, Quantifier-Things),
    { memberchk(Quantifier, [no, some, count(_)]) }.
clause(S, about(Phrase, Predicate)) -->
    word(there), said(be), object(S, true, Predicate),
    ( { topic(S, Phrase) } ; any([in, at, on]), things(S, Phrase) ).
clause(S, about(count(Literal)-Things, true)) -->
    (   word(the), word(number), word(of), things(S, the-Things), said(be), literal(Literal)
    ;   word(the), any([table, list, data, file]), said(have), things(S, count(Literal)-Things)
    ;   things(S, count(Literal)-Things), said(be), said(here)
    ),
    { Literal = lit(Value, _, _), \+ is_share(Value) }.
clause(S, about(count(Literal)-Things, Predicate)) -->
    word(the), said(fraction), word(of), things(S, the-Things),
    ( word(with), object(S, true, Predicate) ; said(relative), predicate(S, [], Predicate) ),
    said(be), literal(Literal),
    { Literal = lit(Value, _, _), is_share(Value) }.
clause(S, about(First, compared(Measure, any, by(Literal), Second, Span))) -->
    { get_dict(set, S, Set) },
    word(the),
    (   keys(Set, Covered, _), spanned(any([difference, gap]), Span)
    ;   spanned(any([difference, gap]), Span),
        ( word(in), keys(Set, Covered, _) ; { Covered = [] } )
    ),
    word(between), things(S, and([First, Second])), said(be), literal(Literal),
    { measure(S, Covered, Literal, Measure) }.
% "Revenue growth was 25%", "the increase in revenue from 2022 to 2023 was $10 million".
clause(S, about(Phrase, changed(Measure, Direction, by(Literal), From, To, Span))) -->
    (   subject(S, S, Phrase, Given), spanned(said(movement(Direction)), Span)
    ;   word(the), spanned(said(movement(Direction)), Span), any([in, of]),
        subject(S, S, Phrase, Given)
    ),
    { Given \== [] },
    (   interval(S, From, To), said(be), literal(Literal)
    ;   said(be), literal(Literal), interval(S, From, To)
    ),
    { measure(S, Given, Literal, Measure) }.
clause(S, Query) -->
    subject(S, S, and(Phrases), Given),
    ( said(be), { Covered = Given } ; { get_dict(set, S, Set) }, keys(Set, Covered, [verb|_]) ),
    literals(Literals), optional(word(',')), word(respectively),
    { Literals = [First|_], measure(S, Covered, First, Measure),
      maplist(pair_query(Measure), Phrases, Literals, [Query0|Queries]),
      foldl(conjoined, Queries, Query0, Query)
    }.

pair_query(Measure, Phrase, Literal, about(Phrase, amount(Measure, Literal))).

conjoined(Next, First, and(First, Next)).

literals([Literal|Rest]) --> literal(Literal), ( said(and), literals(Rest) ; { Rest = [] } ).

% Inner is the setting for the predicate, in which "the highest price" is one amount.
subject(S, S, Phrase, []) --> things(S, Phrase).
subject(S, Inner, Phrase, Given) -->
    things(S, Owner), optional(word('\'s')), field(S, Inner, Given), dated(S, Owner, Phrase).
subject(S, Inner, Phrase, Given) -->
    optional(word(the)), field(S, Inner, Given),
    any([of, for, in, at, across, among, on]), things(S, Owner), dated(S, Owner, Phrase).
subject(S, Inner, Phrase, Given) -->
    optional(any([the, its, their, his, her])),
    field(S, Inner, Given),
    { topic(Inner, Owner) },
    dated(S, Owner, Phrase).
% "The total is $200".
subject(S, S, the-Things, []) -->
    { \+ get_dict(aggregate, S, one), get_dict(topic, S, []) },
    optional(word(the)),
    { everything(S, Things) }.

field(S, S, Given) -->
    { get_dict(set, S, Set) },
    optional(( word(number), word(of) )),
    keys(Set, Given, Hows),
    { \+ memberchk(adjective(_), Hows), Hows \== [verb] }.
field(S, Inner, Given) -->
    { get_dict(set, S, Set), get_dict(aggregate, S, one) },
    ( said(end(Direction)) ; superlative(S, Direction, 1, [], degree) ),
    keys(Set, Given, _),
    { Inner = S.put(aggregate, end(Direction)) }.

dated(_, Phrase, Phrase) --> [].
dated(S, Quantifier-things(Set, Unit, Own0, Ambient, Pick),
      Quantifier-things(Set, Unit, Own, Ambient, Pick)) -->
    { Conditions = [_|_] },
    circumstances(S, Conditions),
    { append(Own0, Conditions, Own) }.
