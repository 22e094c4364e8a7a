:- module(semsim_gloss_suggestions,
          [ suggestion/3                % +Sketch, -Query, -Covers
          ]).
:- use_module(library(lists), [member/2, nextto/3]).
:- use_module('../lexicon/measures', [key_class/2]).
:- use_module('../records/literals', [is_share/1]).
:- use_module('../records/store', [column/4, column_trait/2, set_trait/2, spelt/4]).
:- use_module(columns, [amount_column/4, direction/3, flag_column/3, summed_columns/2]).
:- use_module(roles,
              [ counts_records/2, figure/3, is_followed_by/3, is_numbering/2, quantity/3,
                relation/6
              ]).
:- use_module(operands, [everyone/2, group/2, interval/3, measure/3, subject/2, two_subjects/4]).

/** <module> What a claim may be saying of a set, going by its names, cues and numbers

Every operand is an amount of a thing that the claim names, or of all the records, so a number is
never matched by searching the table for it.
*/

%!  suggestion(+Sketch:dict, -Query, -Covers:list(pair)) is nondet.
%
%   Sketch is as in subjects.pl, and Query as in records/grammar.pl. Covers has the spans of the
%   cues and numbers that Query accounts for, and `guess` if no word asks for it, so that it says
%   nothing against the claim if it is false.

suggestion(K, about(Subject, Predicate), Covers) :-
    subject(K, Subject),
    (   of_one_thing(K, Subject, Predicate, Covers)
    ;   ranks(K, Subject, Predicate, Covers)
    ).
suggestion(K, about(Subject, compared(Measure, Direction, Margin, Other, Span)), Covers) :-
    two_subjects(K, Subject, Other, Ends),
    relation(K, compared, Way, Margin, Span, Covers),
    amount_column(K, Span, Margin, Column),
    measure(Subject, Column, Measure),
    direction(Way, Column, Direction),
    Ends = First-_,
    ( Direction == any ; Direction == same ; First @< Span ).
suggestion(K, about(Subject, changed(Measure, Direction, Margin, From, To, Span)), Covers) :-
    ( K.names = [_-Name] -> Own = [Name] ; K.names == [], Own = [] ),
    Subject = the-things(K.set, rows, Own, K.labels, none),
    interval(K, From, To),
    relation(K, changed, Direction, Margin, Span, Covers),
    \+ memberchk(cue(all, _), K.cues),
    amount_column(K, Span, Margin, Column),
    member(Aggregate, [one, sum]),
    ( Aggregate == sum -> Own == [] ; true ),
    Measure = field(Aggregate, Column).
suggestion(K, about(Subject, steady(field(one, Column), Direction, From, To, Span)), [All, Span]) :-
    memberchk(cue(all, All), K.cues),
    ( K.names = [_-Name] -> Own = [Name] ; K.names == [], Own = [] ),
    Subject = the-things(K.set, rows, Own, K.labels, none),
    ( K.times = [_-From, _-To] -> true ; K.times == [], From-To = none-none ),
    member(cue(changed(Direction), Span), K.cues),
    amount_column(K, Span, none, Column).
suggestion(K, about(Group, amount(field(Aggregate, Column), Literal)), [Span|Covers]) :-
    group(K, Group),
    \+ ( member(w(Form, _, _, _), K.words), memberchk(Form, [both, each, apiece]) ),
    figure(K, Literal, Span),
    (   member(cue(Kind, Cue), K.cues),
        ( Kind = aggregate(Aggregate) ; Kind = extreme(_), K.names-K.times == []-[] )
    *-> Covers = [Cue]
    ;   Aggregate-Covers = sum-[guess]
    ),
    amount_column(K, Span, figure(Literal), Column),
    (   Kind = extreme(Way), var(Aggregate)
    ->  direction(Way, Column, End), Aggregate = end(End)
    ;   true
    ).
