:- module(semsim_user_knowledge,
          [ apply_knowledge/5           % +Knowledge, +Forms0, -Forms, -Axioms, -Warnings
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/5]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2]).
:- autoload('../knowledge/derive', [derive/5, opposed/8]).
:- use_module('../core/literal', [form_literals/2]).
:- use_module(terms, [join_term/3, word_of/3]).
:- use_module(view, [mirror_link/2]).

/** <module> The user's glossary and rules in a graded proof

derive/5 says what follows from each sentence. A glossary term then becomes one
node with an axiom to its partner. A rule rewords the sentence, where that
brings it nearer to the other, and marks what it made with derived(Link, From).
*/

%!  apply_knowledge(+Knowledge:list, +Forms0:pair, -Forms:pair, -Axioms, -Warnings) is det.

apply_knowledge(Knowledge, form(WordedA, QualifiersA)-form(WordedB, QualifiersB),
                Forms, Axioms, Warnings) :-
    form_literals(WordedA, LiteralsA),
    form_literals(WordedB, LiteralsB),
    A0 = form(LiteralsA, QualifiersA),
    B0 = form(LiteralsB, QualifiersB),
    (   Knowledge == []
    ->  Forms-Axioms-Warnings = (A0-B0)-[]-[]
    ;   derive(Knowledge, WordedA, WordedB, FromA, WarningsA),
        derive(Knowledge, WordedB, WordedA, FromB, WarningsB),
        append(WarningsA, WarningsB, AllWarnings),
        sort(AllWarnings, Warnings),
        findall(Entry, entry(Knowledge, WordedA-WordedB, A0-B0, FromA-FromB, Entry), Entries),
        foldl(apply_entry, Entries, Axioms, A0-B0, A1-B1),
        reword(FromA, FromB, B1, A1, A),
        reword(FromB, FromA, A, B1, B),
        Forms = A-B
    ).


                 /*******************************
                 *         THE GLOSSARY         *
                 *******************************/

entry(_, _, A-B, FromA-_, entry(PhraseA, PhraseB, Link)) :-
    glossary_link(FromA, A, B, PhraseA, PhraseB, Link).
entry(_, _, A-B, _-FromB, entry(PhraseA, PhraseB, Link)) :-
    glossary_link(FromB, B, A, PhraseB, PhraseA, Mirrored),
    mirror_link(Mirrored, Link).
entry(Knowledge, WordedA-WordedB, A-B, _, entry(PhraseA, PhraseB, link(contrary, [Source], 0.3))) :-
    opposed(Knowledge, WordedA, WordedB, X, PartsA, Y, PartsB, Source),
    term_phrase(A, X, PartsA, PhraseA),
    term_phrase(B, Y, PartsB, PhraseB).

glossary_link(Derived, Own, Other, Phrase, OtherPhrase, link(Relation, Sources, Credit)) :-
    member(derived(Literal, Sources, Premises), Derived),
    \+ memberchk(rule(_, _), Sources),
    concept_literal(Literal, _, Word, X),
    atom(X),
    word_of(Other, Y, Word),
    findall(Part, ( member(Premise, Premises), concept_literal(Premise, _, _, Part) ), Parts),
    findall(Part,
            ( member(derived(Piece, Sources, Premises), Derived),
              concept_literal(Piece, _, _, part(X, Part))
            ),
            OtherParts),
    term_phrase(Own, X, Parts, Phrase),
    term_phrase(Other, Y, OtherParts, OtherPhrase),
    \+ is_said_in(Phrase, Other),
    (   memberchk(glossary(isa, _, _), Sources)
    ->  Relation-Credit = narrower-0.8
    ;   Relation-Credit = equivalent-1
    ).

is_said_in(phrase(_, Concept, []), Form) :-
    arg(1, Concept, Word),
    word_of(Form, _, Word).

term_phrase(Form, X, Words, phrase(X, Concept, Parts)) :-
    findall(Part-Word, ( word_of(Form, Part, Word), memberchk(Part, [X|Words]) ), Pairs),
    findall(Word, member(_-Word, Pairs), Spelt),
    findall(Part, ( member(Part-_, Pairs), Part \== X ), Parts),
    atomic_list_concat(Spelt, '_', Name),
    Form = form(Literals, _),
    once(( member(Literal, Literals), concept_literal(Literal, Kind, _, X) )),
    Concept =.. [Kind, Name].

apply_entry(entry(PhraseA, PhraseB, Link), axiom(ConceptA, ConceptB, Link), A0-B0, A-B) :-
    arg(2, PhraseA, ConceptA),
    arg(2, PhraseB, ConceptB),
    join_term(PhraseA, A0, A),
    join_term(PhraseB, B0, B).

concept_literal(Literal, Kind, Word, X) :-
    Literal =.. [Kind, Word, X],
    Kind \== ne.


                 /*******************************
                 *             RULES            *
                 *******************************/

