:- module(semsim_context_overreach,
          [ overreach/4                 % +Claim, +Words, +Sentences, -Kind
          ]).
:- use_module(library(apply), [include/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, intersection/3, member/2, subtract/3]).
:- use_module('../../lexicon/operators', [lexical_entry/3]).
:- use_module('../../lexicon/word_classes', [word_class/2]).
:- use_module(tokens, [phrase_of/3, stems/2]).

/** <module> A claim that has its source's words, without what limits them

Such a claim fools a model. These rules read the parse alone, so they hold however loosely the
proof has aligned the two. A token is as in tokens.pl.
*/

%!  overreach(+Claim:list, +Words:list(atom), +Sentences:list(list), -Kind:atom) is nondet.
%
%   Claim and each of Sentences are tokens. Words has the forms and the stems of the claim, and of
%   its question and headings, with their synonyms. Kind is what the claim has dropped: a
%   `condition`, an `exception`, an `accuser`, a `group` or the `subject`.

overreach(Claim, Words, Sentences, Kind) :-
    member(Kind, [condition, exception, accuser, group, subject]),
    once(drops(Kind, Claim, Words, Sentences)).

% It is said under an "if" of which the claim has no trace, or little if it says "always".
drops(condition, Claim, Words, Sentences) :-
    \+ ( member(Word, Words), ( word_class(condition, Word) ; conditional_mood(Word) ) ),
    member(Tokens, Sentences),
    conditional(Tokens, Condition, Consequence),
    shared(Words, Condition, Kept),
    length(Condition, Size),
    ( is_sweeping(Claim) -> 3*Kept < Size ; Kept =:= 0 ),
    rests_on(Claim, Words, Sentences, Tokens, Count),
    shared(Words, Consequence, Said),
    Said + Kept >= Count.
% "All but the archive" is not "all".
drops(exception, Claim, Words, Sentences) :-
    has_universal(Claim),
    \+ ( member(Word, Words), is_excepting(Word) ),
    member(Tokens, Sentences),
    append(Before, [token(_, Link, _, _, _, _)|After], Tokens),
    is_excepting(Link),
    has_universal(Before),
    stems(After, Excepted),
    stems(Before, Said),
    shared(Words, Said, Count),
    shared(Words, Excepted, Kept),
    Count >= max(2, 2*Kept).
% A summary may leave out who gave a fact, but not that it is only one side's word.
drops(accuser, Claim, Words, Sentences) :-
    \+ ( member(token(_, Form, Stem, _, _, _), Claim),
         member(Word, [Form, Stem]),
         member(Class, [accuser, accusing, plain_report]),
         word_class(Class, Word)
       ),
    member(Tokens, Sentences),
    is_accusation(Tokens),
    rests_on(Claim, Words, Sentences, Tokens, _).
% What holds of "permanent staff" need not hold of "staff", or of "everyone".
drops(group, Claim, Words, Sentences) :-
    generalises(Claim, Meant),
    member(Tokens, Sentences),
    limited_group(Tokens, Noun, Limit),
    ( Meant == everyone -> \+ has_universal(Tokens) ; Meant == Noun ),
    intersection(Limit, Words, []),
    rests_on(Claim, Words, Sentences, Tokens, _).
% Two of a kind each have a clause, and the claim gives the one what is said only of the other.
drops(subject, Claim, _, Sentences) :-
    findall(Each, ( member(Tokens, Sentences), main_clause(Tokens, Each) ), Clauses),
    main_clause(Claim, clause(Subject, Said)),
    once(( member(clause(Own, _), Clauses), is_called(Own, Subject) )),
    partition(is_of_another(Subject), Clauses, Others, Kept),
    findall(Stems, member(clause(_, Stems), Kept), Lists),
    append(Lists, Known),
    subtract(Said, Known, Lacking),
    member(clause(subject(_, Other), Theirs), Others),
    intersection(Other, Lacking, []),
    shared(Lacking, Theirs, Count),
    maplist(length, [Said, Lacking], [Length, Lacked]),
    Count >= max(2, max(Length/3, Lacked - 1)).

% Tokens has Count of the claim's words: half of them, and more than any other sentence.
rests_on(Claim, Words, Sentences, Tokens, Count) :-
    stems(Tokens, All),
    shared(Words, All, Count),
    stems(Claim, Claimed),
    length(Claimed, Length),
    Count >= max(2, Length/2),
    \+ ( member(Other, Sentences), Other \== Tokens, stems(Other, Stems),
         shared(Words, Stems, Rival), Rival >= Count ).

