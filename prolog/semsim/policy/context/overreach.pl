:- module(semsim_context_overreach,
          [ overreaches/3               % +Claim, +Words, +Sentences
          ]).
:- use_module(library(apply), [exclude/3, include/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, intersection/3, last/2, member/2, subtract/3]).
:- use_module('../../lexicon/word_classes', [word_class/2]).

/** <module> A claim that has its source's words, without a condition, an exception or the subject

Such a claim fools a model. These rules read the parse alone, so they hold however loosely the
proof has aligned the two. A token is as in position.pl.
*/

%!  overreaches(+Claim:list, +Words:list(atom), +Sentences:list(list)) is semidet.
%
%   Claim and each of Sentences are tokens. Words has the forms and the stems of the claim, and of
%   its question and headings, with their synonyms.

overreaches(Claim, Words, Sentences) :-
    once(( drops_condition(Claim, Words, Sentences)
         ; drops_exception(Claim, Words, Sentences)
         ; joins_subjects(Claim, Sentences)
         )).

% The sentence that has most of the claim says it under an "if" of which the claim has no trace.
drops_condition(Claim, Words, Sentences) :-
    \+ ( member(Word, Words), ( word_class(condition, Word) ; conditional_mood(Word) ) ),
    member(Tokens, Sentences),
    conditional(Tokens, Condition, Consequence),
    intersection(Condition, Words, []),
    shared(Words, Consequence, Count),
    stems(Claim, Claimed),
    length(Claimed, Length),
    Count >= max(2, Length/2),
    \+ ( member(Other, Sentences), Other \== Tokens, stems(Other, Stems),
         shared(Words, Stems, Rival), Rival >= Count ),
    stems(Tokens, All),
    shared(Words, All, Count).

conditional_mood(would).
conditional_mood(depending).

% The stems that only the condition has, and those of the clause that it governs.
conditional(Tokens, Condition, Consequence) :-
    append(Before, [token(_, Link, _, _, mark, Verb)|_], Tokens),
    memberchk(token(Verb, _, _, _, advcl, Above), Tokens),
    (   memberchk(Link, [if, unless])
    ->  \+ ( member(token(_, Form, _, _, _, Verb), Tokens), memberchk(Form, [even, as]) ),
        Head = Above
    ;   Link == as,
        last(Before, token(Long, long, _, _, _, Governor)),
        ( Above == Long -> Head = Governor ; Head = Above )
    ),
    include(is_under(Tokens, Head), Tokens, Clause),
    partition(is_under(Tokens, Verb), Clause, Inside, Outside),
    stems(Inside, Own),
    stems(Outside, Consequence),
    subtract(Own, Consequence, Condition),
    once(( member(Stem, Condition), \+ is_at_will(Stem) )).

% "All but the archive" is not "all".
drops_exception(Claim, Words, Sentences) :-
    once(( member(token(_, Form, _, _, _, _), Claim), is_universal(Form) )),
    \+ ( member(Word, Words), is_excepting(Word) ),
    member(Tokens, Sentences),
    append(Before, [token(_, Link, _, _, _, _)|After], Tokens),
    is_excepting(Link),
    once(( member(token(_, Own, _, _, _, _), Before), is_universal(Own) )),
    stems(After, Excepted),
    stems(Before, Said),
    shared(Words, Said, Count),
    shared(Words, Excepted, Kept),
    Count >= max(2, 2*Kept).

is_universal(Form) :-
    memberchk(Form, [all, every, each, any, everyone, everybody, everything, anyone, always]).

is_excepting(Form) :-
    memberchk(Form, [except, exception, excluding, barring, apart, aside]).

% "If you like" holds nothing back.
is_at_will(Stem) :-
    memberchk(Stem, [like, want, wish, prefer, choose, desire, need, necessary, possible]).

% Two of a kind each have a clause, and the claim gives the one what is said only of the other.
joins_subjects(Claim, Sentences) :-
    findall(Each, ( member(Tokens, Sentences), main_clause(Tokens, Each) ), Clauses),
    main_clause(Claim, clause(Subject, Said)),
    once(( member(clause(Own, _), Clauses), is_called(Own, Subject) )),
    partition(is_of_another(Subject), Clauses, Others, Kept),
    findall(Stems, member(clause(_, Stems), Kept), Lists),
    append(Lists, Known),
    subtract(Said, Known, Lacking),
    member(clause(_, Theirs), Others),
    shared(Lacking, Theirs, Count),
    length(Said, Length),
    Count >= max(2, Length/3).

is_called(subject(_, Stems), subject(_, Meant)) :-
    Meant \== [],
    subtract(Meant, Stems, []).

is_of_another(subject(Kind, Meant), clause(subject(Kind, Stems), Said)) :-
    subtract(Stems, Meant, [_|_]),
    subtract(Meant, Stems, [Mark|Marks]),
    intersection([Mark|Marks], Said, []).

% A subject is a `name`, or is known by its noun, as "the north wing" and "the south wing" are.
main_clause(Tokens, clause(subject(Kind, Stems), Said)) :-
    member(token(Position, _, Noun, Tag, Relation, Verb), Tokens),
    memberchk(Relation, [nsubj, nsubjpass]),
    is_main(Tokens, Verb),
    ( Tag == 'NNP' -> Kind = name ; Kind = noun(Noun) ),
    include(is_under(Tokens, Position), Tokens, Phrase),
    include(names(Position), Phrase, Naming),
    stems(Naming, Stems),
    include(is_under(Tokens, Verb), Tokens, Below),
    exclude(is_in_another_clause(Tokens, Verb), Below, Clause),
    subtract(Clause, Naming, Rest),
    stems(Rest, Said).

names(Head, token(Position, _, _, _, Relation, Above)) :-
    ( Position == Head -> true ; Above == Head, memberchk(Relation, [compound, amod, nummod]) ).

is_main(Tokens, Verb) :-
    memberchk(token(Verb, _, _, _, Relation, Head), Tokens),
    ( Head == Verb -> true ; Relation == conj, is_main(Tokens, Head) ).

is_in_another_clause(Tokens, Verb, Token) :-
    member(token(_, _, _, _, Relation, Other), Tokens),
    memberchk(Relation, [nsubj, nsubjpass]),
    Other > Verb,
    is_main(Tokens, Other),
    is_under(Tokens, Other, Token),
    !.

is_under(Tokens, Head, token(Position, _, _, _, _, Above)) :-
    (   Position == Head
    ->  true
    ;   Position \== Above,
        Token = token(Above, _, _, _, _, _),
        memberchk(Token, Tokens),
        is_under(Tokens, Head, Token)
    ).

stems(Tokens, Stems) :-
    findall(Stem, ( member(token(_, _, Stem, _, _, _), Tokens), Stem \== '' ), Found),
    sort(Found, Stems).

shared(Words, Stems, Count) :-
    intersection(Stems, Words, Both),
    length(Both, Count).
