:- module(semsim_mention,
          [ searchable/2,               % +Form, -Sentence
            sentence_piece/2,           % +Sentence, -Piece
            may_mention/2,              % +Sentence, +Term
            mention/4                   % +Sentence, +Term, -Head, -Literals
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2, subset/2]).
:- use_module('../core/literal', [concept/3, literal/4]).
:- use_module('../core/spelling', [pieces/2, in_capitals/1]).

/** <module> Find a glossary's terms in a sentence

A term matches a run of words, each as written or as its lemma. It does not
matter how the parser has tagged or linked them.
*/

%!  searchable(+Form, -Sentence) is det.
%
%   Prepare Form for mention/4. A bare list of literals has its concepts for words.

searchable(worded(Literals, Words), sentence(Literals, Spelled, Starts)) :-
    !,
    convlist(spelled, Words, Spelled),
    findall(Start,
            ( member(word(_, Written, Base, _), Spelled), member([Start|_], [Written, Base]) ),
            Starts).
searchable(Literals, Sentence) :-
    convlist(concept_word, Literals, Words),
    searchable(worded(Literals, Words), Sentence).

concept_word(Literal, w(Word, Word, X)) :-
    concept(Literal, Word, X).

spelled(w(Text, Lemma, X), word(Text, Written, Base, X)) :-
    (   atom_concat(Abbreviation, s, Text),
        atom_length(Abbreviation, Length), Length > 1,
        in_capitals(Abbreviation)
    ->  pieces(Abbreviation, Base)
    ;   pieces(Lemma, Base)
    ),
    pieces(Text, Written),
    Written \== [].

%!  sentence_piece(+Sentence, -Piece:atom) is nondet.
%
%   A term that Sentence mentions has no pieces but these.

sentence_piece(sentence(_, Words, _), Piece) :-
    member(word(_, Written, Base, _), Words),
    ( member(Piece, Written) ; Base \== Written, member(Piece, Base) ).

%!  may_mention(+Sentence, +Term) is semidet.
%
%   A quick test that rules out most terms.

may_mention(sentence(_, _, Starts), term([Start|_], _)) :-
    memberchk(Start, Starts).

%!  mention(+Sentence, +Term, -Head, -Literals:list) is nondet.
%
%   Term occurs in Sentence. Literals are those about its words alone, and
%   Head is the individual to which the rest of the sentence refers.

mention(sentence(Form, Words, _), term(Pieces, Case), Head, Literals) :-
    append(_, Suffix, Words),
    once(run(Pieces, Suffix, Run)),
    \+ mistaken_pronoun(Case, Run, Form),
    maplist(arg(4), Run, Named),
    exclude(==(-), Named, Individuals),
    include(within(Individuals), Form, Literals),
    head(Individuals, Literals, Head).

run([], _, []).
run([Piece|Pieces], [Word|Words], [Word|Run]) :-
    spells(Word, [Piece|Pieces], Rest),
    run(Rest, Words, Run).

% "turn" alone is not a mention when it has merged with its particle as turn_off.
spells(word(_, Written, Base, _), Pieces, Rest) :-
    append(Written, Rest, Pieces),
    \+ ( Rest == [], length(Written, Short), length(Base, Long), Short < Long ).
spells(word(_, _, [Piece|Base], _), Pieces, Rest) :-
    append([Piece|Base], Rest, Pieces).

% The term IT is not the word "it".
mistaken_pronoun(capitals, [word(Text, _, _, X)], Form) :-
    memberchk(o(_, X), Form),
    \+ in_capitals(Text).

within(Individuals, Literal) :-
    literal(Literal, _, _, Arguments),
    subset(Arguments, Individuals).

head(Individuals, Literals, Head) :-
    reverse(Individuals, Backwards),
    (   member(Head, Backwards),
        \+ memberchk(sr(_, _, Head), Literals)
    ->  true
    ;   Backwards = [Head|_]
    ).
