:- module(semsim_check,
          [ proof_fault/6               % +Facts, +Goal, +Axioms, +Cascade, +Proof, -Fault
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, include/3]).
:- use_module(library(lists), [append/3, member/2, select/3]).

/** <module> Check a proof of refute/5, sharing no code with the prover

The checker replays the steps against the goal. It confirms what is kept from
the facts and axioms that the proof cites, and what is dropped by a search of
its own. A literal dropped at the inference limit claims nothing, so only its
warning is checked.
*/

%!  proof_fault(+Facts:list, +Goal:list, +Axioms:list, +Cascade:boolean, +Proof, -Fault) is semidet.
%
%   Fault is the first thing wrong with Proof. Fails if Proof is right.

proof_fault(Facts, Goal, Axioms, Cascade, Proof, Fault) :-
    catch(( replay(Facts, Goal, Axioms, Cascade, Proof) -> fail ; Fault = malformed ),
          proof_fault(Fault),
          true).

replay(Facts, Goal, Axioms, Cascade, proof(Score, Steps, Warnings)) :-
    ground(Score-Steps-Warnings),
    findall(Literal, justified(Facts, Axioms, Literal, _), Available),
    walk(Goal, Steps, [], Available-Cascade),
    include(is_resolved, Steps, Resolved),
    foldl(check_resolution(Facts, Axioms), Resolved, [], _),
    length(Resolved, Kept),
    length(Goal, Total),
    require(Score =:= Kept / float(max(Total, 1)), wrong_score(Score)),
    require(( memberchk(dropped(_, inference_limit, _), Steps)
            ->  memberchk(inference_limit, Warnings)
            ;   true
            ),
            unreported_limit).

require(Condition, Fault) :-
    ( call(Condition) -> true ; throw(proof_fault(Fault)) ).

is_resolved(resolved(_, _, _)).


                 /*******************************
                 *         WHAT IS KEPT         *
                 *******************************/

check_resolution(Facts, Axioms, resolved(Literal, Instance, Reason), Map0, Map) :-
    require(justified(Facts, Axioms, Instance, Reason), unjustified(Literal)),
    require(maps_to(Literal, Instance, Map0, Map), inconsistent_binding(Literal)).

justified(Facts, _, Literal, fact) :-
    member(Literal, Facts).
justified(_, Axioms, Literal, knowledge(Sources, Premises)) :-
    member(derived(Literal, Sources, Premises), Axioms).
justified(Facts, Axioms, Literal, chain(Fact, Links)) :-
    member(chain(Kind, From, To, Links), Axioms),
    Fact =.. [Kind, From, X],
    member(Fact, Facts),
    Literal =.. [Kind, To, X].

% Map pairs each individual of the goal with one of the facts.
maps_to(Literal, Instance, Map0, Map) :-
    Literal =.. [Kind, Name|Individuals],
    Instance =.. [Kind, Name|Images],
    foldl(map_individual, Individuals, Images, Map0, Map).

map_individual(X, Image, Map0, Map) :-
    (   memberchk(X-Known, Map0)
    ->  Known == Image,
        Map = Map0
    ;   Map = [X-Image|Map0]
    ).


                 /*******************************
                 *        WHAT IS DROPPED       *
                 *******************************/

% Held lists the literals kept at this point, in order.
walk([], Steps, _, _) :-
    require(Steps == [], steps_left_over).
walk([Literal|Pending], Steps0, Held, Context) :-
    (   Steps0 = [resolved(Literal, _, _)|Steps]
    ->  append(Held, [Literal], Held1),
        walk(Pending, Steps, Held1, Context)
    ;   Steps0 = [dropped(Literal, Cause, Unbound)|Steps]
    ->  check_drop(Literal, Cause, Unbound, Held-Pending, Held1-Pending1, Context),
        walk(Pending1, Steps, Held1, Context)
    ;   Context = Available-_,
        require(( member(dropped(_, _, Later), Steps0), memberchk(Literal, Later),
                  satisfiable(Literal, Held, [], Available)
                ),
                no_step_for(Literal)),
        append(Held, [Literal], Held1),
        walk(Pending, Steps0, Held1, Context)
    ).

check_drop(Literal, Cause, Unbound, Held0-Pending0, Held-Pending, Available-Cascade) :-
    require(cause_holds(Cause, Literal, Held0, Available), needless_drop(Literal)),
    append(Held0, Pending0, Left),
    ( Cascade == true -> include(orphaned(Literal, Left), Left, Expected) ; Expected = [] ),
    require(Unbound == Expected, wrong_cascade(Literal)),
    exclude(among(Unbound), Held0, Held),
    exclude(among(Unbound), Pending0, Pending).

cause_holds(inference_limit, _, _, _).
cause_holds(no_match, Literal, _, Available) :-
    \+ satisfiable(Literal, [], [], Available).
cause_holds(not_jointly, Literal, Held, Available) :-
    satisfiable(Literal, [], [], Available),
    \+ satisfiable(Literal, Held, [], Available).

% Held is known to be satisfiable, so only literals connected to Literal are searched again.
satisfiable(Literal, Held, Map0, Available) :-
    same_name(Literal, Instance),
    member(Instance, Available),
    maps_to(Literal, Instance, Map0, Map),
    (   select(Next, Held, Rest),
        individual(Next, X),
        memberchk(X-_, Map)
    ->  satisfiable(Next, Rest, Map, Available)
    ;   true
    ).

same_name(Literal, Instance) :-
    functor(Literal, Kind, Arity),
    functor(Instance, Kind, Arity),
    arg(1, Literal, Name),
    arg(1, Instance, Name).

orphaned(Dropped, Left, Link) :-
    names(Dropped, X),
    \+ names(Link, _),
    individual(Link, X),
    \+ ( individual(Link, Y), member(Concept, Left), names(Concept, Y) ).

names(Literal, X) :-
    Literal =.. [Kind, _, X],
    Kind \== ne.

individual(Literal, X) :-
    Literal =.. [_, _|Individuals],
    member(X, Individuals).

among(Literals, Literal) :-
    memberchk(Literal, Literals).
