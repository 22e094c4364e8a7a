:- module(semsim_search,
          [ proves/2,                   % ?Sentence, +Pattern
            alike_sentence/2,           % +Sentence, -Id
            most_similar/3,             % +Sentence, +Count, -Ranked
            most_similar/4              % +Sentence, +Count, -Ranked, +Options
          ]).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2, type_error/2]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).
:- use_module(library(sort), [predsort/3]).
:- use_module('../axioms/chains', [lookup_form/5]).
:- use_module(exports, [kb_base_forms/2, kb_form/2, kb_occurs/2, kb_sentence/1, kb_word/2]).
:- use_module(names, [may_be_name/1, party_word/2, same_name/2, whole_names/3]).
:- use_module(forms, [graded_form/2]).
:- use_module('../logic/events', [asserted_literals/3]).
:- use_module('../knowledge/derive', [derive/5]).
:- use_module('../core/literal', [concept/3, form_literals/2, literal/4]).
:- use_module(session_knowledge, [loaded_entry/1, loaded_knowledge/2]).
:- use_module(paper_queries, [both_ways/5]).
:- use_module('../render/wording', [print_warnings/1]).
:- use_module(wordnet, [synset_word/2, wordnet_ancestor/2, wordnet_sense/4]).
:- use_module(wordnet_store, [word_table/1, wordnet_installed/0]).

/** <module> Find sentences in the knowledge bases by what they say
*/

%!  proves(?Sentence, +Pattern:list) is nondet.
%
%   Sentence asserts every literal of Pattern, whose variables are bound. What
%   it denies, demands or only supposes proves nothing. A word of Pattern also
%   follows from any word below it in WordNet, and from the loaded glossaries
%   and rules. A variable takes the sentence's own word, or the whole of a
%   name, or the party that "we" or "you" stands for. Who cuts a vegetable?
%
%   ```
%   ?- proves(S, [v(cut,E), sr(agent,E,X), n(Who,X), sr(theme,E,Y), n(vegetable,Y)]).
%   ```

proves(Sentence, Pattern) :-
    must_be(list, Pattern),
    maplist(must_be_literal, Pattern),
    include(named, Pattern, Named),
    candidate(Named, Sentence),
    asserted_form(Sentence, Form),
    form_literals(Form, Facts),
    whole_names(Sentence, Facts, Names),
    copy_term(Named, Goal),
    numbervars(Goal, 0, _),
    loaded_knowledge([Form, Goal], Knowledge),
    derive(Knowledge, Form, Goal, Derived, Warnings),
    print_warnings(Warnings),
    include(is_about(Facts), Derived, Sound),
    maplist(supports(known(Facts, Names), Sound), Pattern, Supports),
    distinct(Pattern, maplist(member, Pattern, Supports)).

% In a document, "will" lays down a duty, and foretells nothing.
asserted_form(Sentence, Form) :-
    graded_form(Sentence, Graded),
    word_table(Folder),
    ( exists_directory(Folder) -> Table = Folder ; Table = none ),
    kb_form(Sentence, Whole),
    loaded_knowledge([Whole], Knowledge),
    findall(Signature, member(signature(Signature, _, _), Knowledge), Signatures),
    asserted_literals(Graded, lexicon(Signatures, dictionary(user:word_senses, Table)), Asserted),
    exclude(is_promised(Sentence), Asserted, Literals),
    ( Whole = worded(_, Words) -> Form = worded(Literals, Words) ; Form = Literals ).

is_promised(Id, Literal) :-
    atom(Id),
    literal(Literal, _, _, Xs),
    member(X, Xs),
    user:event(Id, X, _, _, will),
    user:statement(Id, _, _),
    user:duty(_, _, _, _, Id),
    !.

is_about(Facts, derived(Literal, _, _)) :-
    literal(Literal, _, _, Xs),
    forall(( member(X, Xs), atom(X) ),
           ( member(Fact, Facts), concept(Fact, _, X) ; \+ sub_atom(X, 0, 1, _, x) )).

must_be_literal(Literal) :-
    ( nonvar(Literal), literal(Literal, _, _, _) -> true ; type_error(literal, Literal) ).

named(Literal) :-
    arg(1, Literal, Name),
    nonvar(Name).

% Knowledge may derive any word, so with it every sentence is a candidate.
candidate(Named, Sentence) :-
    (   nonvar(Sentence)
    ->  true
    ;   \+ loaded_entry(_),
        member(Literal, Named),
        concept(Literal, Given, _),
        \+ may_be_name(Given)
    ->  literal(Literal, Kind, Word, _),
        findall(Id, ( narrower_word(Kind, Word, Narrower), kb_occurs(Narrower, Id) ), Ids),
        predsort(by_number, Ids, Sorted),
        member(Sentence, Sorted)
    ;   kb_sentence(Sentence)
    ).

