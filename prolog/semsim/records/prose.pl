:- module(semsim_record_prose,
          [ prose_proof/4               % +Lexicon, +Premise, +Claim, -Proof
          ]).
:- use_module(library(apply), [include/3, maplist/3, maplist/4]).
:- use_module(library(lists),
              [append/2, append/3, last/2, list_to_set/2, member/2, nth0/3, nth1/3]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module(proof, [record_proof/5]).
:- use_module(sentences, [are_alike/1, is_of_their_time/3, sentences/2]).
:- use_module(shares, [share_proof/3]).
:- use_module(statements, [stated_amounts/3]).
:- use_module(store, [add_rows/2, add_set/2, index_source/2]).
:- use_module(words, [singular/2, word_base/2]).

/** <module> Arithmetic on prose, by putting its amounts into records

The sets exist only while one claim is proved. They are `partial`: prose need not give every depot,
so none is proved to be the largest.
*/

most_facts(24).

%!  prose_proof(+Lexicon, +Premise:list, +Claim:list, -Proof) is semidet.
%
%   Premise and Claim are lists of words. Proof is proof(Truth, Steps) as in proof.pl, with
%   operand(Span) for the characters of each amount that it uses, and `no_time` if it dates none of
%   them. Fails unless the claim is settled,
%   and by some sum or comparison: a claim that only repeats an amount is for the ordinary proof.

prose_proof(Lexicon, Premise, Claim, Proof) :-
    sentences(Premise, Sentences),
    sentences(Claim, [Words]),
    (   share_proof(Sentences, Words, Found)
    ->  Proof = Found
    ;   stated_amounts(Sentences, Facts, Unread),
        Facts = [_, _|_],
        length(Facts, Count),
        most_facts(Most),
        Count =< Most,
        findall(Set, fact_set(Facts, Set), Candidates),
        sort(Candidates, Sets),
        Sets \== [],
        snapshot(proved(Lexicon, Sets, Words, Truth, Steps, Used)),
        memberchk(Truth, [true, false]),
        once(( member(Step, Steps), is_arithmetic(Step) )),
        is_fair(Used, Words, Steps, Unread),
        findall(Span, member(cell(_, _, _, _, lit(_, Span, _)), Used), Spans),
        is_of_their_time(Words, Premise, Spans),
        findall(operand(Span), member(Span, Spans), Operands),
        ( is_dated_by(Words, Used) -> Own = Steps ; Own = [no_time|Steps] ),
        append(Operands, Own, All),
        Proof = proof(Truth, All)
    ).

% If the claim gives no time, an amount of some other time could be the one that it means.
is_dated_by(Words, Used) :-
    findall(Time, ( member(cell(_, _, _, Time, _), Used), Time \== none ), Times),
    (   Times == []
    ->  true
    ;   member(at(Own, _), Times),
        member(w(Form, _, _, _), Own),
        memberchk(w(Form, _, _, _), Words)
    ->  true
    ).

is_arithmetic(worked(_, _, _)).
is_arithmetic(ordered(_, _, _)).
is_arithmetic(extreme(_, _, _)).

% The amounts of one measure make a set, and so do those of one thing.
% A cell is cell(Name, Key, Place, Time, Literal).
fact_set(Facts, Set) :-
    member(Way, [whole, owner, modifier]),
    findall(Cell, ( member(Fact, Facts), once(cell(Way, Fact, Cell)) ), Cells),
    member(First, Cells),
    member(Part, [1, 2]),
    include(shares_part(Part, First), Cells, Set),
    Set = [_, _|_].

shares_part(Part, First, Cell) :-
    maplist(arg(Part), [First, Cell], Both),
    maplist(maplist(lemma), Both, [Same, Same]).

lemma(Word, Lemma) :-
    findall(Base, word_base(Word, Base), Bases),
    last(Bases, Lemma).

% With "is", the subject may be a thing ("the shirt"), a measure ("revenue") or both.
cell(Way, fact(Subject, Verb, Nouns, Place, Time, Literal),
     cell(Name, Key, Place, Time, Literal)) :-
    (   Verb = w(_, _, _, _)
    ->  Name-Key = Subject-[Verb|Nouns]
    ;   Verb == have
    ->  Nouns \== [],
        Name-Key = Subject-Nouns
    ;   Way == whole
    ->  Name-Key = Subject-Nouns
    ;   (   append(Owner, [w('\'s', _, _, _)|Measure], Subject)
        ;   append(Measure, [w(Link, _, _, _)|Owner], Subject),
            memberchk(Link, [of, in, at, for]),
            \+ Measure = [w(number, _, _, _)]
        )
    ->  Name = Owner,
        append(Measure, Nouns, Key)
    ;   Way == modifier
    ->  append(Name, [Head], Subject),
        Key = [Head|Nouns]
    ;   Name = [],
        append(Subject, Nouns, Key)
    ).

proved(Lexicon, Sets, Words, Truth, Steps, Used) :-
    findall(Id-Cells, ( nth1(At, Sets, Cells), Id is -1000 * At ), Numbered),
    maplist(load, Numbered, Ids, Placed),
    Lexicon = lexicon(Dictionary, _),
    index_source(prose, Dictionary),
    record_proof(Ids, Lexicon, [], Words, proof(Truth, Steps)),
    append(Placed, Places),
    findall(Cell, ( member(read(Record, At, _, _), Steps), memberchk(Record-At-Cell, Places) ),
            Used).

% The set's number is followed by those of its name, place and time, its keys, and its records.
load(Set-Cells, Set, Placed) :-
    findall(Lemmas-Key, ( member(cell(_, Key, _, _, _), Cells), maplist(lemma, Key, Lemmas) ),
            Pairs),
    sort(1, @<, Pairs, Keys),
    shared_noun(Cells, Noun),
    findall(column(Id, '', [Head], ''),
            ( nth1(At, [Noun, location, time], Head),
              once(( member(Cell, Cells), label(At, Noun, Cell, _, _) )),
              Id is Set + At
            ),
            Labels),
    findall(column(Id, Text, [Text], ''),
            ( nth0(At, Keys, _-Key), text(Key, Text), Id is Set + 4 + At ), Measures),
    append(Labels, Measures, Columns),
    findall(Form-Lemma,
            ( member(cell(_, Key, _, _, _), Cells), member(Word, Key), lemma(Word, Lemma),
              Word = w(Form, _, _, _), Form \== Lemma
            ),
            Bases),
    add_set(prose, set(Set, none, [], Columns, Bases, [partial])),
    findall(Data-Cell,
            ( member(Cell, Cells),
              findall(d(Id, Text, Value),
                      ( between(1, 3, At), label(At, Noun, Cell, Text, Value), Id is Set + At ),
                      Data)
            ),
            Labelled),
    findall(Data, member(Data-_, Labelled), Repeated),
    list_to_set(Repeated, Distinct),
    findall(row(Record, none, Data)-Own,
            ( nth1(Number, Distinct, Names),
              Record is Set + 100 + Number,
              findall(Cell, member(Names-Cell, Labelled), Own),
              maplist(amount_datum(Set, Keys), Own, Amounts),
              append(Names, Amounts, Data)
            ),
            Rows),
    findall(Row, member(Row-_, Rows), Plain),
    add_rows(Set, Plain),
    findall(Record-At-Cell,
            ( member(row(Record, _, Data)-Own, Rows),
              length(Data, Size), length(Own, Count), nth0(Offset, Own, Cell),
              At is Size - Count + Offset
            ),
            Placed).

amount_datum(Set, Keys, cell(_, Key, _, _, lit(Value, _, _)), d(Column, '', value(Value))) :-
    maplist(lemma, Key, Lemmas),
    once(nth0(At, Keys, Lemmas-_)),
    Column is Set + 4 + At.

label(1, Noun, cell(Name, _, _, _, _), Text, text([])) :-
    Name \== [],
    ( Noun == name -> Own = Name ; append(Own, [_], Name) ),
    text(Own, Text).
label(2, _, cell(_, _, Place, _, _), Text, text([])) :-
    Place \== [],
    text(Place, Text).
label(3, _, cell(_, _, _, Time, _), Text, Value) :-
    (   Time = at(Words, Date)
    ->  ( Date = date(exactly([year(Year)])) -> atom_number(Text, Year) ; text(Words, Text) ),
        Value = value(Date)
    ;   Time \== none,
        Text-Value = Time-text([])
    ).

% "The north depot" and "the south depot" are depots.
shared_noun(Cells, Noun) :-
    (   findall(Name, member(cell(Name, _, _, _, _), Cells), Names),
        maplist(head_word, Names, Heads),
        sort(Heads, [Head]),
        maplist(text, Names, Texts),
        sort(Texts, [_, _|_])
    ->  singular(Head, Noun)
    ;   Noun = name
    ).

head_word([_|Words], Form) :-
    last(Words, w(Form, _, _, _)).

text(Words, Text) :-
    findall(Form, ( member(w(Form, _, _, _), Words), Form \== '\'s' ), Forms),
    atomic_list_concat(Forms, ' ', Text).

% Amounts of two things at two times are compared only if the claim gives both times. A claim may
% leave out where an amount is only if it takes in them all, and none of those may be a total.
is_fair(Used, Words, Steps, Unread) :-
    \+ ( member(cell(Name, _, _, at(Time, _), _), Used),
         member(cell(Other, _, _, Then, _), Used),
         maplist(text, [Name, Other], [One, Two]),
         One \== Two,
         \+ ( Then = at(Same, _), maplist(text, [Time, Same], [Text, Text]) ),
         \+ ( last(Time, w(Form, _, _, _)), memberchk(w(Form, _, _, _), Words) )
       ),
    (   memberchk(all_said, Steps)
    ->  Unread == [],
        findall(Name, member(cell(Name, _, _, _, _), Used), Names),
        are_alike(Names),
        \+ ( member(cell(Name, Key, _, _, _), Used),
             ( member(w(Form, _, _, _), Name) ; member(w(Form, _, _, _), Key) ),
             ( key_class(total, Form) ; memberchk(Form, [net, gross, operating, adjusted]) )
           ),
        \+ ( member(cell(_, _, _, Time, _), Used), memberchk(Time, [before, after]) )
    ;   forall(( member(cell(_, _, Place, _, _), Used), member(w(Form, _, _, _), Place) ),
               memberchk(w(Form, _, _, _), Words))
    ).
