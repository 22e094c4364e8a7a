:- module(semsim_record_measures,
          [ measure/4,                  % +Setting, +Covered, +Literal, -Measure
            measured//4,                % +Setting, +Covered, +Literal, -Measure
            has_unit/2,                 % ?Unit, +Column
            comparative//3,             % +Setting, -Direction, -Covered
            superlative//5,             % +Setting, -Direction, -Rank, -Covered, ?Use
            adjective//2                % -Direction, -Covered
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [append/3, member/2, subset/2]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module(literals, [literal//1]).
:- use_module(mentions, [degree/3, named_column/3]).
:- use_module(reading, [any//1, has_key/2, keys//3, optional//1, said//1, word//1]).
:- use_module(store, [column/4, column_trait/2, datum/5, record_set/4, set_trait/2]).
:- use_module(things, [in_set/3, things//2]).

/** <module> Which amount a claim speaks of

Its words may be spread over the clause, as in "_sold_ more _units_". They are gathered as the key
words that they cover. A Measure is

  | field(Aggregate, Column) | `one` value, or the `sum`, `mean`, `median` or end(Direction) |
  | across(Columns)          | The sum of one record's values |
  | count(Things)            | How many of these a thing has |
*/

%!  measure(+Setting, +Covered:list, +Literal, -Measure) is nondet.
%
%   With no words at all, only the unit of Literal can say which column is meant.

measure(S, Covered, Literal, field(Aggregate, Column)) :-
    _{set: Set, aggregate: Aggregate} :< S,
    (   Covered \== []
    ->  named_column(Set, Covered, Column),
        is_amount(Column)
    ;   findall(Each, ( column(Each, Set, _, _), is_amount(Each), \+ is_label(Each) ), Amounts),
        member(Column, Amounts),
        is_implied(Set, Column, Amounts, Literal)
    ).

is_amount(Column) :-
    once(( column_trait(Column, holds(quantity)) ; column_trait(Column, holds(date)) )).

%!  has_unit(?Unit, +Column) is semidet.
%
%   By its first quantity.

has_unit(Unit, Column) :-
    once(datum(_, Column, _, _, value(quantity(_, Own)))),
    Unit = Own.

is_label(Column) :-
    ( column_trait(Column, naming) ; column_trait(Column, time) ),
    !.

% "Team is $40" is its price, and "Rent is $900" is all that its table says of it.
is_implied(_, Column, _, lit(quantity(_, Unit), _, _)) :-
    ( Unit = unit(money(_), _) ; Unit = per(unit(money(_), _), _) ),
    column(Column, _, [Word], _),
    memberchk(Word, [price, cost]),
    !.
% A column headed "Calories" is named by the unit.
is_implied(_, Column, Amounts, lit(quantity(_, Unit), _, _)) :-
    Unit = unit(Dimension, _),
    \+ memberchk(Dimension, [number, money(_)]),
    include(has_unit(Unit), Amounts, [Column]),
    column_trait(Column, words(Key)),
    column_trait(Column, last([_])),
    column(Column, _, _, []),
    atom_concat(_, s, Key),
    !.
is_implied(Set, Column, [Column], Literal) :-
    (   column(Column, _, [], _)
    ->  \+ column_trait(Column, holds(date))
    ;   \+ ( column(Other, Set, _, _), Other \== Column, \+ is_label(Other) ),
        \+ set_trait(Set, partial),
        \+ set_trait(Set, size(1)),
        \+ ( Literal = lit(quantity(_, Unit), _, _),
             \+ (   datum(_, Column, _, _, value(quantity(_, Own)))
                ->  Own \== unit(number, 1), Unit \== unit(number, 1)
                )
           ),
        \+ Literal = lit(date(_), _, _)
    ).

%!  measured(+Setting, +Covered:list, +Literal, -Measure)// is nondet.
%
%   Any more words that say what is measured, after those Covered.

measured(S, Covered, Literal, Measure) -->
    { measure(S, Covered, Literal, Measure) }.
measured(S, Covered0, Literal, Measure) -->
    { get_dict(set, S, Set) },
    optional(any([of, in])),
    optional(( word(number), word(of) )),
    keys(Set, More, _),
    { append(Covered0, More, Covered), measure(S, Covered, Literal, Measure) }.
measured(S, Covered, Literal, Measure) -->
    { Covered \== [] },
    any([unit, units, people]),
    { measure(S, Covered, Literal, Measure),
      Measure = field(_, Column),
      once(datum(_, Column, _, _, value(quantity(_, unit(number, 1)))))
    }.
measured(S, [], _, count(Things)) -->
    { get_dict(set, S, Set), record_set(Set, Source, _, _),
      ( Part = Set ; record_set(Part, Source, Set, _) ),
      in_set(Part, S, Inner)
    },
    optional(( word(number), word(of) )),
    \+ ( said(quantifier(_)) ; said(article) ; literal(_) ),
    things(Inner.put(_{aggregate: one, topic: none}), the-Things),
    { Things = things(_, _, Conditions, _, none),
      % Within one set, only a noun can be counted: a department has employees.
      ( Part == Set -> \+ ( member(named(Column, _), Conditions), column_trait(Column, naming) )
      ; true
      )
    }.
measured(S, [], _, items(Column)) -->
    { get_dict(set, S, Set) },
    keys(Set, Covered, Hows),
    { subset(Hows, [same, synonym, glossary]),
      named_column(Set, Covered, Column),
      column_trait(Column, list)
    }.

%!  comparative(+Setting, -Direction, -Covered:list)// is nondet.
%!  superlative(+Setting, -Direction, -Rank:integer, -Covered:list, ?Use)// is nondet.
%!  adjective(-Direction, -Covered:list)// is nondet.
%
%   Direction is `more` or `less`. Use is `adjective` if the words say by themselves what they
%   measure, as "cheapest" does, and `degree` for "highest".

comparative(S, Direction, Covered) -->
    graded(S, comparative, Direction, Covered, _).

superlative(S, Direction, Rank, Covered, Use) -->
    (   { Rank = 1 }
    ;   literal(lit(quantity(exactly(Rank), unit(rank, 1)), _, _))
    ;   word(Ordinal), { memberchk(Ordinal-Rank, [second-2, third-3]) }
    ),
    graded(S, superlative, Direction, Covered, Use).

graded(_, Degree, Direction, Covered, adjective, [Word|Rest], Rest) :-
    Word = w(Form, _, _, Notes),
    once(degree(Form, Degree, _)),
    member(key(1, Covered, adjective(Direction)), Notes).
graded(_, Degree, Direction, Covered, adjective) -->
    word(Form),
    { memberchk(Form-Degree-Way, [ more-comparative-more, less-comparative-less,
                                   most-superlative-more, least-superlative-less
                                 ])
    },
    adjective(Own, Covered),
    { Way == Own -> Direction = more ; Direction = less }.
% "Highest-paid", "best-selling".
graded(S, Degree, Direction, Covered, Use) -->
    { get_dict(set, S, Set), Meaning =.. [Degree, Direction] },
    (   said(Meaning),
        { Classes = any }
    ;   word(Form),
        { memberchk(Form-Degree-Direction, [ better-comparative-more, worse-comparative-less,
                                             best-superlative-more, worst-superlative-less
                                           ]),
          Classes = merit
        }
    ;   word(Form),
        { degree(Form, Degree, Adjective),
          memberchk(Adjective-Direction, [long-more, short-less]),
          Classes = time
        }
    ),
    (   { Classes == any, Covered = [], Use = degree }
    ;   keys(Set, Covered, Hows),
        { ( memberchk(verb, Hows) -> member(Use, [adjective, degree]) ; Use = degree ),
          has_order(Classes, Set, Covered)
        }
    ).

has_order(any, _, _).
has_order(merit, _, Covered) :-
    once(( member(Word, Covered),
           ( key_class(merit, Word) ; memberchk(Word, [salary, pay, wage]) )
         )).
has_order(time, Set, Covered) :-
    named_column(Set, Covered, Column),
    \+ has_key(Column, money),
    \+ column_trait(Column, holds(date)),
    !.

adjective(Direction, Covered, [w(Form, _, _, Notes)|Rest], Rest) :-
    \+ degree(Form, _, _),
    member(key(1, Covered, adjective(Direction)), Notes).
