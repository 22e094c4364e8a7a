:- module(semsim_terms,
          [ join_terms/5,               % +FormA0, +FormB0, +Axioms, -FormA, -FormB
            join_term/3,                % +Phrase, +Form0, -Form
            word_of/3                   % +Form, ?X, ?Word
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> Terms of several words

The qualifier phrase(X, Concept, Parts) says that X and Parts can be read as
one concept, such as n(power_supply). They are read so only where an axiom
links that concept to the other sentence and the words alone would not match.
*/

%!  join_terms(+FormA0, +FormB0, +Axioms:list, -FormA, -FormB) is det.

join_terms(A0, B0, Axioms, A, B) :-
    findall(TermA-TermB, useful_terms(A0, B0, Axioms, TermA, TermB), Useful),
    foldl(join_both, Useful, A0-B0, A-B).

useful_terms(A, B, Axioms, TermA, TermB) :-
    once(( phrase_of(A, _, _) ; phrase_of(B, _, _) )),
    (   member(axiom(ConceptA, ConceptB, link(Relation, Source, _)), Axioms),
        Relation \== similar
    ;   member(Own-Other, [A-B, B-A]),  % "reach a decision", "decide"
        phrase_of(Own, v(Verb), _),
        word_of(Other, _, Verb),
        ConceptA-ConceptB-Source = v(Verb)-v(Verb)-identical
    ),
    reading(A, ConceptA, TermA),
    reading(B, ConceptB, TermB),
    TermA-TermB \== word-word,
    \+ lone_word_is_in(TermA, ConceptA, Source, B),
    \+ lone_word_is_in(TermB, ConceptB, Source, A),
    (   Source == hypernym
    ->  \+ head_is_in(TermA, A, B),
        \+ head_is_in(TermB, B, A)
    ;   \+ all_words_are_in(TermA, A, B),
        \+ all_words_are_in(TermB, B, A)
    ).

reading(Form, Concept, Term) :-
    (   phrase_of(Form, Concept, _)
    ->  phrase_of(Form, Concept, Term)
    ;   Term = word
    ).

phrase_of(form(_, Qualifiers), Concept, phrase(X, Concept, Parts)) :-
    member(phrase(X, Concept, Parts), Qualifiers).

% WordNet lists "Smith" as a synonym of "John Smith", which must not match him to Jane Smith.
lone_word_is_in(word, Concept, Source, Other) :-
    Source \== identical,
    arg(1, Concept, Word),
    once(word_of(Other, _, Word)).

head_is_in(phrase(X, _, _), Form, Other) :-
    word_is_in(X, Form, Other).

all_words_are_in(phrase(X, _, Parts), Form, Other) :-
    forall(member(Part, [X|Parts]), word_is_in(Part, Form, Other)).

word_is_in(X, Form, Other) :-
    once(word_of(Form, X, Word)),
    once(word_of(Other, _, Word)).

%!  word_of(+Form, ?X, ?Word) is nondet.

word_of(form(Literals, _), X, Word) :-
    member(Literal, Literals),
    Literal =.. [Kind, Word, X],
    Kind \== ne.

join_both(TermA-TermB, A0-B0, A-B) :-
    join_term(TermA, A0, A),
    join_term(TermB, B0, B).

%!  join_term(+Phrase, +Form0, -Form) is det.
%
%   Read Phrase as one concept, unless one of its words is in a term already.

join_term(word, Form, Form).
join_term(phrase(X, Concept, Parts), form(Literals, Qualifiers0), form(Literals, Qualifiers)) :-
    (   member(Part, [X|Parts]),
        memberchk(joined(Part, _), Qualifiers0)
    ->  Qualifiers = Qualifiers0
    ;   aggregate_all(sum(Weight),
                      ( member(Part, [X|Parts]), part_weight(Qualifiers0, Part, Weight) ),
                      Total),
        findall(Fact,
                ( member(Part, Parts), member(Fact, [absorbed(Part, X), joined(Part, [])]) ),
                Facts),
        append([means(X, Concept), weight(X, Total), joined(X, Parts)|Facts],
               Qualifiers0, Qualifiers)
    ).

part_weight(Qualifiers, X, Weight) :-
    (   memberchk(weight(X, Given), Qualifiers)
    ->  Weight = Given
    ;   Weight = 1
    ).
