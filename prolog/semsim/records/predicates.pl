:- module(semsim_record_predicates,
          [ predicate//3,               % +Setting, +Given, -Predicate
            object//3,                  % +Setting, +Affirmed, -Predicate
            attribute//2,               % +Setting, -Predicate
            value//3                    % +Setting, ?Column, -Predicate
          ]).
:- use_module(library(lists), [append/3, member/2, subset/2]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module(amounts, [amount//4, change//3, duration//2]).
:- use_module(literals, [literal//1]).
:- use_module(measures, [measure/4]).
:- use_module(mentions, [named_column/3]).
:- use_module(reading,
              [any//1, has_key/2, keys//3, optional//1, said//1, spanned//2, spelling//1, word//1]).
:- use_module(store, [column/4, column_trait/2, record_set/4, set_trait/2, spelt/4]).
:- use_module(things, [in_set/3, things//2]).
:- use_module(words, [joined/2, words_span/2]).

/** <module> What a claim says of a record

A Predicate is one of amounts.pl, or

  | flag(Column, Span)           | It has what the key names |
  | text(Column, Spelling, Span) | It has this value |
  | name(Column, Forms, Span)    | It has a name that no record has in that column |
  | has(Phrase)                  | It has such parts |
  | among(Phrase), sole(Things)  | It is one of these, or the only one |
  | not(P), and(P, Q), or(P, Q), true | |
*/

%!  predicate(+Setting, +Given, -Predicate)// is nondet.
%
%   Given has the key words of the subject, as in "the _price_ of Team". It is `reduced` for a
%   phrase that follows a noun with no verb of its own, as in "plans _priced under $50_".

predicate(S, reduced, Predicate) -->
    !,
    (   keyed(S, passive, [], Predicate)
    ;   verbal(S, Predicate)
    ;   literal(Literal),
        { Literal = lit(quantity(Bound, _), _, _), Bound \= exactly(_),
          measure(S, [], Literal, Measure),
          Predicate = amount(Measure, Literal)
        }
    ;   attribute(S, Predicate)
    ).
predicate(S, Given, Predicate) -->
    simple(S, Given, First),
    (   { Predicate = First }
    ;   said(and), predicate(S, Given, Second), { Predicate = and(First, Second) }
    ).

simple(S, Given, Predicate) -->
    said(be), denial(Affirmed), optional(word(yet)), complements(S, Given, Affirmed, Predicate).
simple(S, Given, Predicate) -->
    (   { Affirmed = true }
    ;   ( said(do) ; said(perfect) ), denial(Affirmed), optional(word(yet))
    ),
    verb_phrase(S, Given, Affirmed, Said),
    { polarity(Affirmed, Said, Predicate) }.

denial(true) --> [].
denial(false) --> word(not).

polarity(true, Predicate, Predicate).
polarity(false, Predicate, not(Predicate)).

complements(S, Given, Affirmed, Predicate) -->
    complement(S, Given, Said),
    { polarity(Affirmed, Said, First) },
    (   { Predicate = First }
    ;   % "Is not red and large" could deny either, or both.
        ( { Affirmed == true }, said(and) ; word(but) ),
        denial(Next),
        complements(S, Given, Next, Second),
        { Predicate = and(First, Second) }
    ).

verb_phrase(S, [], Affirmed, Predicate) --> said(have), object(S, Affirmed, Predicate).
verb_phrase(S, [], true, not(Predicate)) --> said(lack), object(S, false, Predicate).
verb_phrase(S, [], _, Predicate) --> said(have_amount), amount(S, have, [], Predicate).
verb_phrase(S, [], _, Predicate) --> verbal(S, Predicate).
verb_phrase(S, [], _, Predicate) --> said(belongs), place(S, [in, at, to, on], Predicate),
    { Predicate = text(Column, _, _), column(Column, _, [Key], _),
      memberchk(Key, [department, dept, division, team, group, office, branch, category])
    }.
verb_phrase(S, [], _, Predicate) --> past_form, value(S, Column, Predicate), { has_status(Column) }.
verb_phrase(S, Given, _, Predicate) --> said(be_amount), amount(S, be, Given, Predicate).
verb_phrase(S, Given, _, Predicate) -->
    { Given \== [], get_dict(set, S, Set), named_column(Set, Given, Column),
      column_trait(Column, list)
    },
    any([include, includes, included]),
    values(S, Column, Predicate).
verb_phrase(S, Given, _, Predicate) --> change(S, Given, Predicate).
verb_phrase(S, [], _, Predicate) --> duration(S, Predicate).

past_form, [Word] --> [Word], { Word = w(Form, _, _, _), atom_concat(_, ed, Form) }.

has_status(Column) :-
    column(Column, _, [Key], _),
    memberchk(Key, [status, state]).

% A verb that is a key, or goes with one: "costs $40", "delivers", "reports to Ann".
verbal(S, Predicate) -->
    keyed(S, active, [], Predicate).

keyed(S, Voice, Given, Predicate) -->
    { get_dict(set, S, Set) },
    verb_ahead(Voice),
    spanned(keys(Set, Own, Hows), Span),
    { \+ memberchk(adjective(_), Hows), append(Given, Own, Covered) },
    (   optional(any([at, for, in, on])),
        amount(S, verb, Covered, Predicate)
    ;   { Voice == active, named_column(Set, Covered, Column), is_flag(Column),
          column_trait(Column, last([First|_])), \+ memberchk(First, [is, was, has])
        },
        { Predicate = flag(Column, Span) }
    ;   % "Manages Bob" is not "manager: Bob".
        (   { Voice == passive },
            word(by),
            { named_column(Set, Covered, Column), is_agent(Column) }
        ;   { subset(Hows, [same]), named_column(Set, Covered, Column),
              \+ is_agent(Column),
              column_trait(Column, last([First|_])),
              ( is_participle(First) -> true ; Voice == active )
            },
            optional(any([in, at]))
        ),
        values(S, Column, Predicate)
    ).

verb_ahead(Voice), [Word] -->
    [Word],
    { Word = w(Form, _, _, _), ( Voice == passive -> is_participle(Form) ; true ) }.

is_participle(Form) :-
    (   atom_concat(_, ed, Form)
    ->  true
    ;   memberchk(Form, [born, paid, sold, built, made, written, held, spent, sent, worth, due])
    ).

is_agent(Column) :-
    column_trait(Column, last(Words)),
    member(Word, Words),
    ( key_class(by, Word) ; member(Ending, [er, or]), atom_concat(_, Ending, Word) ),
    !.

is_flag(Column) :-
    column_trait(Column, holds(flag)).

complement(S, Given, Predicate) --> amount(S, be, Given, Predicate).
complement(S, Given, Predicate) --> change(S, Given, Predicate).
complement(S, Given, Predicate) --> keyed(S, passive, Given, Predicate).
complement(S, Given, Predicate) -->
    { Given \== [], get_dict(set, S, Set), named_column(Set, Given, Column) },
    (   values(S, Column, Predicate)
    ;   spanned(said(offered), Span),
        { Predicate = flag(Column, Span) }
    ;   spanned(said(withheld), Span),
        { Predicate = not(flag(Column, Span)) }
    ).
complement(S, [], Predicate) --> optional(any([a, an])), attribute(S, Predicate).
complement(S, [], Predicate) -->
    optional(any([a, an])), value(S, Column, Predicate),
    { Predicate = text(_, _, _), has_key(Column, describing) }.
complement(S, [], Predicate) --> optional(said(located)), place(S, [in, at, on], Predicate).
complement(S, [], text(Column, Spelling, Span)) -->
    word(Preposition), value(S, Column, text(Column, Spelling, Span)),
    { memberchk(Preposition, [from, by]), has_key(Column, Preposition) }.
complement(S, [], Predicate) -->
    [w(free, Start, End, _)],
    { Literal = lit(quantity(exactly(0), unit(number, 1)), Start-End, 0),
      member(Key, [price, cost]),
      measure(S, [Key], Literal, Measure),
      Predicate = amount(Measure, Literal)
    }.
complement(S, [], sole(Things)) --> word(the), word(only), things(S, the-Things).
complement(S, [], among(Phrase)) -->
    \+ any([it, they, he, she, them]),
    things(S, Phrase),
    { Phrase = the-_ ; Phrase = some-_ ; Phrase = and(_) }.
complement(S, [], Predicate) --> duration(S, Predicate).

% "In Santa Barbara, CA".
place(S, Prepositions, Predicate) -->
    any(Prepositions), optional(word(the)), place_name(S, First), wider_places(S, First, Predicate).

wider_places(_, Predicate, Predicate) --> [].
wider_places(S, First, Predicate) -->
    ( word(',') ; word(in) ), place_name(S, Next), wider_places(S, and(First, Next), Predicate).

place_name(S, text(Column, Spelling, Span)) -->
    value(S, Column, text(Column, Spelling, Span)),
    { has_key(Column, place), get_dict(set, S, Set) },
    optional(( keys(Set, Covered, _), { named_column(Set, Covered, Column) } )).

%!  attribute(+Setting, -Predicate)// is nondet.
%
%   What a record may be: "waterproof", "in stock".

attribute(S, flag(Column, Span)) -->
    { get_dict(set, S, Set) },
    spanned(keys(Set, Covered, Hows), Span),
    { subset(Hows, [same, synonym, glossary]),
      named_column(Set, Covered, Column),
      is_flag(Column),
      \+ column_trait(Column, last([has|_]))
    }.
attribute(S, Predicate) -->
    { get_dict(set, S, Set), column(Column, Set, [stock], _) },
    spanned(( word(in), word(stock), { Affirmed = true }
            ; word(out), word(of), word(stock), { Affirmed = false }
            ), Span),
    { polarity(Affirmed, flag(Column, Span), Predicate) }.

%!  object(+Setting, +Affirmed:boolean, -Predicate)// is nondet.
%
%   What a record has. Under a denial, "or" lists what it has none of.

object(S, true, not(Predicate)) --> any([no, neither]), object(S, false, Predicate).
object(S, Affirmed, Predicate) -->
    possession(S, Affirmed, First),
    (   { Predicate = First }
    ;   { Affirmed == true },
        said(and),
        (   object(S, true, Second)
        ;   word(not), object(S, false, Lacked), { Second = not(Lacked) }
        ),
        { Predicate = and(First, Second) }
    ;   { Affirmed == false },
        ( optional(word(',')), any([or, nor]) ; word(',') ),
        object(S, false, Second),
        { Predicate = or(First, Second) }
    ).

possession(S, _, Predicate) --> amount(S, have, [], Predicate).
possession(S, Affirmed, Predicate) -->
    { get_dict(set, S, Set) },
    optional(( any([a, an, the]) ; { Affirmed == false }, word(any) )),
    (   spanned(nouns(Set, Column), Span),
        optional(said(offered)),
        { \+ column_trait(Column, last([is|_])), Predicate = flag(Column, Span) }
    ;   nouns(Set, Column), optional(any([of, :])), value(S, Column, Predicate)
    ;   value(S, Column, Predicate), nouns(Set, Column)
    ;   value(S, Column, Predicate),
        { Predicate = text(_, _, _), column_trait(Column, list), is_had(Column) }
    ).
possession(S, _, has(Quantifier-Things)) -->
    { get_dict(set, S, Set), record_set(Set, Source, _, _), record_set(Part, Source, Set, _),
      in_set(Part, S, Inner)
    },
    things(Inner.put(_{aggregate: one, topic: none}), Said-Things),
    { memberchk(Said, [the, some]), Quantifier = some }.

nouns(Set, Column) -->
    keys(Set, Covered, Hows),
    { subset(Hows, [same, synonym, glossary]), named_column(Set, Covered, Column) }.

% To be among its features is to be had, and to be among its exclusions is not.
is_had(Column) :-
    column(Column, Set, Needed, _),
    forall(member(Word, Needed),
           ( key_class(wrapper, Word) ; key_class(thing, Word) ; set_trait(Set, kind(Word)) )).

values(S, Column, Predicate) -->
    optional(said(article)),
    value(S, Column, First),
    (   { Predicate = First }
    ;   { column_trait(Column, list) },
        said(and), values(S, Column, Second), { Predicate = and(First, Second) }
    ).

%!  value(+Setting, ?Column, -Predicate)// is nondet.
%
%   A value that some record has in Column or, if Column is known, any name.

value(S, Column, text(Column, Spelling, Span)) -->
    { get_dict(set, S, Set), record_set(Set, Source, _, _) },
    spanned(spelling(Spelling), Span),
    { column(Column, Set, _, _), once(spelt(Spelling, Source, Column, _)) }.
value(S, Column, name(Column, Forms, Span)) -->
    { nonvar(Column), column_trait(Column, holds(text)) },
    capitalised(Words),
    { findall(Form, member(w(Form, _, _, _), Words), Forms),
      joined(Forms, Spelling),
      get_dict(set, S, Set),
      record_set(Set, Source, _, _),
      \+ spelt(Spelling, Source, Column, _),
      words_span(Words, Span)
    }.

capitalised([Word|Words]) -->
    [Word],
    { Word = w(Form, _, _, Notes), memberchk(capital, Notes), \+ word_class(function_word, Form) },
    ( capitalised(Words) -> [] ; { Words = [] } ).
