:- module(semsim_proof_tree,
          [ rule//3,                    % +Name, +Places, :Body
            steps//1,                   % +Steps
            step_in/2,                  % +Steps, ?Step
            is_obstacle/1               % +Step
          ]).
:- use_module(library(apply), [partition/4]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> A derivation, as a tree of named steps

A derivation is a list of these steps:

  | by(Rule, Places, Steps)     | A rule of inference, applied at Places, and the steps under it |
  | used(Place, FactPlace, Link)| A word was proved from a fact's word, through an axiom |
  | obstacle(Why, Places)       | Something could not be proved |

Obstacles always stand at the top, so a derivation is a proof if its own list has none.
"Every tenant pays. Ann is a tenant." proves "Ann pays" by

    [ used(Ann, Ann, _), by(instantiation, [Every, Ann], [used(tenant, tenant, _)]),
      used(pays, pays, _) ]

render/derivation.pl lists the rules, each with its wording.
*/

:- meta_predicate rule(+, +, //, ?, ?).

%!  rule(+Name:atom, +Places:list, :Body)// is nondet.
%
%   One step by the rule Name, with the steps of Body under it.

rule(Name, Places, Body, [by(Name, Places, Proved)|Later], Tail) :-
    call(Body, Steps, []),
    (   memberchk(obstacle(_, _), Steps)
    ->  partition(is_obstacle, Steps, Obstacles, Proved),
        append(Obstacles, Tail, Later)
    ;   Proved = Steps,
        Later = Tail
    ).

%!  steps(+Steps:list)// is det.

steps(Steps, List, Tail) :-
    append(Steps, Tail, List).

%!  step_in(+Steps:list, ?Step) is nondet.
%
%   Step stands anywhere in the tree.

step_in(Steps, Step) :-
    member(Each, Steps),
    (   Step = Each
    ;   Each = by(_, _, Below),
        step_in(Below, Step)
    ).

%!  is_obstacle(+Step) is semidet.

is_obstacle(obstacle(_, _)).
