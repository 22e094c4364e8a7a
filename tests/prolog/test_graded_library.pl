:- use_module(library(plunit)).
:- use_module(library(lists)).
:- use_module('../../prolog/semsim').
:- ensure_loaded('../../data/examples').

clause_of(Subject, Verb, [n(Subject,X), v(Verb,E), sr(agent,E,X)]).

:- begin_tests(graded_library).

test(a_swap_is_found_with_its_characters, all(Kind-Text == [role_swap-"dog bit the man"])) :-
    graded_finding(s8, s9, conflict(Kind, span(Text, _, _), _, _)).

test(a_sentence_proves_itself, Verdict-Score == equivalent-1.0) :-
    graded_verdict(s1, s1, Verdict),
    graded_score(s1, s1, Score).

test(a_bound_answer_is_checked, fail) :-
    graded_verdict(s8, s9, equivalent).

test(written_forms_entail_up_wordnet, Verdicts == [a_entails_b, b_entails_a]) :-
    clause_of(poodle, bark, Poodle),
    clause_of(dog, bark, Dog),
    findall(V, ( member(A-B, [Poodle-Dog, Dog-Poodle]), graded_verdict(A, B, V) ), Verdicts).

test(not_denies_the_next_concept_or_its_head,
     [ forall(member(Denial, [ [n(dog,x), m(not,n), v(bark,e), sr(agent,e,x)],
                               [m(not,n), n(dog,x), v(bark,e), sr(agent,e,x), sr(manner,e,n)]
                             ])),
       Reason == "B denies \"bark\" with \"not\", and A affirms it"
     ]) :-
    clause_of(dog, bark, Dog),
    graded_finding(Dog, Denial, conflict(negation, _, _, Reason)).

test(an_id_meets_a_written_form, Spans == span("poodle", 2, 8)-span("dog", 0, 0)) :-
    graded_finding(s10, [n(dog,_)], match(A, B, _)),
    Spans = A-B.

test(a_sentence_of_ones_own_needs_only_its_form,
     [cleanup(retractall(user:lft(s99, _, _))), Verdict-Source == a_entails_b-wordnet]) :-
    assertz(user:lft(s99, full, [n(animal,x1)])),
    graded_verdict(s10, s99, Verdict),
    graded_finding(s10, s99, axioms(Source)).

test(an_unknown_id, error(existence_error(sentence, nope))) :-
    graded_verdict(s1, nope, _).

test(an_individual_must_be_an_atom, error(type_error(atom, f(x)))) :-
    graded_verdict(s1, [n(dog,f(x))], _).

test(an_unknown_option, error(domain_error(graded_option, mode(full)))) :-
    graded_explain(s1, s2, [mode(full)]).

:- end_tests(graded_library).