conditional_mood(would).
conditional_mood(depending).

% The stems that only the condition has, and those of the clause that it governs.
conditional(Tokens, Condition, Consequence) :-
    condition(Tokens, Inside, Clause),
    subtract(Clause, Inside, Outside),
    stems(Inside, Own),
    stems(Outside, Consequence),
    subtract(Own, Consequence, Condition),
    once(( member(Stem, Condition), \+ is_at_will(Stem) )).

condition(Tokens, Inside, Clause) :-
    member(token(_, Link, _, _, mark, Verb), Tokens),
    memberchk(Link, [if, unless]),
    memberchk(token(Verb, _, _, _, advcl, Head), Tokens),
    \+ ( member(token(_, Form, _, _, _, Verb), Tokens), memberchk(Form, [even, as]) ),
    phrase_of(Tokens, Verb, Inside),
    phrase_of(Tokens, Head, Clause).
% The parser attaches "provided that" or "as long as" in many ways, but finds the clause after it.
condition(Tokens, Inside, Tokens) :-
    append(_, Rest, Tokens),
    conditional_link(Rest, After),
    once(( member(token(Subject, _, _, _, Relation, Verb), After), is_subject(Relation) )),
    phrase_of(Tokens, Subject, [First|_]),
    After = [First|_],
    phrase_of(Tokens, Verb, Inside).

conditional_link(Tokens, After) :-
    Tokens = [token(_, First, _, _, Relation, _)|_],
    \+ memberchk(Relation, ['ROOT', conj, ccomp, relcl]),     % "the law provided that"
    if_phrase(First, Forms),
    spelt(Forms, Tokens, After).

% The lexicon's other words for "if", by their first.
term_expansion(if_phrases, Facts) :-
    findall(if_phrase(First, [First|Rest]),
            ( lexical_entry(Phrase, subordinator(Part), if),
              Part \== preposition,
              \+ memberchk(Phrase, [if, whenever]),
              atomic_list_concat([First|Rest], '_', Phrase)
            ),
            Facts).

if_phrases.

spelt([], Tokens, Tokens).
spelt([Form|Forms], [token(_, Form, _, _, _, _)|Tokens], After) :-
    spelt(Forms, Tokens, After).

% "If you like" holds nothing back.
is_at_will(Stem) :-
    memberchk(Stem, [like, want, wish, prefer, choose, desire, need, necessary, possible]).

is_sweeping(Tokens) :-
    ( has_universal(Tokens) -> true ; memberchk(token(_, never, _, _, _, _), Tokens) ).

has_universal(Tokens) :-
    member(token(_, Form, _, _, _, _), Tokens),
    memberchk(Form, [all, every, each, any, everyone, everybody, everything, anyone, always]),
    !.

is_excepting(Form) :-
    memberchk(Form, [except, exception, excluding, barring, apart, aside]).

% "According to prosecutors", or "the lawsuit says".
is_accusation(Tokens) :-
    member(token(_, _, Stem, _, Relation, Head), Tokens),
    word_class(accuser, Stem),
    (   Relation == nsubj
    ->  is_main(Tokens, Head),
        memberchk(token(Head, _, Verb, _, _, _), Tokens),
        once(( word_class(plain_report, Verb) ; word_class(accusing, Verb) )),
        memberchk(token(_, _, _, _, ccomp, Head), Tokens)
    ;   Relation == pobj,
        Before is Head - 1,
        memberchk(token(Before, according, _, _, _, _), Tokens)
    ),
    !.

% The claim is a rule for `everyone`, or for all who go by one noun.
generalises(Claim, Meant) :-
    member(token(Position, Form, Stem, Tag, Relation, Verb), Claim),
    is_subject(Relation),
    is_main(Claim, Verb),
    is_a_rule(Claim, Verb),
    (   (   memberchk(Form, [everyone, everybody, anyone, anybody])
        ;   member(token(_, Word, _, _, _, _), Claim),
            memberchk(Word, [whatever, regardless, irrespective])
        )
    ->  Meant = everyone
    ;   (   phrase_of(Claim, Position, [token(_, Word, _, _, det, _), _])
        ->  memberchk(Word, [all, any, every, each])
        ;   Tag == 'NNS',
            phrase_of(Claim, Position, [_])
        ),
        Meant = Stem
    ).

% Said in the present, or with a modal. A report of what some people did is none.
is_a_rule(Tokens, Verb) :-
    \+ memberchk(token(_, _, _, _, ccomp, Verb), Tokens),
    member(token(Position, _, _, Tag, Relation, Head), Tokens),
    (   Head-Tag == Verb-'MD'
    ;   ( Position == Verb ; Head-Relation == Verb-auxpass ),
        memberchk(Tag, ['VBP', 'VBZ'])
    ),
    !.

