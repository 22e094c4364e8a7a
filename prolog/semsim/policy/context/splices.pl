:- module(semsim_context_splices,
          [ is_spliced/2                % +Claim, +Sentences
          ]).
:- use_module(library(apply), [include/3, maplist/3, partition/4]).
:- use_module(library(lists),
              [ append/2, append/3, intersection/3, member/2, nth0/3, reverse/2, selectchk/3,
                subtract/3
              ]).
:- use_module(tokens, [is_main/2, is_subject/1, phrase_of/3, shared/3, stems/2]).

/** <module> A claim that joins the halves of two statements

Every word of it is in the source, which fools a model. A token is as in tokens.pl.
*/

%!  is_spliced(+Claim:list, +Sentences:list(list)) is nondet.

% Two of a kind each have a clause, and the claim gives the one what is said only of the other.
is_spliced(Claim, Sentences) :-
    findall(Each, ( member(Tokens, Sentences), main_clause(Tokens, Each) ), Clauses),
    ( main_clause(Claim, clause(Subject, Said)) ; about_a_name(Claim, clause(Subject, Said)) ),
    once(( member(clause(Own, _), Clauses), is_called(Own, Subject), alike(Own, Subject) )),
    partition(is_of_another(Subject), Clauses, Others, Kept),
    findall(Stems, member(clause(_, Stems), Kept), Lists),
    append(Lists, Known),
    subtract(Said, Known, Lacking),
    member(clause(subject(_, Other), Theirs), Others),
    intersection(Other, Lacking, []),
    shared(Lacking, Theirs, Count),
    maplist(length, [Said, Lacking], [Length, Lacked]),
    Count >= max(2, max(Length/3, Lacked - 1)).
% The source has the claim's verb and one of its parts, with another name in the other part.
is_spliced(Claim, Sentences) :-
    slot(Claim, Verb, Slot, Filler),
    proper_stems(Filler, [Name|Names]),
    slot(Claim, Verb, Other, Part),
    Other \== Slot,
    stems(Part, [Stem|Stems]),
    member(Tokens, Sentences),
    slot(Tokens, Verb, Other, Same),
    stems(Same, [Stem|Stems]),
    slot(Tokens, Verb, Slot, Rival),
    proper_stems(Rival, [_|_]),
    stems(Tokens, All),
    intersection([Name|Names], All, []),
    \+ ( member(Each, Sentences),
         slot(Each, Verb, Slot, Own),
         stems(Own, Said),
         intersection([Name|Names], Said, [_|_])
       ).
% One of the claim's two predicates is its subject's, and the other is word for word another's.
is_spliced(Claim, Sentences) :-
    main_clause(Claim, clause(Subject, _)),
    member(token(Verb, _, _, Tag, conj, First), Claim),
    sub_atom(Tag, 0, _, _, 'VB'),
    is_main(Claim, First),
    \+ ( member(token(_, _, _, _, Relation, Verb), Claim), is_subject(Relation) ),
    phrase_of(Claim, Verb, Phrase),
    stems(Phrase, Said),
    Said = [_, _|_],
    findall(Each, ( member(Tokens, Sentences), main_clause(Tokens, Each) ), Clauses),
    Subject = subject(_, Meant),
    once(( member(clause(Own, _), Clauses), is_called(Own, Subject) )),
    member(clause(subject(_, [Other|Others]), Theirs), Clauses),
    subtract(Said, Theirs, []),
    intersection(Meant, [Other|Others], []),
    \+ ( member(clause(Own, Known), Clauses), is_called(Own, Subject), shared(Said, Known, Count),
         Count > 0
       ).
% The claim's number is given only of another of its kind: "Business plan: 2 TB", for the Team plan.
is_spliced(Claim, Sentences) :-
    main_subject(Claim, token(Position, _, Noun, _, _, _), _),
    modifiers(Claim, Position, [Mark|Marks]),
    member(token(_, _, Number, 'CD', _, _), Claim),
    \+ memberchk(Number, ['', Mark|Marks]),
    partition(has_stem(Number), Sentences, [First|Others], Rest),
    forall(member(Tokens, [First|Others]),
           ( \+ has_stem(Mark, Tokens),
             member(token(At, _, Noun, _, _, _), Tokens),
             modifiers(Tokens, At, [Rival|Rivals]),
             \+ memberchk(Number, [Rival|Rivals])
           )),
    member(Own, Rest),
    has_stem(Mark, Own),
    has_stem(Noun, Own),
    memberchk(token(_, _, _, 'CD', _, _), Own).
