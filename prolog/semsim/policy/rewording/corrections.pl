:- module(semsim_corrections,
          [ correction/6,               % +Links, -Name, +One0, -One, +Other0, -Other
            confidence_needed/2         % ?Name, ?Least
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../../axioms/senses', [word_senses/3]).
:- use_module('../../axioms/word_table', [table_facts/4]).
:- use_module('../../lexicon/synonyms', [listed_synonyms/2]).
:- use_module(cursor).
:- use_module(equal_parts, [linked_words/6]).
:- use_module(scope, [comma_effect/3, is_clean_break/2, is_relative/1]).
:- use_module(settings, [is_article/1, is_noun/1, is_numeral/1, starts_clause/1]).
:- use_module(word_forms, [ending/2, inflection/3, one_slip_apart/2, spelling_variants/2]).

/** <module> Edits that are mostly harmless, and that an inference model may excuse

Such a model overlooks a word in a long sentence, so it is never asked whether any edit is
harmless. It only confirms one of these.
*/

%!  confidence_needed(?Name:atom, ?Least:float) is nondet.
%
%   The model's probability that each text entails the other must be at least Least.

confidence_needed(near_synonym, 0.993).
confidence_needed(noun_for_verb, 0.98).
confidence_needed(pointing_word, 0.9).
confidence_needed(article, 0.9).
confidence_needed(agreement, 0.5).
confidence_needed(slip, 0.5).
confidence_needed(mark, 0.5).
confidence_needed(order, 0.5).

%!  correction(+Links, -Name:atom, +One0, -One, +Other0, -Other) is nondet.
%
%   A rule for substitutions/5, as those of equal_parts.pl are.

correction(links(Dictionary, _), slip, A0, A, B0, B) :-
    next(Wrong, A0, A),
    next(Right, B0, B),
    maplist(key, [Wrong, Right], [Key, Other]),
    Key \== Other,
    \+ ( member(Word, [Wrong, Right]), ( is_number(Word) ; is_mark(Word) ) ),
    \+ ( is_capitalised(Wrong), behind(A0, [Last|_]), \+ is_mark(Last) ),
    ( one_slip_apart(Key, Other) ; spelling_variants(Key, Other) ),
    \+ names_other_party(Key, Other),
    \+ are_two_substances(Key, Other),
    \+ is_in_wordnet(Dictionary, Key),
    \+ ( atom_length(Key, Length), Length < 7, is_common(Dictionary, Key) ),
    \+ in_class(Wrong, _),
    ( is_in_wordnet(Dictionary, Other) -> true ; is_common(Dictionary, Other) ).
correction(links(Dictionary, _), slip, A0, A, B0, B) :-     % a space was lost
    keys([First, Second], A0, A),
    keys([Solid], B0, B),
    atom_concat(First, Second, Solid),
    \+ ( ahead(B0, [Word|_]), is_number(Word) ),
    \+ is_in_wordnet(Dictionary, Solid),
    \+ is_common(Dictionary, Solid).
correction(_, slip, A0, A, B, B) :-                         % "the the"
    next(Word, A0, A),
    \+ is_number(Word),
    \+ in_class(Word, negation),
    key(Word, Key),
    behind(A0, [Last|_]),
    key(Last, Key).
correction(_, slip, A0, A, B0, B) :-                        % "it's", "the council's"
    keys([Stem, '\'s'], A0, A),
    keys([Solid], B0, B),
    atom_concat(Stem, s, Solid),
    \+ keys(['\''], B, _).
correction(_, agreement, A0, A, B0, B) :-
    member(Key-Other, [is-are, was-were, has-have, does-do, '\'s'-is, whom-who, which-who]),
    keys([Key], A0, A),
    keys([Other], B0, B),
    \+ picks_its_noun(A0).
correction(_, agreement, A0, A, B0, B) :-
    next(Singular, A0, A),
    next(Plural, B0, B),
    maplist(key, [Singular, Plural], [Key, Stem]),
    inflection(Key, Stem, s),
    ( word_concept(Singular, v(_)) ; word_concept(Plural, v(_)) ),
    \+ word_trait(Singular, plural),
    behind(A0, [Last|_]),
    \+ is_article(Last),
    \+ picks_its_noun(A0).
correction(_, article, A0, A, B, B) :-
    keys([Article], A0, A),
    memberchk(Article, [the, a, an]),
    \+ ( next(Word, B, _), is_article(Word) ),
    % "A secretary and a treasurer" are two, and who is "in the charge of" another is not in charge.
    ahead(A, Words),
    \+ ( behind(A0, [Last|_]),
         ( in_class(Last, coordinator) ; key(Last, in), Words = [_, Of|_], key(Of, of) )
       ),
    needs_article(Article, Words).
correction(_, pointing_word, A0, A, B0, B) :-
    keys([the], A0, A),
    member(Pointing, [this, that, these, those, such, said]),
    keys([Pointing], B0, B).
correction(_, mark, A0, A, B, B) :-
    next(Mark, A0, A),
    is_loose_mark(Mark, A0, A).
correction(_, mark, A0, A, B0, B) :-                        % one way to set words off for another
    next(Mark, A0, A),
    keys([','], B0, B),
    key_in(Mark, ['(', ')', -, :]),
    \+ is_arithmetic(Mark, A0),
    \+ is_sign(A0, A).
correction(_, mark, A0, A, B0, B) :-
    member(Stop-Pause, ['.'-(','), (;)-(','), '.'-(:), (;)-(:)]),
    keys([Stop], A0, A),
    keys([Pause], B0, B),
    \+ ( sentence_behind(B0, Earlier), member(Word, Earlier), in_class(Word, condition) ),
    \+ ( next(Next, B, _), in_class(Next, condition) ),
    ( starts_clause(B), \+ is_clean_break(B0, B) -> \+ has_limit(B0, B) ; true ).
correction(_, noun_for_verb, A0, A, B0, B) :-               % "the payment of", "paying"
    ( keys([the], A0, A1) ; A1 = A0 ),
    next(Noun, A1, A2),
    keys([of], A2, A),
    next(Verb, B0, B),
    word_concept(Noun, n(Deed)),
    word_concept(Verb, v(Doing)),
    ending(Verb, ing),
    \+ word_trait(Noun, doer),
    \+ word_trait(Noun, plural),
    sub_atom(Doing, 0, 3, _, Root),
    sub_atom(Deed, 0, 3, _, Root).
correction(Links, near_synonym, A0, A, B0, B) :-
    linked_words(Links, link(Relation, Source, Credit), A0, A, B0, B),
    next(One, A0, _),
    next(Other, B0, _),
    maplist(word_concept, [One, Other], [Concept, OtherConcept]),
    \+ listed_synonyms(Concept, OtherConcept),    % the list has ruled this setting out
    \+ ( member(Word, [One, Other]), in_class(Word, operator_adverb) ),
    (   Relation-Source == equivalent-synonym
    ->  true
    ;   Concept-OtherConcept = m(_)-m(_),
        memberchk(Source, [unsettled, synonym]),
        Credit >= 0.78
    ).

is_in_wordnet(Dictionary, Key) :-
    inflection(Key, Stem, _),
    member(Concept, [n(Stem), v(Stem), m(Stem)]),
    word_senses(Dictionary, Concept, [_|_]),
    !.

% Such as "their" and "blog", but also the commonest misspellings of long words.
is_common(dictionary(_, Table), Key) :-
    Table \== none,
    table_facts(Table, n(Key), true, _).

% WordNet has "licensee" and lacks "licensor".
names_other_party(Key, Other) :-
    member(One-Two, [Key-Other, Other-Key]),
    ( sub_atom(One, _, _, 0, ee) ; sub_atom(One, _, _, 0, ees) ),
    \+ ( sub_atom(Two, _, _, 0, ee) ; sub_atom(Two, _, _, 0, ees) ).

% Sulfate is not sulfite, and WordNet lacks many such words.
are_two_substances(Key, Other) :-
    substance_stem(Key, Stem),
    substance_stem(Other, Stem).

substance_stem(Key, Stem) :-
    member(Suffix, [ate, ite, ide, ine, ene, ane, ase, ose, ol]),
    member(Ending, ['', s, d]),
    atom_concat(Suffix, Ending, End),
    atom_concat(Start, End, Key),
    sub_atom(Start, 0, _, 1, Stem).

% In "the report on the systems that is confidential", the verb shows which noun is meant.
picks_its_noun(Cursor) :-
    behind(Cursor, [Pronoun|Earlier]),
    is_relative(Pronoun),
    between(2, 5, Back),
    nth1(Back, Earlier, Word),
    in_class(Word, preposition).

% With a plural or a mass, "the" would make some of it all of it.
needs_article(Article, [Word|Words]) :-
    (   ( word_trait(Word, name(_)) ; word_trait(Word, superlative) )
    ->  Article == the
    ;   ( word_concept(Word, m(_)) ; word_trait(Word, compound) ; key(Word, -) )
    ->  \+ in_class(Word, quantifier),
        needs_article(Article, Words)
    ;   is_noun(Word),
        (   Article == the
        ->  Words = [Of|_],
            key(Of, of)
        ;   \+ word_trait(Word, plural)
        )
    ).

is_loose_mark(Mark, Before, After) :-
    key(Mark, Key),
    \+ is_sign(Before, After),
    \+ is_arithmetic(Mark, Before),
    (   Key == ','
    ->  comma_effect(Before, After, unknown)
    ;   memberchk(Key, ['(', -])
    ->  (   joins_words(Before, After)
        ->  \+ is_by_number(Before, After)
        ;   \+ comma_effect(Before, After, scope)
        )
    ;   Key == '.'
    ->  behind(Before, [Last|_]),                 % that of an abbreviation
        key(Last, Short),
        atom_length(Short, Length),
        Length =< 3
    ;   Key == '\''
    ->  \+ ( behind(Before, [Last|_]), is_number(Last) )
    ;   memberchk(Key, [:, !])
    ->  \+ ( behind(Before, [Last|_]), in_class(Last, negation) )      % "No: fees apply"
    ;   Key == ')'
    ).

joins_words(Before, After) :-
    behind(Before, [Last|_]),
    ahead(Before, [Hyphen|_]),
    ahead(After, [Next|_]),
    touches(Last, Hyphen),
    touches(Hyphen, Next).

% "Twenty four-hour shifts" are not "twenty-four hour shifts".
is_by_number(Before, _) :-
    behind(Before, [Last, Earlier|_]),
    maplist(is_numeral, [Last, Earlier]).
is_by_number(Before, After) :-
    behind(Before, [Last|_]),
    ahead(After, [Next|_]),
    maplist(is_numeral, [Last, Next]).

is_arithmetic(Bracket, Cursor) :-
    key_in(Bracket, ['(', ')']),
    ( sentence_behind(Cursor, Words) ; sentence_ahead(Cursor, Words) ),
    member(Word, Words),
    key_in(Word, [+, *, =, x, '\u00D7', '\u00F7', plus, minus, less, times, divided, multiplied]),
    !.

% A minus, a decimal point, or the brackets of a negative amount.
is_sign(Before, After) :-
    ahead(Before, [Mark|_]),
    ahead(After, [Next|_]),
    ( is_number(Next) ; key_in(Next, [$, '\u00A3', '\u20AC']) ),
    touches(Mark, Next).

has_limit(Before, After) :-
    ( sentence_behind(Before, Words) ; sentence_ahead(After, Words) ),
    member(Word, Words),
    ( in_class(Word, condition) ; key_in(Word, [within, subject]) ).
