:- module(semsim_steps,
          [ side_steps/4                % +View, +Candidates, -Steps, -Coverage
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(graph, [arc/3, has/3, trait/3, weight/3]).
:- use_module(polarity, [force_level/3, negation/5]).
:- use_module(roles, [keeps_role/3, role_outcome/5]).
:- use_module(view, [match/4, node/2, other/2, own/2, partner/4]).

/** <module> Weighing how much of a sentence the other proves

A step is step(What, Weight, Credit), where What is one of:

  - word(X, Y, Link, Role)
    X is bound to Y. Role is `kept` or `changed`, or `shared` when Y is bound
    to another word already.
  - dropped(X), replaced(X)
    X has no match. It is replaced if an unrelated word has its role.
  - relation(Head, Role, Dependent, Outcome)
    See role_outcome/5.
  - negation(X, Cue, Outcome)
    See negation/5.
  - force(X, Cue, Outcome)
    The partner's force is `equal`, `unequal` or `absent`.
*/

%!  side_steps(+View, +Candidates:list, -Steps:list, -Coverage:float) is det.
%
%   Coverage is the weighted mean of the steps' credit.

side_steps(View, Candidates, Steps, Coverage) :-
    findall(Step, ( node(View, X), step(View, Candidates, X, Step) ), Steps),
    foldl(add_step, Steps, 0-0, Earned-Total),
    (   Total > 0
    ->  Coverage is float(Earned/Total)
    ;   Coverage = 0.0
    ).

add_step(step(_, Weight, Credit), Earned0-Total0, Earned-Total) :-
    Earned is Earned0 + Weight*Credit,
    Total is Total0 + Weight.

step(View, Candidates, X, step(What, Weight, Credit)) :-
    own(View, Graph),
    weight(Graph, X, Weight),
    (   match(View, X, Y, Link)
    ->  ( keeps_role(View, X, Y) -> Role = kept ; Role = changed ),
        What = word(X, Y, Link, Role),
        arg(3, Link, Credit)
    ;   Link = link(equivalent, _, Full),
        memberchk(bind(X, Y, Link), Candidates)
    ->  What = word(X, Y, Link, shared),
        Credit is Full/2
    ;   ( partner(View, X, _, _) -> What = replaced(X) ; What = dropped(X) ),
        Credit = 0
    ).
step(View, _, X, step(relation(Head, Role, X, Outcome), Weight, Credit)) :-
    own(View, Graph),
    arc(Graph, X, up(Role, Head)),
    role_outcome(View, Head, Role, X, Outcome),
    weight(Graph, X, WeightX),
    weight(Graph, Head, WeightHead),
    Weight is (WeightX + WeightHead)/4,
    (   role_credit(Outcome, Share)
    ->  partner(View, X, _, link(_, _, CreditX)),
        partner(View, Head, _, link(_, _, CreditHead)),
        Credit is Share*min(CreditX, CreditHead)
    ;   Credit = 0
    ).
step(View, _, X, step(negation(X, Cue, Outcome), 1, Credit)) :-
    negation(View, X, Cue, _, Outcome),
    (   memberchk(Outcome, [answered, cancelled])
    ->  Credit = 1
    ;   Credit = 0
    ).
step(View, _, X, step(force(X, Cue, Outcome), 0.3, Credit)) :-
    own(View, Graph),
    has(Graph, X, force(_, _, _)),
    trait(Graph, X, force(Scale, Level, Cue)),
    other(View, Other),
    (   match(View, X, Y, _),
        has(Other, Y, force(Scale, OtherLevel, _))
    ->  (   force_level(Scale, Level, Strength),
            force_level(Scale, OtherLevel, Strength)
        ->  Outcome = equal, Credit = 1
        ;   Outcome = unequal, Credit = 0
        )
    ;   Outcome = absent, Credit = 0
    ).

role_credit(proved, 1).
role_credit(loose, 0.8).
role_credit(near, 0.6).
role_credit(shifted, 0.4).
