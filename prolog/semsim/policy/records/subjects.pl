:- module(semsim_reading_subjects,
          [ subjects/5,                 % +Source, +Claim, +Contexts, +Barred, -Subjects
            owners/4,                   % +Claim, +Subjects, +At, -Records
            are_rivals/2,               % +Record, +Other
            lineage/2                   % +Record, -Relative
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, max_member/2, member/2, subset/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../../core/values', [compare_values/3]).
:- use_module('../../records/store').
:- use_module('../../records/words', [plain_words/2]).
:- use_module(claim).

/** <module> The records that a claim is about

Each is subject(Record, How, Runs), where Runs are the words that pick it out. How is

  | named     | By its name or its time, in the claim or in its context |
  | sole      | It is the only one of its kind |
  | some      | The claim speaks of some record or other, and this one has its values |
  | ambiguous | Other records fit as well, so that it settles nothing |
*/

most_namesakes(200).
most_searched(300).
most_subjects(4).

%!  subjects(+Source, +Claim, +Contexts:list, +Barred:list, -Subjects:list) is det.
%
%   Contexts are claims too, the nearest first. They count only if the claim names no record.
%   None of the records Barred is a subject.

subjects(Source, Claim, Contexts, Barred, Subjects) :-
    picked(Source, Claim, Barred, Own),
    (   \+ memberchk(subject(_, named, _), Own),
        \+ is_indefinite(Claim),
        member(Context, Contexts),
        picked(Source, Context, Barred, Around),
        findall(Record, member(subject(Record, named, _), Around), Records),
        Records \== []
    ->  ( Records = [_] -> How = named ; How = ambiguous ),
        findall(subject(Record, How, []), member(Record, Records), Picked)
    ;   Picked = Own
    ),
    findall(subject(Record, sole, []), sole(Source, Claim, Barred, Picked, Record), Soles),
    (   ( Soles \== [] ; memberchk(subject(_, named, _), Picked) )
    ->  exclude(is_guess, Picked, Kept)
    ;   Kept = Picked
    ),
    append(Kept, Soles, All),
    most_subjects(Most),
    findall(Subject, limit(Most, member(Subject, All)), Subjects).

is_guess(subject(Record, ambiguous, [_|_])) :-
    record(Record, _, Parent),
    Parent \== none,
    \+ ( datum(Record, Column, _, _, _), column_trait(Column, naming) ).

% Of several files with one record each, those that are named, or else those with the claim's keys.
sole(Source, Claim, Barred, Picked, Record) :-
    findall(Score-Single,
            ( record_set(Set, Source, Above, _),
              set_trait(Set, size(1)),
              \+ set_trait(Set, view),
              record(Single, Set, _),
              \+ memberchk(Single, Barred),
              \+ memberchk(subject(Single, _, _), Picked),
              keys_used(Claim, Set, Score),
              ( Above == none -> \+ has_rival(Picked, Single) ; Score > 0 )
            ),
            Scored),
    max_member(Best-_, Scored),
    member(Score-Record, Scored),
    (   Score =:= Best
    ->  true
    ;   record(Record, _, none),
        member(Best-Part, Scored),
        lineage(Part, Record)
    ).

has_rival(Picked, Single) :-
    member(subject(Other, named, _), Picked),
    \+ lineage(Other, Single).

keys_used(Claim, Set, Count) :-
    findall(At,
            ( note(Claim, At, key(_, [Word|_], _)),
              once(( column(_, Set, Needed, _), memberchk(Word, Needed) ))
            ),
            Found),
    sort(Found, Distinct),
    length(Distinct, Count).

picked(Source, Claim, Barred, Subjects) :-
    findall(Run-Spelling, spelling(Claim, Run, Spelling), Spellings),
    findall(Set-Record,
            ( candidate(Source, Claim, Spellings, Set, Record), \+ memberchk(Record, Barred) ),
            Found),
    sort(Found, Candidates),
    group_pairs_by_key(Candidates, BySet),
    maplist(best_of_set(Source, Claim, Spellings), BySet, Lists),
    append(Lists, All),
    exclude(is_of_another(All), All, Subjects).

% The longest wins: "Pro Max" does not name "Pro".
spelling(Claim, First-Last, Spelling) :-
    spelt_run(Claim, First-Last, Spelling),
    \+ ( First == Last,
         is_function_word(Claim, First),
         \+ ( First > 1, note(Claim, First, capital) )
       ),
    \+ ( spelt_run(Claim, From-To, _),
         From =< First, Last =< To, To - From > Last - First,
         \+ is_function_word(Claim, From)
       ).

spelt_run(Claim, First-Last, Spelling) :-
    note(Claim, First, spelt(Length, Spelling)),
    Last is First + Length - 1.

candidate(Source, _, Spellings, Set, Record) :-
    most_namesakes(Most),
    member(_-Spelling, Spellings),
    limit(Most, spelt(Spelling, Source, _, Record)),
    record(Record, Set, _).
candidate(Source, Claim, _, Set, Record) :-
    record_set(Set, Source, _, _),
    is_small(Set),
    record(Record, Set, _),
    once(( part_of_name(Claim, Record, _, _) ; same_value(Claim, Record, _, _) )).

is_small(Set) :-
    set_trait(Set, size(Size)),
    most_searched(Most),
    Size =< Most.

% "Okafor" for "Ngozi Okafor".
part_of_name(Claim, Record, Column, At-At) :-
    datum(Record, Column, _, Text, text(Spelling, _)),
    column_trait(Column, naming),
    note(Claim, At, capital),
    form(Claim, At, Form),
    sub_atom(Spelling, _, _, _, Form),
    \+ is_function_word(Claim, At),
    \+ ( spelt_run(Claim, Run, _), within(At, Run) ),
    plain_words(Text, Words),
    memberchk(w(Form, _, _, _), Words),
    % "Ngozi Bello" is someone else.
    \+ ( member(Step, [-1, 1]),
         Beside is At + Step,
         note(Claim, Beside, capital),
         \+ is_function_word(Claim, Beside),
         form(Claim, Beside, Other),
         \+ memberchk(w(Other, _, _, _), Words)
       ).

same_value(Claim, Record, Column, At-Last) :-
    note(Claim, At, value(Length, Claimed, _)),
    datum(Record, Column, _, _, value(Value)),
    (   Claimed-Value = quantity(exactly(Number), _)-quantity(exactly(Number), _)
    ->  true
    ;   Value = date(_),
        compare_values(Value, Claimed, equal)
    ),
    Last is At + Length - 1.

% A hit is hit(Role, Run, Column), and its Role is `name` or `value`.
hits(Source, Claim, Spellings, Record, Hits) :-
    findall(hit(Role, Run, Column),
            (   member(Run-Spelling, Spellings),
                lineage(Record, Relative),
                spelt(Spelling, Source, Column, Relative),
                ( Relative == Record, names(Claim, Run, Column) -> Role = name ; Role = value )
            ;   part_of_name(Claim, Record, Column, Run),
                Role = name
            ;   same_value(Claim, Record, Column, Run),
                (   column_trait(Column, time), note(Claim, _, value(_, date(_), _))
                ->  Role = name
                ;   Role = figure
                )
            ),
            Found),
    sort(Found, Hits).

% A bare number is a name only after a key: "order 12".
names(Claim, First-_, Column) :-
    (   column_trait(Column, time)
    ->  true
    ;   column_trait(Column, naming),
        (   form(Claim, First, Form),
            atom_number(Form, _),
            \+ note(Claim, First, value(_, date(_), _))
        ->  Before is First - 1,
            ( form(Claim, Before, #) ; note(Claim, Before, key(_, _, _)) )
        ;   true
        )
    ),
    !.

best_of_set(Source, Claim, Spellings, Set-Records, Subjects) :-
    findall(Hits-Record,
            ( member(Record, Records), hits(Source, Claim, Spellings, Record, Hits) ),
            All),
    include(is_named, All, Named),
    (   Named \== []
    ->  maplist(without_figures, Named, Plain),
        fullest(Plain, Groups),
        findall(subject(Record, How, Runs),
                ( member(Hits-Group, Groups),
                  ( is_told_apart(Hits, Group, Groups) -> Sure = named ; Sure = ambiguous ),
                  ( Sure == ambiguous, is_indefinite(Claim) -> How = some ; How = Sure ),
                  findall(Run, member(hit(name, Run, _), Hits), Runs),
                  likeliest(Group, Named, Record)
                ),
                Subjects)
    ;   set_trait(Set, size(1))
    ->  Subjects = []
    ;   fullest(All, Groups),
        findall(subject(Record, How, Runs),
                ( member(Hits-[Record|Others], Groups),
                  findall(Run, member(hit(_, Run, _), Hits), Found),
                  sort(Found, Runs),
                  (   is_indefinite(Claim)
                  ->  How = some
                  ;   Runs = [_, _|_], Others == [], Groups = [_]
                  ->  How = some
                  ;   How = ambiguous
                  )
                ),
                Subjects)
    ).

is_named(Hits-_) :-
    memberchk(hit(name, _, _), Hits).

% A figure is what is claimed of a record, and must not choose among namesakes.
without_figures(Hits-Record, Plain-Record) :-
    exclude(subsumes_term(hit(figure, _, _)), Hits, Plain).

likeliest(Group, Named, Record) :-
    findall(Count-Each,
            ( member(Each, Group), memberchk(Hits-Each, Named), length(Hits, Count) ),
            All),
    sort(1, @>=, All, [_-Record|_]).

fullest(Pairs, Fullest) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Hits-Records,
            ( member(Hits-Records, Groups),
              \+ ( member(More-_, Groups), More \== Hits, subset(Hits, More) )
            ),
            Fullest).

% Namesakes are told apart by values in one column: "the lamp in the West and in the East".
is_told_apart(Hits, [_], Groups) :-
    forall(( member(Other-_, Groups),
             forall(member(hit(name, Run, _), Hits), memberchk(hit(name, Run, _), Other))
           ),
           ( maplist(arg(3), Hits, Columns), maplist(arg(3), Other, Columns) )).

% A part of one order is not meant where another order is named.
is_of_another(Subjects, subject(Record, _, _)) :-
    lineage(Record, Above),
    Above \== Record,
    \+ memberchk(subject(Above, named, _), Subjects),
    record(Above, Set, _),
    member(subject(Other, named, _), Subjects),
    record(Other, Set, _),
    !.

is_indefinite(Claim) :-
    subject(Claim, Subject),
    between(1, Subject, At),
    is_a(Claim, At, indefinite),
    !.

%!  lineage(+Record, -Relative) is multi.
%
%   The record itself, and then those that it is part of.

lineage(Record, Record).
lineage(Record, Relative) :-
    record(Record, _, Parent),
    Parent \== none,
    lineage(Parent, Relative).

%!  owners(+Claim, +Subjects:list, +At:integer, -Records:list) is det.
%
%   Those of which the word At is said. Of rivals, it is those that were named last, or that
%   follow it directly: "$40 in 2022".

owners(Claim, Subjects, At, Records) :-
    findall(Record,
            ( member(subject(Record, _, Runs), Subjects),
              include(is_rival(Record), Subjects, Rivals),
              ( Rivals = [_] -> true ; is_nearest(Claim, Rivals, At, Runs) )
            ),
            Records).

is_rival(Record, subject(Other, _, _)) :-
    are_rivals(Record, Other).

%!  are_rivals(+Record, +Other) is semidet.
%
%   They are of one kind, or neither is part of anything.

are_rivals(Record, Other) :-
    record(Record, Set, Parent),
    record(Other, OtherSet, OtherParent),
    ( Set == OtherSet -> true ; Parent-OtherParent == none-none ).

is_nearest(Claim, Rivals, At, Own) :-
    findall(Run,
            ( member(subject(_, _, Runs), Rivals),
              member(Run, Runs),
              \+ forall(member(subject(_, _, Others), Rivals), memberchk(Run, Others))
            ),
            Found),
    sort(Found, Telling),
    (   Telling = [Opening-_|_]
    ->  (   once(( note(Claim, Value, value(_, quantity(_, _), _)), Value < Opening ))
        ->  ( member(Start-End, Telling), End >= At -> true ; last(Telling, Start-End) ),
            memberchk(Start-End, Own)
        ;   findall(Gap-(Start-End),
                    ( member(Start-End, Telling), Start =< At, Gap is At - End ),
                    Gaps),
            keysort(Gaps, Sorted),
            pairs_values(Sorted, Earlier),
            ( Earlier == [] -> true ; listed(Earlier, Claim, Run), memberchk(Run, Own) -> true )
        )
    ;   true
    ).

% The last name, and those that only "and" or a comma part from it.
listed([Run|_], _, Run).
listed([Start-_, Before-End|Rest], Claim, Run) :-
    forall(( between(End, Start, At), At > End, At < Start ),
           ( form(Claim, At, Form), memberchk(Form, [and, ',', the, or, nor]) )),
    listed([Before-End|Rest], Claim, Run).
