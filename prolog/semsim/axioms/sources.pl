:- module(semsim_axiom_sources,
          [ sources_axioms/2            % +Sources, -Axioms
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(links, [lexical_link/4, vector_link/2]).
:- use_module(profile, [word_profile/3]).
:- set_prolog_flag(optimise, true).

/** <module> The axioms that a graded proof may use, from each source of them

Whatever its source, an axiom is axiom(ConceptA, ConceptB, link(Relation, Source,
Credit)), and the first one for two concepts wins. The proof puts those of the
user's glossary before all of these.
*/

%!  sources_axioms(+Sources:list, -Axioms:list) is det.
%
%   A source is one of:
%
%     - given(Axioms)
%     - words(Table, ConceptsA, ConceptsB, Cosines)
%       The links of links.pl, from the facts in the folder Table. Cosines has a row for each of
%       ConceptsA, in millionths, or is [] without word vectors. The axioms include a Dictionary
%       (see senses.pl), by which the proof checks a link's senses.

sources_axioms(Sources, Axioms) :-
    foldl(source_axioms, Sources, Axioms, []).

source_axioms(given(Given), Axioms, Rest) :-
    foldl(given, Given, Axioms, Rest).
source_axioms(words(Table, ConceptsA, ConceptsB, Cosines), [dictionary(none, Table)|Axioms],
              Rest) :-
    maplist(word_profile(Table), ConceptsA, ProfilesA),
    maplist(word_profile(Table), ConceptsB, ProfilesB),
    rows(ProfilesA, Cosines, ProfilesB, ConceptsA-ConceptsB, Axioms, Rest).

given(Axiom, [Axiom|Axioms], Axioms).

rows([], _, _, _, Axioms, Axioms).
rows([A|As], Cosines, Bs, ConceptsA-ConceptsB, Axioms0, Axioms) :-
    ( Cosines = [Row|Rows] -> true ; Row-Rows = []-[] ),
    % Words that both sentences have need no link between them.
    arg(1, A, Concept),
    ( memberchk(Concept, ConceptsB) -> Needless = ConceptsA ; Needless = [] ),
    row(Bs, Row, A, Needless, Axioms0, Axioms1),
    rows(As, Rows, Bs, ConceptsA-ConceptsB, Axioms1, Axioms).

row([], _, _, _, Axioms, Axioms).
row([B|Bs], Row, A, Needless, Axioms0, Axioms) :-
    ( Row = [Millionths|Rest] -> true ; Millionths-Rest = 0-[] ),
    ( Millionths == 0 -> Cosine = 0 ; Cosine is Millionths/1.0e6 ),
    A = profile(X, SeeksA, OffersA, WordA),
    B = profile(Y, SeeksB, OffersB, WordB),
    (   (   SeeksA >:< OffersB,
            SeeksB >:< OffersA
        ->  Cosine \== 0,
            vector_link(Cosine, Link),
            needs_link(X, Y, Needless)
        ;   needs_link(X, Y, Needless),
            ( lexical_link(WordA, WordB, Cosine, Link) -> true ; vector_link(Cosine, Link) )
        )
    ->  Axioms0 = [axiom(X, Y, Link)|Axioms1]
    ;   Axioms0 = Axioms1
    ),
    row(Bs, Rest, A, Needless, Axioms1, Axioms).

needs_link(X, Y, Needless) :-
    \+ ( arg(1, X, Word), arg(1, Y, Word) ),
    \+ memberchk(Y, Needless).
