:- module(semsim_record_store,
          [ add_set/2,                  % +Source, +Set
            add_rows/2,                 % +Set, +Rows
            index_source/2,             % +Source, +Dictionary
            forget_source/1,            % +Source
            record_set/4,               % ?Set, ?Source, ?Parent, ?Titles
            set_trait/2,                % ?Set, ?Trait
            column/4,                   % ?Column, ?Set, ?Needed, ?Spare
            column_trait/2,             % ?Column, ?Trait
            record/3,                   % ?Record, ?Set, ?Parent
            total_row/2,                % ?Record, ?Set
            datum/5,                    % ?Record, ?Column, ?Position, ?Text, ?Value
            spelt/4,                    % ?Spelling, ?Source, ?Column, ?Record
            key_word/3,                 % ?Alias, ?Source, ?Words
            key_sense/3,                % ?Synset, ?Source, ?Concept
            is_forecast/1,              % ?Record
            cell_value/3                % +Text, +Given, -Value
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, nextto/3]).
:- use_module('../axioms/senses', [word_senses/3]).
:- use_module('../axioms/word_table', [sense_data/3]).
:- use_module('../lexicon/measures', [cell_word/2, key_class/2]).
:- use_module(words, [plain_words/2, singular/2, spelling/2]).
:- set_prolog_flag(optimise, true).

/** <module> Records as facts, indexed by their keys and their values

A source is loaded once, by add_set/2, add_rows/2 and index_source/2, and then serves any number of
claims. Sources, sets, columns and records are known by numbers that the caller keeps distinct.
*/

%!  record_set(?Set, ?Source, ?Parent, ?Titles:list(list(atom))) is nondet.
%
%   Parent is the set that has the parents of its records, or `none`.

%!  set_trait(?Set, ?Trait) is nondet.
%
%     | kind(Noun)  | What its records are |
%     | size(Count) | How many it has, apart from totals |
%     | view(How)   | It is another set, `turned` round or with a record for each time (`dated`) |
%     | table       | It has rows and columns, so its title may say what its cells are |
%     | partial     | There may be more records of its kind than it has |

%!  column(?Column, ?Set, ?Needed:list(atom), ?Spare:list(atom)) is nondet.
%
%   The words of its keys, in the singular. A claim must have those that are Needed.

%!  column_trait(?Column, ?Trait) is nondet.
%
%     | label(Text)  | Its keys as written |
%     | words(Text)  | The same as words, without a unit |
%     | last(Words)  | Its own key |
%     | holds(Sort)  | It has a `text`, `flag`, `quantity` or `date` |
%     | naming       | Its values are the records' names |
%     | time         | It says when a record holds |
%     | list         | A record may have several values in it |
%     | gaps         | Some record has no value in it, or a null |
%     | unique       | No two records have the same spelling in it |

%!  record(?Record, ?Set, ?Parent) is nondet.
%!  total_row(?Record, ?Set) is nondet.
%
%   A row that sums up the others is no record.

%!  datum(?Record, ?Column, ?Position:integer, ?Text:atom, ?Value) is nondet.
%
%   Position counts a record's data from 0. Value is as in cell_value/3.

%!  spelt(?Spelling:atom, ?Source, ?Column, ?Record) is nondet.
%
%   Record has a short text, a name or a time with this spelling/2.

%!  key_word(?Alias:atom, ?Source, ?Words:list(atom)) is nondet.
%!  key_sense(?Synset, ?Source, ?Concept) is nondet.
%
%   Alias is a word of some key or title, its base form, or two neighbours written as one.

:- dynamic record_set/4, set_trait/2, column/4, column_trait/2, record/3, total_row/2, datum/5,
           spelt/4, key_word/3, key_sense/3, head/4.

longest_name(120).

%!  add_set(+Source, +Set) is det.
%
%   Set is set(Id, Parent, Titles, Columns, Bases, Traits). A column is
%   column(Id, Label, Keys, Unit), where Keys are texts and Unit has the words that only gave its
%   values a unit. Bases are pairs of a word and its base form.

