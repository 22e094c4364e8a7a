:- module(semsim_duty_standards,
          [ is_standard/3               % +Modal, +Subject, +Said
          ]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(nouns).
:- use_module(words).

/** <module> What a document demands of a thing

"Each invoice shall quote the order" leaves someone to see to it. "This clause shall survive" is so
by the document's own force. What is not known to be of the second sort is of the first, since a
reviewer can pass over a row, but cannot see one that is missing.
*/

%!  is_standard(+Modal:atom, +Subject:list, +Said:list) is semidet.
%
%   Said is in the active voice, from its verb on.

is_standard(Modal, Subject, Said) :-
    once(( append(_, [Verb|Rest], Said), \+ class(Verb, adverb) )),
    (   Modal == must
    ->  \+ ( lemma(Verb, have), Rest = [Participle|_], class(Participle, participle) ),
        \+ ( Subject = [Word], form_in(Word, [it, this, that, there]), lemma(Verb, be) )
    ;   lemma(Verb, be), Rest = [In, Writing|_], form(In, in), form(Writing, writing)
    ->  memberchk(Modal, [shall, will])
    ;   is_kind(Verb, conforming)
    ->  ( memberchk(Modal, [shall, will, need]) ; Modal == may, lemma(Verb, exceed) ),
        \+ ( member(Word, Subject), lemma(Word, liability) ),
        ( Modal == will -> \+ is_legal_matter(Subject) ; true )
    ;   memberchk(Modal, [shall, need]),
        \+ is_legal_matter(Subject),
        \+ is_legal_effect(Verb, Rest, Subject)
    ),
    !.

% A part of the document, a right, or a word that only points back to one.
is_legal_matter(Subject) :-
    (   noun_phrase(Subject, Phrase, _)
    ->  last(Phrase, Head),
        (   is_kind(Head, legal_matter)
        ;   class(Head, pronoun)
        ;   Phrase = [This|_], form_in(This, [this, these]), marked(Head, capital)
        )
    ;   true
    ),
    !.

is_legal_effect(Verb, Rest, Subject) :-
    lemma(Verb, Lemma),
    (   memberchk(Lemma, [be, remain])
    ->  \+ is_quality(Rest)
    ;   memberchk(Lemma, [include, exclude])
    ->  is_defined(Subject)
    ;   memberchk(Lemma, [ have, give, take, bear, carry, affect, impair, limit, reduce, increase,
                           alter, modify, cover, prevent
                         ])
    ->  first_words(5, Rest, First),
        member(Word, First),
        ( is_kind(Word, legal_matter) ; Lemma == have, First = [Word|_], class(Word, participle) )
    ;   is_kind(Verb, operation) ; is_kind(Verb, construction) ; is_kind(Verb, effect)
    ),
    !.

% "Subject to approval" asks that it be got.
is_quality([Subject|Words]) :-
    form(Subject, subject_to),
    first_words(8, Words, First),
    member(Consent, First),
    form_in(Consent, [approval, consent]),
    !.
% "Free from defects" and "in English" can be seen to. "Void" and "the sole remedy" cannot.
is_quality(Words) :-
    once(( append(_, [First|Later], Words), \+ class_in(First, [adverb, aside(_), item]) )),
    class_in(First, [adjective, preposition]),
    \+ marked(First, value(_)),
    \+ marked(First, capital),
    ( class(First, adjective) -> Own = [First] ; first_words(5, Later, Own) ),
    \+ ( member(Word, Own), ( is_kind(Word, legal_matter) ; is_kind(Word, standing) ) ),
    \+ form(First, as).

% "Taxes shall include levies" says what a term means.
is_defined(Subject) :-
    noun_phrase(Subject, [First|Phrase], _),
    \+ form_in(First, [each, every, all, any, a, an]),
    last([First|Phrase], Head),
    ( member(Term, [First|Phrase]), form(Term, term) -> true ; marked(Head, capital) ),
    \+ is_kind(Head, writing).

first_words(Most, Words, First) :-
    length(Words, Length),
    Count is min(Most, Length),
    length(First, Count),
    append(First, _, Words).