% Those of whom a rule holds, or for whom. Limit has the stems that narrow them down.
limited_group(Tokens, Noun, Limit) :-
    member(token(Position, _, Noun, 'NNS', Relation, Head), Tokens),
    (   is_subject(Relation)
    ->  Verb = Head
    ;   Relation == pobj,
        memberchk(token(Head, Preposition, _, _, _, _), Tokens),
        memberchk(Preposition, [for, to]),
        memberchk(token(_, _, _, _, acl, Position), Tokens),
        memberchk(token(Verb, _, _, _, _, Verb), Tokens)
    ),
    is_main(Tokens, Verb),
    is_a_rule(Tokens, Verb),
    findall(Token,
            ( member(token(Child, _, _, _, Link, Position), Tokens),
              memberchk(Link, [amod, compound, acl, relcl, prep]),
              phrase_of(Tokens, Child, Phrase),
              Phrase = [token(Start, _, _, _, _, _)|_],
              Before is Start - 1,
              \+ memberchk(token(Before, ',', _, _, _, _), Tokens),
              member(Token, Phrase)
            ),
            Modifiers),
    stems(Modifiers, Limit),
    Limit \== [].

is_called(subject(_, Stems), subject(_, Meant)) :-
    Meant \== [],
    subtract(Meant, Stems, []).

is_of_another(subject(Kind, Meant), clause(subject(Kind, Stems), Said)) :-
    subtract(Stems, Meant, [_|_]),
    subtract(Meant, Stems, [Mark|Marks]),
    intersection([Mark|Marks], Said, []).

% A subject is a `name`, or is known by its noun, as "the north wing" and "the south wing" are.
main_clause(Tokens, clause(subject(Kind, Stems), Said)) :-
    main_subject(Tokens, token(Position, _, Noun, _, _, _), Below),
    (   member(token(Name, _, _, _, appos, Position), Tokens),
        is_name(Tokens, Name)
    ->  Kind-Heads = name-[Position, Name]
    ;   ( is_name(Tokens, Position) -> Kind = name ; Kind = noun(Noun) ),
        Heads = [Position]
    ),
    include(names(Heads), Tokens, Naming),
    stems(Naming, Stems),
    findall(Token,
            ( main_subject(Tokens, token(Later, _, _, _, _, _), Theirs),
              Later > Position,
              \+ memberchk(token(Position, _, _, _, _, _), Theirs),
              member(Token, Theirs)
            ),
            Others),
    append(Naming, Others, Apart),
    subtract(Below, Apart, Rest),
    stems(Rest, Said).

main_subject(Tokens, Subject, Clause) :-
    member(Subject, Tokens),
    Subject = token(Position, _, _, Tag, Relation, Head),
    (   is_subject(Relation)
    ->  is_main(Tokens, Head),
        phrase_of(Tokens, Head, Clause)
    ;   Relation-Tag == conj-'NNP',     % with no verb: "Ann took the fish, and Ben the steak"
        memberchk(token(Head, _, _, Above, _, _), Tokens),
        sub_atom(Above, 0, _, _, 'VB'),
        is_main(Tokens, Head),
        phrase_of(Tokens, Position, [First|_]),
        append(_, [First|Rest], Tokens),
        Clause = [First|Rest]
    ).

% "Gate 4" is one too.
is_name(Tokens, Noun) :-
    Next is Noun + 1,
    once(( member(token(Noun, _, _, 'NNP', _, _), Tokens)
         ; member(token(Next, _, _, _, nummod, Noun), Tokens)
         )).

is_subject(nsubj).
is_subject(nsubjpass).

names(Heads, token(Position, _, _, _, Relation, Above)) :-
    (   memberchk(Position, Heads)
    ->  true
    ;   memberchk(Above, Heads),
        memberchk(Relation, [compound, nmod, amod, nummod])
    ).

% The parser may join a second clause to the first one's object.
is_main(Tokens, Verb) :-
    memberchk(token(Verb, _, _, _, Relation, Head), Tokens),
    (   Head == Verb
    ->  true
    ;   Relation == conj,
        ( memberchk(token(Head, _, _, _, dobj, Above), Tokens) -> true ; Above = Head ),
        is_main(Tokens, Above)
    ).

shared(Words, Stems, Count) :-
    intersection(Stems, Words, Both),
    length(Both, Count).
