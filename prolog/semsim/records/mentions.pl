:- module(semsim_record_mentions,
          [ with_mentions/4,            % +Source, +Lexicon, +Words0, -Words
            named_column/3,             % +Set, +Covered, -Column
            degree/3                    % +Form, -Degree, -Adjective
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, subset/2]).
:- use_module('../axioms/senses', [sense_relation/5, word_senses/3]).
:- use_module('../axioms/word_table', [sense_data/3, table_facts/4]).
:- use_module('../core/spelling', [pieces/2]).
:- use_module('../knowledge/store', [stored_entry/2]).
:- use_module('../lexicon/measures', [key_class/2, measure_word/3, same_key/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module(store, [column/4, key_sense/3, key_word/3, set_trait/2, spelt/4]).
:- use_module(words, [joined/2, singular/2, word_base/2]).

/** <module> Where a claim's words may name a record, a value or a key

Every reading is noted on the word at which it starts, and the grammar chooses among them:

  | spelt(Length, Spelling) | Some record has this value: see spelt/4 |
  | key(Length, Words, How) | These Words of some key or title |

How is `same`, `synonym` or `glossary`; `verb` or `derived`, for a verb that goes with the key; or
adjective(Direction), where Direction is `more` for "heavy" and `less` for "light".
*/

longest_mention(14).

%!  with_mentions(+Source, +Lexicon, +Words0:list, -Words:list) is det.
%
%   Words are as in words.pl. Lexicon is lexicon(Dictionary, Knowledge), where Knowledge is the key
%   of the user's glossary.

with_mentions(Source, lexicon(Dictionary, Knowledge), Words0, Words) :-
    findall(Term-Other, glossary_pair(Knowledge, Term, Other), Glossary),
    mentions(Words0, Source, Dictionary, Glossary, Words).

glossary_pair(Knowledge, Term, Other) :-
    stored_entry(Knowledge, glossary(synonym, term(First, _), term(Second, _), _, _)),
    member(Pieces-Other, [First-Second, Second-First]),
    joined(Pieces, Term).

mentions([], _, _, _, []).
mentions([Word|Rest], Source, Dictionary, Glossary, [w(Form, Start, End, Notes)|Words]) :-
    Word = w(Form, Start, End, Given),
    findall(Note,
            (   run([Word|Rest], Length, Spelling),
                run_note(Source, Glossary, Length, Spelling, Note)
            ;   word_note(Source, Dictionary, Word, Note)
            ),
            Found),
    sort(Found, New),
    append(Given, New, Notes),
    mentions(Rest, Source, Dictionary, Glossary, Words).

% The first words, as they stand and with the last in the singular or the plural.
run(Words, Length, Spelling) :-
    longest_mention(Longest),
    between(1, Longest, Length),
    length(Run, Length),
    append(Run, _, Words),
    maplist(arg(1), Run, Forms),
    last(Forms, Last),
    Forms = [First|_],
    \+ ( member(Edge, [First, Last]), memberchk(Edge, [',', '.']) ),
    joined(Forms, Written),
    (   Spelling = Written
    ;   last(Run, w(Last, _, _, Notes)),
        % Williams is not William.
        ( memberchk(capital, Notes) -> memberchk(lemma(n, Lemma), Notes), Lemma \== Last ; true ),
        ( singular(Written, Spelling), Spelling \== Written ; atom_concat(Written, s, Spelling) ),
        atom_length(Spelling, Letters),
        Letters > 3
    ;   Length =< 2,
        singular(Written, Singular),
        Spelling = key(Singular)
    ).

run_note(Source, _, Length, key(Spelling), key(Length, Words, same)) :-
    !,
    key_word(Spelling, Source, Words).
run_note(Source, Glossary, Length, Written, Note) :-
    (   once(spelt(Written, Source, _, _)),
        Note = spelt(Length, Written)
    ;   member(Written-Other, Glossary),
        joined(Other, Spelling),
        (   once(spelt(Spelling, Source, _, _)),
            Note = spelt(Length, Spelling)
        ;   singular(Spelling, Alias),
            (   key_word(Alias, Source, Words)
            *-> true
            ;   maplist(singular, Other, Words),
                forall(member(Word, Words), key_word(Word, Source, _))
            ),
            Note = key(Length, Words, glossary)
        )
    ).

word_note(Source, Dictionary, Word, key(1, Words, How)) :-
    Word = w(Form, _, _, Notes),
    (   degree(Form, _, Base)
    ;   word_base(Word, Base)
    ),
    (   memberchk(lemma(_, Base), Notes),
        key_word(Base, Source, Words),
        How = same
    ;   measure_word(Base, Use, Noun),
        Words = [Noun],                 % a "rating" is no rate
        key_word(Noun, Source, Words),
        ( Use == verb -> How = verb ; How = adjective(Use) )
    ;   \+ key_word(Base, Source, [Base]),
        \+ word_class(function_word, Base),
        \+ degree(Form, _, Base),
        synonym(Source, Dictionary, Base, Other),
        key_word(Other, Source, Words),
        How = synonym
    ;   Dictionary = dictionary(_, Table),
        Table \== none,
        pieces(Base, [_]),
        member(Concept, [v(Base), n(Base)]),
        memberchk(lemma(Kind, _), Notes),
        functor(Concept, Kind, _),
        table_facts(Table, Concept, _, Facts),
        arg(10, Facts, Derived),
        member(Other, Derived),
        Other \== Base,
        key_word(Other, Source, Words),
        is_verb_and_noun(Dictionary, Concept, Other),
        How = derived
    ).

% Two nouns from one verb are two things: an employer is no employee.
is_verb_and_noun(_, v(_), _).
is_verb_and_noun(Dictionary, n(_), Other) :-
    word_senses(Dictionary, v(Other), [_|_]).

synonym(_, _, Word, Other) :-
    same_key(Word, Other).
synonym(Source, Dictionary, Word, Other) :-
    member(Concept, [n(Word), m(Word)]),
    word_senses(Dictionary, Concept, Senses),
    member(Sense, Senses),
    sense_data(synset, Sense, Synset),
    key_sense(Synset, Source, Key),
    functor(Concept, Kind, _),
    Key =.. [Kind, Other],
    sense_relation(Dictionary, Concept-setting(any, []), Key-setting(any, []), equivalent, _).

%!  degree(+Form:atom, -Degree:atom, -Adjective:atom) is nondet.
%
%   Form is the `comparative` or the `superlative` of an adjective that measures something.

degree(Form, Degree, Adjective) :-
    (   memberchk(Form-Degree-Adjective,
                  [ farther-comparative-far, further-comparative-far, farthest-superlative-far,
                    furthest-superlative-far
                  ])
    ->  true
    ;   member(Ending-Degree, [er-comparative, est-superlative]),
        atom_concat(Stem, Ending, Form),
        (   Adjective = Stem
        ;   atom_concat(Stem, e, Adjective)
        ;   atom_concat(Root, i, Stem),
            atom_concat(Root, y, Adjective)
        ;   sub_atom(Stem, 0, _, 1, Adjective),
            sub_atom(Stem, _, 1, 0, Doubled),
            atom_concat(_, Doubled, Adjective)
        ),
        once(( measure_word(Adjective, Use, _), Use \== verb ))
    ).

%!  named_column(+Set, +Covered:list(atom), -Column) is nondet.
%
%   The key words Covered have all that Column needs, and nothing that is not of it.

named_column(Set, Covered, Column) :-
    Covered = [_|_],
    column(Column, Set, Needed, Spare),
    subset(Needed, Covered),
    forall(member(Word, Covered),
           ( memberchk(Word, Needed) ; memberchk(Word, Spare) ; set_trait(Set, kind(Word)) )),
    once(( member(Word, Covered),
           (   memberchk(Word, Needed)
           ;   Needed == [],
               memberchk(Word, Spare),
               \+ word_class(function_word, Word),
               \+ key_class(wrapper, Word)
           )
         )).
