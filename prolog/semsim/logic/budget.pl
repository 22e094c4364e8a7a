:- module(semsim_budget,
          [ within_budget/3,            % +Inferences, :Goal, -Outcome
            check_budget/0
          ]).

/** <module> Giving up a search

call_with_inference_limit/3 may strike while findall/3 is closing its bag, and an enclosing
findall/3 then loses answers. So the search itself says where it may be stopped.
*/

:- meta_predicate within_budget(+, 0, -).

%!  within_budget(+Inferences:integer, :Goal, -Outcome) is semidet.
%
%   Outcome is `proved`, or `spent` if Goal called check_budget/0 after that many.

within_budget(Inferences, Goal, Outcome) :-
    statistics(inferences, Now),
    End is Now + Inferences,
    catch(( b_setval(semsim_budget, End), once(Goal), Outcome = proved ),
          semsim_budget_spent,
          Outcome = spent),
    b_setval(semsim_budget, none).

%!  check_budget is det.

check_budget :-
    (   nb_current(semsim_budget, End),
        integer(End),
        statistics(inferences, Now),
        Now > End
    ->  throw(semsim_budget_spent)
    ;   true
    ).
