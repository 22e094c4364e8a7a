:- module(semsim_gloss_columns,
          [ amount_column/4,            % +Sketch, +Near, +Margin, -Column
            amounts/2,                  % +Sketch, -Columns
            summed_columns/2,           % +Sketch, -Columns
            flag_column/3,              % +Sketch, -Column, -Span
            direction/3,                % +Way, +Column, -Direction
            measures/2                  % +Column, ?Noun
          ]).
:- use_module(library(apply), [include/3, maplist/2]).
:- use_module(library(lists), [member/2, subset/2, subtract/3]).
:- use_module('../core/values/quantities', [scale/4]).
:- use_module('../lexicon/measures', [key_class/2, measure_word/3]).
:- use_module('../records/literals', [is_share/1]).
:- use_module('../records/measures', [has_unit/2]).
:- use_module('../records/reading', [has_key/2]).
:- use_module('../records/store', [column/4, column_trait/2, datum/5]).

/** <module> Which columns a cue or a number may be about, and which end of them "best" is
*/

most_unnamed(6).

%!  amount_column(+Sketch:dict, +Near, +Margin, -Column) is nondet.
%
%   Those that are named in the same clause as the span Near, or else anywhere, or else all. The
%   unit of a Margin by(Literal) or figure(Literal) must fit. If Near is pair(Other), the two have
%   one unit, and one of them is named unless the set has few.

amount_column(K, pair(Other), _, Column) :-
    !,
    amounts(K, Amounts),
    named(K.keys, Amounts, Named),
    member(Column, Amounts),
    member(Other, Amounts),
    Other \== Column,
    has_unit(Unit, Column),
    has_unit(Unit, Other),
    (   Named = [_, _|_]
    ->  subset([Column, Other], Named)
    ;   Named = [One]
    ->  memberchk(One, [Column, Other])
    ;   \+ Amounts = [_, _, _, _|_]
    ).
amount_column(K, Near, Margin, Column) :-
    amounts(K, All),
    include(suits(Margin), All, Fitting),
    (   ( Margin = by(Literal) ; Margin = figure(Literal) ),
        Literal = lit(quantity(_, Unit), _, _),
        Unit \= unit(number, _),
        include(has_unit(Unit), Fitting, Alike),
        Alike \== [],
        named(K.keys, Fitting, Named),
        \+ ( member(Each, Named), \+ memberchk(Each, Alike), has_key(Each, money) )
    ->  Amounts = Alike
    ;   Amounts = Fitting
    ),
    include(is_in_clause(K.words, Near), K.keys, Close),
    (   member(Keys, [Close, K.keys]),
        named(Keys, Amounts, Columns),
        Columns \== []
    ->  member(Column, Columns)
    ;   most_unnamed(Most),
        length(Amounts, Count),
        Count =< Most,
        member(Column, Amounts)
    ).

%!  summed_columns(+Sketch:dict, -Columns:list) is semidet.
%
%   Several of one unit, which a record's total may add up: those that are named, or else all.

summed_columns(K, Columns) :-
    amounts(K, Amounts),
    ( named(K.keys, Amounts, [First|Rest]) -> Columns = [First|Rest] ; Columns = Amounts ),
    Columns = [One, _|_],
    has_unit(Unit, One),
    maplist(has_unit(Unit), Columns),
    \+ ( member(Column, Columns), has_key(Column, total) ).

%!  amounts(+Sketch:dict, -Columns:list) is det.

amounts(K, Columns) :-
    findall(Column,
            ( column(Column, K.set, Needed, _),
              \+ ( member(Word, Needed), atom_number(Word, _) ),    % a view has it by year
              \+ is_qualified(K, Column, Needed),
              once(( column_trait(Column, holds(quantity)) ; column_trait(Column, holds(date)) )),
              \+ column_trait(Column, naming),
              \+ column_trait(Column, time)
            ),
            Columns).

% The claim has left out a word of the key that matters: "sales target", "calls made".
is_qualified(K, Column, Needed) :-
    ( memberchk(key(_, Column, _, Said), K.keys) -> true ; Said = [] ),
    member(Word, Needed),
    \+ memberchk(Word, Said),
    Needed = [_, _|_],
    (   key_class(qualifying, Word)
    ;   Said \== [],
        ( atom_concat(_, ed, Word) ; memberchk(Word, [made, sent, sold, lost, won, paid]) )
    ),
    !.