suggestion(K, about(Quantifier-Things, Predicate), Covers) :-
    \+ is_one_record(K.set),
    everyone(K, Things),
    (   figure(K, Literal, Span),
        Literal = lit(quantity(_, unit(number, _)), _, _),
        counts_records(K, Span),
        Quantifier = count(Literal)
    ;   member(cue(all, Span), K.cues),
        Quantifier = all
    ),
    (   property(K, Predicate, Own)
    *-> true
    ;   Quantifier = count(_), K.names = [_], Predicate-Own = true-[]
    ),
    \+ memberchk(Span, Own),
    Covers = [Span|Own].
suggestion(K, about(only(Subject), Predicate), [Span|Covers]) :-
    member(cue(only, Span), K.cues),
    subject(K, Subject),
    property(K, Predicate, Covers).
% "All three fell", "every museum had fewer visitors in 2020 than in 2019".
suggestion(K, about(all-Things, changed(field(one, Column), Direction, none, From, To, Span)),
           [All, Span]) :-
    memberchk(cue(all, All), K.cues),
    K.names == [],
    column(Name, K.set, _, _),
    column_trait(Name, naming),
    Things = things(K.set, by(Name), [plural], K.labels, none),
    interval(K, From, To),
    member(Kind, [changed, compared]),
    relation(K, Kind, Direction, none, Span, _),
    memberchk(Direction, [more, less]),
    amount_column(K, Span, none, Column).
suggestion(K, about(count(Literal)-Things, true), [Span, guess]) :-
    quantity(K, Said, Span),
    is_numbering(K, Said),
    Said = lit(quantity(Count, unit(Dimension, _)), _, _),
    Literal = lit(quantity(Count, unit(number, 1)), Span, 1),
    (   Things = things(K.set, rows, [plural], [], none)
    ;   Dimension == number,
        ( member(_-Label, K.names) ; member(Label, K.labels) ),
        Label = named(Column, _),
        \+ column_trait(Column, naming),
        Things = things(K.set, rows, [plural, Label], [], none)
    ;   column(Column, K.set, _, _),
        ( Dimension == number -> column_trait(Column, naming) ; column_trait(Column, time) ),
        \+ column_trait(Column, unique),
        Things = things(K.set, by(Column), [plural], [], none)
    ).

% Its rows may be its days or its years, and those are not things to count.
is_one_record(Set) :-
    (   set_trait(Set, size(1))
    ->  true
    ;   set_trait(Set, view(dated)),
        \+ ( column(Column, Set, _, _), column_trait(Column, naming),
             spelt(One, _, Column, _), spelt(Other, _, Column, _), One \== Other,
             \+ column_trait(Column, time)
           )
    ).

of_one_thing(K, Subject, amount(Measure, Literal), [Span]) :-
    figure(K, Literal, Span),
    \+ ( Literal = lit(quantity(_, unit(number, _)), _, _), is_followed_by(K, Span, of) ),
    amount_column(K, Span, figure(Literal), Column),
    measure(Subject, Column, Measure).
of_one_thing(K, Subject, share(Measure, Literal, Whole), [Span]) :-
    quantity(K, Literal, Span),
    Literal = lit(Value, _, _),
    is_share(Value),
    is_followed_by(K, Span, of),
    amount_column(K, Span, none, Column),
    measure(Subject, Column, Measure),
    Subject = _-things(Set, _, _, Ambient, _),
    Whole = things(Set, rows, [plural], Ambient, none).
of_one_thing(K, _, amount(across(Columns), Literal), Covers) :-
    figure(K, Literal, Span),
    summed_columns(K, Columns),
    (   memberchk(cue(aggregate(sum), _), K.cues), K.keys \== []
    ->  Covers = [Span]
    ;   Covers = [Span, guess]
    ),
    \+ ( figure(K, _, Other), Other \== Span ).
of_one_thing(K, _, Predicate, Covers) :-
    between_columns(K, Predicate, Covers).

