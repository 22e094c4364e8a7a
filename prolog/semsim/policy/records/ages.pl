:- module(semsim_reading_ages,
          [ age_part/4                  % +Claim, +Subjects, +Keyed, -Part
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../core/values/arithmetic', [elapsed/4]).
:- use_module('../../lexicon/descriptions', [decade_of_life/2, stage/3]).
:- use_module('../../lexicon/measures', [stretch/3 as stretch_words]).
:- use_module('../../records/literals', [literal//1, plain_number/2]).
:- use_module('../../records/store').
:- use_module(agreement, [held_date/3, value_relation/3]).
:- use_module(claim).
:- use_module(keys, [field/5]).

/** <module> How old a record was at one of its dates, and how long one of its periods lasted
*/

%!  age_part(+Claim, +Subjects:list, +Keyed:list, -Part) is nondet.
%
%   Part is as in parts.pl, for "died at 47 years old", "married in her twenties" or "in office
%   for four years". There is none unless the dates settle it, however their months fell.

age_part(Claim, Subjects, Keyed, part(Status, quantity, First-Last, Fields)) :-
    length_said(Claim, Sort, First-Last, Literal),
    stance(Claim, First-Last, affirmed),
    findall(Own-(From-To), ends(Sort, Claim, Subjects, Keyed, First, Own, From-To), Found),
    Found = [Fields-_|_],
    findall(Relation,
            ( member(_-(From-To), Found),
              length_between(Sort, From, To, Length),
              value_relation(Length, Literal, Relation)
            ),
            Relations),
    sort(Relations, [Relation]),
    memberchk(Relation-Status, [agrees-borne, differs-denied]).

length_said(Claim, Sort, Run, lit(quantity(Extent, unit(months, 12)), Span, Step)) :-
    phrase_at(Claim, First, literal(lit(Value, Span, Step)), Last),
    Next is Last + 1,
    (   Value = quantity(Extent, unit(months, 12))
    ->  (   form(Claim, Next, old)
        ->  Sort-Run = age-(First-Next)
        ;   words_before(Claim, First, [for]),
            Sort-Run = period-(First-Last)
        )
    ;   plain_number(Number, Value),
        member(Words, [[at, age], [age, of], [aged]]),
        words_before(Claim, First, Words),
        length(Words, Length),
        Start is First - Length,
        Sort-Extent-Run = age-exactly(Number)-(Start-Last)
    ),
    \+ ( between(1, First, At), form(Claim, At, Limit), memberchk(Limit, [before, after, until]) ).
length_said(Claim, age, First-Last, lit(quantity(between(From, To), unit(months, 12)), none, 0)) :-
    form(Claim, Last, Form),
    decade_of_life(Form, Start),
    (   words_before(Claim, Last, [Word]),
        stage(Word, Low, High)
    ->  First is Last - 2
    ;   First is Last - 1,
        Low-High = 0-0.9
    ),
    note(Claim, First, tag('PRP$')),
    From is Start + floor(10 * Low),
    To is Start + min(9, ceiling(10 * High)).

words_before(Claim, At, Words) :-
    length(Words, Length),
    First is At - Length,
    says(Words, Claim, First, _).

ends(period, Claim, Subjects, Keyed, At, [Record-Column], From-To) :-
    member(key(_, Column), Keyed),
    field(Claim, Subjects, At, Column, Record),
    findall(Extent, held_date(Record-Column, _, Extent), [period(From, To)]).
ends(age, Claim, Subjects, Keyed, At, [Record-Column, Record-Birth], From-To) :-
    field(Claim, Subjects, At, Birth, Record),
    is_birth(Birth),
    once(held_date(Record-Birth, _, exactly(From))),
    findall(Each,
            ( member(key(_, Each), Keyed), Each \== Birth, held_date(Record-Each, _, _) ),
            Named),
    (   sort(Named, [Column])
    ->  true
    ;   % With no key, what started is the one thing that the record says has lasted.
        Named == [],
        says_it_started(Claim),
        setof(Each, Extent^held_date(Record-Each, lasting, Extent), [Column])
    ),
    (   held_date(Record-Column, lasting, Extent)
    ->  says_it_started(Claim),
        arg(1, Extent, To)
    ;   held_date(Record-Column, _, exactly(To))
    ).

is_birth(Column) :-
    column_trait(Column, last(Words)),
    stretch_words([live|_], Starts, _),
    member(Word, Words),
    memberchk(Word, Starts),
    !.

says_it_started(Claim) :-
    is_a(Claim, _, start),
    !.

% From the years alone, it may be one less.
length_between(Sort, From, To, quantity(exactly(Years), Unit)) :-
    Unit = unit(months, 12),
    (   elapsed(date(exactly(From)), date(exactly(To)), Unit, quantity(exactly(Exact), _)),
        memberchk(month(_), From)
    ->  ( Sort == age -> Years is floor(Exact) ; Years = Exact )
    ;   memberchk(year(First), From),
        memberchk(year(Last), To),
        ( Sort == age -> Errors = [-1, 0] ; Errors = [0] ),
        member(Error, Errors),
        Years is Last - First + Error
    ).
