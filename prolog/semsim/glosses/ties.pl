:- module(semsim_gloss_ties,
          [ value/2,                    % +Amount, -Value
            dimension/2,                % +Unit, -Dimension
            two/3,                      % +Amounts, -First, -Second
            part_of/3,                  % +Amounts, ?Part, ?Whole
            is_surely_part/2,           % +Part, +Whole
            are_parallel/1,             % +Amounts
            overlaps/1,                 % +Amount
            group/3,                    % +Amounts, +Quantity, -Group
            priced/5,                   % +Amounts, -Count, -Each, -Times, -Price
            is_earlier/2                % +Old, +New
          ]).
:- use_module(library(apply), [include/3, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, intersection/3, member/2, nextto/3, subtract/3]).
:- use_module('../core/values/arithmetic', [magnitude/3, worked/4]).
:- use_module('../core/values/quantities', [scale/4]).
:- use_module('../lexicon/reckoning', [prose_word/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module('../records/literals', [is_share/1, plain_number/2]).
:- use_module('../records/reading', [said//1]).
:- use_module('../records/sentences', [are_alike/1, is_content/1, is_verb/1]).
:- use_module(cues, [literals/2]).
:- use_module(stated, [bases/2]).

/** <module> How the amounts of some prose stand to one another

One may be part of another, the same thing at an earlier time, or a price for each. Amounts are as
in stated.pl.
*/

%!  value(+Amount:dict, -Value) is det.

value(Amount, Value) :-
    get_dict(literal, Amount, lit(Value, _, _)).

%!  dimension(+Unit, -Dimension) is semidet.

dimension(Unit, Dimension) :-
    scale(Unit, Dimension, _, _).

%!  two(+Amounts:list, -First:dict, -Second:dict) is nondet.

two(Amounts, First, Second) :-
    member(First, Amounts),
    member(Second, Amounts),
    First \== Second,
    maplist(value, [First, Second], [quantity(_, Unit), quantity(_, Other)]),
    maplist(dimension, [Unit, Other], [Same, Same]),
    \+ ( member(Each, [First, Second]), member(Form, Each.before), word_class(negation, Form) ).

%!  part_of(+Amounts:list, ?Part:dict, ?Whole:dict) is nondet.
%
%   "5 of the 20", "20 vans, 5 of which", or "20 vans. Five were red".

part_of(Amounts, Part, Whole) :-
    member(Whole, Amounts),
    member(Part, Amounts),
    Part \== Whole,
    maplist(value, [Part, Whole], [Some, All]),
    \+ is_share(All),
    (   is_share(Some)
    ->  true
    ;   maplist(magnitude, [Some, All], [Dimension, Dimension], [Less, More]),
        Less < More,
        ( Part.nouns == Whole.nouns ; Whole.nouns == [] ; Part.nouns == [] ; is_taken_from(Whole) )
    ->  true
    ),
    Whole.sentence = Number-_,
    Part.sentence = Own-_,
    (   is_taken_from(Whole)
    ->  between(Number, inf, Own)
    ;   Whole.literal = lit(_, Start-_, _),
        Part.literal = lit(_, Later-_, _),
        Start < Later,
        Own =< Number + 1,
        \+ is_earlier(Whole, Part), \+ is_earlier(Part, Whole),
        \+ ( Own == Number, member(Link, [and, but, while]), memberchk(Link, Part.before),
             \+ is_surely_part(Part, Whole)
           )
    ).

%!  is_surely_part(+Part:dict, +Whole:dict) is semidet.
%
%   With no "of", the smaller amount may as well be of something else.

is_surely_part(Part, Whole) :-
    (   is_taken_from(Whole)
    ->  true
    ;   nextto(w(of, _, _, _), w(Form, _, _, _), Part.words),
        memberchk(Form, [them, whom, these, those, which])
    ->  true
    ).

is_taken_from(Amount) :-
    subtract(Amount.before, [the, its, their, our, a, his, her], [of|Earlier]),
    \+ ( Earlier = [Noun|_], \+ memberchk(Noun, [out, them]), \+ word_class(_, Noun), Noun \== ',',
         \+ memberchk(Noun, Amount.nouns)
       ).

%!  are_parallel(+Amounts:list) is semidet.
%
%   They are listed in one sentence, or are of things of one kind.

are_parallel([First|Others]) :-
    (   maplist(is_alike_in(sentence, First), Others)
    ->  true
    ;   findall(Subject, ( member(Each, [First|Others]), subject_words(Each.lead, Subject) ),
                Subjects),
        are_alike(Subjects)
    ).

subject_words(Lead, Words) :-
    once(( append(Subject, Rest, Lead),
           (   Rest == []
           ;   Rest = [Verb|_], ( is_verb(Verb) ; phrase(( said(be) ; said(perfect) ), [Verb]) )
           )
         )),
    include(is_content, Subject, Words).

%!  overlaps(+Amount:dict) is semidet.
%
%   It is a whole, a part of one, or what another amount was before.

overlaps(Amount) :-
    (   is_taken_from(Amount)
    ;   Amount.before = [from|_]
    ;   member(w(Form, _, _, _), Amount.words),
        (   prose_word(whole, Form)
        ;   prose_word(earlier, Form)
        ;   memberchk(Form, [whom, them, each, per])
        )
    ),
    !.

%!  group(+Amounts:list, +Quantity, -Group:list) is nondet.
%
%   All the amounts of a unit that count the same thing, or are listed in one sentence.

group(Amounts, quantity(_, Unit), Group) :-
    dimension(Unit, Dimension),
    include(has_dimension(Dimension), Amounts, Alike),
    findall(Some,
            (   member(First, Alike),
                ( First.nouns \== [], Key = nouns ; Key = sentence ),
                include(is_alike_in(Key, First), Alike, Some)
            ;   \+ ( member(Each, Alike), Each.nouns \== [] ),
                \+ ( two(Alike, One, Other), One.sentence == Other.sentence ),
                Some = Alike
            ),
            Groups),
    sort(Groups, Distinct),
    member(Group, Distinct).

has_dimension(Dimension, Amount) :-
    value(Amount, Value),
    \+ is_share(Value),
    Value = quantity(_, Unit),
    dimension(Unit, Dimension).

is_alike_in(Key, First, Other) :-
    maplist(get_dict(Key), [First, Other], [Same, Same]).

%!  priced(+Amounts:list, -Count:dict, -Each:dict, -Times, -Price) is nondet.

priced(Amounts, Count, Each, Times, Price) :-
    member(Each, Amounts),
    member(Count, Amounts),
    Count \== Each,
    value(Each, quantity(Extent, Unit)),
    value(Count, quantity(exactly(Number), Own)),
    (   Unit = per(Money, Period)
    ->  worked(ratio, [quantity(exactly(Number), Own), quantity(exactly(1), Period)],
               quantity(exactly(Periods), _), _),
        plain_number(Periods, Times),
        Price = quantity(Extent, Money)
    ;   Own == unit(number, 1),
        once(( member(w(Form, _, _, _), Each.words), prose_word(rate, Form) )),
        (   Count.sentence == Each.sentence,
            Each.words = Words, memberchk(w(each, Start, _, _), Words),
            Each.literal = lit(_, Before-_, _), Before < Start
        ->  true
        ;   bases(Each.words, Bases), subtract(Bases, Each.nouns, Others),
            intersection(Count.nouns, Others, [_|_])
        ),
        plain_number(Number, Times),
        Price = quantity(Extent, Unit)
    ).

%!  is_earlier(+Old:dict, +New:dict) is semidet.

is_earlier(Old, New) :-
    (   maplist(time_of, [Old, New], [Kind, Kind], [Then, Now]),
        Then =\= Now
    ->  Then < Now,
        % December may come before January.
        (   Kind = date([month]), Now - Then > 6 * 2678400
        ->  Old.literal = lit(_, Start-_, _), New.literal = lit(_, Later-_, _), Start < Later
        ;   true
        )
    ;   (   is_marked_earlier(Old)
        ;   New.before = [to, Way|_], memberchk(Way, [up, down])
        ;   memberchk(w(first, _, _, _), Old.words), memberchk(w(second, _, _, _), New.words)
        ;   member(w(Form, _, _, _), New.lead), prose_word(later, Form),
            \+ ( member(w(Own, _, _, _), Old.lead), prose_word(later, Own) )
        ),
        \+ is_marked_earlier(New),
        maplist(get_dict(sentence), [Old, New], [First-_, Second-_]),
        abs(First - Second) =< 1
    ->  true
    ).

time_of(Amount, Kind, Size) :-
    literals(Amount.words, Literals),
    findall(Date, ( member(lit(date(Extent), _, _), Literals), arg(1, Extent, Date) ), [Fields]),
    magnitude(date(exactly(Fields)), Kind, Size).

is_marked_earlier(Amount) :-
    (   Amount.before = [Form|_],
        memberchk(Form, [from, with, against, versus])
    ;   member(w(Form, _, _, _), Amount.words),
        ( prose_word(earlier, Form) ; Form == last ),
        \+ Amount.before = [to|_]
    ),
    !.