% "Travel went over budget", "the ward is 60% full", "ten beds are free".
between_columns(K, compared(field(one, Column), Direction, Margin, own(field(one, Other)), Span),
                Covers) :-
    \+ memberchk(cue(extreme(_), _), K.cues),
    (   relation(K, compared, Way, Margin, Span, Covers),
        memberchk(Way, [more, less, same, any]),
        Direction = Way
    ;   \+ ( member(cue(Kind, _), K.cues), \+ memberchk(Kind, [left, only]) ),
        figure(K, Literal, Span),
        Literal = lit(Value, _, _),
        (   is_share(Value)
        ->  Direction-Margin-Covers = any-part(Literal)-[Span, guess]
        ;   Direction-Margin-Covers = less-by(Literal)-[Span, guess]
        )
    ),
    ( K.keys == [] -> Margin = part(_) ; true ),
    amount_column(K, pair(Other), none, Column),
    % The model cannot tell "over budget" from "over what was spent", so the order must say.
    \+ is_named_after(K, Span, Column),
    ( is_named_after(K, Span, _) -> is_named_after(K, Span, Other) ; true ).

is_named_after(K, _-Cue, Column) :-
    ( memberchk(w(than, _, Than, _), K.words) -> End = Than ; End = Cue ),
    member(key(Start-_, Column, _, _), K.keys),
    Start >= End,
    \+ ( member(key(Earlier-_, Other, _, _), K.keys), Other \== Column, End =< Earlier,
         Earlier < Start
       ).

ranks(K, Subject, extreme(Measure, Direction, Rank, Among, Span), [Span|Covers]) :-
    member(cue(extreme(Way), Span), K.cues),
    Span = Start-_,
    (   member(lit(quantity(exactly(Rank), unit(rank, 1)), Before-End, _), K.literals),
        End =:= Start - 1
    ->  Covers = [Before-End]
    ;   Rank-Covers = 1-[]
    ),
    (   memberchk(cue(aggregate(sum), _), K.cues),
        summed_columns(K, [Column|Others])
    ->  Measure = across([Column|Others])
    ;   amount_column(K, Span, none, Column),
        measure(Subject, Column, Measure)
    ),
    direction(Way, Column, Direction),
    ( K.names-K.times = [_]-[_], is_over_time(K, Span) -> Among = times ; Among = peers ).
% "Second on points".
ranks(K, Subject, extreme(Measure, more, Rank, peers, Span), [Span]) :-
    \+ memberchk(cue(extreme(_), _), K.cues),
    member(lit(quantity(exactly(Rank), unit(rank, 1)), Span, _), K.literals),
    member(Word, [on, in, by, for]),
    is_followed_by(K, Span, Word),
    K.keys \== [],
    amount_column(K, Span, none, Column),
    measure(Subject, Column, Measure),
    direction(as(good), Column, more).

% "Peaked in 2022", "was highest in 2022", "its best year", but not "was the largest in 2022".
is_over_time(K, Start-End) :-
    ( nextto(w(_, _, End, _), w(Next, At, _, _), K.words) -> true ; Next-At = in-End ),
    (   key_class(time, Next)
    ->  true
    ;   \+ nextto(w(the, _, _, _), w(_, Start, _, _), K.words),
        (   memberchk(Next, [in, on, at, during])
        ;   member(key(At-_, Column, _, _), K.keys), column_trait(Column, holds(quantity))
        )
    ->  true
    ).

% What all the records, some or only one of them may be.
property(K, Flag, []) :-
    flag_column(K, Column, Span),
    Span = Start-_,
    (   nextto(w(non, _, _, _), w(_, Start, _, _), K.words)
    ->  Flag = not(flag(Column, Span))
    ;   Flag = flag(Column, Span)
    ).
property(K, amount(field(one, Column), Literal), [Span]) :-
    figure(K, Literal, Span),
    amount_column(K, Span, figure(Literal), Column).
property(K, Predicate, Covers) :-
    Predicate = compared(_, _, none, _, _),
    between_columns(K, Predicate, Covers).
