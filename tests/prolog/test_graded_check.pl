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
tampering(swap, [request([n(dog,x1)|T], [n(dog,x1), m(big,x4)|T])], in(a, lost(word(x4)))).
tampering(swap, [request(sr(theme,H,X), sr(source,H,X))], in(a, lost(relation(x2,source,x3)))).
tampering(swap, [request(sr(theme,_,X), ne(animal,X))], in(a, not_given(relation(x2,theme,x3)))).
tampering(swap, [request(form(L,[]), form(L,[weight(x1,0.5)]))], in(a, not_given(word(x1)))).
tampering(swap, [request(form(L,[]), form(L,[negation(x2,c,[])]))], in(a, lost(x2-_))).
tampering(term, [request(phrase(X,_,P), phrase(X,v(go),P))], in(a, not_given(word(x2)))).
tampering(term, [request([phrase(X,C,P)], [phrase(X,C,P), force(x3,quantifier,few,c)])],
          in(a, lost(x2-force(quantifier,few,c)))).
tampering(rule, [request(rule(C,P,F,1), rule(C,P,F,2))], in(a, not_supplied(rule(rules,1)))).
tampering(rule, [request(rule(_,P,F,L), rule([n(toy,x)],P,F,L))], in(a, not_given(word(x3)))).

tampering(hypernym, [request([axiom(_,_,_)], [])], in(a, unjustified(word(x1)))).
tampering(hypernym, [proof(link(R,hypernym,_), link(R,hypernym,0.9))],
          in(a, unjustified(word(x1)))).
tampering(hypernym, [proof(link(_,hypernym,C), link(equivalent,hypernym,C))],
          in(a, unjustified(word(x1)))).
tampering(hypernym, [proof(link(_,hypernym,_), link(equivalent,identical,1))],
          in(a, unjustified(word(x1)))).
tampering(hypernym, [proof(word(x1,_,L,R), word(x1,x9,L,R))], in(a, not_in_premise(x9))).
tampering(hypernym, [proof(word(x1,_,link(wider,_,_),_), dropped(x1))],
          in(a, inconsistent_binding(x1))).
tampering(hypernym, [proof(word(x3,Y,L,_), word(x3,Y,L,shared))], in(a, inconsistent_binding(x3))).
tampering(antonym, [proof(link(contrary,_,_), link(wider,denied(antonym),0.6))],
          in(a, unjustified(word(x2)))).
tampering(value, [proof(link(_,value,_), link(equivalent,value,1))], in(a, unjustified(word(x3)))).
tampering(value, [proof(link(R,value,_), link(R,value,0.9))], in(a, unjustified(word(x3)))).
tampering(glossary, [request(glossary(R,T,O,F,2), glossary(R,T,O,F,3))],
          in(a, unjustified(word(x3)))).
tampering(glossary, [proof(link(_,[S],_), link(equivalent,[S],1))], in(a, unjustified(word(x3)))).

tampering(stranger, [proof([step(replaced(_),_,_)|T], T)], in(a, no_step_for(word(x3)))).
tampering(stranger, [proof(a([C,[S|T],O]), a([C,[S,S|T],O]))], in(a, extra_step(word(x1)))).
tampering(stranger, [proof(replaced(X), assumed(X))], in(a, unknown_step(assumed(x3)))).
tampering(stranger, [proof(word(x1,_,_,_), dropped(x1))], in(a, unjustified(word(x1)))).
tampering(stranger, [proof(step(replaced(X),_,C), step(replaced(X),0,C))],
          in(a, wrong_weight(word(x3)))).
tampering(stranger, [proof(step(replaced(X),W,_), step(replaced(X),W,1))],
          in(a, wrong_credit(word(x3)))).
tampering(stranger, [proof(relation(H,R,X,open), relation(H,R,X,proved))],
          in(a, unjustified(relation(x2,theme,x3)))).
tampering(swap, [proof(word(X,Y,L,changed), word(X,Y,L,kept))], in(a, unjustified(word(x1)))).
tampering(swap, [proof(word(X,Y,L,changed), word(X,Y,L,kept)),
                 proof(relation(H,R,X,crossed), relation(H,R,X,proved))],
          in(a, unjustified(relation(x2,agent,x1)))).
