:- module(semsim_graded_proof,
          [ logical_proof/6             % +FormA, +FormB, +Axioms, -Proof, -Formulas, +Options
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(option), [option/3]).
:- use_module('../align/binding', [best_binding/5]).
:- use_module('../align/candidates', [word_candidates/4]).
:- use_module(conflicts, [conflicts/5, differences/2, mirror_conflict/2]).
:- use_module(flat_forms, [with_structure/2]).
:- use_module(reading, [read_formula/7, with_operators_absorbed/2]).
:- use_module(safe_links, [safe_links/5]).
:- use_module('../align/graph', [add_traits/3, form_graph/2, graph_nodes/2]).
:- use_module('../align/same_role', [bind_by_place/4]).
:- use_module('../align/polarity', [settle_opposites/3]).
:- use_module('../align/steps', [side_steps/4]).
:- use_module('../align/terms', [join_terms/5]).
:- use_module('../align/user_knowledge', [apply_knowledge/5]).
:- use_module(verdict, [judgement/5, mirror_verdict/2, verdict/4]).
:- use_module('../align/view', [binding_view/4, flip/2, mirror_link/2, own/2]).

/** <module> The graded proof of two sentences from each other

The score and the conflicts are read from one forgiving alignment of the words. The
verdict is a strict proof, in each direction, of one sentence's formula from the other's.
*/

%!  logical_proof(+FormA, +FormB, +Axioms:list, -Proof, -Formulas:pair, +Options:list) is det.
%
%   A form is form(Literals, Qualifiers), and an axiom is
%   axiom(ConceptA, ConceptB, link(Relation, Source, Credit)). If Axioms also has a
%   Dictionary of axioms/senses.pl, the verdict rests only on those that it bears out. Proof is
%
%       graded(Verdict, Score, SideA, SideB, Conflicts, Warnings)
%
%   with each side(Graph, Coverage, Steps, Derivation), or `limit_reached`.
%   Exchanging A and B mirrors the proof exactly. Options:
%
%     - knowledge(+Knowledge)
%       The user's glossary and rules, as derive/5 takes them.
%     - inference_limit(+Count)
%       Default 20,000,000.

logical_proof(A, B, Axioms, Proof, Formulas, Options) :-
    option(inference_limit(Limit), Options, 20_000_000),
    option(knowledge(Knowledge), Options, []),
    Search = once(in_standard_order(A, B, Axioms, Knowledge, Found, Formulas)),
    catch(call_with_inference_limit(Search, Limit, Outcome),
          error(resource_error(_), _),  % one pair must not end a whole run
          Outcome = inference_limit_exceeded),
    (   Outcome == inference_limit_exceeded
    ->  Proof = limit_reached
    ;   Proof = Found
    ).

% Ties are broken by position, which must not depend on which sentence came first.
in_standard_order(A, B, Axioms, Knowledge, Proof, FormulaA-FormulaB) :-
    (   B @< A
    ->  maplist(mirror_axiom, Axioms, Mirrored),
        prove(B, A, Mirrored, Knowledge, Reverse, FormulaB-FormulaA),
        mirror_proof(Reverse, Proof)
    ;   prove(A, B, Axioms, Knowledge, Proof, FormulaA-FormulaB)
    ).

prove(GivenA, GivenB, Lexical, Knowledge,
      graded(Verdict, Score, SideA, SideB, Conflicts, Warnings), FormulaA-FormulaB) :-
    maplist(prepared, [GivenA, GivenB], [ReadA, ReadB]),
    partition(is_signature, Knowledge, Entries, Rewordings),
    maplist(arg(1), Entries, Signatures),
    apply_knowledge(Rewordings, ReadA-ReadB, KnownA-KnownB, Users, RuleWarnings),
    append(Users, Lexical, Axioms),
    join_terms(KnownA, KnownB, Axioms, FormA, FormB),
    pair_graphs(FormA, FormB, BareA, BareB),
    word_candidates(BareA, BareB, Axioms, Candidates),
    maplist(mirror_bind, Candidates, Mirrored),
    ( Dictionary = dictionary(_, _), memberchk(Dictionary, Lexical) -> true ; Dictionary = given ),
    safe_links(Dictionary, BareA, BareB, Candidates, Safe),
    maplist(mirror_bind, Safe, SafeMirrored),
    read_formula(a, FormA, BareA, Safe, lexicon(Signatures, Dictionary), A, FormulaA),
    read_formula(b, FormB, BareB, SafeMirrored, lexicon(Signatures, Dictionary), B, FormulaB),
    alignment(A, B, Candidates, View, SearchWarnings),
    differences(View, Differences),
    judgement(View, FormulaA-FormulaB, Differences, StepsA-StepsB, Finding),
    conflicts(View, Differences, Finding, StepsA-StepsB, Conflicts),
    flip(View, Flipped),
    with_refutation(Finding, StepsA, DerivationA),
    side(View, Candidates, DerivationA, SideA, CoverageA),
    side(Flipped, Mirrored, StepsB, SideB, CoverageB),
    Mean is (CoverageA + CoverageB)/2,
    foldl(discount, Conflicts, Mean, Score),
    verdict(Finding, Conflicts, Score, Verdict),
    (   member(Steps, [StepsA, StepsB]),
        memberchk(obstacle(search_limit, _), Steps)
    ->  ProofWarnings = [proof_limit]
    ;   ProofWarnings = []
    ),
    append([RuleWarnings, SearchWarnings, ProofWarnings], Warnings).

% A refutation's places name their sides `a` and `b`. It is kept with the side that it calls `a`,
% so that it can still be read when the two sides are exchanged.
with_refutation(Finding, Steps, Derivation) :-
    (   Finding = contradiction(Refuting)
    ->  Derivation = [refutation(Refuting)|Steps]
    ;   Derivation = Steps
    ).

prepared(Given, Form) :-
    with_structure(Given, Structured),
    with_operators_absorbed(Structured, Form).

pair_graphs(FormA, FormB, A, B) :-
    maplist(form_graph, [FormA, FormB], Graphs),
    (   maplist(skeleton(_), [FormA, FormB])
    ->  maplist(in_same_skeleton, Graphs, [A, B])
    ;   Graphs = [A, B]
    ).

skeleton(Skeleton, form(_, Qualifiers)) :-
    memberchk(skeleton(Skeleton), Qualifiers).

in_same_skeleton(Graph0, Graph) :-
    graph_nodes(Graph0, Variables),
    findall(X-same_skeleton, member(X, Variables), Traits),
    add_traits(Traits, Graph0, Graph).

is_signature(signature(_, _, _)).

alignment(A, B, Candidates, View, Warnings) :-
    best_binding(A, B, Candidates, Words, Warnings),
    bind_by_place(A, B, Words, Unsettled),
    binding_view(A, B, Unsettled, FirstView),
    maplist(settle_opposites(FirstView), Unsettled, Binding),
    ( Binding == Unsettled -> View = FirstView ; binding_view(A, B, Binding, View) ).

side(View, Candidates, Derivation, side(Graph, Coverage, Steps, Derivation), Coverage) :-
    own(View, Graph),
    side_steps(View, Candidates, Steps, Coverage).

discount(_Conflict, Score0, Score) :-
    Score is Score0*0.75.

mirror_axiom(axiom(A, B, Link), axiom(B, A, Mirrored)) :-
    mirror_link(Link, Mirrored).
mirror_axiom(dictionary(Exported, Table), dictionary(Exported, Table)).

mirror_bind(bind(X, Y, Link), bind(Y, X, Mirrored)) :-
    mirror_link(Link, Mirrored).

mirror_proof(graded(Verdict0, Score, SideB, SideA, Conflicts0, Warnings),
             graded(Verdict, Score, SideA, SideB, Conflicts, Warnings)) :-
    mirror_verdict(Verdict0, Verdict),
    maplist(mirror_conflict, Conflicts0, Conflicts).
