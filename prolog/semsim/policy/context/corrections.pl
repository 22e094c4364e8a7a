:- module(semsim_context_corrections,
          [ is_correction/1,            % +Tokens
            corrected/5                 % +Correction, +Own, +Others, +Claim, -Version
          ]).
:- use_module(library(lists), [append/3, member/2, subtract/3]).
:- use_module('../../core/values', [compare_values/3]).
:- use_module('../../lexicon/word_classes', [word_class/2]).
:- use_module(tokens, [is_main/2, is_subject/1, shared/3, stems/2]).

/** <module> What a correction corrects

"Erratum: the right amount is 90 ml" repeats too little of a statement for a model to see a
contradiction. It corrects the earlier sentence that has such a value and is most like it.

A sentence is said(Tokens, Words, Particulars). Words are the stems of its common words, with their
kin in a correction. A particular is a value, or name(Sort, Stem).
*/

%!  is_correction(+Tokens:list) is semidet.
%
%   "If the code is wrong", "we heard that something was wrong" and "he is actually an actor" are
%   none.

is_correction(Tokens) :-
    \+ ( member(token(_, Link, _, _, mark, _), Tokens), word_class(condition, Link) ),
    append(_, [Token|After], Tokens),
    Token = token(Position, First, _, _, _, _),
    (   Form = First
    ;   After = [token(_, Next, _, _, _, _)|_],
        atomic_list_concat([First, Next], '_', Form)
    ),
    (   word_class(correction_label, Form),
        Position =< 1,
        ( memberchk(token(_, :, _, _, _, _), After) ; has_word(After, correcting) )
    ;   word_class(fault, Form),
        ( has_word(Tokens, formerly) ; is_owned_up(Tokens, Token) )
    ;   word_class(correcting, Form),
        is_done(Tokens, Token, Form)
    ;   word_class(insisting, Form),
        member(token(_, Other, _, _, _, _), Tokens),
        memberchk(Other, [note, update, edit, rather])
    ),
    !.

% Not "it may be amended", "the Act, as amended" or "it supersedes all prior agreements".
is_done(Tokens, token(Position, _, _, _, Relation, Head), Form) :-
    (   Form == should_read
    ->  \+ memberchk(token(_, you, _, _, nsubj, _), Tokens)
    ;   \+ memberchk(token(_, _, _, 'MD', _, _), Tokens),
        \+ ( member(token(_, Word, _, _, _, _), Tokens), word_class(universal, Word) ),
        ( Relation == auxpass -> Verb = Head ; Verb = Position ),
        ( is_main(Tokens, Verb) -> true ; memberchk(token(_, :, _, _, _, _), Tokens) )
    ).

has_word(Tokens, Class) :-
    member(token(_, Form, _, _, _, _), Tokens),
    word_class(Class, Form),
    !.

% The nearest subject above the word is the writer, or what was just said.
is_owned_up(Tokens, token(Position, _, _, _, _, Head)) :-
    (   member(token(_, Form, _, _, Relation, Position), Tokens),
        ( is_subject(Relation) ; Relation == expl )
    ->  memberchk(Form, [this, that, i, we])
    ;   Head \== Position,
        Above = token(Head, _, _, _, _, _),
        memberchk(Above, Tokens),
        is_owned_up(Tokens, Above)
    ).

%!  corrected(+Correction, +Own, +Others:list, +Claim, -Version:atom) is det.
%
%   Own is next(Said) if Correction follows it at once, or else far(Said). Others are the other
%   sentences before Correction. If it corrects Own, Claim may give the `old` Version or the `new`.
%   Otherwise that is `none`.

corrected(Correction, Own, Others, Claim, Version) :-
    arg(1, Own, Said),
    Claim = said(_, _, Claimed),
    findall(Old-New, replaces(Correction, Said, Others, Old, New), Changes),
    (   tells_its_history(Claim)
    ->  Version = none
    ;   member(Old-_, Changes),
        has(Claimed, Old),
        \+ ( member(Old-New, Changes), has(Claimed, New) )
    ->  Version = old
    ;   member(Old-New, Changes),
        has(Claimed, New),
        \+ has(Claimed, Old)
    ->  Version = new
    ;   Changes == [],
        (   Own = next(_), retracts(Correction, Said, Claim)
        ;   denies(Correction, Said, Claim)
        ;   relocates(Correction, Said, Claim)
        )
    ->  Version = old
    ;   Version = none
    ).

