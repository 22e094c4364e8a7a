:- use_module(library(plunit)).
:- use_module(library(lists)).
:- use_module('../../prolog/semsim').
:- use_module('../../prolog/semsim/knowledge/derive', [opposed/8]).
:- use_module('../../prolog/semsim/kb/session_knowledge', [loaded_knowledge/2]).
:- ensure_loaded('../../data/examples').

:- prolog_load_context(directory, Here),
   atom_concat(Here, '/../compatibility/stored', Fixtures),
   assertz(user:file_search_path(fixture, Fixtures)).

:- multifile semsim_wordnet_facts:synset/3.

semsim_wordnet_facts:synset(egg, [], [hypernym-hen]).
semsim_wordnet_facts:synset(hen, [], [hypernym-egg]).

with_file(Text, Loader) :-
    tmp_file_stream(utf8, File, Stream),
    call_cleanup(( write(Stream, Text), close(Stream), call(Loader, File) ), delete_file(File)).

inferences(Goal, Count) :-
    statistics(inferences, Before),
    forall(Goal, true),
    statistics(inferences, After),
    Count is After - Before.

:- begin_tests(facts).

test(by_pattern, all(S-Verb == [s1-dance, s3-dance, s5-play])) :-
    fact(S, full, n(woman,X)), fact(S, full, sr(agent,E,X)), fact(S, full, v(Verb,E)).

test(by_mode, all(Mode == [full, semrels])) :-
    fact(s1, Mode, sr(agent,_,_)).

test(the_index_sees_new_sentences_and_does_not_scan_them,
     [cleanup(retractall(user:lft(_, full, [n(filler,x1)]))), Large == Small]) :-
    inferences(fact(_, full, n(potato,_)), _),
    inferences(fact(_, full, n(potato,_)), Small),
    forall(between(1, 500, Id), assertz(user:lft(Id, full, [n(filler,x1)]))),
    aggregate_all(count, fact(_, full, n(filler,_)), 500),
    inferences(fact(_, full, n(potato,_)), Large).

test(a_newer_format, [ setup(assertz(user:kb_export(t, 4))), cleanup(retract(user:kb_export(t, 4))),
                       error(kb_too_new(t, 4)) ]) :-
    prove(s1, s2, _).

test(colliding_ids, [ setup(assertz(user:kb_export(s, 1), Clause)), cleanup(erase(Clause)),
                      error(kb_collision(s)) ]) :-
    fact(_, full, n(woman,_)).

:- end_tests(facts).

:- begin_tests(proofs).

test(by_id, Step == resolved(n(lady,x1), n(lady,x1), chain(n(woman,x1), [hyponym]))) :-
    prove(s1, s2, proof(1.0, [Step|_], [])).

test(role_swap, Full-Basic == 0.6-1.0) :-
    similarity([n(dog,D), v(bite,E), sr(agent,E,D), n(man,M), sr(theme,E,M)],
               [n(man,M), v(bite,E), sr(agent,E,M), n(dog,D), sr(theme,E,D)], Full),
    similarity(s8, s9, Basic, [mode(basic)]).

test(a_written_form_gets_its_chains, Reason == chain(n(potato,x3), [hypernym, hypernym])) :-
    prove(s4, [n(vegetable,_)], proof(_, [resolved(_, _, Reason)], [])).

test(unknown_id, error(existence_error(sentence, s0))) :- prove(s0, s1, _).
test(not_a_literal, error(type_error(literal, dog(x1)))) :- prove([dog(x1)], s1, _).
test(unknown_mode, error(_)) :- prove(s1, s2, _, [mode(fool)]).
test(unknown_option, error(domain_error(proof_option, _))) :- prove(s1, s2, _, [casade(false)]).

