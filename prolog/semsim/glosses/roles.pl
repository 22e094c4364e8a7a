:- module(semsim_gloss_roles,
          [ relation/6,                 % +Sketch, +Kind, -Way, -Margin, -Span, -Covers
            quantity/3,                 % +Sketch, -Literal, -Span
            figure/3,                   % +Sketch, -Literal, -Span
            counts_records/2,           % +Sketch, +Span
            is_numbering/2,             % +Sketch, +Literal
            is_followed_by/3            % +Sketch, +Span, ?Form
          ]).
:- use_module(library(lists), [last/2, member/2, nextto/3]).
:- use_module('../records/store', [column_trait/2]).

/** <module> What each number of a claim is: an amount, a margin or a count of the records

A Sketch is as in subjects.pl, and a Span is that of a literal or a cue.
*/

%!  relation(+Sketch:dict, +Kind:atom, -Way, -Margin, -Span, -Covers:list) is nondet.

relation(K, Kind, Way, Margin, Span, [Span|Covers]) :-
    Cue =.. [Kind, Way],
    member(cue(Cue, Span), K.cues),
    (   Way \== same,
        quantity(K, Literal, Own),
        is_margin(K, Own, Span)
    *-> ( Literal = lit(quantity(_, unit(times, _)), _, _) -> Margin = times(Literal)
        ; Margin = by(Literal)
        ),
        Covers = [Own]
    ;   Way \== any,
        \+ ( Kind == changed, memberchk(cue(aggregate(_), _), K.cues), quantity(K, _, _) ),
        Margin-Covers = none-[]
    ).
relation(K, _, any, times(Literal), Span, [Span]) :-
    (   member(cue(multiplied(Factor), Span), K.cues),
        Literal = lit(quantity(exactly(Factor), unit(times, 1)), Span, 0),
        Span = Start-_,
        \+ ( nextto(w(Form, _, _, _), w(_, Start, _, _), K.words),
             memberchk(Form, [than, nearly, almost])
           )
    ;   \+ memberchk(cue(compared(_), _), K.cues),
        quantity(K, Literal, Span),
        Literal = lit(quantity(_, unit(times, _)), _, _)
    ).

% "By 4", "4 points ahead", "a rise of 4", "rose 4%". But not "rose to 4".
is_margin(K, Start-End, CueStart-CueEnd) :-
    findall(Form, ( member(w(Form, From, _, _), K.words), From < Start ), Before),
    \+ ( last(Before, Last), memberchk(Last, [to, from, at, with, than, against]) ),
    findall(Form,
            ( member(w(Form, From, _, _), K.words),
              From >= min(End, CueEnd), From < max(Start, CueStart)
            ),
            Between),
    (   End =< CueStart
    ->  length(Between, Count), Count =< 2, \+ memberchk(',', Between), \+ memberchk(of, Between)
    ;   ( Between == [] ; last(Between, Link), memberchk(Link, [by, of, is, was]) )
    ->  true
    ).

%!  quantity(+Sketch:dict, -Literal, -Span) is nondet.

quantity(K, Literal, Span) :-
    member(Literal, K.literals),
    Literal = lit(quantity(_, Unit), Span, _),
    Unit \= unit(rank, _).

%!  figure(+Sketch:dict, -Literal, -Span) is nondet.
%
%   An amount that something has.

figure(K, Literal, Span) :-
    quantity(K, Literal, Span),
    \+ is_numbering(K, Literal),
    \+ ( member(cue(Kind, Cue), K.cues), ( Kind = compared(_) ; Kind = changed(_) ),
         Kind \= compared(same),
         is_margin(K, Span, Cue)
       ).

%!  counts_records(+Sketch:dict, +Span) is semidet.
%
%   "Two of them", "two trails", but not "60% of the output".

counts_records(K, _-End) :-
    \+ ( member(key(Start-_, Column, _, _), K.keys),
         column_trait(Column, holds(quantity)),
         Start > End,
         forall(( member(w(Form, At, _, _), K.words), At > End, At < Start ),
                memberchk(Form, [of, the, all, total, combined]))
       ).

%!  is_numbering(+Sketch:dict, +Literal) is semidet.
%
%   "The five wards", "all three", "the six days".

is_numbering(K, lit(quantity(exactly(Count), unit(Dimension, Size)), Start-_, _)) :-
    integer(Count),
    ( Dimension == number -> Size == 1 ; memberchk(Dimension, [duration, months]) ),
    nextto(w(Form, _, _, _), w(_, Start, _, _), K.words),
    memberchk(Form, [the, all, these]),
    !.

%!  is_followed_by(+Sketch:dict, +Span, ?Form:atom) is nondet.

is_followed_by(K, _-End, Form) :-
    nextto(w(_, _, End, _), w(Form, _, _, _), K.words).