% "The first notice gave $40" stays true.
tells_its_history(said(Tokens, _, _)) :-
    member(token(_, Form, Stem, _, _, _), Tokens),
    (   member(Class, [formerly, fault, correction_label]),
        word_class(Class, Form)
    ;   word_class(plain_report, Stem),
        memberchk(token(_, _, _, _, ccomp, _), Tokens)
    ),
    !.

% What it repeats before the new value is only its topic: "the Petrel was built in Turku".
replaces(said(_, Words, Particulars), said(_, Own, Given), Others, Old, New) :-
    append(Topic, [New|_], Particulars),
    \+ has(Given, New),
    member(Old, Given),
    are_rivals(Old, New),
    \+ ( Old = name(_, _), memberchk(Old, Topic) ),
    shared(Words, Own, Count),
    findall(Theirs,
            ( member(said(_, Stems, Said), Others),
              once(( member(Other, Said), are_rivals(Other, New) )),
              shared(Words, Stems, Theirs)
            ),
            Counts),
    forall(member(Theirs, Counts), Theirs =< Count),
    ( Count > 0 -> true ; Counts == [], \+ is_common(Old) ).

% "That was wrong" takes back a claim that is mostly that sentence's, and in no part its own.
retracts(said(Tokens, _, _), said(_, Own, _), said(_, Claimed, _)) :-
    member(token(_, Form, _, _, Relation, Verb), Tokens),
    word_class(fault, Form),
    memberchk(Relation, [acomp, attr]),
    member(token(_, Pointer, _, _, nsubj, Verb), Tokens),
    memberchk(Pointer, [this, that]),
    \+ memberchk(token(_, _, _, _, neg, Verb), Tokens),
    subtract(Claimed, Own, Rest),
    shared(Claimed, Own, Count),
    length(Rest, Lacking),
    Count > Lacking,
    stems(Tokens, Stems),
    shared(Rest, Stems, 0).

% "It was not a donation" takes back "it was donated".
denies(said(Tokens, Words, []), said(_, Own, _), said(Claim, _, _)) :-
    memberchk(token(_, _, _, _, neg, _), Tokens),
    \+ memberchk(token(_, _, _, _, neg, _), Claim),
    member(token(Root, _, Verb, _, _, Root), Claim),
    memberchk(Verb, Own),
    memberchk(Verb, Words),
    shared(Words, Own, Count),
    Count > 1.

% "The meeting has been moved to the gym" takes back "it is in the hall".
relocates(said(Tokens, _, Given), said(_, Own, _), said(Claim, Claimed, Particulars)) :-
    member(token(Verb, moved, _, _, _, _), Tokens),
    memberchk(token(_, _, Thing, _, nsubjpass, Verb), Tokens),
    follows(Tokens, to, New),
    \+ memberchk(date(_), Given),
    memberchk(Thing, Own),
    memberchk(Thing, Claimed),
    \+ memberchk(New, Claimed),
    member(Preposition, [in, at]),
    follows(Claim, Preposition, Old),
    memberchk(Old, Own),
    \+ ( member(date(_), Particulars), \+ memberchk(name(_, Old), Particulars) ),
    !.

follows(Tokens, Preposition, Stem) :-
    member(token(At, Preposition, _, _, _, _), Tokens),
    memberchk(token(_, _, Stem, _, pobj, At), Tokens).

has(Particulars, Wanted) :-
    member(Each, Particulars),
    are_same(Each, Wanted),
    !.

% Most sentences have one, so it does not show which of them is meant.
is_common(name(_, _)).
is_common(quantity(_, unit(number, _))).

are_same(A, B) :-
    ( ( A = name(_, _) ; B = name(_, _) ) -> A == B ; compare_values(A, B, equal) ).

are_rivals(A, B) :-
    (   ( A = name(_, _) ; B = name(_, _) )
    ->  A-B = name(Sort, One)-name(Sort, Other),
        One \== Other
    ;   compare_values(A, B, Relation),
        \+ memberchk(Relation, [equal, incomparable])
    ).
