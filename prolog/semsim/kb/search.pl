:- module(semsim_search,
          [ proves/2,                   % ?Sentence, +Pattern
            most_similar/3,             % +Sentence, +Count, -Ranked
            most_similar/4              % +Sentence, +Count, -Ranked, +Options
          ]).
:- use_module(library(apply), [include/3, maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2, type_error/2]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).
:- use_module(library(sort), [predsort/3]).
:- use_module('../axioms/chains', [lookup_form/5]).
:- use_module(exports, [kb_base_forms/2, kb_form/2, kb_occurs/2, kb_sentence/1, kb_word/2]).
:- use_module('../knowledge/derive', [derive/5]).
:- use_module('../core/literal', [concept/3, form_literals/2, literal/4]).
:- use_module(session_knowledge, [loaded_entry/1, loaded_knowledge/2]).
:- use_module(paper_queries, [both_ways/5]).
:- use_module('../render/wording', [print_warnings/1]).
:- use_module(wordnet, [synset_word/2, wordnet_ancestor/2, wordnet_sense/4]).
:- use_module(wordnet_store, [wordnet_installed/0]).

/** <module> Find sentences in the knowledge bases by what they say
*/

%!  proves(?Sentence, +Pattern:list) is nondet.
%
%   Sentence proves every literal of Pattern, whose variables are bound. A
%   word of Pattern also follows from any word below it in WordNet, and from
%   the loaded glossaries and rules. A variable takes only the sentence's own
%   words. Who cuts a vegetable?
%
%   ```
%   ?- proves(S, [v(cut,E), sr(agent,E,X), n(Who,X), sr(theme,E,Y), n(vegetable,Y)]).
%   ```

proves(Sentence, Pattern) :-
    must_be(list, Pattern),
    maplist(must_be_literal, Pattern),
    include(named, Pattern, Named),
    candidate(Named, Sentence),
    kb_form(Sentence, Form),
    form_literals(Form, Facts),
    copy_term(Named, Goal),
    numbervars(Goal, 0, _),
    loaded_knowledge([Form, Goal], Knowledge),
    derive(Knowledge, Form, Goal, Derived, Warnings),
    print_warnings(Warnings),
    maplist(supports(Facts, Derived), Pattern, Supports),
    distinct(Pattern, maplist(member, Pattern, Supports)).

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
        concept(Literal, _, _)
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

supports(Facts, Derived, Literal, Supports) :-
    findall(Literal, supported(Facts, Derived, Literal), Supports).

supported(Facts, _, Literal) :-
    member(Literal, Facts).
supported(_, Derived, Literal) :-
    named(Literal),
    member(derived(Literal, _, _), Derived).
supported(Facts, _, Literal) :-
    concept(Literal, Word, X),
    nonvar(Word),
    literal(Literal, Kind, _, _),
    literal(Fact, Kind, Narrower, [X]),
    member(Fact, Facts),
    broader_words(Kind, Narrower, Words),
    memberchk(Word, Words).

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
