:- module(semsim_gloss_wording,
          [ query_sentence/3,           % +Query, +Text, -Sentence
            introduction/3,             % +Set, +Names, -Text
            edited_prose/4              % +Edit, +Prose, +Text, -Edited
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3]).
:- use_module('../records/literals', [plain_number/2]).
:- use_module('../records/reading', [has_key/2]).
:- use_module('../records/store',
              [column/4, column_trait/2, datum/5, record_set/4, set_trait/2, spelt/4]).
:- use_module(record_wording, [value_text/2]).

/** <module> A query of records as a plain sentence, for the inference model and for the reader
*/

%!  query_sentence(+Query, +Text:string, -Sentence:string) is semidet.
%
%   Query is as glosses/suggestions.pl gives it. Its numbers are spelt as in the claim's Text.

query_sentence(Query, Text, Sentence) :-
    spelt_out(sentence(Query, Text), Sentence).

%!  introduction(+Set, +Names:list, -Text:string) is det.
%
%   What the set is called, and what its records are.

introduction(Set, Names, Text) :-
    record_set(Set, _, _, Titles),
    findall(Sentence,
            (   member(Title, Titles),
                spelt_out(Title, Sentence)
            ;   member(Name, Names),
                Name = named(Column, _),
                ( column_trait(Column, naming) -> true ; column_trait(Column, holds(text)) ),
                spelt_out(( condition(Name), ['is a'],
                            singular(things(Set, rows, [Name], [], none))
                          ),
                          Sentence)
            ),
            Sentences),
    atomic_list_concat(Sentences, ' ', Text).

%!  edited_prose(+Edit, +Prose:string, +Text:string, -Edited:string) is nondet.
%
%   Edit is as prose_glosses/4 gives it.

edited_prose(replaced(Start-End, Literal), Prose, Text, Edited) :-
    sub_atom(Prose, 0, Start, _, Before),
    sub_atom(Prose, End, _, 0, After),
    phrase(literal(Literal, Text), [Figure]),
    atomics_to_string([Before, Figure, After], Edited).
edited_prose(added(What, At), Prose, Text, Edited) :-
    member(Wording, [remark(What, Text), other_remark(What, Text)]),
    spelt_out(Wording, Remark),
    sub_atom(Prose, 0, At, _, Before),
    sub_atom(Prose, At, _, 0, Later),
    ( atom_concat('.', After, Later) -> true ; After = Later ),
    atomics_to_string([Before, '. ', Remark, After], Edited).

remark(total(Literal), T) --> ['together that makes'], literal(Literal, T), ['in total'].
remark(mean(Literal), T) --> ['that is'], literal(Literal, T), ['on average'].
remark(each(Literal), T) --> ['that is'], literal(Literal, T), [each].
remark(left(Literal), T) --> ['that leaves'], literal(Literal, T).
remark(lasted(Literal), T) --> ['that lasted'], literal(Literal, T).
remark(aged(Literal), T) --> ['that was at the age of'], literal(Literal, T).
remark(changed(Direction, Margin), T) --> ['so it'], moved(Direction, Margin, T).
remark(compared(Own, Direction, Margin, _, Other), T) -->
    ['so the amount for'], spans(Own, T), [is], related(Direction, Margin, T), ['that for'],
    spans(Other, T).

% The model does not take to every wording.
other_remark(total(Literal), T) --> ['that is'], literal(Literal, T), ['between them'].
other_remark(lasted(Literal), T) --> ['so from start to finish it takes'], literal(Literal, T).
other_remark(aged(Literal), T) --> ['by then they were'], literal(Literal, T), ['years old'].
other_remark(changed(Direction, by(Literal)), T) -->
    { memberchk(Direction-Noun, [more-'an increase', less-'a decrease']) },
    ['that is', Noun, of], literal(Literal, T).
other_remark(compared(Own, Direction, Margin, Nouns, Other), T) -->
    { memberchk(Direction, [more, less]) },
    ( { Nouns == [] } -> ['so there was'] ; [so], spans(Own, T), [had] ),
    ( { Margin == none } -> [] ; { arg(1, Margin, Literal) }, literal(Literal, T) ),
    [Direction], ( { Nouns == [] } -> spans(Own, T) ; { last(Nouns, Noun) }, many(Noun) ), [than],
    spans(Other, T).

spans([], _) --> [].
spans([Span|Spans], T) --> literal(lit(_, Span, _), T), spans(Spans, T).

