:- module(semsim_entailment,
          [ premise_facts/3,            % +Formula, +Side, -Facts
            derivation/5,               % +Facts, +Goal, +Side, +Views, -Steps
            may_hold/1,                 % +Box
            strictly/4                  % +Box, +Facts, +Task, -Steps
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, include/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, select/4]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../lexicon/operators', 
              [admits_a_little/1, at_least_as_strong/2, converse_senses/2, follows_from_fact/1]).
:- use_module(budget, [within_budget/3]).
:- use_module(exclusion, [left_out/4, one_word_denied/3]).
:- use_module(facts,
              [ assume/3, box_word/2, conclude/3, extend/4, fact_operators/2, fact_words/3,
                grounds//2, with_operators/3
              ]).
:- use_module(flat_proof, [flat//4]).
:- use_module(obstacles, [operator_obstacles//3]).
:- use_module(proof_tree, [is_obstacle/1, rule//3, step_in/2, steps//1]).
:- use_module(relation_proof, [at_least_three/2]).
:- use_module(totals, [adds_up/2, part/3, total_claim/4]).
:- use_module(word_proof, [may_be_proved/1]).

/** <module> Proving one formula from another: natural logic

Words and relations are found among the facts. An operator needs one at least as strong,
and then each argument is proved in the direction that its monotonicity gives: forwards,
backwards, or both ways. That one rule is all the projection there is.

The rules run in two modes. A `strict` run backtracks, and fails where it cannot prove. A
`tolerant` run follows the score's alignment, and notes each obstacle and goes on. Both give
a tree of steps, as in proof_tree.pl.
*/

search_limit(300_000).
% A tolerant run tries a strict one for each operator that it cannot prove.
operator_limit(100_000).

%!  premise_facts(+Formula, +Side, -Facts) is det.
%
%   What a sentence asserts and presupposes, with what its own rules give for its own facts.

premise_facts(formula(Box, Presupposed), Side, Facts) :-
    copy_term(Box-Presupposed, Own-Given),
    assume(Own, none, Stated),
    foldl(presuppose, Given, Stated, Known),
    ( memberchk(w(_, _, _), Own) -> by_rules(Known, 1, Side, Known, Facts) ; Facts = Known ).

% Facts0 with what follows by the rules of Source, if it has at least so many.
by_rules(Source, Least, Side, Facts0, Facts) :-
    fact_operators(Source, Operators),
    include(is_rule, Operators, Rules),
    length(Rules, Count),
    (   Count >= Least
    ->  append(Rules, Rules, Twice),    % one rule may feed an earlier one
        foldl(apply_rule(Side), Twice, Facts0, Facts)
    ;   Facts = Facts0
    ).

presuppose(Step-Box, Facts0, Facts) :-
    copy_term(Box, Copy),
    extend(Copy, [Step], Facts0, Facts).

add_copy(Box, Facts0, Facts) :-
    copy_term(Box, Copy),
    extend(Copy, [], Facts0, Facts).

is_rule(op([Sense], _, _, [_, _])) :-
    memberchk(Sense, [if, every, at(when)]).

% Modus ponens. A condition is met whenever it was met.
apply_rule(Side, Rule, Facts0, Facts) :-
    Rule = op(_, Cue, Focus, [arg(_, _, Condition), arg(_, _, Consequence)]),
    maplist(tenseless, Condition, Timeless),
    findall(conclusion(Case, Consequence, by(Name, Places, Steps)),
            ( limit(8, phrase(( grounds(Rule, Facts0),
                                box(Timeless, Facts0, task(strict, Side, entail))
                              ), Steps)),
              (   Focus = at(Case, _)
              ->  \+ subsumes_term(witness(_, _), Case),
                  instance_place(Case, Facts0, Instance),
                  Name-Places = instantiation-[Cue, Instance]
              ;   Case-Name-Places = once-modus_ponens-[Cue]
              )
            ),
            Conclusions),
    foldl(conclude, Conclusions, Facts0, Facts).

% The word by which a reader knows this individual: its name, if it has one.
instance_place(Individual, Facts, Place) :-
    member(Trait, [name(_), _]),
    fact_words(Facts, all, Words),
    member(w(at(Other, _), _, word(Place, _, Traits, _)), Words),
    Other == Individual,
    ( var(Trait) -> true ; memberchk(Trait, Traits) ),
    !.

tenseless(Condition, Timeless) :-
    (   Condition = w(At, Name, word(Place, Concept, Traits0, Links)),
        select(predicate(_, Cue), Traits0, predicate(any, Cue), Traits)
    ->  Timeless = w(At, Name, word(Place, Concept, Traits, Links))
    ;   Timeless = Condition
    ).

%!  derivation(+Facts, +Goal, +Side, +Views, -Steps:list) is det.
%
%   Goal, the formula of Side, follows from Facts if no step is an obstacle.

derivation(Facts, formula(Goal, _), Side, Views, Steps) :-
    findall(Run, once(box(Goal, Facts, task(tolerant(Views), Side, entail), Run, [])), [Noted]),
    (   Goal == []
    ->  Steps = [obstacle(nothing_said, [])]
    ;   memberchk(obstacle(_, _), Noted),
        may_hold(Goal),
        strictly(Goal, Facts, task(strict, Side, entail), Found)
    ->  ( Found == search_limit -> Steps = [obstacle(search_limit, [])|Noted] ; Steps = Found )
    ;   Steps = Noted
    ).

%!  may_hold(+Box:list) is semidet.
%
%   A quick test, which fails if Box has a word that must be proved and cannot be.

may_hold([]).
may_hold([Condition|Box]) :-
    (   Condition = w(_, _, Word)
    ->  may_be_proved(Word)
    ;   Condition = op(_, _, _, Arguments),
        last(Arguments, arg(up, _, Inner))
    ->  may_hold(Inner)
    ;   true
    ),
    may_hold(Box).

%!  strictly(+Box:list, +Facts, +Task, -Steps) is semidet.
%
%   Steps is a proof, or `search_limit`. Task is task(strict, Side, Aim), and Aim is
%   `entail` or `contradict`.

strictly(Goal, Facts, Task, Steps) :-
    copy_term(Goal, Box),
    search_limit(Limit),
    within_budget(Limit, box(Box, Facts, Task, Found, []), Outcome),
    ( Outcome == spent -> Steps = search_limit ; Steps = Found ).

box(Box, Facts, Task) -->
    flat(Box, Facts, Task, Operators),
    operators(Operators, Facts, Task).
box(Box, Facts, Task) -->
    by_cases(Facts, Task, copy_of(Box, Task)).
box(Box, Facts, Task) -->
    { Task = task(strict, _, _),
      \+ \+ part(Facts, _, _),
      total_claim(Box, Place, Individual-Said, Total),
      findall(Individual-Count,
              ( part(Facts, Individual, Count), \+ \+ phrase(box(Said, Facts, Task), _) ),
              Found),
      sort(Found, Parts),
      pairs_values(Parts, Counts),
      adds_up(Counts, Total)
    },
    [by(total, [Place], [])].

copy_of(Box, Task, Facts) -->
    { copy_term(Box, Copy) },
    box(Copy, Facts, Task).

:- meta_predicate by_cases(+, +, 3, ?, ?).

% What follows from each alternative follows from the disjunction.
by_cases(Facts, Task, Goal) -->
    { Task = task(strict, _, _),
      fact_operators(Facts, Operators),
      append(Before, [or(Cue, Cases)|After], Operators),
      forall(member(Case, Cases), ( box_word(Case, word(_, _, _, Links)), Links \== [] )),
      partition(is_disjunction, Before, _, Kept),
      append(Kept, After, Others),
      with_operators(Others, Facts, Open),
      partition(is_ruled_out(Open, Task), Cases, _, [Possible|More]),
      maplist(in_case(Open, Goal), [Possible|More], Proofs),
      append(Proofs, Steps)
    },
    grounds(or(Cue, Cases), Facts),
    [by(cases, [Cue], Steps)].

in_case(Facts, Goal, Case, Steps) :-
    findall(Found, once(( add_copy(Case, Facts, Supposed), call(Goal, Supposed, Found, []) )),
            [Steps]).

is_disjunction(or(_, _)).

is_ruled_out(Facts, task(_, Side, Aim), Case) :-
    fact_operators(Facts, Operators),
    member(not(_, Denied), Operators),
    add_copy(Case, Facts, Supposed),
    \+ \+ phrase(box(Denied, Supposed, task(strict, Side, Aim)), _),
    !.

operators([], _, _) -->
    [].
operators([Operator|Operators], Facts, Task) -->
    { best_steps(Task, Operator, Facts, Steps) },
    steps(Steps),
    operators(Operators, Facts, Task).

% An operator binds nothing outside itself, so one proof of it is as good as another.
best_steps(Task, Operator, Facts, Steps) :-
    Task = task(Mode, Side, Aim),
    (   Mode == strict
    ->  findall(Found, once(phrase(operator(Operator, Facts, Task), Found)), [Steps])
    ;   findall(Count-Found,
                ( phrase(operator(Operator, Facts, Task), Found),
                  once(step_in(Found, used(_, _, _))),
                  include(is_obstacle, Found, Obstacles),
                  length(Obstacles, Count)
                ),
                Attempts),
        keysort(Attempts, Sorted),
        (   Sorted = [0-Steps|_]
        ->  true
        ;   forall(box_word([Operator], Word), may_be_proved(Word)),
            operator_limit(Limit),
            Strict = task(strict, Side, Aim),
            within_budget(Limit, best_steps(Strict, Operator, Facts, Steps), Outcome),
            Outcome == proved
        ->  true
        ;   pairs_values(Sorted, [Steps|_])
        ->  true
        ;   Mode = tolerant(Views),
            phrase(operator_obstacles(Operator, Facts, Views-Side), Steps)
        ->  true
        )
    ).

operator(or(Cue, Alternatives), Facts, Task) -->
    { Task = task(strict, Side, _),
      % "It is taken by mouth or by injection" offers both, so neither may be made up.
      (   Cue = Side-cue(choice, _, _)
      ->  forall(box_word([or(Cue, Alternatives)], Word), may_be_proved(Word))
      ;   true
      ),
      member(Box, Alternatives),
      Box \== []
    },
    rule(alternative, [Cue], box(Box, Facts, Task)).
operator(not(Cue, Box), Facts, Task) -->
    { anchor(Box, Facts, Task),
      assume(Box, Facts, Supposed),
      fact_operators(Facts, Operators),
      (   is_near_denial(not(Cue, Box)),
          Cue = _-cue(Word, _, _),
          Word \== not
      ->  include(is_near_denial, Operators, Denials)       % "never" does not say "rarely"
      ;   Denials = Operators
      )
    },
    refuted(Denials, Cue, Supposed, Task).
operator(not(Cue, Box), Facts, Task) -->
    { Task = task(strict, _, Aim), one_word_denied(Box, Aim, Excluding) },
    rule(exclusion, [Cue], box(Excluding, Facts, Task)).
operator(op(Senses, Cue, Focus, Arguments), Facts, Task) -->
    { fact_operators(Facts, Operators),
      member(Given, Operators),
      Given = op(GivenSenses, GivenCue, _, _),
      once(( member(Sense, Senses), Sense \== raising,
             member(GivenSense, GivenSenses), at_least_as_strong(GivenSense, Sense) )),
      copy_term(Given, op(_, _, GivenFocus, GivenArguments)),
      same_focus(Focus, GivenFocus)
    },
    {   Senses = [under(_)|_]
    ->  maplist(as_strict, GivenArguments, Arguments, Agreed)
    ;   Agreed = GivenArguments
    },
    grounds(Given, Facts),
    rule(operator, [Cue, GivenCue], arguments(Agreed, Arguments, Facts, Task)),
    ( { Arguments == [] } -> [used(Cue, GivenCue, link(equivalent, identical, 1))] ; [] ).
operator(op([Sense], Cue, none, [arg(_, _, First), arg(_, _, Second)]), Facts, Task) -->
    { converse_senses(Sense, Converse),
      fact_operators(Facts, Operators),
      member(Given, Operators),
      Given = op([Converse], GivenCue, none, _),
      copy_term(Given, op(_, _, _, [arg(_, _, GivenFirst), arg(_, _, GivenSecond)])),
      assume(GivenFirst, Facts, Earlier),
      assume(GivenSecond, Earlier, Later),
      assume(GivenFirst, Later, Again)
    },
    grounds(Given, Facts),
    rule(converse_order, [Cue, GivenCue], both(box(First, Later, Task), box(Second, Again, Task))).
operator(op([several], Cue, at(Counted, _), Arguments), Facts, Task) -->
    { Task = task(strict, _, _),
      Arguments = [arg(_, _, Restrictor), arg(_, _, Scope)],
      append(Restrictor, Scope, Box)
    },
    rule(count, [Cue], box(Box, Facts, Task)),
    { at_least_three(Counted, Facts) }.
operator(op(Senses, Cue, none, [arg(_, _, Box)]), Facts, Task) -->
    { Task = task(strict, _, _), forall(member(Sense, Senses), follows_from_fact(Sense)) },
    rule(fact, [Cue], box(Box, Facts, Task)).

both(First, Second) -->
    First,
    Second.

% Two words that embed a clause may match, and yet differ in what they let through.
as_strict(arg(Given, Assertion, Box), arg(Own, _, _), arg(Direction, Assertion, Box)) :-
    ( Given == Own -> Direction = Given ; Direction = both ).

is_near_denial(not(_, Box)) :-
    member(op([Sense], _, _, _), Box),
    ( admits_a_little(Sense) -> true ; Sense == many ),
    !.

same_focus(none, none).
same_focus(at(Individual, _), at(Individual, _)).

% What is supposed proves something that the facts deny.
refuted(Denials, Cue, Supposed, Task) -->
    { member(Denial, Denials),
      Denial = not(GivenCue, Denied),
      Denied \== [],
      copy_term(Denied, Box),
      phrase(box(Box, Supposed, Task), Steps),
      % A misread premise may be at odds with itself, and nothing is to follow from that.
      \+ ( once(step_in(Steps, used(Side-_, _, _))),
           forall(step_in(Steps, used(Own-_, Other-_, _)), Own-Other == Side-Side)
         )
    },
    grounds(Denial, Supposed),
    rule(denial, [Cue, GivenCue], steps(Steps)).
refuted(Operators, Cue, Supposed, Task) -->
    { Task = task(strict, Side, _),
      memberchk(not(_, _), Operators),
      member(Rule, Operators),
      is_rule(Rule),
      apply_rule(Side, Rule, Supposed, Further),
      Further \== Supposed,
      exclude(is_rule, Operators, Denials)
    },
    refuted(Denials, Cue, Further, Task).
refuted(Operators, Cue, Supposed, Task) -->
    { Task = task(strict, _, _),
      member(Operator, Operators),
      left_out(Operator, Supposed, GivenCue, Said)
    },
    rule(only, [Cue, GivenCue], box(Said, Supposed, Task)).
refuted(Denials, Cue, Supposed, Task) -->
    by_cases(Supposed, Task, refuted_in(Denials, Cue, Task)).

refuted_in(Denials, Cue, Task, Supposed) -->
    refuted(Denials, Cue, Supposed, Task).

% "Ann did not see Tom" speaks of the Tom of "Tom was not seen".
anchor(Box, Facts, Task) :-
    Task = task(_, Side, Aim),
    foldl(anchor_word(Box, Facts, task(strict, Side, Aim)), Box, _, _).

anchor_word(Box, Facts, Task, Condition, _, _) :-
    (   Condition = w(at(Individual, _), _, word(Side-X, _, Traits, _)),
        var(Individual),
        memberchk(definite(Parts), Traits),
        forall(( memberchk(description(Words), Traits), member(Y, Words) ), memberchk(Y, Parts)),
        include(is_about(Side, [X|Parts]), Box, Phrase),
        copy_term(Condition-Phrase, w(at(Found, Via), _, _)-Copy),
        phrase(flat(Copy, Facts, Task, _), _),
        Via = via(word(_, _, Given, _), _, _),
        \+ memberchk(given, Given)
    ->  Individual = Found
    ;   true
    ).

is_about(Side, Xs, w(_, _, word(Side-X, _, _, _))) :-
    memberchk(X, Xs).
is_about(Side, Xs, r(_, _, _, [Side-H, Side-D|_])) :-
    memberchk(H, Xs),
    memberchk(D, Xs).

arguments([], [], _, _) -->
    [].
arguments([arg(GivenDirection, _, Given)|Givens], [arg(Own, _, Goal)|Goals], Facts, Task) -->
    { GivenDirection == none -> Direction = Own ; Direction = GivenDirection },
    argument(Direction, Given, Goal, Facts, Inner, Task),
    arguments(Givens, Goals, Inner, Task).

argument(up, Given, Goal, Facts, Inner, Task) -->
    { assume(Given, Facts, Assumed),
      Task = task(_, Side, _),
      by_rules(Facts, 2, Side, Assumed, Inner)
    },
    box(Goal, Inner, Task).
argument(down, Given, Goal, Facts, Inner, Task) -->
    argument(up, Goal, Given, Facts, Inner, Task).
argument(none, Given, Goal, Facts, Inner, Task) -->
    argument(both, Given, Goal, Facts, Inner, Task).
argument(both, Given, Goal, Facts, Inner, Task) -->
    { findall(Back, once(phrase(argument(down, Given, Goal, Facts, _, Task), Back)), [Steps]) },
    argument(up, Given, Goal, Facts, Inner, Task),
    steps(Steps).
