:- use_module(library(plunit)).
:- use_module(library(lists)).
:- use_module('../../prolog/semsim').

facts([n(puppy,x1), v(bite,x2), sr(agent,x2,x1), n(man,x3), sr(theme,x2,x3)]).
goal([n(man,x1), v(bite,x2), sr(agent,x2,x1), n(dog,x3), n(cat,x4), ne(animal,x4)]).
axioms([chain(n, puppy, dog, [hypernym])]).

fault(Proof, Fault) :-
    facts(Facts), goal(Goal), axioms(Axioms),
    proof_fault(Facts, Goal, Axioms, true, Proof, Fault).

honest(Proof) :-
    facts(Facts), goal(Goal), axioms(Axioms),
    refute(Facts, Goal, Axioms, Proof, []).

% tampering(Step, Replacement, Fault)
tampering(dropped(sr(agent,x2,x1), _, _), [resolved(sr(agent,x2,x1), sr(agent,x2,x1), fact)],
          inconsistent_binding(sr(agent,x2,x1))).
tampering(dropped(sr(agent,x2,x1), _, _), [resolved(sr(agent,x2,x1), sr(agent,x2,x3), fact)],
          unjustified(sr(agent,x2,x1))).
tampering(dropped(sr(agent,x2,x1), _, _), [dropped(sr(agent,x2,x1), no_match, [])],
          needless_drop(sr(agent,x2,x1))).
tampering(dropped(sr(agent,x2,x1), _, _), [dropped(sr(agent,x2,x1), inference_limit, [])],
          unreported_limit).
tampering(dropped(sr(agent,x2,x1), _, _), [], no_step_for(sr(agent,x2,x1))).
tampering(resolved(n(dog,x3), _, _), [resolved(n(dog,x3), n(dog,x1), fact)],
          unjustified(n(dog,x3))).
tampering(resolved(n(dog,x3), _, _),
          [resolved(n(dog,x3), n(dog,x1), chain(n(puppy,x1), [synonym]))],
          unjustified(n(dog,x3))).
tampering(resolved(n(dog,x3), _, _), [resolved(n(dog,x3), n(man,x3), fact)],
          inconsistent_binding(n(dog,x3))).
tampering(resolved(n(dog,x3), _, _), [dropped(n(dog,x3), not_jointly, [])],
          needless_drop(n(dog,x3))).
tampering(dropped(n(cat,x4), _, _), [dropped(n(cat,x4), no_match, [])], wrong_cascade(n(cat,x4))).
tampering(dropped(n(cat,x4), C, U),
          [dropped(n(cat,x4), C, U), resolved(n(man,x1), n(man,x3), fact)],
          steps_left_over).
tampering(resolved(n(man,x1), _, _), [resolved(n(man,x1), _, _)], malformed).

:- begin_tests(check).

test(accepts_the_provers_proof, fail) :-
    honest(Proof),
    fault(Proof, _).

test(rejects_a_changed_score, Fault == wrong_score(1.0)) :-
    honest(proof(_, Steps, Warnings)),
    fault(proof(1.0, Steps, Warnings), Fault).

test(rejects_a_changed_step, [forall(tampering(Step, Replacement, Expected)), Fault == Expected]) :-
    honest(proof(Score, Steps, Warnings)),
    once(append(Before, [Step|After], Steps)),
    append([Before, Replacement, After], Tampered),
    fault(proof(Score, Tampered, Warnings), Fault).

:- end_tests(check).
