:- module(semsim_gloss_stated,
          [ prose_amounts/2,            % +Words, -Amounts
            counted_nouns/2,            % +Words, -Nouns
            bases/2                     % +Words, -Bases
          ]).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2]).
:- use_module('../records/literals', [literal//1]).
:- use_module('../records/reading', [said//1]).
:- use_module('../records/sentences', [is_content/1, is_verb/1, sentences/2]).
:- use_module('../records/words', [word_base/2]).
:- use_module(cues, [literals/2]).

/** <module> Each amount in some prose, with the words that say what it is an amount of

Unlike records/statements.pl this reads any sentence, and only roughly: it cuts at commas and
conjunctions, and lets a part with no subject have that of the part before.
*/

%!  prose_amounts(+Words:list, -Amounts:list(dict)) is det.
%
%     | literal  | A quantity or a date |
%     | lead     | The words of its part before it, and those that the part inherits |
%     | words    | The lead, and the words after it |
%     | nouns    | What it counts, as base forms |
%     | before   | The forms of its own part before it, the nearest first |
%     | sentence | Number-Words |

prose_amounts(Words, Amounts) :-
    sentences(Words, Sentences),
    findall((Number-Sentence)-Part,
            ( member(Sort, [quantity(_, _), date(_)]),
              nth1(Number, Sentences, Sentence),
              literals(Sentence, All),
              include(is_of_sort(Sort), All, Literals),
              parts(Literals, Sentence, Parts),
              member(Part, Parts)
            ),
            Numbered),
    foldl(amount, Numbered, [], Reversed),
    reverse(Reversed, Amounts).

is_of_sort(Sort, lit(Value, _, _)) :-
    subsumes_term(Sort, Value),
    Value \= quantity(_, unit(rank, _)).

% Each is part(Before, Literal, After).
parts([], _, []).
parts([Literal|Literals], Words, [part(Before, Literal, After)|Parts]) :-
    once(( append(Before, From, Words), phrase(literal(Literal), From, Later) )),
    (   Literals = [Next|_]
    ->  once(( append(Between, Tail, Later), phrase(literal(Next), Tail, _) )),
        seam(Between, After, Opening),
        append(Opening, Tail, Rest)
    ;   After-Rest = Later-[]
    ),
    parts(Literals, Rest, Parts).

seam(Between, After, Opening) :-
    (   member(Forms, [[and, but, while, whereas, ;], [','], [to, from, of, out, with, than, for]]),
        append(After, Opening, Between),
        Opening = [w(Form, _, _, _)|_],
        memberchk(Form, Forms)
    ->  true
    ;   append(After, Opening, Between),
        Opening = [Word|_],
        is_verb(Word)
    ->  true
    ;   After-Opening = Between-[]
    ).

amount(Sentence-part(Before, Literal, After), Earlier, [Amount|Earlier]) :-
    counted_nouns(After, Own),
    (   Earlier = [Last|_]
    ->  inherited(Last, Sentence, Before, Inherited),
        ( Own == [], is_alike(Last.literal, Literal) -> Nouns = Last.nouns ; Nouns = Own )
    ;   Inherited-Nouns = []-Own
    ),
    append(Inherited, Before, Lead),
    append(Lead, After, Words),
    findall(Form, member(w(Form, _, _, _), Before), Forms),
    reverse(Forms, Nearest),
    Amount = _{literal: Literal, lead: Lead, words: Words, nouns: Nouns, before: Nearest,
               sentence: Sentence}.

is_alike(lit(quantity(_, Unit), _, _), lit(quantity(_, Unit), _, _)).

inherited(Last, Number-_, Before, Inherited) :-
    subject(Before, Subject, Predicate),
    subject(Last.lead, Earlier, Rest),
    (   member(w(Form, _, _, _), Subject),
        memberchk(Form, [it, its, he, his, she, her, they, their, this, that])
    ->  ( has_noun(Before) -> Inherited = Earlier ; undated(Last.lead, Inherited) )
    ;   Last.sentence \= Number-_
    ->  Inherited = []
    ;   \+ has_noun(Before)
    ->  ( Predicate == [] -> undated(Last.lead, Inherited) ; undated(Earlier, Inherited) )
    ;   ( Predicate == [], has_noun(Rest) ; \+ has_noun(Subject) )
    ->  undated(Earlier, Inherited)     % "Acme had sales of 5 and costs of 4"
    ;   Inherited = []
    ).

subject(Words, Subject, Predicate) :-
    (   append(Subject, Predicate, Words),
        Predicate = [Word|_],
        ( is_verb(Word) ; phrase(( said(be) ; said(perfect) ), [Word]) )
    ->  true
    ;   Subject-Predicate = Words-[]
    ).

has_noun(Words) :-
    undated(Words, Plain),
    member(w(_, _, _, Notes), Plain),
    memberchk(lemma(n, _), Notes),
    !.

undated([], []).
undated([Word|Words], Plain) :-
    (   phrase(literal(_), [Word|Words], Rest)
    ->  undated(Rest, Plain)
    ;   Plain = [Word|Later],
        undated(Words, Later)
    ).

%!  counted_nouns(+Words:list, -Nouns:list(atom)) is det.
%
%   Words follow a number: "new vans in May", "of apples", "more votes than".

counted_nouns([w(Form, _, _, _)|Words], Nouns) :-
    memberchk(Form, [of, the, its, their, more, fewer, less, extra]),
    !,
    counted_nouns(Words, Nouns).
counted_nouns(Words, Nouns) :-
    append(Own, Rest, Words),
    \+ ( Rest = [Next|_], is_content(Next), \+ is_verb(Next) ),
    !,
    findall(Base, ( member(Word, Own), Word = w(_, _, _, Notes), memberchk(lemma(n, Base), Notes) ),
            Nouns).

%!  bases(+Words:list, -Bases:list(atom)) is det.
%
%   Those of the content words, and the words of dates.

bases(Words, Bases) :-
    findall(Base,
            (   member(Word, Words),
                ( is_content(Word)
                ; Word = w(_, _, _, Notes), memberchk(value(_, date(_), _), Notes),
                  \+ ( Word = w(Form, _, _, _), memberchk(Form, [from, between, by, since, in]) )
                ),
                word_base(Word, Base)
            ),
            Found),
    sort(Found, Bases).
