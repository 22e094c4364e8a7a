:- module(semsim_reading_keys,
          [ keyed_columns/3,            % +Claim, +Subjects, -Keyed
            field/5,                    % +Claim, +Subjects, +At, ?Column, -Record
            is_direct/3,                % +Claim, +Subjects, +Keyed
            is_quoted/3                 % +Claim, +Subjects, +At
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [max_member/2, member/2, min_member/2, subtract/3]).
:- use_module('../../records/store').
:- use_module(claim).
:- use_module(subjects, [lineage/2, owners/4]).

/** <module> The fields that a claim speaks of
*/

%!  keyed_columns(+Claim, +Subjects:list, -Keyed:list) is det.
%
%   Each is key(Run, Column): the words Run say the column's own key, and the keys above it are
%   elsewhere in the claim. Where two keys share a word, the longer is meant.

keyed_columns(Claim, Subjects, Keyed) :-
    findall(Set,
            ( member(subject(Record, _, _), Subjects),
              lineage(Record, Each),
              record(Each, Set, _)
            ),
            Found),
    sort(Found, Sets),
    findall(At-Last-Word,
            ( note(Claim, At, key(Length, Words, _)),
              \+ is_quoted(Claim, Subjects, At),
              Last is At + Length - 1,
              member(Word, Words)
            ),
            Uses),
    findall(Size-key(Run, Column),
            ( member(Set, Sets), column(Column, Set, _, _), said(Claim, Uses, Column, Run, Size) ),
            All),
    findall(Key, ( member(Size-Key, All), \+ is_outdone(All, Size, Key) ), Kept),
    sort(Kept, Keyed).

is_outdone(All, Size, key(First-Last, _)) :-
    member(More-key(From-To, _), All),
    More > Size,
    From =< Last, First =< To.

said(Claim, Uses, Column, First-Last, Size) :-
    column(Column, Set, Needed, _),
    column_trait(Column, last(Own)),
    include(is_in(Needed), Own, [Opening|Rest]),
    once(( member(Word, [Opening|Rest]), memberchk(_-_-Word, Uses) )),
    ( Rest \== [], is_prefix(Set, Opening) -> Inner = Rest ; Inner = [Opening|Rest] ),
    exclude(is_link, Inner, [Head|Others]),
    member(At-End-Head, Uses),
    near_uses(Others, Uses, At, Runs),
    min_member(First-_, [At-End|Runs]),
    aggregate_all(max(To), member(_-To, [At-End|Runs]), Last),
    subtract(Needed, Own, Outer),
    (   forall(member(Above, Outer), memberchk(_-_-Above, Uses))
    ->  length([Head|Others], Count),
        length(Outer, Depth),
        Size is Count + Depth
    ;   % An adjective says what it is without its group: "romantic", under "ambience".
        column_trait(Column, holds(flag)),
        note(Claim, At, tag('JJ')),
        Size = 1
    ).

is_in(Words, Word) :-
    memberchk(Word, Words).

is_link(Word) :-
    memberchk(Word, [by, to, as, and, or, with]).

near_uses([], _, _, []).
near_uses([Word|Words], Uses, At, [From-To|Runs]) :-
    findall(Nearness-(Start-End),
            ( member(Start-End-Word, Uses), Nearness is -abs(Start - At), Nearness >= -4 ),
            Found),
    max_member(_-(From-To), Found),
    near_uses(Words, Uses, At, Runs).

% A word with which many keys start only says whose they are.
is_prefix(Set, Word) :-
    aggregate_all(count,
                  ( column(Column, Set, _, _), column_trait(Column, last([Word, _|_])) ),
                  Count),
    Count >= 3.

%!  is_quoted(+Claim, +Subjects:list, +At:integer) is semidet.
%
%   The word is part of a subject's name, or of a longer value of its own.

is_quoted(Claim, Subjects, At) :-
    member(subject(Record, How, Runs), Subjects),
    (   How == named,
        member(Run, Runs),
        within(At, Run)
    ;   note(Claim, First, spelt(Length, Spelling)),
        Length > 1,
        Last is First + Length - 1,
        within(At, First-Last),
        lineage(Record, Relative),
        datum(Relative, _, _, _, text(Spelling, _))
    ),
    !.

%!  field(+Claim, +Subjects:list, +At:integer, ?Column, -Record) is nondet.
%
%   Record has a value in Column, and the word At is said of it or of a part of it.

field(Claim, Subjects, At, Column, Record) :-
    owners(Claim, Subjects, At, Owners),
    findall(Each-Column,
            ( member(Owner, Owners), lineage(Owner, Each), datum(Each, Column, _, _, _) ),
            Found),
    sort(Found, Fields),
    member(Record-Column, Fields).

%!  is_direct(+Claim, +Subjects:list, +Keyed:list) is semidet.
%
%   The claim's subject is a record or a key, and not some other thing: "the Aero's charger".

is_direct(Claim, Subjects, Keyed) :-
    (   subject(Claim, At)
    ->  (   is_quoted(Claim, Subjects, At)
        ;   member(key(Run, _), Keyed),
            within(At, Run)
        ;   note(Claim, At, key(_, _, _)),
            \+ ( between(1, At, Before), is_a(Claim, Before, indefinite), Before < At )
        ;   note(Claim, At, tag('PRP'))
        ;   note(Claim, At, tag('EX'))
        ;   note(Claim, At, capital),
            form(Claim, At, Form),
            member(subject(Record, _, _), Subjects),
            datum(Record, _, _, Text, _),
            sub_atom_icasechk(Text, _, Form)
        ;   % "The hotel", or "the album Harvest".
            \+ note(Claim, At, capital),
            form(Claim, 1, Article),
            memberchk(Article, [the, this]),
            Next is At + 1,
            \+ ( between(1, Next, Link),
                 form(Claim, Link, Mark),
                 memberchk(Mark, ['\'s', of, for])
               )
        )
    ;   true
    ),
    !.
