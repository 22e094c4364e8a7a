:- use_module(library(plunit)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../prolog/semsim').

sentence_form(Agent-Verb-Theme, Qualifiers,
              form([n(Agent,x1), v(Verb,x2), sr(agent,x2,x1), n(Theme,x3), sr(theme,x2,x3)],
                   Qualifiers)).

count(X, Size, value(X, quantity(exactly(Size), unit(number, 1)), "n")).

% request(Name, WordsA, QualifiersA, WordsB, QualifiersB, Axioms, Knowledge)
request(hypernym, poodle-chase-cat, [], dog-chase-cat, [],
        [axiom(n(poodle), n(dog), link(narrower, hypernym, 0.7))], []).
request(swap, dog-chase-cat, [], cat-chase-dog, [], [], []).
request(stranger, dog-chase-cat, [], dog-chase-bus, [], [], []).
request(unrelated, dog-chase-cat, [], man-drive-bus, [], [], []).
request(negation, dog-chase-cat, [negation(x2, cue(not,1,2), [x3])], dog-chase-cat, [], [], []).
request(question, dog-chase-cat, [negation(x2, cue(not,1,2), []), unasserted(x2, question)],
        dog-chase-cat, [unasserted(x2, question)], [], []).
request(condition, dog-chase-cat, [unasserted(x2, condition)], dog-chase-cat, [], [], []).
request(modal, dog-chase-cat, [force(x2, modal, necessary, cue(must,1,2))],
        dog-chase-cat, [force(x2, modal, possible, cue(may,1,2))], [], []).
request(antonym, man-raise-flag, [], man-lower-flag, [],
        [axiom(v(raise), v(lower), link(contrary, antonym, 0.4))], []).
request(value, man-pay-two, [Two], man-pay-three, [Three], [], []) :-
    count(x3, 2, Two),
    count(x3, 3, Three).
request(name, man-visit-leeds, [name(x3, cue("Leeds",1,2))],
        man-visit-bath, [name(x3, cue("Bath",1,2))], [], []).
request(term, man-reach-decision, [phrase(x2, v(decide), [x3])], man-decide-it, [], [], []).
request(glossary, man-fit-psu, [], man-fit-part, [], [],
        [glossary(isa, term([psu], any), term([part], any), terms, 2)]).
request(rule, man-feed-dog, [], man-feed-pet, [], [],
        [rule([n(pet,'$VAR'('X'))], [n(dog,'$VAR'('X'))], rules, 1)]).

case(Name, case(A, B, Axioms, Knowledge, Proof)) :-
    request(Name, WordsA, QualifiersA, WordsB, QualifiersB, Axioms, Knowledge),
    sentence_form(WordsA, QualifiersA, A),
    sentence_form(WordsB, QualifiersB, B),
    graded_proof(A, B, Axioms, Proof, [knowledge(Knowledge)]).

fault(case(A, B, Axioms, Knowledge, Proof), Fault) :-
    graded_proof_fault(A, B, Axioms, Knowledge, Proof, Fault).

% An edit replaces each instance of a pattern, in the request or in the proof.
edit(request(Old, New), case(A0, B0, Axioms0, Knowledge0, Proof),
     case(A, B, Axioms, Knowledge, Proof)) :-
    replace(Old, New, [A0, B0, Axioms0, Knowledge0], [A, B, Axioms, Knowledge]).
edit(proof(Old, New), case(A, B, Axioms, Knowledge, graded(V0, S0, SideA0, SideB0, Found0, W)),
     case(A, B, Axioms, Knowledge, graded(V, S, SideA, SideB, Found, W))) :-
    SideA0 =.. [side, GraphA|RestA0],
    SideB0 =.. [side, GraphB|RestB0],
    replace(Old, New, [verdict(V0), score(S0), a(RestA0), b(RestB0), conflicts(Found0)],
            [verdict(V), score(S), a(RestA), b(RestB), conflicts(Found)]),
    SideA =.. [side, GraphA|RestA],
    SideB =.. [side, GraphB|RestB].

replace(Old, New, Term0, Term) :-
    (   subsumes_term(Old, Term0)
    ->  copy_term(Old-New, Term0-Term)
    ;   compound(Term0)
    ->  Term0 =.. [Name|Arguments0],
        maplist(replace(Old, New), Arguments0, Arguments),
        Term =.. [Name|Arguments]
    ;   Term = Term0
    ).

% tampering(Request, Edits, Fault)
tampering(swap, [request(n(dog,x1), n(fox,x1))], in(a, not_given(word(x1)))).
tampering(hypernym, [request(axiom(_,_,_), none)], in(a, unjustified(word(x1)))).
tampering(hypernym, [request(link(narrower,S,C), link(wider,S,C))], in(a, unjustified(word(x1)))).
tampering(hypernym, [proof(used(goal-x1,_,Link), used(goal-x1,premise-x3,Link))],
          in(b, unjustified(word(x1)))).
tampering(glossary, [request(glossary(isa,A,B,terms,2), glossary(isa,A,B,terms,3))],
          in(a, unjustified(word(x3)))).
tampering(rule, [request(rule(A,B,rules,1), rule(A,B,other,1))], in(a, unjustified(word(x3)))).
tampering(value, [proof(link(disjoint,value,C), link(equivalent,value,C))],
          in(a, unjustified(word(x3)))).
tampering(antonym, [proof(used(_-x2,_,Link), used(a-x1,b-x3,Link))], in(_, unjustified(word(x1)))).
tampering(stranger, [proof(replaced(x3), replaced(x2))], in(a, no_step_for(word(x3)))).
tampering(swap, [proof(a([_|Rest]), a([0.99|Rest]))], in(a, wrong_coverage(0.99))).
tampering(swap, [proof(score(_), score(0.99))], wrong_score(0.99)).
tampering(swap, [proof(conflicts(_), conflicts([]))], wrong_score(_)).
tampering(Request, [proof(verdict(_), verdict(Verdict))], wrong_verdict(Verdict)) :-
    member(Request-Verdict,
           [ hypernym-equivalent, hypernym-b_entails_a, hypernym-related, hypernym-contradiction,
             swap-unrelated, modal-contradiction, negation-a_entails_b, stranger-maybe
           ]).

:- begin_tests(graded_check).

test(accepts_the_provers_proof, [forall(case(_, Case)), fail]) :-
    fault(Case, _).

test(a_proof_that_gave_up_claims_nothing, fail) :-
    graded_proof_fault(form([], []), form([], []), [], [], limit_reached, _).

test(rejects_tampering, [forall(tampering(Name, Edits, Expected)), Fault = Expected]) :-
    once(case(Name, Honest)),
    once(foldl(edit, Edits, Honest, Tampered)),
    fault(Tampered, Fault).

test(rejects_what_is_no_proof, Fault == malformed) :-
    graded_proof_fault(form([], []), form([], []), [], [], graded(equivalent), Fault).

:- end_tests(graded_check).