spelt_out(Phrase, Sentence) :-
    once(phrase(Phrase, Parts)),
    exclude(==(''), Parts, Words),
    atomic_list_concat(Words, ' ', Plain),
    sub_atom(Plain, 0, 1, _, Initial),
    sub_atom(Plain, 1, _, 0, Rest),
    upcase_atom(Initial, Capital),
    atomics_to_string([Capital, Rest, '.'], Sentence).

atomics_to_string(Parts, String) :-
    atomic_list_concat(Parts, Atom),
    atom_string(Atom, String).

sentence(about(count(Literal)-Things, true), T) -->
    (   { Things = things(_, _, [plural|Labels], Ambient, _),
          append(Labels, Ambient, [First|Rest])
        }
    ->  literal(Literal, T), plural(Things), [are], conditions([First|Rest])
    ;   { Literal = lit(Value, _, _), value_text(Value, Count) },
        ['there are', Count], plural(Things)
    ).
sentence(about(all-Things, changed(Measure, Direction, none, at(From, _), at(To, _), _)), T) -->
    [the], measure(Measure), ['of every'], singular(Things), moved(Direction, none, T),
    interval(From, To).
sentence(about(count(Literal)-Things, Predicate), T) -->
    literal(Literal, T), ['of the'], plural(Things), setting(Things), [have], had(Predicate, T).
sentence(about(all-Things, Predicate), T) -->
    [every], singular(Things), setting(Things), [has], had(Predicate, T).
sentence(about(only(the-Things), Predicate), T) -->
    subject(the-Things), ['is the only'], singular(Things), [with], had(Predicate, T).
sentence(about(the-Things, extreme(Measure, Direction, Rank, Among, _)), _) -->
    (   { Among == times }
    ->  { Things = things(_, _, Own, Ambient, _) },
        [the], measure(Measure), [of], conditions(Own), [is], end(Direction, Rank), [in],
        conditions(Ambient)
    ;   { Things = things(_, _, Own, _, _) },
        conditions(Own), ['has the'], end(Direction, Rank), counted(Measure), setting(Things)
    ).
sentence(about(Subject, amount(Measure, Literal)), T) -->
    amount_of(Measure, Subject), [is], literal(Literal, T).
sentence(about(Subject, share(Measure, Literal, _)), T) -->
    subject(Subject), ['accounts for'], literal(Literal, T), ['of the total'],
    { Measure = field(_, Column) }, key(Column).
sentence(about(Subject, compared(Measure, Direction, Margin, Standard, _)), T) -->
    amount_of(Measure, Subject), [is], related(Direction, Margin, T), standard(Standard, Measure).
sentence(about(Subject, changed(Measure, Direction, Margin, at(From, _), at(To, _), _)), T) -->
    amount_of(Measure, Subject), moved(Direction, Margin, T), interval(From, To).
sentence(about(Subject, steady(Measure, Direction, From, To, _)), T) -->
    amount_of(Measure, Subject), moved(Direction, none, T),
    { Subject = _-things(Set, _, _, _, _), column(Time, Set, _, _), column_trait(Time, time) },
    [every], key(Time), interval(From, To).

had(flag(Column, _), _) --> key(Column).
had(not(Flag), T) --> [no], had(Flag, T).
had(amount(field(_, Column), Literal), T) --> [a], key(Column), [of], literal(Literal, T).
had(compared(Measure, Direction, none, own(Other), _), T) -->
    [its], measure(Measure), related(Direction, none, T), [its], measure(Other).

related(same, _, _) --> ['the same as'].
related(_, part(Literal), T) --> literal(Literal, T), [of].
related(any, times(Literal), T) --> literal(Literal, T), ['as high as'].
related(any, by(Literal), T) --> literal(Literal, T), ['apart from'].
related(Direction, Margin, T) -->
    ( { Margin == none } -> [] ; { arg(1, Margin, Literal) }, literal(Literal, T) ),
    ( { Direction == more } -> ['higher than'] ; ['lower than'] ).

moved(same, _, _) --> ['stayed the same'].
moved(any, times(lit(Value, _, _)), _) -->
    { value_text(Value, Times), Value = quantity(Bound, _), functor(Bound, Name, _),
      memberchk(Name-Degree, [exactly-'', more_than-'more than', nearly-nearly, about-roughly])
    },
    [Degree],
    (   { memberchk(Times-Verb, ['2'-doubled, '3'-tripled, '4'-quadrupled, '0.5'-halved]) }
    ->  [Verb]
    ;   ['grew by a factor of', Times]
    ).
moved(Direction, Margin, T) -->
    ( { Direction == more } -> [rose] ; [fell] ),
    ( { Margin == none } -> [] ; { arg(1, Margin, Literal) }, [by], literal(Literal, T) ).

