:- module(semsim_gloss_operands,
          [ subject/2,                  % +Sketch, -Phrase
            two_subjects/4,             % +Sketch, -Phrase, -Standard, -Spans
            interval/3,                 % +Sketch, -From, -To
            group/2,                    % +Sketch, -Phrase
            everyone/2,                 % +Sketch, -Things
            measure/3                   % +Phrase, +Column, -Measure
          ]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module('../records/selection', [records//2]).
:- use_module('../records/store', [column_trait/2, record_set/4, set_trait/2]).
:- use_module(columns, [flag_column/3]).

/** <module> The records that a claim's names and times pick out, as phrases of records/things.pl

A Sketch is as in subjects.pl.
*/

%!  subject(+Sketch:dict, -Phrase) is nondet.

subject(K, the-things(K.set, rows, Own, Ambient, none)) :-
    (   K.names = [_-Name]
    ->  Own = [Name],
        (   K.times = [_-Time]
        ->  append(Time, K.labels, Ambient)
        ;   K.times == [], Ambient = K.labels
        )
    ;   K.names == [],
        K.times = [_-Own],
        Ambient = K.labels
    ;   K.names-K.times == []-[],
        set_trait(K.set, size(1)),
        record_set(K.set, _, none, _),
        Own-Ambient = [true]-[]
    ;   % "Renewables supplied 60%".
        K.names-K.times == []-[],
        K.words = [w(_, Start, _, _)|_],
        flag_column(K, Column, Start-End),
        column_trait(Column, holds(flag)),
        Own-Ambient = [flag(Column, Start-End)]-K.labels
    ).

%!  two_subjects(+Sketch:dict, -Phrase, -Standard, -Spans:pair) is nondet.

two_subjects(K, the-things(Set, rows, First, Ambient, none), Other, From-To) :-
    Set = K.set,
    (   K.names = [From-One, To-Two]
    ->  First = [One],
        (   K.times = [_-Time]
        ->  append(Time, K.labels, Ambient)
        ;   K.times == [], Ambient = K.labels
        ),
        Other = the-things(Set, rows, [Two], Ambient, none)
    ;   K.times = [From-Then, To-Now],
        ( K.names = [_-Name] -> First = [Name|Then] ; K.names == [], First = Then ),
        Ambient = K.labels,
        Other = at(Now)
    ).

%!  interval(+Sketch:dict, -From, -To) is semidet.
%
%   "From 2021 to 2024", "in 2024 compared with 2021", "in 2024", "since 2021".

interval(K, at(Earlier, none), at(Later, none)) :-
    findall(Role-Conditions,
            ( member((Start-_)-Conditions, K.times),
              (   nextto(w(Form, _, _, _), w(_, Start, _, _), K.words),
                  memberchk(Form, [from, between, since, over, with, than, versus, vs, on, against])
              ->  Role = earlier
              ;   nextto(w(compared, _, _, _), w(to, _, End, _), K.words), Start =:= End + 1
              ->  Role = earlier
              ;   Role = later
              )
            ),
            Roles),
    msort(Roles, Sorted),
    memberchk(Sorted-Earlier-Later, [ []-none-none, [later-Later]-none-Later,
                                      [earlier-Earlier]-Earlier-none,
                                      [earlier-Earlier, later-Later]-Earlier-Later
                                    ]).

%!  group(+Sketch:dict, -Phrase) is nondet.

group(K, Group) :-
    (   K.names = [_, _|_]
    ->  ( K.times = [_-Time] -> true ; K.times-Time = []-[] ),
        findall(the-things(K.set, rows, [Name], Time, none), member(_-Name, K.names), Phrases),
        Group = and(Phrases)
    ;   K.times = [_, _|_], \+ is_span_of_time(K)
    ->  findall(Name, member(_-Name, K.names), Own),
        findall(the-things(K.set, rows, Time, Own, none), member(_-Time, K.times), Phrases),
        Group = and(Phrases)
    ;   everyone(K, Things),
        Things = things(Set, _, Own, Ambient, _),
        phrase(records(e(Set, Own, Ambient), [_, _|_]), _),
        Group = the-Things
    ).

is_span_of_time(K) :-
    K.times = [(Start-_)-_, _],
    nextto(w(Form, _, _, _), w(_, Start, _, _), K.words),
    memberchk(Form, [from, between]).

%!  everyone(+Sketch:dict, -Things) is semidet.

everyone(K, things(K.set, rows, [plural|Own], Ambient, none)) :-
    findall(Name, member(_-Name, K.names), Own),
    \+ Own = [_, _|_],
    \+ ( Own = [named(Column, _)], column_trait(Column, unique) ),
    (   K.times = [_-Time]
    ->  append(Time, K.labels, Ambient)
    ;   K.times = [_-From, _-To]
    ->  is_span_of_time(K),
        Ambient = [during(From, To)|K.labels]
    ;   K.times == [],
        Ambient = K.labels
    ).

%!  measure(+Phrase, +Column, -Measure) is semidet.
%
%   A name on several rows has the sum of their amounts.

measure(the-things(Set, _, Own, Ambient, _), Column, field(Aggregate, Column)) :-
    once(phrase(records(e(Set, Own, Ambient), Records), _)),
    ( Records = [_] -> Aggregate = one ; Aggregate = sum ).
