:- use_module(library(plunit)).
:- use_module(library(lists)).
:- use_module('../../prolog/semsim/core/literal').
:- use_module('../../prolog/semsim/paper/proof').
:- use_module('../../prolog/semsim/paper/refute').

potato([n(man,x1), v(cut,x2), sr(agent,x2,x1), n(potato,x3), sr(theme,x2,x3)]).
guitar([ n(woman,x1), v(play,x2), sr(agent,x2,x1), m(electric,x3), n(guitar,x4),
         ne(instrument,x4), sr(value,x4,x3), sr(theme,x2,x4) ]).
rain([n(woman,x1), v(dance,x2), sr(agent,x2,x1), n(rain,x3), sr(location,x2,x3)]).
outside(Form) :- rain(Rain), append(Rain, [m(outside,x4)], Form).

acts(Agent, Verb, Theme, [n(Agent,x1), v(Verb,x2), sr(agent,x2,x1), n(Theme,x3), sr(theme,x2,x3)]).

counts(Facts, Goal, Options, Kept/Total) :-
    refute(Facts, Goal, [], Proof, Options),
    proof_counts(Proof, Kept, Total).

:- begin_tests(worked_examples).

test(cascade_step_by_step) :-
    potato(Facts), guitar(Goal),
    refute(Facts, Goal, [], Proof, []),
    assertion(Proof == proof(0.0,
        [ dropped(n(woman,x1), no_match, []),
          dropped(v(play,x2), no_match, [sr(agent,x2,x1)]),
          dropped(m(electric,x3), no_match, []),
          dropped(n(guitar,x4), no_match, [ne(instrument,x4), sr(value,x4,x3), sr(theme,x2,x4)])
        ], [])),
    running_counts(Proof, Counts),
    assertion(Counts == [7, 5, 4, 0]).

test(without_cascade, Proof == proof(0.25,
        [ dropped(n(woman,x1), no_match, []),
          dropped(v(play,x2), no_match, []),
          resolved(sr(agent,x2,x1), sr(agent,x2,x1), fact),
          dropped(m(electric,x3), no_match, []),
          dropped(n(guitar,x4), no_match, []),
          dropped(ne(instrument,x4), no_match, []),
          dropped(sr(value,x4,x3), no_match, []),
          resolved(sr(theme,x2,x4), sr(theme,x2,x3), fact)
        ], [])) :-
    potato(Facts), guitar(Goal),
    refute(Facts, Goal, [], Proof, [cascade(false)]).

test(one_word_more, Forward-Backward == 5/6-5/5) :-
    rain(A), outside(B),
    counts(A, B, [], Forward),
    counts(B, A, [], Backward).

test(modes) :-
    rain(Rain), outside(Full),
    in_mode(semrels, Full, Related),
    assertion(Related == Rain),
    in_mode(basic, Full, Basic),
    assertion(Basic == [n(woman,x1), v(dance,x2), n(rain,x3), m(outside,x4)]).

test(a_numeral_stays_with_its_type_and_a_pronoun_goes, Kept == [o('3',x2), ne(number,x2)]) :-
    in_mode(basic, [o(she,x1), o('3',x2), ne(number,x2), sr(isa,x1,x2)], Kept).

test(semrels_falls_back_to_basic, Kept == [n(rain,x1)]) :-
    in_mode(semrels, [n(rain,x1), o(it,x2)], Kept).

:- end_tests(worked_examples).

:- begin_tests(joint_proof).

test(role_swap, Score-Dropped == 0.6-[sr(agent,x2,x1), sr(theme,x2,x3)]) :-
    acts(dog, bite, man, Facts), acts(man, bite, dog, Goal),
    refute(Facts, Goal, [], proof(Score, Steps, _), []),
    findall(Literal, member(dropped(Literal, not_jointly, _), Steps), Dropped).

test(repeated_words, Instances == Form) :-
    acts(man, watch, man, Form),
    refute(Form, Form, [], proof(1.0, Steps, []), []),
    findall(Instance, member(resolved(_, Instance, fact), Steps), Instances).

test(a_repetitive_form_proves_itself, Counts == 599/599) :-
    findall(Literal,
            ( between(1, 300, X),
              ( Literal = n(dog,X) ; succ(Y, X), Y > 0, Literal = sr(part,X,Y) )
            ),
            Form),
    counts(Form, Form, [inference_limit(1)], Counts).

test(a_goal_must_be_ground, error(instantiation_error)) :-
    refute([n(dog,x1)], [n(dog,_)], [], _, []).

test(empty_goal, Proof == proof(0.0, [], [])) :-
    refute([n(dog,x1)], [], [], Proof, []).

test(relation_before_its_concepts,
     Steps == [dropped(n(cat,x1), no_match, []),
               dropped(v(run,x2), no_match, [sr(agent,x2,x1)])]) :-
    potato(Facts),
    refute(Facts, [sr(agent,x2,x1), n(cat,x1), v(run,x2)], [], proof(0.0, Steps, []), []).

test(a_drop_unbinds_only_its_own_links, Counts == 1/2) :-
    counts([ne(number,x1)], [n(cat,x1), ne(number,x2)], [], Counts).

test(unrelated_literals_cost_no_search, Warnings-Cause == []-not_jointly) :-
    findall(n(Word, Word-Copy), (between(1, 10, Word), between(1, 3, Copy)), Repeated),
    findall(n(Word, Word), between(1, 10, Word), Unrelated),
    append(Unrelated, [v(run,e), m(fast,e)], Goal),
    refute([v(run,a), m(fast,b)|Repeated], Goal, [], proof(_, Steps, Warnings),
           [inference_limit(2000)]),
    last(Steps, dropped(_, Cause, _)).

% A clique of nine has no image in a clique of eight, and showing that takes 8! steps.
test(a_limit_is_not_passed_off_as_no_match,
     Warnings-Causes == [inference_limit]-[inference_limit]) :-
    findall(sr(part,X,Y), (between(1, 8, X), between(1, 8, Y), X \== Y), Facts),
    findall(sr(part,X,Y), (between(1, 9, Y), between(1, Y, X), X \== Y), Goal),
    refute(Facts, Goal, [], proof(_, Steps, Warnings), [inference_limit(100 000)]),
    setof(Cause, Literal^member(dropped(Literal, Cause, []), Steps), Causes).

:- end_tests(joint_proof).

:- begin_tests(chains).

reason(Facts, Chains, Reason) :-
    refute(Facts, [n(dog,x1)], Chains, proof(_, [resolved(_, _, Reason)], _), []).

test(exact_match_first, Reason == fact) :-
    reason([n(puppy,x1), n(dog,x2)], [chain(n, puppy, dog, [hypernym])], Reason).

test(then_the_shorter_chain, Reason == chain(n(puppy,x2), [hypernym])) :-
    reason([n(pug,x1), n(puppy,x2)],
           [chain(n, pug, dog, [hypernym, hypernym]), chain(n, puppy, dog, [hypernym])], Reason).

test(never_composed, fail) :-
    reason([n(pug,x1)], [chain(n, pug, toy, [hypernym]), chain(n, toy, dog, [hypernym])], _).

test(only_within_a_kind, fail) :-
    reason([v(hound,x1)], [chain(v, hound, dog, [synonym])], _).

:- end_tests(chains).