narrower_word(_, Word, Word).
narrower_word(Kind, Word, Narrower) :-
    kb_word(Kind, Narrower),
    broader_words(Kind, Narrower, Words),
    memberchk(Word, Words).

% The words of Word's first sense and of all its hypernyms, however far up.
broader_words(Kind, Word, Words) :-
    user:broader(Kind, Word, Exported),
    !,
    Words = Exported.
broader_words(Kind, Word, Words) :-
    findall(Broader,
            ( wordnet_installed,
              kb_base_forms([Word], BaseForms),
              lookup_form(BaseForms, Kind, Word, Pos, Lemma),
              once(wordnet_sense(Lemma, Pos, 1, Sense)),
              ( Synset = Sense ; wordnet_ancestor(Sense, Synset) ),
              synset_word(Synset, Broader)
            ),
            Words).

% s9 comes before s10.
by_number(Order, Id1, Id2) :-
    atom_length(Id1, Length1),
    atom_length(Id2, Length2),
    compare(Order, Length1-Id1, Length2-Id2).

supports(Known, Derived, Literal, Supports) :-
    findall(Literal, supported(Known, Derived, Literal), Supports).

supported(known(Facts, Names), _, Literal) :-
    ( Literal = n(Word, X), var(Word) -> IsOpen = true ; IsOpen = false ),
    member(Literal, Facts),
    \+ ( IsOpen == true, memberchk(X-_, Names) ).
supported(known(_, Names), _, n(Word, X)) :-
    member(X-[Own|Others], Names),
    ( var(Word) -> Word = Own ; once(( member(Name, [Own|Others]), same_name(Word, Name) )) ).
supported(_, Derived, Literal) :-
    named(Literal),
    member(derived(Literal, _, _), Derived).
supported(known(Facts, _), _, Literal) :-
    concept(Literal, Word, X),
    nonvar(Word),
    literal(Literal, Kind, _, _),
    literal(Fact, Kind, Narrower, [X]),
    member(Fact, Facts),
    broader_words(Kind, Narrower, Words),
    memberchk(Word, Words).

%!  alike_sentence(+Sentence, -Id) is nondet.
%
%   Id has a word of Sentence, or one that an axiom or WordNet relates to it. With a glossary or
%   rules loaded, any sentence may.

alike_sentence(Sentence, Id) :-
    (   loaded_entry(_)
    ->  kb_sentence(Id)
    ;   kb_form(Sentence, Form),
        form_literals(Form, Literals),
        findall(Found,
                ( member(Literal, Literals),
                  concept(Literal, Word, _),
                  literal(Literal, Kind, _, _),
                  related_word(Kind, Word, Related),
                  kb_occurs(Related, Found)
                ),
                Ids),
        predsort(by_number, Ids, Sorted),
        member(Id, Sorted)
    ).

related_word(Kind, Word, Related) :-
    (   narrower_word(Kind, Word, Related)
    ;   broader_words(Kind, Word, Words), member(Related, Words)
    ;   party_word(Word, Related)
    ;   user:word_axiom(Word, Related, _)
    ;   user:word_axiom(Related, Word, _)
    ).

%!  most_similar(+Sentence, +Count:nonneg, -Ranked:list(pair)) is det.
%!  most_similar(+Sentence, +Count:nonneg, -Ranked:list(pair), +Options:list) is det.
%
%   Ranked has `Score-Id` for the Count other sentences with the highest
%   similarity/4, best first. It proves Sentence against every one of them.

most_similar(Sentence, Count, Ranked) :-
    most_similar(Sentence, Count, Ranked, []).

most_similar(Sentence, Count, Ranked, Options) :-
    must_be(nonneg, Count),
    kb_form(Sentence, _),
    findall((Score-Id)-Warnings, scored(Sentence, Options, Id, Score, Warnings), Results),
    pairs_keys_values(Results, Scored, WarningLists),
    append(WarningLists, AllWarnings),
    print_warnings(AllWarnings),
    sort(1, @>=, Scored, Sorted),
    findall(Best, limit(Count, member(Best, Sorted)), Ranked).

scored(Sentence, Options, Id, Score, Warnings) :-
    kb_sentence(Id),
    Id \== Sentence,
    both_ways(Sentence, Id, Options, Score, Warnings).