% "Managers give eight weeks and directors give twelve."
is_spliced(Claim, Sentences) :-
    main_clause(Claim, clause(Subject, Said)),
    member(token(_, _, Number, 'CD', _, _), Claim),
    memberchk(Number, Said),
    findall(Each, ( member(Tokens, Sentences), main_clause(Tokens, Each) ), Clauses),
    partition(is_clause_of(Subject), Clauses, [First|Own], Others),
    \+ ( member(clause(_, Stems), [First|Own]), memberchk(Number, Stems) ),
    member(clause(_, Theirs), Others),
    selectchk(Number, Theirs, Rest),
    member(clause(_, Stems), [First|Own]),
    Rest \== [],
    subtract(Rest, Stems, []),
    member(Rival, Stems),
    member(Tokens, Sentences),
    memberchk(token(_, _, Rival, 'CD', _, _), Tokens).
% With "respectively", the source has one list in the claim's order and the other in reverse.
is_spliced(Claim, Sentences) :-
    memberchk(token(_, respectively, _, _, _, _), Claim),
    append(Sentences, Source),
    listed_in_order(Claim, Source, <),
    listed_in_order(Claim, Source, >).

% How the source orders the nearest words on each side of an "and" that it has only once.
listed_in_order(Claim, Source, Order) :-
    append(Before, [token(_, and, _, _, _, _)|After], Claim),
    reverse(Before, Back),
    maplist(first_place(Source), [Back, After], [First, Second]),
    compare(Order, First, Second).

first_place(Source, Tokens, Place) :-
    member(token(_, _, Stem, _, _, _), Tokens),
    Stem \== '',
    findall(At, nth0(At, Source, token(_, _, Stem, _, _, _)), [Place]),
    !.

% "You can take paint to Millbrook" is about Millbrook.
about_a_name(Claim, clause(subject(_, Stems), Said)) :-
    main_subject(Claim, token(_, you, _, _, _, _), Clause),
    member(token(Name, _, _, 'NNP', pobj, _), Clause),
    include(names([Name]), Clause, Naming),
    subtract(Clause, Naming, Rest),
    maplist(stems, [Naming, Rest], [Stems, Said]).

alike(subject(Kind, _), subject(Own, _)) :-
    ignore(Own = Kind).

is_clause_of(Subject, clause(Own, _)) :-
    is_called(Own, Subject).

modifiers(Tokens, Noun, Stems) :-
    include(names([Noun]), Tokens, Naming),
    subtract(Naming, [token(Noun, _, _, _, _, _)], Before),
    stems(Before, Stems).

has_stem(Stem, Tokens) :-
    memberchk(token(_, _, Stem, _, _, _), Tokens).

% Phrase is the `doer` or the `object` of a main verb, or follows a preposition.
% Each member of a list is one.
slot(Tokens, Verb, Slot, Phrase) :-
    member(token(At, _, Verb, Tag, _, _), Tokens),
    Verb \== '',
    sub_atom(Tag, 0, _, _, 'VB'),
    is_main(Tokens, At),
    member(token(Child, Form, _, _, Relation, At), Tokens),
    (   memberchk(Relation-Slot, [nsubj-doer, nsubjpass-object, dobj-object])
    ->  First = Child
    ;   memberchk(Relation-Slot, [agent-doer, prep-Form, dative-Form]),
        memberchk(token(First, _, _, _, pobj, Child), Tokens)
    ),
    listed(Tokens, First, Phrase).

listed(Tokens, First, Phrase) :-
    phrase_of(Tokens, First, Whole),
    (   memberchk(token(Next, _, _, _, conj, First), Tokens)
    ->  (   phrase_of(Tokens, Next, Later),
            subtract(Whole, Later, Phrase)
        ;   listed(Tokens, Next, Phrase)
        )
    ;   Phrase = Whole
    ).

proper_stems(Phrase, Stems) :-
    findall(Token, ( member(Token, Phrase), arg(4, Token, 'NNP') ), Names),
    stems(Names, Stems).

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

names(Heads, token(Position, _, _, _, Relation, Above)) :-
    (   memberchk(Position, Heads)
    ->  true
    ;   memberchk(Above, Heads),
        memberchk(Relation, [compound, nmod, amod, nummod])
    ).