interval(none, none) --> [].
interval(none, To) --> [in], conditions(To), ['from the one before'].
interval(From, none) --> [since], conditions(From).
interval(From, To) --> [from], conditions(From), [to], conditions(To).

standard(own(Measure), _) --> [its], measure(Measure).
standard(at(Conditions), _) --> [in], conditions(Conditions).
standard(Phrase, Measure) --> amount_of(Measure, Phrase).

end(Direction, Rank) -->
    { nth1(Rank, ['', second, third, fourth, fifth], Place),
      memberchk(Direction-End, [more-highest, less-lowest])
    },
    [Place, End].

amount_of(Measure, Subject) -->
    [the], measure(Measure),
    (   { Subject = the-things(_, _, Own, _, _), memberchk(Own, [[], [true]]) }
    ->  { Subject = _-Things }, setting(Things)
    ;   [of], subject(Subject)
    ).

counted(Measure) -->
    (   { Measure = field(one, Column), column_trait(Column, words(Words)),
          sub_atom(Words, _, 1, 0, s), \+ has_key(Column, money),
          once(datum(_, Column, _, _, value(Value))), plain_number(Count, Value), integer(Count)
        }
    ->  ['number of']
    ;   []
    ),
    measure(Measure).

measure(field(one, Column)) --> key(Column).
measure(field(sum, Column)) -->
    [total],
    ( { column(Column, _, [price], _) } -> [price] ; key(Column) ).
measure(across([Column])) --> key(Column), [together].
measure(across([Column|Columns])) --> key(Column), [and], measure(across(Columns)).
measure(field(mean, Column)) --> [average], key(Column).
measure(field(median, Column)) --> [median], key(Column).
measure(field(end(Direction), Column)) --> end(Direction, 1), key(Column).

key(Column) -->
    (   { column_trait(Column, words(Words)), Words \== '' }
    ->  [Words]
    ;   [amount]
    ).

subject(and([Phrase])) --> subject(Phrase).
subject(and([Phrase|Phrases])) --> subject(Phrase), [and], subject(and(Phrases)).
subject(the-Things) -->
    { Things = things(_, _, Own, _, _) },
    ( { Own = [plural|_] } -> ['all the'], plural(Things) ; conditions(Own) ),
    setting(Things).

setting(things(_, _, Own, Ambient, _)) -->
    { Own = [plural|Names] -> append(Names, Ambient, All) ; All = Ambient },
    (   { All == [] }
    ->  []
    ;   { All = [during(From, To)|Rest] }
    ->  interval(From, To), conditions(Rest)
    ;   [in], conditions(All)
    ).

conditions([]) --> [].
conditions([Condition|Conditions]) --> condition(Condition), conditions(Conditions).

condition(named(Column, Spelling)) -->
    { once(spelt(Spelling, _, Column, Record)), once(datum(Record, Column, _, Text, Value)) },
    ( { Value = text(_, _) ; column_trait(Column, time) } -> [] ; key(Column) ),
    [Text].
condition(amount(_, lit(Value, _, _))) --> { value_text(Value, Text) }, [Text].
condition(flag(Column, _)) --> [the], key(Column), [ones].
condition(during(From, To)) --> interval(From, To).

singular(Things) --> { noun(Things, Noun) }, [Noun].

plural(Things) --> { noun(Things, Noun) }, many(Noun).

many(Noun) -->
    { (   atom_concat(Stem, y, Noun), \+ atom_concat(_, ay, Noun)
      ->  atom_concat(Stem, ies, Plural)
      ;   member(Ending, [s, x, ch, sh]), atom_concat(_, Ending, Noun)
      ->  atom_concat(Noun, es, Plural)
      ;   atom_concat(Noun, s, Plural)
      )
    },
    [Plural].

noun(things(Set, Unit, Own, _, _), Noun) :-
    (   (   Unit = by(Column)
        ;   Own = [Condition|_],
            ( Condition = named(Column, _) ; Condition = amount(field(_, Column), _) )
        ),
        column_trait(Column, last([Word])),
        Word \== name
    ->  Noun = Word
    ;   set_trait(Set, kind(Kind))
    ->  Noun = Kind
    ;   column(Column, Set, _, _), column_trait(Column, time), column_trait(Column, unique),
        column_trait(Column, last([Word]))
    ->  Noun = Word
    ;   Noun = one
    ).

literal(lit(_, Start-End, _), Text) -->
    { Length is End - Start, sub_atom(Text, Start, Length, _, Written) },
    [Written].
