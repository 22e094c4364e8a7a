:- module(semsim_graded_check,
          [ graded_proof_fault/6        % +FormA, +FormB, +Axioms, +Knowledge, +Proof, -Fault
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(graded_check/conflicts, [check_conflicts/3]).
:- use_module(graded_check/links, [check_links/4]).
:- use_module(graded_check/reading, [check_reading/3]).
:- use_module(graded_check/side, [close_to/2, mirrored_link/2, proof_side/2, require/2]).
:- use_module(graded_check/steps, [check_steps/3]).
:- use_module(graded_check/verdict, [check_obstacle/3, check_verdict/5]).

/** <module> Check a graded proof, sharing no reasoning with the prover

The checker searches for nothing. It takes each claim of the proof, and looks
for its grounds in the request. From the prover it imports only word tables,
and the accessors of the graph that a proof holds. docs/prolog.md says
what it leaves on trust.
*/

%!  graded_proof_fault(+FormA, +FormB, +Axioms:list, +Knowledge:list, +Proof, -Fault) is semidet.
%
%   Fault is the first thing wrong with Proof, as graded_proof/5 gives it for
%   these arguments. A fault in proving one sentence is in(a, Why) or
%   in(b, Why). Fails if none is found, as for `limit_reached`, which claims
%   nothing.

graded_proof_fault(FormA, FormB, Axioms, Knowledge, Proof, Fault) :-
    Proof \== limit_reached,
    catch(( replay(FormA, FormB, Axioms, Knowledge, Proof) -> fail ; Found = malformed ),
          proof_fault(Found),
          true),
    Fault = Found.

replay(FormA, FormB, Axioms, Knowledge, graded(Verdict, Score, SideA, SideB, Conflicts, _)) :-
    SideA = side(_, CoverageA, _, ObstacleA),
    SideB = side(_, CoverageB, _, ObstacleB),
    ground([Verdict, Score, Conflicts, ObstacleA, ObstacleB]),
    is_list(Conflicts),
    proof_side(SideA, A),
    proof_side(SideB, B),
    maplist(mirrored_axiom, Axioms, Mirrored),
    in_both(check_reading(FormA, Knowledge, A), check_reading(FormB, Knowledge, B)),
    in_both(check_links(A, B, Axioms, Knowledge), check_links(B, A, Mirrored, Knowledge)),
    in_both(check_steps(A, B, CoverageA), check_steps(B, A, CoverageB)),
    in_both(check_obstacle(A, B, ObstacleA), check_obstacle(B, A, ObstacleB)),
    check_conflicts(A, B, Conflicts),
    length(Conflicts, Count),
    require(close_to(Score, (CoverageA + CoverageB)/2 * 0.75**Count), wrong_score(Score)),
    check_verdict(A-ObstacleA, B-ObstacleB, Conflicts, Score, Verdict).

in_both(CheckA, CheckB) :-
    catch(CheckA, proof_fault(WhyA), throw(proof_fault(in(a, WhyA)))),
    catch(CheckB, proof_fault(WhyB), throw(proof_fault(in(b, WhyB)))).

mirrored_axiom(axiom(A, B, Link), axiom(B, A, Mirrored)) :-
    mirrored_link(Link, Mirrored).
