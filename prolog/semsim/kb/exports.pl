:- module(semsim_exports,
          [ fact/3,                     % ?Sentence, ?Mode, ?Literal
            kb_form/2,                  % +Sentence, -Form
            kb_sentence/1,              % ?Id
            kb_text/2,                  % +Sentence, -Text
            kb_occurs/2,                % ?Name, ?Id
            kb_word/2,                  % ?Kind, ?Word
            kb_base_forms/2,            % +Words, -BaseForms
            kb_mode/1,                  % +Mode
            check_exports/0,
            in_export/2,                % +Prefix, +Id
            same_export/2               % +Sentence1, +Sentence2
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(error)).
:- use_module(library(lists), [member/2, select/3]).
:- use_module('../core/literal', [in_mode/3, literal/4]).
:- use_module(premises, [is_premise_list/1, joined_premises/2]).

/** <module> The knowledge bases that are loaded

A knowledge base is a file of ground facts in the module `user`, which
`semsim-prolog kb` writes. They are multifile, so several load together.

  - kb_export(Prefix, Version): the file's ids start with Prefix.
  - sentence(Id, Text)
  - lft(Id, Mode, Literals)
  - words(Id, Words): for glossaries. See literal.pl.
  - unread(Id, Status): the text was `empty` or `too_long`.
  - frame(Id, Number, Verb, Arguments)
  - pair(Id1, Id2, Gold): Gold is a number or `none`.
  - chain(Kind, From, To, Links): between the file's own words.
  - broader(Kind, Word, Words): its synonyms, and all above its first sense.
  - base_form(Word, Pos, Base): for a lemma that the parser left inflected.
  - kb_knowledge(Entry): a glossary's entry or a rule.

The graded proof also reads:

  - qualifiers(Id, Facts): structure, grammar, values and weights. See logic/formula.pl,
    and for format 1, older_formats/kb_v1.pl.
  - spans(Id, Spans): at(Individual, Start, End), in characters of the text.
  - vocabulary(Id, Concepts): what axioms may link, such as n(power_supply).
  - doubt(Id, Text): a warning about how the text was read.
  - word_axiom(Word1, Word2, Axiom): it holds mirrored too.
  - word_senses(Word, Concept, Senses): as in axioms/word_table.pl. Before format 3, they
    come from the table that set-up writes.
  - linked_export(Prefix), linked_pair(Id1, Id2): whose axioms are all there.

A document's statements, duties and events are for the user to query:

  - statement(Id, File, Place): Place is place(Text, Where, Start, End).
  - statement_context(Id, Kind, Text): its number, headings, lead, labels and status.
  - party_name(Party, Name, Prefix)
  - duty(Party, Force, Action, Terms, Id), and duty_place(Id, Text, Place) for each text in it.
  - event(Id, X, Verb, Polarity, Force), event_role(Id, X, Role, Who), event_condition(Id, X, Text).
  - asked(Id): a sentence to ask about, which no search finds.

A file of records has the facts of record_queries.pl instead.

Wherever the library takes a sentence, it takes an id, a list of ids or a list of literals.
*/

:- dynamic(user:[ kb_export/2, sentence/2, lft/3, words/2, unread/2, frame/4, pair/3, chain/4,
                  broader/3, base_form/3, kb_knowledge/1, qualifiers/2, spans/2, vocabulary/2,
                  doubt/2, word_axiom/3, word_senses/3, linked_export/1, linked_pair/2,
                  statement/3, statement_context/3, party_name/3, duty/5, duty_place/3, event/5,
                  event_role/4, event_condition/3, asked/1
                ],
           [multifile(true)]).

% An older reader would overlook the senses and whole names that keep a proof safe.
format_version(3).

%!  fact(?Sentence, ?Mode, ?Literal) is nondet.
%
%   Literal is in the logic form of Sentence, in Mode. If Literal's word, type
%   or relation is given, an index finds the sentences.
%
%   ```
%   ?- fact(S, full, n(woman,X)), fact(S, full, sr(agent,E,X)), fact(S, full, v(Verb,E)).
%   ```

fact(Sentence, Mode, Literal) :-
    ( var(Mode) -> true ; kb_mode(Mode) ),
    (   nonvar(Sentence)
    ->  true
    ;   compound(Literal), arg(1, Literal, Name), nonvar(Name)
    ->  kb_occurs(Name, Sentence)
    ;   kb_sentence(Sentence)
    ),
    sentence_literals(Sentence, Full),
    in_mode(Mode, Full, Literals),
    member(Literal, Literals).

%!  kb_mode(+Mode) is det.
%
%   @error domain_error unless Mode is one of the three.

kb_mode(Mode) :-
    must_be(oneof([basic, semrels, full]), Mode).

%!  kb_sentence(?Id) is nondet.

kb_sentence(Id) :-
    check_exports,
    user:lft(Id, full, _),
    \+ user:asked(Id).

%!  kb_form(+Sentence, -Form) is det.
%
%   Form is the full form of Sentence, with its words if they are known. The
%   variables of a hand-written form become individuals, and are not bound.
%
%   @error existence_error(sentence, Id)

kb_form(Sentence, Form) :-
    check_exports,
    sentence_literals(Sentence, Literals),
    (   atomic(Sentence),
        user:words(Sentence, Words)
    ->  Form = worded(Literals, Words)
    ;   is_premise_list(Sentence),
        joined_premises(Sentence, joined(_, _, Words, _, _)),
        Words \== []
    ->  Form = worded(Literals, Words)
    ;   Form = Literals
    ).

sentence_literals(Sentence, Literals) :-
    (   var(Sentence)
    ->  instantiation_error(Sentence)
    ;   is_premise_list(Sentence)
    ->  joined_premises(Sentence, joined(_, Literals, _, _, _))
    ;   is_list(Sentence)
    ->  written_literals(Sentence, Literals)
    ;   \+ atomic(Sentence)
    ->  type_error(sentence, Sentence)
    ;   user:lft(Sentence, full, Stored)
    ->  Literals = Stored
    ;   existence_error(sentence, Sentence)
    ).

written_literals(Written, Literals) :-
    copy_term(Written, Copy),
    maplist(written_literal, Copy, Literals),
    term_variables(Literals, Variables),
    foldl(name_individual, Variables, 1, _).

written_literal(Written, Literal) :-
    (   nonvar(Written), literal(Written, Kind, Name, Arguments)
    ->  must_be(atomic, Name),
        atom_string(Word, Name),
        once(literal(Literal, Kind, Word, Arguments))
    ;   type_error(literal, Written)
    ).

name_individual(Individual, Number, Next) :-
    atom_concat('_', Number, Individual),
    Next is Number + 1.

%!  kb_text(+Sentence, -Text:string) is det.
%
%   Text is `""` for a hand-written form.

kb_text(Sentence, Text) :-
    (   atomic(Sentence), user:sentence(Sentence, Found)
    ->  Text = Found
    ;   is_premise_list(Sentence)
    ->  joined_premises(Sentence, joined(Text, _, _, _, _))
    ;   Text = ""
    ).

%!  kb_base_forms(+Words:list, -BaseForms:list) is det.
%
%   The loaded base_form/3 facts of Words.

kb_base_forms(Words, BaseForms) :-
    findall(base_form(Word, Pos, Base),
            ( member(Word, Words), user:base_form(Word, Pos, Base) ),
            BaseForms).

%!  same_export(+Sentence1, +Sentence2) is semidet.

same_export(Sentence1, Sentence2) :-
    user:kb_export(Prefix, _),
    in_export(Prefix, Sentence1),
    in_export(Prefix, Sentence2),
    !.

%!  in_export(+Prefix, +Id) is semidet.

in_export(Prefix, Id) :-
    atom(Id),
    atom_concat(Prefix, Digits, Id),
    atom_number(Digits, _).

%!  check_exports is det.
%
%   @error kb_too_new(Prefix, Version) or kb_collision(Prefix)

check_exports :-
    findall(Prefix-Version, user:kb_export(Prefix, Version), Exports),
    format_version(Known),
    (   member(Prefix-Version, Exports), Version > Known
    ->  throw(error(kb_too_new(Prefix, Version), _))
    ;   select(Prefix-_, Exports, Others), memberchk(Prefix-_, Others)
    ->  throw(error(kb_collision(Prefix), _))
    ;   true
    ).


                 /*******************************
                 *           THE INDEX          *
                 *******************************/

:- dynamic occurs/2, word/2, indexed/1.

%!  kb_occurs(?Name, ?Id) is nondet.
%
%   The form of Id has a literal with this word, type or relation.

kb_occurs(Name, Id) :-
    ensure_index,
    occurs(Name, Id).

%!  kb_word(?Kind, ?Word) is nondet.
%
%   Each distinct word, type and relation of the knowledge bases.

kb_word(Kind, Word) :-
    ensure_index,
    word(Word, Kind).

% It is built at first use, and again after lft/3 has changed.
ensure_index :-
    check_exports,
    predicate_property(user:lft(_, _, _), last_modified_generation(Generation)),
    with_mutex(semsim_index, ( indexed(Generation) -> true ; build_index(Generation) )).

build_index(Generation) :-
    retractall(indexed(_)),
    retractall(occurs(_, _)),
    retractall(word(_, _)),
    forall(( user:lft(Id, full, Literals), \+ user:asked(Id) ), index_sentence(Id, Literals)),
    assertz(indexed(Generation)).

index_sentence(Id, Literals) :-
    maplist(arg(1), Literals, Names),
    sort(Names, Distinct),
    forall(member(Name, Distinct), assertz(occurs(Name, Id))),
    forall(( member(Literal, Literals), literal(Literal, Kind, Word, _), \+ word(Word, Kind) ),
           assertz(word(Word, Kind))).

:- multifile prolog:error_message//1.

prolog:error_message(existence_error(sentence, Id)) -->
    [ 'No loaded knowledge base has a sentence ~q. sentence(Id, Text) lists the ids.'-[Id] ].
prolog:error_message(kb_too_new(Prefix, Version)) -->
    [ 'The knowledge base whose ids start with ~q has format ~w, '-[Prefix, Version],
      'which is too new. Upgrade semsim-prolog, or export it again.' ].
prolog:error_message(kb_collision(Prefix)) -->
    [ 'Two loaded knowledge bases have ids that start with ~q. '-[Prefix],
      'Load one, or export one again with another --prefix.' ].
