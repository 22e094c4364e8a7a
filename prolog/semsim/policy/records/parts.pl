:- module(semsim_reading_parts,
          [ claim_parts/4               % +Claim, +Subjects, +Keyed, -Parts
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module('../../lexicon/descriptions', [describing_word/2, is_reckoning/1]).
:- use_module('../../lexicon/measures', [cell_word/2, key_class/2]).
:- use_module('../../records/reading', [said//1]).
:- use_module('../../records/store').
:- use_module('../../records/words', [plain_words/2]).
:- use_module(ages, [age_part/4]).
:- use_module(amounts, [amount_part/5]).
:- use_module(claim).
:- use_module(keys, [field/5, is_quoted/3]).
:- use_module(schedule, [schedule_parts/3]).
:- use_module(subjects, [are_rivals/2, lineage/2]).

/** <module> What the fields of its records say to the parts of a claim

A part is part(Status, Kind, Run, Fields), and each of Fields is Record-Column. Status is

  | borne   | The fields bear it out |
  | found   | They have its value, though the claim does not use their key |
  | denied  | They say otherwise |
  | doubted | They should say it and do not: a null, or a list that lacks it |
  | open    | It needs a value that they lack, or a reckoning that has not been made |

Kind is that of a conflict, `schedule` or `reckoning`.
*/

%!  claim_parts(+Claim, +Subjects:list, +Keyed:list, -Parts:list) is det.

claim_parts(Claim, Subjects, Keyed, Parts) :-
    schedule_parts(Claim, Subjects, Scheduled),
    findall(Part, age_part(Claim, Subjects, Keyed, Part), Timed, Scheduled),
    findall(Part, amount_part(Claim, Subjects, Keyed, Timed, Part), Amounts),
    findall(Part,
            (   flag_part(Claim, Subjects, Keyed, Part)
            ;   text_part(Claim, Subjects, Keyed, Part),
                Part = part(_, _, At-_, _),
                \+ ( member(part(_, _, Run, _), Timed), within(At, Run) )
            ;   name_part(Claim, Subjects, Keyed, Part)
            ;   sameness_part(Claim, Subjects, Keyed, Part)
            ),
            Worded),
    append([Timed, Amounts, Worded], Read),
    findall(Part,
            ( reckoning(Claim, Subjects, Keyed, Read, Part) ; comparison(Claim, Subjects, Part) ),
            Reckonings),
    append([Read, Reckonings], All),
    sort(All, Distinct),
    exclude(is_borne_elsewhere(Distinct), Distinct, Parts).

% Words that fit two keys mean the one that agrees.
is_borne_elsewhere(Parts, part(Status, _, Run, [Record-_])) :-
    Status \== borne,
    memberchk(part(borne, _, Run, [Record-_]), Parts).

flag_part(Claim, Subjects, Keyed, part(Status, negation, First-Last, [Record-Column])) :-
    member(key(First-Last, Column), Keyed),
    field(Claim, Subjects, First, Column, Record),
    once(datum(Record, Column, _, _, Value)),
    state(Value, State),
    \+ is_idiom(Claim, First-Last),
    stance(Claim, First-Last, Stance),
    status(Stance, State, Found),
    (   Found == denied,
        is_reported(Claim, First)
    ->  Status = doubted
    ;   Stance-State == affirmed-null,
        is_described(Claim, First)
    ->  Status = open
    ;   Status = Found
    ).

% "A cosy atmosphere" says what the thing is like, which prose may do where its field is null.
is_described(Claim, At) :-
    Before is At - 1,
    form(Claim, Before, Form),
    ( Form == the ; note(Claim, Before, tag('JJ')), \+ cell_word(Form, offered) ),
    !.

state(flag(Truth), Truth).
state(empty, false).
state(null, null).
state(text(Spelling, _), true) :-
    cell_word(Spelling, offered).

status(affirmed, true, borne).
status(affirmed, false, denied).
status(affirmed, null, doubted).
status(denied, true, denied).
status(denied, false, borne).
status(denied, null, doubted).
status(unknown, null, borne).
status(unknown, true, doubted).

% "A lot of", and a word of some name: "Main Street".
is_idiom(Claim, At-At) :-
    Next is At + 1,
    Before is At - 1,
    (   form(Claim, Next, of),
        base(Claim, At, lot)
    ;   note(Claim, At, capital),
        Before > 1,
        note(Claim, Before, capital)
    ),
    !.

is_reported(Claim, At) :-
    between(1, At, Verb),
    is_a(Claim, Verb, report),
    is_verb(Claim, Verb),
    !.

% A value of some record in this column, which the subject has or lacks.
text_part(Claim, Subjects, Keyed, part(Status, name, First-Last, [Record-Column])) :-
    note(Claim, First, spelt(Length, Spelling)),
    Last is First + Length - 1,
    \+ ( Length == 1, is_function_word(Claim, First) ),
    \+ ( member(subject(_, named, Runs), Subjects), member(Run, Runs), within(First, Run) ),
    \+ ( member(key(Run, _), Keyed), within(First, Run) ),
    stance(Claim, First-Last, Stance),
    (   field(Claim, Subjects, First, Column, Record),
        datum(Record, Column, _, _, text(Spelling, _))
    *-> member(Stance-Status, [affirmed-found, denied-doubted])
    ;   Stance == affirmed,
        \+ is_quoted(Claim, Subjects, First),
        field(Claim, Subjects, First, Column, Record),
        \+ column_trait(Column, naming),
        \+ column_trait(Column, time),
        once(spelt(Spelling, _, Column, _)),
        \+ has_word(Claim, Record, _, Last),
        (   \+ column_trait(Column, list), datum(Record, Column, _, _, text(_, _))
        ->  Status = denied
        ;   Status = doubted
        )
    ).

% A name beside a key that has other names: "directed by Ann Lee", "Ann Lee directed it".
name_part(Claim, Subjects, Keyed, part(Status, name, Name, [Record-Column])) :-
    member(key(First-Last, Column), Keyed),
    \+ column_trait(Column, naming),
    name_beside(Claim, First-Last, Name),
    Name = From-To,
    \+ ( member(subject(_, named, Runs), Subjects), member(Run, Runs), within(From, Run) ),
    \+ ( member(key(Run, _), Keyed), within(From, Run) ),
    field(Claim, Subjects, First, Column, Record),
    once(( datum(Record, Column, _, Text, text(_, Values)),
           Values == [],
           plain_words(Text, [w(_, _, _, [capital])|_])
         )),
    \+ ( lineage(Record, Relative),
         column_trait(Naming, naming),
         has_word(Claim, Relative, Naming, To)
       ),
    stance(Claim, Name, affirmed),
    (   forall(between(From, To, At), has_word(Claim, Record, Column, At))
    ->  Status = borne
    ;   \+ ( between(From, To, At), has_word(Claim, Record, Column, At) ),
        \+ ( member(key(First-Last, Other), Keyed), has_word(Claim, Record, Other, To) ),
        Status = doubted
    ).

name_beside(Claim, First-Last, From-To) :-
    member(Step-Edge, [1-Last, -1-First]),
    past_function_words(Claim, Step, Edge, Near),
    is_name(Claim, Near),
    name_end(Claim, Step, Near, Far),
    (   Step == 1
    ->  From-To = Near-Far
    ;   subject(Claim, Near),
        From-To = Far-Near
    ).

past_function_words(Claim, Step, At, Found) :-
    Next is At + Step,
    form(Claim, Next, Form),
    \+ memberchk(Form, [',', and, but, in, on, at, for, with, from, '\'s']),
    (   is_function_word(Claim, Next)
    ->  past_function_words(Claim, Step, Next, Found)
    ;   Found = Next
    ).

name_end(Claim, Step, At, End) :-
    Next is At + Step,
    ( is_name(Claim, Next) -> name_end(Claim, Step, Next, End) ; End = At ).

is_name(Claim, At) :-
    note(Claim, At, capital),
    note(Claim, At, tag(Tag)),
    memberchk(Tag, ['NNP', 'NNPS']),
    \+ note(Claim, At, value(_, _, _)).

has_word(Claim, Record, Column, At) :-
    form(Claim, At, Form),
    datum(Record, Column, _, Text, _),
    sub_atom_icasechk(Text, _, Form),
    !.

% "Written and directed by the same person".
sameness_part(Claim, Subjects, Keyed, part(Status, name, At-At, Fields)) :-
    form(Claim, At, Form),
    memberchk(Form-Claimed, [same-true, different-false]),
    findall(Record-Column,
            ( member(key(_, Column), Keyed), field(Claim, Subjects, At, Column, Record) ),
            Found),
    sort(Found, Fields),
    Fields = [Owner-First, _|_],
    (   stance(Claim, At-At, affirmed),
        forall(member(Record-Column, Fields),
               ( Record == Owner,
                 forall(datum(Record, Column, _, _, Value), Value = text(_, []))
               ))
    ->  (   datum(Owner, First, _, _, Shared),
            forall(member(_-Column, Fields), datum(Owner, Column, _, _, Shared))
        ->  Holds = true
        ;   Holds = false
        ),
        ( Holds == Claimed -> Status = borne ; Status = denied )
    ;   Status = doubted
    ).

% A clause that names two records of a kind, other than in a list, sets one against the other.
comparison(Claim, Subjects, part(open, reckoning, First-Last, [])) :-
    member(subject(One, named, Runs), Subjects),
    member(subject(Other, named, OtherRuns), Subjects),
    One \== Other,
    are_rivals(One, Other),
    member(First-End, Runs),
    member(Start-Last, OtherRuns),
    End < Start,
    \+ memberchk(First-End, OtherRuns),
    \+ memberchk(Start-Last, Runs),
    stretch(Claim, First, Stretch),
    within(Start, Stretch),
    \+ ( between(End, Start, At), form(Claim, At, Link), memberchk(Link, [and, ',', or, nor]) ),
    % One may be a value of the other: "Ann reports to Bob".
    \+ ( member(At-Record, [Start-One, First-Other]),
         note(Claim, At, spelt(_, Spelling)),
         datum(Record, _, _, _, text(Spelling, _))
       ).

reckoning(Claim, Subjects, Keyed, Read, part(open, reckoning, At-At, [])) :-
    form(Claim, At, Form),
    once(needs_reckoning(Claim, At, Form)),
    \+ is_quoted(Claim, Subjects, At),
    \+ memberchk(part(_, name, At-At, _), Read),
    \+ ( member(key(Run, Column), Keyed),
         within(At, Run),
         column_trait(Column, last(Words)),
         once(( base(Claim, At, Base), memberchk(Base, Words), \+ is_graded(Claim, At) ))
       ),
    \+ ( member(part(_, Kind, First-Last, _), Read),
         memberchk(Kind, [quantity, date, schedule]),
         Before is First - 1,
         within(At, Before-Last),
         ( At >= First -> true ; Form == only )
       ).

needs_reckoning(Claim, At, Form) :-
    (   is_graded(Claim, At)
    ;   is_a(Claim, At, reckoning),
        Before is At - 1,
        \+ ( Form == only, form(Claim, Before, not) )
    ;   phrase_at(Claim, At, said(Meaning), _),
        is_reckoning(Meaning),
        \+ note(Claim, At, tag('NNP'))
    ;   Form == both,
        \+ ( form(Claim, Link, and), Link > At )
    ;   % Of all the records: "no plan".
        describing_word(local_denial, Form),
        subject(Claim, Subject),
        At < Subject,
        base(Claim, Subject, Noun),
        ( set_trait(_, kind(Noun)) ; key_class(thing, Noun) )
    ).

is_graded(Claim, At) :-
    note(Claim, At, tag(Tag)),
    memberchk(Tag, ['JJR', 'JJS', 'RBR', 'RBS']).