% "The sale price" is not the price.
named(Keys, Amounts, Columns) :-
    findall(Column,
            ( member(key(Span, Column, _, Said), Keys),
              memberchk(Column, Amounts),
              \+ ( member(key(Span, Other, _, More), Keys), More \== Said, subset(Said, More),
                   memberchk(Other, Amounts)
                 )
            ),
            Found),
    sort(Found, Columns).

is_in_clause(Words, Start-End, key(From-To, _, _, _)) :-
    \+ ( member(w(Form, At, _, _), Words),
         memberchk(Form, [',', ;, and, but, yet, while, despite, although, with]),
         At >= min(End, To),
         At < max(Start, From)
       ).

suits(figure(Literal), Column) :-
    !,
    Literal = lit(Claimed, _, _),
    once(datum(_, Column, _, _, value(Value))),
    (   Claimed = quantity(_, unit(number, Size)), Size < 1
    ->  Value = quantity(_, unit(number, Size))
    ;   Claimed = quantity(_, unit(times, _))
    ->  fail
    ;   Claimed = quantity(_, unit(money(_), _))
    ->  \+ has_key(Column, quantity)
    ;   true
    ),
    suits(by(Literal), Column).
suits(Margin, Column) :-
    (   Margin = by(lit(Value, _, _)),
        Value = quantity(_, unit(number, 1)),
        has_unit(unit(number, Size), Column),
        Size < 1
    ->  is_share(Value)                 % 30% of them are not 30 people
    ;   Margin = by(lit(Value, _, _)),
        \+ is_share(Value),
        Value = quantity(_, Unit),
        scale(Unit, Said, _, _),
        Said \== number,
        dimension(Column, Own),
        Own \== number,
        Own \= date(_)
    ->  ( Said == Own ; Own = Said/_ ; Own = shifted(Said) ),
        !
    ;   true
    ).

dimension(Column, Dimension) :-
    once(datum(_, Column, _, _, value(Value))),
    (   Value = quantity(_, Unit), scale(Unit, Own, _, _)
    ->  Dimension = Own
    ;   Dimension = date(any)
    ).

%!  flag_column(+Sketch:dict, -Column, -Span:pair) is nondet.
%
%   A yes or no that the claim names. So is an amount of which it gives no figure: "it rained".

flag_column(K, Column, Span) :-
    member(key(Span, Column, _, Said), K.keys),
    column(Column, _, Needed, _),
    subtract(Needed, Said, Unsaid),
    \+ Unsaid = [_, _|_],
    (   column_trait(Column, holds(flag))
    ->  true
    ;   once(datum(_, Column, _, _, value(quantity(exactly(0), _))))
    ).

%!  direction(+Way, +Column, -Direction) is nondet.
%
%   Way is as in cues.pl. A rank has no direction, and an adjective that the lexicon lacks has both.

direction(Way, Column, Direction) :-
    \+ has_key(Column, ranking),
    (   atom(Way)
    ->  Direction = Way
    ;   Way = winning(Direction)
    ->  column(Column, _, Needed, _),
        \+ ( member(Word, Needed), key_class(demerit, Word) ),
        \+ dimension(Column, duration)
    ;   Way = not(Adjective)
    ->  direction(as(Adjective), Column, Own),
        memberchk(Own-Direction, [more-less, less-more])
    ;   Way = as(Adjective),
        memberchk(Adjective-Own, [good-more, bad-less])
    ->  column(Column, _, Needed, _),
        once(( member(Word, Needed), key_class(merit, Word) )),
        Direction = Own
    ;   Way = as(Adjective),
        findall(Own-Noun, ( measure_word(Adjective, Own, Noun), Own \== verb ), Known),
        (   Known == []
        ->  member(Direction, [more, less])
        ;   member(Own-Noun, Known),
            measures(Column, Noun)
        ->  Direction = Own
        ;   dimension(Column, Dimension),
            Dimension \= date(_),
            findall(Own, ( member(Own-Noun, Known), \+ memberchk(Noun, [birth, born, year]) ),
                    Ways),
            sort(Ways, [Direction]),
            memberchk(Adjective, [big, large, small, high, low, long, short, wet, dry])
        )
    ).

%!  measures(+Column, +Noun:atom) is semidet.
%
%   By its key, or by its unit.

measures(Column, Noun) :-
    column(Column, _, Needed, Spare),
    (   ( memberchk(Noun, Needed) ; memberchk(Noun, Spare), key_class(time, Noun) )
    ;   dimension(Column, Dimension),
        memberchk(Dimension-Nouns, [ temperature-[temperature], duration-[duration], mass-[weight],
                                     date(_)-[year], length/duration-[speed]
                                   ]),
        memberchk(Noun, Nouns)
    ),
    !.