add_set(Source, set(Set, Parent, Texts, Columns, Bases, Traits)) :-
    maplist(key_words, Texts, Titles),
    assertz(record_set(Set, Source, Parent, Titles)),
    forall(member(Trait, Traits), assertz(set_trait(Set, Trait))),
    forall(member(column(Column, Label, Written, UnitText), Columns),
           ( maplist(key_words, Written, Keys),
             key_words(UnitText, Unit),
             assertz(head(Set, Column, Keys, Unit)),
             assertz(column_trait(Column, label(Label))),
             atomic_list_concat(Written, ' ', Words),
             assertz(column_trait(Column, words(Words))),
             forall(member(Key, [Unit|Keys]), add_aliases(Source, Key))
           )),
    forall(member(Title, Titles), add_aliases(Source, Title)),
    forall(( member(Form-Base, Bases), singular(Form, Word) ), add_alias(Source, Base, [Word])).

key_words(Text, Words) :-
    plain_words(Text, All),
    findall(Word,
            ( member(w(Form, _, _, _), All),
              \+ memberchk(Form, ['(', ')', '[', ']', '.', ',', :, ?, /, -, #, s, '\'s']),
              singular(Form, Word)
            ),
            Words).

add_aliases(Source, Words) :-
    forall(member(Word, Words), add_alias(Source, Word, [Word])),
    forall(( nextto(First, Second, Words), atom_concat(First, Second, Both) ),
           add_alias(Source, Both, [First, Second])).

add_alias(Source, Alias, Words) :-
    ( key_word(Alias, Source, Words) -> true ; assertz(key_word(Alias, Source, Words)) ).

%!  add_rows(+Set, +Rows:list) is det.
%
%   A row is row(Record, Parent, Data), and a datum d(Column, Text, Given), as for cell_value/3.

add_rows(Set, Rows) :-
    forall(member(row(Record, Parent, Data), Rows),
           ( foldl(add_datum(Record), Data, 0, _),
             (   Data = [d(_, Name, text(_))|_],
                 is_total(Name)
             ->  assertz(total_row(Record, Set))
             ;   assertz(record(Record, Set, Parent))
             )
           )).

add_datum(Record, d(Column, Text, Given), Position, Next) :-
    cell_value(Text, Given, Value),
    assertz(datum(Record, Column, Position, Text, Value)),
    Next is Position + 1.

is_total(Name) :-
    key_words(Name, Words),
    (   Words = [First|Rest],
        key_class(total, First),
        ( Rest == [] ; memberchk(First, [total, subtotal]) )
    ;   last(Words, Last),
        memberchk(Last, [total, subtotal])
    ),
    !.

%!  cell_value(+Text:atom, +Given, -Value) is det.
%
%   Value is one of these. Given is the same, but for text(Values), which may prove to be a flag
%   or a null.
%
%     | text(Spelling, Values) | With the quantities and dates in it. Prose is spelt '' |
%     | value(Value)           | Nothing but a quantity or a date of core/values.pl |
%     | flag(Truth)            | A yes or a no |
%     | null, empty            | Not known; an empty list |
%     | qualified              | It has a footnote, and so proves nothing by itself |

cell_value(Text, text(Values), Value) :-
    !,
    (   is_prose(Text)
    ->  Value = text('', Values)
    ;   spelling(Text, Spelling),
        (   cell_word(Spelling, Meaning),
            Meaning \== offered
        ->  Value = Meaning
        ;   Value = text(Spelling, Values)
        )
    ).
cell_value(_, Value, Value).

is_prose(Text) :-
    atom_length(Text, Length),
    longest_name(Longest),
    (   Length > Longest
    ->  true
    ;   sub_atom(Text, _, 2, 0, Ending),
        atom_chars(Ending, [Letter, Stop]),
        memberchk(Stop, ['.', !]),
        char_type(Letter, lower),
        atomic_list_concat([_, _, _, _, Last|_], ' ', Text),
        Last \== ''
    ).

%!  index_source(+Source, +Dictionary) is det.
%
%   Works out what the sets and columns are. Dictionary is as in axioms/senses.pl.

index_source(Source, Dictionary) :-
    forall(record_set(Set, Source, _, Titles), index_set(Source, Set, Titles)),
    forall(( key_word(Word, Source, [Word]),
             member(Concept, [n(Word), m(Word)]),
             word_senses(Dictionary, Concept, Senses),
             member(Sense, Senses),
             sense_data(synset, Sense, Synset)
           ),
           assertz(key_sense(Synset, Source, Concept))).

index_set(Source, Set, Titles) :-
    aggregate_all(count, record(_, Set, _), Size),
    assertz(set_trait(Set, size(Size))),
    forall(head(Set, Column, _, _), survey(Column, Size)),
    findall(Noun, kind(Set, Titles, Noun), Nouns),
    sort(Nouns, Kinds),
    forall(member(Noun, Kinds),
           ( assertz(set_trait(Set, kind(Noun))), add_alias(Source, Noun, [Noun]) )),
    forall(head(Set, Column, Keys, Unit), add_column(Set, Column, Keys, Unit, Kinds)),
    forall(naming_column(Set, Kinds, Column), assertz(column_trait(Column, naming))),
    forall(time_column(Set, Column), assertz(column_trait(Column, time))),
    ( first_text_column(Set, Text) -> assertz(column_trait(Text, naming)) ; true ),
    forall(column(Column, Set, _, _), index_column(Source, Column)),
    retractall(head(Set, _, _, _)).

survey(Column, Size) :-
    forall(( member(Sort-Value, [ text-text(_, _), flag-flag(_), date-value(date(_)),
                                  quantity-value(quantity(_, _)), quantity-value(either(_))
                                ]),
             once(datum(_, Column, _, _, Value))
           ),
           assertz(column_trait(Column, holds(Sort)))),
    findall(Record, datum(Record, Column, _, _, _), Records),
    (   (   member(Unknown, [null, qualified]),
            datum(_, Column, _, _, Unknown)
        ;   sort(Records, Filled),
            length(Filled, Count),
            Count < Size
        )
    ->  assertz(column_trait(Column, gaps))
    ;   true
    ),
    (   ( nextto(Same, Same, Records) ; datum(_, Column, _, _, empty) )
    ->  assertz(column_trait(Column, list))
    ;   true
    ).

% From the title ("plans"), the first key ("Plan"), or a key such as "order_id".
kind(Set, Titles, Noun) :-
    last(Titles, Title),
    \+ ( set_trait(Set, table), is_titled_by_its_cells(Set) ),
    once(( append(Head, Rest, Title),
           ( Rest == [] ; Rest = [Link|_], memberchk(Link, [in, at, for, by, per, from, on]) )
         )),
    partition(key_class(wrapper), Head, _, Words),
    last(Words, Noun),
    \+ memberchk(Noun, [sale, revenue, profit, spending, budget, score]),
    \+ key_class(title, Noun),
    \+ key_class(idle, Noun).
kind(Set, _, Noun) :-
    first_key_kind(Set, Noun).
% A single record is also what its type says.
kind(Set, _, Noun) :-
    set_trait(Set, size(1)),
    head(Set, Column, [[Key]], _),
    key_class(sorting, Key),
    datum(_, Column, _, Text, text(_, _)),
    split_string(Text, ",;", " ", Parts),
    member(Part, Parts),
    key_words(Part, [Noun]).

% "Visitors", over a column of museums or a row of years.
is_titled_by_its_cells(Set) :-
    (   first_key_kind(Set, Noun),
        \+ key_class(thing, Noun),
        \+ ( record_set(Set, _, _, Titles), last(Titles, Title), memberchk(Noun, Title) )
    ;   set_trait(Set, view(dated))
    ;   head(Set, _, [[Word]], _),
        atom_number(Word, _)
    ),
    !.

first_key_kind(Set, Noun) :-
    once(head(Set, Column, [Key|Inner], _)),
    (   Inner == []
    ->  (   Key = [Noun]
        ->  (   column_trait(Column, holds(text))
            ->  true
            ;   \+ key_class(money, Noun),
                is_whole_number(Column)
            )
        ;   append(_, [Noun, Last], Key),
            key_class(naming, Last)
        )
    ;   Key = [Noun],
        \+ ( head(Set, _, [Other|_], _), Other \== Key )
    ),
    \+ key_class(naming, Noun),
    \+ key_class(wrapper, Noun).

is_whole_number(Column) :-
    forall(datum(_, Column, _, _, Value),
           ( Value = value(quantity(exactly(Number), unit(number, 1))), integer(Number) )).

add_column(Set, Column, Keys, Unit, Kinds) :-
    (   append(Outer, [Own], Keys)
    ->  true
    ;   Outer-Own = []-[]
    ),
    append(Outer, Above),
    partition(is_spare_above(Kinds), Above, SpareAbove, NeededAbove),
    (   append(Measure, [per|Rate], Own),       % a price is always for something
        last(Measure, Noun),
        memberchk(Noun, [price, cost, fee, rate, rent])
    ->  Per = [per|Rate]
    ;   Measure-Per = Own-[]
    ),
    partition(is_idle, Measure, Idle, Content),
    (   Content = [First, Second|Rest],
        ( memberchk(First, Kinds) ; key_class(thing, First) )
    ->  Said = [Second|Rest],
        Prefix = [First]
    ;   Said = Content,
        Prefix = []
    ),
    append(NeededAbove, Said, AllNeeded),
    append([SpareAbove, Idle, Prefix, Per, Unit], AllSpare),
    maplist(sort, [AllNeeded, AllSpare], [Needed, Spare]),
    assertz(column(Column, Set, Needed, Spare)),
    assertz(column_trait(Column, last(Own))).

is_idle(Word) :-
    key_class(idle, Word).

is_spare_above(Kinds, Word) :-
    ( memberchk(Word, Kinds) ; member(Class, [idle, wrapper, thing]), key_class(Class, Word) ),
    !.

naming_column(Set, Kinds, Column) :-
    column(Column, Set, Needed, _),
    column_trait(Column, last(Own)),
    \+ column_trait(Column, list),
    \+ column_trait(Column, holds(flag)),
    \+ forall(datum(_, Column, _, _, Value), Value = text('', _)),
    forall(member(Word, Needed), ( memberchk(Word, Kinds) ; key_class(naming, Word) )),
    (   last(Own, Last)
    ->  once(( key_class(naming, Last) ; memberchk(Last, Kinds) )),
        \+ ( Last == number, Needed == [], \+ is_first(Set, Column) )
    ;   is_first(Set, Column),
        ( column_trait(Column, holds(text)) -> true ; column_trait(Column, holds(date)) )
    ),
    % Beside a name, a title is a job's.
    \+ ( Own == [title], column(Other, Set, [], _), column_trait(Other, last([name])) ).

is_first(Set, Column) :-
    once(column(First, Set, _, _)),
    First == Column.

% Records with no name go by their first words, if only numbers and times come before those.
first_text_column(Set, Column) :-
    \+ set_trait(Set, size(1)),
    once(( column(Column, Set, _, _),
           (   column_trait(Column, holds(text))
           ->  \+ column_trait(Column, time)
           ;   \+ column_trait(Column, naming),
               \+ column_trait(Column, time)
           )
         )),
    column_trait(Column, holds(text)),
    \+ ( column(Other, Set, _, _), column_trait(Other, naming), column_trait(Other, holds(text)) ),
    \+ column_trait(Column, list),
    \+ datum(_, Column, _, _, text('', _)).

time_column(Set, Column) :-
    column(Column, Set, Needed, _),
    column_trait(Column, last(Own)),
    (   last(Own, Last)
    ->  key_class(time, Last),
        forall(member(Word, Needed),
               ( key_class(time, Word) ; set_trait(Set, kind(Word)) ; Word == fiscal )),
        \+ ( Last == time, column_trait(Column, holds(quantity)) )
    ;   column_trait(Column, holds(date))
    ).

index_column(Source, Column) :-
    ( ( column_trait(Column, naming) ; column_trait(Column, time) ) -> Any = true ; Any = false ),
    findall(Spelling-Record,
            ( datum(Record, Column, _, Text, Value),
              (   Value = text(Spelling, _)
              ->  Spelling \== ''
              ;   Any == true,
                  spelling(Text, Spelling)
              ),
              \+ total_row(Record, _)
            ),
            Pairs),
    forall(member(Spelling-Record, Pairs), assertz(spelt(Spelling, Source, Column, Record))),
    sort(1, @<, Pairs, Distinct),
    length(Distinct, Count),
    column(Column, Set, _, _),
    (   set_trait(Set, size(Count)),
        length(Pairs, Count)
    ->  assertz(column_trait(Column, unique))
    ;   true
    ).

%!  is_forecast(?Record) is nondet.
%
%   One of its values says that its amounts are not facts.

is_forecast(Record) :-
    key_class(supposed, Spelling),
    spelt(Spelling, _, _, Record).

%!  forget_source(+Source) is det.

forget_source(Source) :-
    forall(retract(record_set(Set, Source, _, _)),
           ( forall(retract(column(Column, Set, _, _)),
                    ( retractall(datum(_, Column, _, _, _)), retractall(column_trait(Column, _)) )),
             retractall(set_trait(Set, _)),
             retractall(record(_, Set, _)),
             retractall(total_row(_, Set))
           )),
    retractall(spelt(_, Source, _, _)),
    retractall(key_word(_, Source, _)),
    retractall(key_sense(_, Source, _)).