tampering(hypernym, [proof(relation(H,R,X,proved), relation(H,R,X,Outcome))],
          in(a, unjustified(relation(x2,agent,x1)))) :-
    member(Outcome, [near, shifted, opposed, crossed, reversed, detached, open]).
tampering(negation, [proof([step(negation(_,_,_),_,_)|T], T)], in(a, no_step_for(negation(x2)))).
tampering(negation, [proof(negation(X,C,contested), negation(X,C,Outcome))],
          in(a, unjustified(negation(x2)))) :-
    member(Outcome, [answered, cancelled, idle]).
tampering(modal, [proof(force(X,C,unequal), force(X,C,equal))], in(a, unjustified(force(x2,_)))).
tampering(swap, [proof(b([_|T]), b([1.0|T]))], in(b, wrong_coverage(1.0))).
tampering(swap, [proof(score(_), score(0.99))], wrong_score(0.99)).
tampering(swap, [proof(conflicts(_), conflicts([]))], wrong_score(_)).

tampering(Request, [proof(a([C,S,_]), a([C,S,none]))], in(a, not_entailed(Why))) :-
    member(Request-Why, [ hypernym-word(x1), stranger-word(x3), swap-relation(_,_,_),
                          negation-negation(x2), modal-force(x2,_), unrelated-nothing_shared
                        ]).
tampering(Request, [proof(b([C,S,_]), b([C,S,none]))], in(b, not_entailed(Why))) :-
    member(Request-Why, [negation-premise_negation(x2), condition-word(x2)]).
tampering(hypernym, [proof(b([C,S,_]), b([C,S,Obstacle]))], in(b, unfounded(Obstacle))) :-
    member(Obstacle, [ goal(x1,unproved), goal(x1,link(wider)), goal(x2,tense), nothing_shared,
                       premise(x2,negation), premise(x1,restriction), premise(x1,rigid),
                       goal(x2,force(degree))
                     ]).

tampering(Request, [proof(conflict(_,A,B,D), conflict(other,A,B,D))], unfounded(_)) :-
    member(Request, [swap, negation, modal, antonym, value, name]).
tampering(Request, [proof(conflict(K,at(X,_),B,D), conflict(K,at(X,[Place]),B,D))], unfounded(_)) :-
    member(Request-Place, [swap-x9, negation-cue(never,1,2)]).
tampering(hypernym, [proof(conflicts(_), conflicts([conflict(Kind,at(x1,[x1]),at(x1,[x1]),D)]))],
          unfounded(_)) :-
    member(Kind-D, [ antonym-opposites(x1,x1), quantity-values(x1,x1,nested), name-names(a,b),
                     role_swap-swap(x1-x2-x3,x1-x3-x2,firm)
                   ]).
tampering(value, [proof(values(X,Y,_), values(X,Y,nested))], unfounded(_)).
tampering(swap, [proof(conflicts([C]), conflicts([C,C]))], repeated(_)).

tampering(Request, [proof(verdict(_), verdict(Verdict))], wrong_verdict(Verdict)) :-
    member(Request-Verdict,
           [ hypernym-equivalent, hypernym-b_entails_a, hypernym-related, hypernym-contradiction,
             swap-contradiction, swap-unrelated, question-contradiction, modal-contradiction,
             negation-a_entails_b, stranger-unrelated, unrelated-related, stranger-maybe
           ]).
tampering(swap, [proof(verdict(_), verdict(_Unbound))], malformed).
tampering(swap, [proof(step(W,_,_), W)], malformed).

:- begin_tests(graded_check).

test(accepts_the_provers_proof, [forall(case(_, Case)), fail]) :-
    fault(Case, _).

test(a_proof_that_gave_up_claims_nothing, fail) :-
    graded_proof_fault(form([], []), form([], []), [], [], limit_reached, _).

test(rejects_tampering, [forall(tampering(Name, Edits, Expected)), Fault = Expected]) :-
    once(case(Name, Honest)),
    once(foldl(edit, Edits, Honest, Tampered)),
    fault(Tampered, Fault).

test(rejects_the_proof_of_another_pair,
     [forall(( case(Name, case(A, B, Axioms, Knowledge, _)),
               case(Other, case(_, _, _, _, Proof)),
               Name \== Other
             ))]) :-
    graded_proof_fault(A, B, Axioms, Knowledge, Proof, _).

:- end_tests(graded_check).
