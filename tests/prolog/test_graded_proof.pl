:- use_module(library(plunit)).
:- use_module('../../prolog/semsim/policy/judge').

:- begin_tests(graded_proof).

chase(Agent, Theme, Qualifiers,
      form([n(Agent, x1), v(chase, x2), sr(agent, x2, x1), n(Theme, x3), sr(theme, x2, x3)],
           Qualifiers)).

outcome(A, B, Axioms, Verdict-Kinds) :-
    graded_proof(A, B, Axioms, graded(Verdict, _, _, _, Conflicts, _), []),
    findall(Kind, member(conflict(Kind, _, _, _), Conflicts), Kinds).

not_chasing([negation(x2, cue("not", 0, 0), [x3])]).

poodle([axiom(n(poodle), n(dog), link(narrower, hypernym, 0.7))]).

test(a_form_proves_itself_wholly, Verdict-Score == equivalent-1.0) :-
    chase(dog, dog, [], Form),
    graded_proof(Form, Form, [], graded(Verdict, Score, _, _, _, _), []).

test(swapped_roles_conflict, Outcome == related-[role_swap]) :-
    chase(dog, cat, [], A),
    chase(cat, dog, [], B),
    outcome(A, B, [], Outcome).

test(entailment_goes_up, Outcome == a_entails_b-[]) :-
    chase(cat, poodle, [], A),
    chase(cat, dog, [], B),
    poodle(Axioms),
    outcome(A, B, Axioms, Outcome).

test(entailment_reverses_under_negation, Outcome == b_entails_a-[]) :-
    not_chasing(Not),
    chase(cat, poodle, Not, A),
    chase(cat, dog, Not, B),
    poodle(Axioms),
    outcome(A, B, Axioms, Outcome).

test(denying_the_wider_contradicts, Outcome == contradiction-[negation]) :-
    not_chasing(Not),
    chase(cat, poodle, [], A),
    chase(cat, dog, Not, B),
    poodle(Axioms),
    outcome(A, B, Axioms, Outcome).

test(denying_the_narrower_does_not, Outcome == related-[negation]) :-
    not_chasing(Not),
    chase(cat, poodle, Not, A),
    chase(cat, dog, [], B),
    poodle(Axioms),
    outcome(A, B, Axioms, Outcome).

test(a_similar_word_proves_nothing, Outcome == related-[]) :-
    chase(cat, rat, [], A),
    chase(cat, mouse, [], B),
    outcome(A, B, [axiom(n(rat), n(mouse), link(similar, vector, 0.7))], Outcome).

test(the_limit_is_reported, Proof == limit_reached) :-
    chase(dog, cat, [], Form),
    graded_proof(Form, Form, [], Proof, [inference_limit(50)]).

:- end_tests(graded_proof).
