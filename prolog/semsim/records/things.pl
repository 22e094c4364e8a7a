:- module(semsim_record_things,
          [ things//2,                  % +Setting, -Phrase
            topic/2,                    % +Setting, -Phrase
            everything/2,               % +Setting, -Things
            circumstances//2,           % +Setting, -Conditions
            moment//2,                  % +Setting, -Conditions
            in_set/3                    % +Set, +Setting0, -Setting
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/2, append/3, member/2, subset/2]).
:- use_module('../lexicon/measures', [key_class/2, typical_key/2]).
:- use_module(literals, [is_share/1, literal//1]).
:- use_module(measures, [measure/4, superlative//5]).
:- use_module(mentions, [named_column/3]).
:- use_module(predicates, [attribute//2, object//3, predicate//3]).
:- use_module(reading, [any//1, has_key/2, keys//3, optional//1, said//1, spelling//1, word//1]).
:- use_module(store, [column/4, column_trait/2, record_set/4, set_trait/2, spelt/4]).
:- use_module(words, [singular/2, words_span/2]).

/** <module> The noun phrases by which a claim picks out records

A Setting is a dict with the `set` that the claim is read against, the `aggregate` that it asks for,
the `ambient` conditions that its circumstances put on every phrase, and its `topic`. A Phrase is

  | Quantifier-Things  | `the`, `all`, `no`, `some`, `most`, `not_all` or count(Literal) |
  | and(Phrases)       | |
  | only(Phrase), except(Phrase, Exceptions) | |

Things are things(Set, Unit, Conditions, Ambient, Pick). Unit is `rows`, or by(Column) if they are
the distinct values of a column. Conditions are predicates, as in predicates.pl, or

  | named(Column, Spelling) | It has this value |
  | parent(Phrase)          | It is part of these |
  | numbering(Literal)      | There are so many, as in "the three plans" |
  | titled                  | The claim has said which table it means |
  | plural, other           | Only how it was spoken of |
  | kind(Span)              | It is assumed to be what these characters say |

Pick is `none`, or top(Measure, Direction, Rank) for a superlative.
*/

%!  things(+Setting, -Phrase)// is nondet.

things(S, only(Phrase)) --> word(only), listed(S, Phrase), { Phrase \= count(_)-_ }.
things(S, Phrase) --> listed(S, Listed), exceptions(S, Listed, Phrase).

exceptions(_, Phrase, Phrase) --> [].
exceptions(S, Quantifier-Things, except(Quantifier-Things, Others)) -->
    { memberchk(Quantifier, [all, no]) },
    optional(word(',')), said(except), listed(S, Others), optional(word(',')).

listed(S, Phrase) -->
    single(S, First),
    (   { Phrase = First }
    ;   { First = the-_ },
        rest_of_list(S, Rest),
        { Phrase = and([First|Rest]) }
    ).

rest_of_list(S, [the-Things]) --> optional(word(',')), word(and), single(S, the-Things).
rest_of_list(S, [the-Things|Rest]) --> word(','), single(S, the-Things), rest_of_list(S, Rest).

single(S, Phrase) --> any([it, they, he, she, them]), { topic(S, Phrase) }.
single(S, Quantifier-Things) -->
    determiner(Quantifier, Numbering),
    owner(S, Owned),
    nominal(S, things(Set, Unit, Own, Ambient, Pick)),
    { append([Numbering, Owned, Own], Conditions),
      ( Pick == none -> true ; Quantifier == the ),
      Things = things(Set, Unit, Conditions, Ambient, Pick)
    }.
% "The order costs $200 in total" is about its items.
single(S, the-things(Set, rows, [plural, parent(Phrase)], Ambient, none)) -->
    { _{set: Set, aggregate: Aggregate, ambient: Ambient} :< S, Aggregate == sum },
    parent(S, Phrase).

determiner(the, []) --> optional(any([the, this, these])).
determiner(the, [numbering(Count)]) --> any([the, these]), count(Count).
determiner(all, [numbering(lit(quantity(exactly(2), unit(number, 1)), Start-End, 1))]) -->
    [w(both, Start, End, _)],
    whole([]).
determiner(Quantifier, Numbering) --> said(quantifier(Quantifier)), whole(Numbering).
determiner(count(Literal), Numbering) -->
    optional(said(exactly)), ( count(Literal) ; share(Literal) ), whole(Numbering).
determiner(count(lit(quantity(Bound, unit(number, 1)), Start-End, 1)), []) -->
    optional(said(exactly)),
    [w(Form, Start, End, Notes)],
    { \+ memberchk(value(_, _, _), Notes), memberchk(Form-Bound, [one-exactly(1)]) },
    whole([]).

whole([]) --> [].
whole(Numbering) -->
    optional(word(of)), optional(any([the, these, all])),
    ( { Numbering = [] } ; count(Count), { Numbering = [numbering(Count)] } ).

count(Literal) -->
    literal(Literal),
    { Literal = lit(Value, _, _), Value = quantity(_, unit(number, 1)), \+ is_share(Value) }.

share(Literal) -->
    literal(Literal),
    { Literal = lit(Value, _, _), is_share(Value) }.

owner(_, []) --> [].
owner(S, [Label]) --> label(S, _, Label), word('\'s').
owner(S, [parent(Phrase)]) --> parent(S, Phrase), optional(word('\'s')).

% A phrase for the record that these are part of, or for one further up.
parent(S, Phrase) -->
    { get_dict(set, S, Set), record_set(Set, _, Parent, _), Parent \== none,
      in_set(Parent, S, Up)
    },
    (   word(its),
        { topic(Up, Phrase) }
    ;   names(Up, Conditions),
        { Phrase = the-things(Parent, rows, Conditions, [], none) }
    ;   parent(Up, Above),
        { Phrase = the-things(Parent, rows, [plural, parent(Above)], [], none) }
    ).

names(S, [Label]) -->
    optional(word(the)), optional(noun(S, _, _, [])), label(S, Column, Label),
    optional(noun(S, _, _, [])),
    { column_trait(Column, naming) }.
names(S, []) --> optional(any([the, this])), noun(S, _, singular, []).

nominal(S, things(Set, Unit, Conditions, Ambient, Pick)) -->
    { _{set: Set, ambient: Ambient} :< S },
    pick(S, Pick),
    before(S, 3, Before),
    head(S, Before, Pick, Unit, Own),
    after(S, 3, After),
    { append([Before, Own, After], Conditions) }.

pick(_, none) --> [].
pick(S, top(Measure, Direction, Rank)) -->
    superlative(S, Direction, Rank, Covered, adjective),
    { measure(S, Covered, none, Measure) }.

before(_, _, []) --> [].
before(S, Most, [Condition|Conditions]) -->
    { succ(Fewer, Most) },
    (   label(S, _, Condition)
    ;   attribute(S, Condition)
    ;   title(S), { Condition = titled }
    ;   word(other), { Condition = other }
    ;   any([different, distinct, listed]), { Condition = true }
    ),
    before(S, Fewer, Conditions).

head(S, Before, Pick, Unit, Conditions) -->
    ( { Before-Pick == []-none } -> \+ word(one) ; [] ),
    noun(S, Unit, Number, Assumed),
    { Number == plural -> Said = [plural|Assumed] ; Said = Assumed },
    (   { Conditions = Said }
    ;   optional(any([#, number, no, named, called])),
        label(S, Column, Label),
        { Number == singular, column_trait(Column, naming), Conditions = [Label|Said] }
    ).
% With no noun, a label must be the record's name: Bob's salary is not that of those he manages.
head(S, Before, Pick, rows, Conditions) -->
    { (   Before == []
      ->  Pick \== none,
          Conditions = []
      ;   forall(member(Each, Before), Each = named(_, _)),
          (   member(named(Column, _), Before),
              is_a_name(S, Column)
          ->  Conditions = []
          ;   Before = [named(Column, _)],
              (   has_key(Column, sorting)
              ->  Conditions = [plural]
              ;   ( has_key(Column, place) ; column_trait(Column, time) )
              ->  Conditions = [group]
              )
          )
      )
    }.

is_a_name(S, Column) :-
    get_dict(set, S, Set),
    (   column_trait(Column, naming)
    ->  true
    ;   column_trait(Column, time),
        \+ ( column(Other, Set, _, _), column_trait(Other, naming), Other \== Column )
    ).

noun(S, Unit, Number, Assumed, Words, Rest) :-
    get_dict(set, S, Set),
    Words = [Word|Later],
    (   Word = w(Form, _, _, Notes),
        Rest = Later,
        singular(Form, Noun),
        (   (   member(key(1, [Kind], How), Notes),
                memberchk(How, [same, synonym, glossary]),
                set_trait(Set, kind(Kind))
            ->  true
            ;   Kind = Noun,
                key_class(thing, Noun),
                \+ ( column(_, Set, Needed, _), memberchk(Noun, Needed) ),
                % A table of plans does not count companies.
                ( memberchk(Noun, [business, company, product]) -> \+ is_of_a_kind(Set) ; true )
            )
        ->  Assumed = [],
            (   column(Column, Set, [Kind], _),
                column_trait(Column, naming)
            ->  Unit = by(Column)
            ;   \+ is_tally(Set, Kind),
                row_unit(Set, Unit)
            )
        ;   \+ is_of_a_kind(Set),
            once(( typical_key(Noun, Key), column(_, Set, Needed, _), memberchk(Key, Needed) )),
            words_span([Word], Span),
            row_unit(Set, Unit),
            Assumed = [kind(Span)]
        )
    ;   phrase(keys(Set, Covered, Hows), Words, Rest),
        subset(Hows, [same, synonym, glossary]),
        named_column(Set, Covered, Column),
        column_trait(Column, holds(text)),
        \+ column_trait(Column, list),
        \+ column_trait(Column, naming),
        ( has_key(Column, place) ; has_key(Column, describing) ; has_key(Column, thing) ),
        once(( append(_, [w(Form, _, _, _)|Tail], Words), Tail == Rest )),
        singular(Form, Noun),
        Unit-Assumed = by(Column)-[]
    ;   Word = w(Form, _, _, _),
        Rest = Later,
        singular(Form, Noun),
        key_class(time, Noun),
        once(( column(Column, Set, _, _), column_trait(Column, last([Noun])) )),
        Unit-Assumed = by(Column)-[]
    ),
    ( Noun == Form -> Number = singular ; Number = plural ).

row_unit(Set, Unit) :-
    (   set_trait(Set, view(dated))
    ->  once(( column(Column, Set, _, _), column_trait(Column, naming) )),
        Unit = by(Column)
    ;   Unit = rows
    ).

% A table headed "Employees" may give their number for each department.
is_tally(Set, Kind) :-
    column(Column, Set, Needed, _),
    subset(Needed, [Kind, total, headcount]),
    column_trait(Column, holds(quantity)),
    \+ column_trait(Column, naming),
    \+ column_trait(Column, time),
    column_trait(Column, last(Own)),
    \+ memberchk(Own, [[total], [amount], [value]]),
    !.

is_of_a_kind(Set) :-
    column(Column, Set, [Kind], _),
    column_trait(Column, naming),
    set_trait(Set, kind(Kind)),
    \+ key_class(thing, Kind).

after(_, _, []) --> [].
after(S, Most, [Condition|Conditions]) -->
    { succ(Fewer, Most) },
    restriction(S, Condition),
    after(S, Fewer, Conditions).

restriction(S, Condition) --> word(with), object(S, true, Condition).
restriction(S, not(Condition)) --> word(without), object(S, false, Condition).
restriction(S, Condition) --> ( said(relative) ; word(to) ), predicate(S, [], Condition).
restriction(S, Condition) --> predicate(S, reduced, Condition).
restriction(S, Condition) --> circumstance(S, [Condition]).
restriction(S, parent(Phrase)) --> any([in, of, on, for, from, at]), parent(S, Phrase).
restriction(_, true) --> said(here).

% A value that tells records apart, perhaps with its key: "Sales", "the Sales department".
label(S, Column, named(Column, Spelling)) -->
    { get_dict(set, S, Set), record_set(Set, Source, _, _) },
    (   spelling(Spelling),
        { label_column(Source, Set, Spelling, Column) },
        optional(own_key(Set, Column))
    ;   keys(Set, Covered, Hows),
        { subset(Hows, [same, synonym, glossary]), named_column(Set, Covered, Column) },
        optional(any([#, number, no])),
        spelling(Spelling),
        { once(spelt(Spelling, Source, Column, _)) }
    ).

label_column(Source, Set, Spelling, Column) :-
    column(Column, Set, _, _),
    once(spelt(Spelling, Source, Column, _)).

own_key(Set, Column) -->
    keys(Set, Covered, _),
    { named_column(Set, Covered, Column) }.

title(S, Words, Rest) :-
    get_dict(set, S, Set),
    record_set(Set, _, _, Titles),
    member(Title, Titles),
    exclude(is_said_anyway(Set), Title, Needed),
    Needed \== [],
    title_words(Needed, Words, Rest).

is_said_anyway(Set, Word) :-
    ( set_trait(Set, kind(Word)) ; key_class(idle, Word) ; key_class(title, Word) ),
    !.

title_words([]) --> [].
title_words([Word|Words]) -->
    word(Form),
    { singular(Form, Word) },
    title_words(Words).

%!  circumstances(+Setting, -Conditions:list)// is nondet.
%
%   Such as "in 2023" and "in Berlin", or none.

circumstances(_, []) --> [].
circumstances(S, Conditions) -->
    circumstance(S, First),
    ( { Conditions = First } ; circumstance(S, Second), { append(First, Second, Conditions) } ).

circumstance(S, Conditions) --> any([in, on, during, for]), moment(S, Conditions).
circumstance(S, [amount(field(one, Column), Literal)]) -->
    literal(Literal),
    { Literal = lit(date(Extent), _, _), Extent \= exactly(_), time_column(S, Column) }.
circumstance(S, Conditions) -->
    \+ \+ ( literal(lit(date(exactly([Field])), _, _)),
            { functor(Field, Name, _), atom_concat(_, '_ahead', Name) }   % "last year"
          ),
    moment(S, Conditions).
circumstance(S, [amount(field(one, Column), lit(date(between(First, Last)), Span, 0))]) -->
    word(from), literal(lit(date(exactly(First)), Span, _)), any([to, through]),
    literal(lit(date(exactly(Last)), _, _)),
    { time_column(S, Column) }.
circumstance(S, [Label]) -->
    word(Preposition), optional(word(the)), label(S, Column, Label),
    { \+ column_trait(Column, time), goes_with(Preposition, Column) }.
circumstance(S, [titled]) --> any([in, for, under, on]), optional(word(the)), title(S).

goes_with(Preposition, Column) :-
    (   memberchk(Preposition, [in, at, on, within])
    ->  has_key(Column, place)
    ;   memberchk(Preposition, [for, of])
    ->  ( has_key(Column, place) ; has_key(Column, thing) ; column_trait(Column, naming) ),
        \+ column_trait(Column, unique)
    ;   memberchk(Preposition, [from, to, by]),
        has_key(Column, Preposition)
    ),
    !.

%!  moment(+Setting, -Conditions:list)// is nondet.
%
%   When a record holds: "2023", "Q1 2023", "March".

moment(S, Conditions) -->
    optional(word(the)),
    (   literal(Literal),
        { is_moment(Literal), time_column(S, Column) }
    ->  { Conditions = [amount(field(one, Column), Literal)] }
    ;   time_label(S, First),
        (   { Conditions = [First] }
        ;   optional(word(of)), time_label(S, Second), { Conditions = [First, Second] }
        )
    ).

is_moment(lit(date(exactly(_)), _, _)).

time_label(S, Label) -->
    label(S, Column, Label),
    { column_trait(Column, time) }.

% The only one, and one that holds dates rather than names.
time_column(S, Column) :-
    get_dict(set, S, Set),
    findall(Each, ( column(Each, Set, _, _), column_trait(Each, time) ), [Column]),
    \+ column_trait(Column, holds(text)).

%!  topic(+Setting, -Phrase) is semidet.
%
%   What a claim with no subject of its own is about: the record that its context names, or else
%   the set, if that has no names to choose from.

topic(S, the-things(Set, rows, Conditions, Ambient, none)) :-
    _{set: Set, ambient: Ambient, topic: Topic, aggregate: Aggregate} :< S,
    (   Topic = [Spelling]
    ->  record_set(Set, Source, _, _),
        label_column(Source, Set, Spelling, Column),
        column_trait(Column, naming),
        !,
        Conditions = [named(Column, Spelling)]
    ;   Topic == [],
        (   Aggregate \== one
        ->  Conditions = [plural]
        ;   Conditions = [unsaid]
        )
    ).

%!  everything(+Setting, -Things) is det.

everything(S, things(Set, rows, [plural], Ambient, none)) :-
    _{set: Set, ambient: Ambient} :< S.

%!  in_set(+Set, +Setting0, -Setting) is det.
%
%   For a phrase about another set, on which the claim's circumstances do not bear.

in_set(Set, S0, S) :-
    put_dict(_{set: Set, ambient: []}, S0, S).