reword(Derived, Back, Other, Form0, Form) :-
    findall(Sources-Premises,
            ( member(derived(_, Sources, Premises), Derived), memberchk(rule(_, _), Sources) ),
            Listed),
    list_to_set(Listed, Firings),
    foldl(apply_firing(Derived, Back, Other), Firings, Form0, Form).

apply_firing(Derived, Back, Other, Sources-Premises, Form0, Form) :-
    findall(Literal,
            ( member(derived(Literal, Earlier, Used), Derived),
              append(Earlier, _, Sources),
              forall(member(Premise, Used), memberchk(Premise, Premises))
            ),
            Conclusions),
    findall(X-Word,
            ( member(Premise, Premises),
              concept_literal(Premise, _, Word, X),
              \+ says(Other, Word)
            ),
            Spent),
    (   brings_nearer(Conclusions, Form0, Other),
        Form0 = form(_, Qualifiers),
        \+ ( member(X-_, Spent), memberchk(derived(X, _, _), Qualifiers) )
    ->  (   member(_-Word, Spent),
            member(derived(Literal, _, _), Back),
            concept_literal(Literal, _, Word, _)
        ->  Relation = equivalent
        ;   Relation = narrower
        ),
        reworded(Conclusions, Spent, Premises, Other, link(Relation, Sources, 0.95), Form0, Form)
    ;   Form = Form0
    ).

says(Form, Word) :-
    Form = form(_, Qualifiers),
    (   member(means(_, Concept), Qualifiers),
        arg(1, Concept, Word)
    ;   word_of(Form, X, Word),
        \+ memberchk(derived(X, _, X), Qualifiers)
    ),
    !.

brings_nearer(Conclusions, Own, Other) :-
    member(Conclusion, Conclusions),
    (   concept_literal(Conclusion, _, Word, _)
    ->  says(Other, Word),
        \+ says(Own, Word)
    ;   Conclusion = sr(Relation, Head, Dependent),
        word_of(Own, Head, HeadWord),
        word_of(Own, Dependent, DependentWord),
        word_of(Other, OtherHead, HeadWord),
        word_of(Other, OtherDependent, DependentWord),
        Other = form(Literals, _),
        memberchk(sr(Relation, OtherHead, OtherDependent), Literals)
    ),
    !.

% A rule's new individual reuses the variable of a word that the rule replaces, if one is left.
reworded(Conclusions, Spent, Premises, Other, Link,
         form(Literals0, Qualifiers0), form(Literals, Qualifiers)) :-
    findall(X-Literal,
            ( member(Literal, Conclusions),
              concept_literal(Literal, _, Word, X),
              says(Other, Word)
            ),
            Wanted0),
    sort(1, @<, Wanted0, Wanted),
    findall(X, ( member(X-_, Spent), \+ memberchk(X-_, Wanted) ), Free),
    foldl(seat, Wanted, Seats, Free, Unseated),
    anchor(Seats, Conclusions, Premises, Anchor),
    maplist(seated_concept(Literals0, Link, Anchor), Wanted, Seats, News, Marks),
    findall(role(Head, Relation, Dependent),
            ( member(sr(Relation, Head0, Dependent0), Conclusions),
              seat_of(Seats, Head0, Head),
              seat_of(Seats, Dependent0, Dependent)
            ),
            Roles),
    findall(absorbed(X, Anchor), ( member(X, Unseated), X \== Anchor ), Absorbed),
    ( Wanted == [] -> Cited = [derived(Anchor, Link, none)] ; Cited = [] ),
    append([Literals0|News], Literals),
    append([Cited, Roles, Absorbed|Marks], Added),
    append(Added, Qualifiers0, Qualifiers).

seat(X-_, X-Seat, Free0, Free) :-
    (   atom(X)
    ->  Seat-Free = X-Free0
    ;   Free0 = [Seat|Free]
    ->  true
    ;   term_to_atom(X, Seat),
        Free = []
    ).

seat_of(Seats, X, Seat) :-
    (   memberchk(X-Seat, Seats)
    ->  true
    ;   atom(X),
        Seat = X
    ).

anchor(Seats, Conclusions, Premises, Anchor) :-
    (   member(_-Anchor, Seats)
    ;   member(sr(_, Anchor, _), Conclusions)
    ),
    member(Premise, Premises),
    Premise =.. [_, _|Arguments],
    memberchk(Anchor, Arguments),
    !.
anchor(_, _, [Premise|_], Anchor) :-
    arg(2, Premise, Anchor).

seated_concept(Literals, Link, Anchor, _-Literal, _-Seat, New, Marks) :-
    concept_literal(Literal, Kind, Word, _),
    Concept =.. [Kind, Word],
    (   word_of(form(Literals, []), Seat, _)
    ->  New = [],
        Marks = [means(Seat, Concept), derived(Seat, Link, Seat)]
    ;   Added =.. [Kind, Word, Seat],
        New = [Added],
        Marks = [derived(Seat, Link, Anchor)]
    ).