test(explanation, Lines ==
     [ "Logic forms, in full mode",
       "  A: dog_N(x1)",
       "  B: cat_N(x1) & animal_NE(x1)",
       "",
       "Does A prove B? Take A's literals as facts, and refute the denial of B:",
       "  -cat_N(X1) | -animal_NE(X1)",
       "  step  score  literal        outcome",
       "     1  0.500  cat_N(X1)      dropped: no fact matches it",
       "        0.000  animal_NE(X1)  dropped with it: no argument has a concept left",
       "A proves 0 of 2 literals of B: 0.000"
     ]) :-
    with_output_to(string(Text), explain([n(dog,x1)], [n(cat,x1), ne(animal,x1)])),
    split_string(Text, "\n", "", All),
    length(Lines, 10),
    append(Lines, _, All).

:- end_tests(proofs).

:- begin_tests(search).

test(who_cuts_a_vegetable, all(S-Who == [s4-man, s6-chef])) :-
    proves(S, [v(cut,E), sr(agent,E,X), n(Who,X), sr(theme,E,Y), n(vegetable,Y)]).

test(however_far_up, all(S == [s8, s9, s10])) :-
    proves(S, [n(vertebrate,X), n(carnivore,X)]).

test(never_down, all(S == [s10])) :-
    proves(S, [n(poodle,_)]).

test(most_similar, Ids == [s2, s3]) :-
    most_similar(s1, 2, Ranked),
    pairs_values(Ranked, Ids).

:- end_tests(search).

:- begin_tests(knowledge).

test(glossary, [cleanup(unload_knowledge), Ids == [s11, s12]]) :-
    \+ proves(_, [n(component,_), v(fail,_)]),
    load_glossary(fixture('glossary-v1.csv')),
    findall(S, proves(S, [n(component,_), v(fail,_)]), Ids).

test(opposites, [cleanup(unload_knowledge), all(X-Parts-Line == [x2-[x1,x2]-2])]) :-
    with_file("term;relation;other\nstart;opposite;halt\n\c
               \"hard, fast\";isa;x\nhard stop;isa;halt\n",
              load_glossary),
    loaded_knowledge([[m(hard,x1), n(stop,x2)], [n(start,x1)]], Knowledge),
    opposed(Knowledge, [m(hard,x1), n(stop,x2)], [n(start,x1)], X, Parts, x1, _,
            glossary(_, _, Line)).

test(rules, [cleanup(unload_knowledge), After == 1.0]) :-
    similarity(s13, s14, Before),
    assertion(Before < 1.0),
    load_rules(fixture('rules-v1.pl')),
    similarity(s13, s14, After).

test(rules_are_not_consulted, error(bad_input(_, 2, _))) :-
    with_file("\n:- halt(3).\n", load_rules).

test(a_mistake_after_a_cell_of_two_lines, error(bad_input(_, 5, _))) :-
    with_file("term,relation,other\n\"a\nb\",isa,c\n\nd,same,e\n", load_glossary).

test(an_open_quotation, error(bad_input(_, 3, _))) :-
    with_file("term,relation,other\r\na,isa,b\r\n\"c,isa,d\r\ne,isa,f\r\n", load_glossary).

:- end_tests(knowledge).

:- begin_tests(wordnet).

test(sense, Synset == 'dog.n.01') :-
    once(wordnet_sense(domestic_dog, n, 1, Synset)).

test(words_of_a_synset, all(Word == [poodle, poodle_dog])) :-
    wordnet_sense(Word, n, _, 'poodle.n.01').

test(hyponyms, nondet) :-
    wordnet_hypernym(Synset, 'dog.n.01'),
    Synset == 'poodle.n.01'.

test(a_cycle_ends, all(Up == [hen])) :-
    wordnet_ancestor(egg, Up).

test(antonym_and_derivation, nondet) :-
    wordnet_antonym(buy, sell),
    wordnet_derivation(approve, approval).

test(woman_gives_no_sibling, Reached == [female, mistress, widow, madam]) :-
    findall(Word,
            ( member(Word, [female, mistress, widow, madam, man]),
              lexical_chain(n, woman, Word, _)
            ),
            Reached).

:- end_tests(wordnet).
