:- module(semsim_comparison_wordnet_links,
          [ wordnet_word_link/3         % +ConceptA, +ConceptB, -Link
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/view', [mirror_link/2]).
:- use_module(exports, []).
:- use_module(wordnet,
              [ wordnet_ancestor/2, wordnet_antonym/2, wordnet_derivation/2, wordnet_hypernym/2,
                wordnet_sense/4
              ]).

/** <module> Axioms for words that no export links

Prolog's WordNet has no counts of senses, and there are no word vectors to
vouch for a rare one. So a link entails only from a word's first sense, and
only to one of the other's first two.
*/

%!  wordnet_word_link(+ConceptA, +ConceptB, -Link) is semidet.
%
%   Link is link(Relation, Source, Credit). Exchanging the concepts mirrors it.

wordnet_word_link(A, B, Link) :-
    (   B @< A
    ->  once(link(B, A, Mirrored)),
        mirror_link(Mirrored, Link)
    ;   once(link(A, B, Link))
    ).

link(A, B, link(Relation, antonym, 0.0)) :-
    either_way(A, B, X, Y),
    word(X, WordX),
    word(Y, WordY),
    wordnet_antonym(WordX, WordY),
    \+ is_a_being(A),
    \+ is_a_being(B),
    ( negates(A, B) -> Relation = complementary ; Relation = contrary ).
link(A, B, link(equivalent, synonym, 0.9)) :-
    either_way(A, B, X, Y),
    sense(X, 1, Sense),
    usual_sense(Y, Sense).
link(A, B, link(Relation, hypernym, Credit)) :-
    member(Relation-Lower-Upper, [narrower-A-B, wider-B-A]),
    functor(Lower, Kind, _),
    reach(Kind, Most),
    sense(Lower, 1, Sense),
    between(1, Most, Height),
    above(Height, Sense, Ancestor),
    usual_sense(Upper, Ancestor),
    Credit is round(70*0.88**(Height - 1))/100.0.
link(A, B, link(Relation, derivation, 0.8)) :-
    either_way(A, B, X, Y),
    word(X, WordX),
    word(Y, WordY),
    wordnet_derivation(WordX, WordY),
    ( functor(A, Kind, _), functor(B, Kind, _) -> Relation = similar ; Relation = equivalent ).
link(A, B, link(similar, further_sense, 0.5)) :-
    sense(A, _, Sense),
    sense(B, _, Sense).

either_way(A, B, A, B).
either_way(A, B, B, A).

reach(n, 8).
reach(v, 2).

above(0, Sense, Sense).
above(Height, Sense, Ancestor) :-
    succ(Rest, Height),
    wordnet_hypernym(Sense, Parent),
    above(Rest, Parent, Ancestor).

% WordNet opposes man to woman, but both can be true of one scene.
is_a_being(n(Word)) :-
    sense(n(Word), 1, Sense),
    wordnet_ancestor(Sense, 'organism.n.01').

negates(A, B) :-
    either_way(A, B, m(Word), m(Negated)),
    member(Prefix, [un, non, in, im, il, ir, dis]),
    atom_concat(Prefix, Word, Negated).

usual_sense(Concept, Sense) :-
    member(Number, [1, 2]),
    sense(Concept, Number, Sense).

sense(Concept, Number, Sense) :-
    reading(Concept, Word, Pos),
    wordnet_sense(Word, Pos, Number, Found),
    Sense = Found.

word(Concept, Word) :-
    reading(Concept, Word, _).

reading(Concept, Word, Pos) :-
    Concept =.. [Kind, Written],
    member(Kind-Pos, [n-n, v-v, m-a, m-r]),
    ( user:base_form(Written, Pos, Base) -> Word = Base ; Word = Written ).
