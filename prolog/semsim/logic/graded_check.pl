:- module(semsim_graded_check,
          [ graded_proof_fault/6        % +FormA, +FormB, +Axioms, +Knowledge, +Proof, -Fault
          ]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [concept/3, graph_nodes/2, has/3]).
:- use_module('../axioms/senses', [word_senses/3]).
:- use_module('../axioms/word_table', [sense_data/3]).
:- use_module('../core/literal', [form_literals/2]).
:- use_module('../core/values', [compare_values/3]).
:- use_module('../lexicon/role_words', [converse_verbs/3]).
:- use_module('../lexicon/synonyms', [listed_synonyms/2, listed_wider/2]).
:- use_module(proof_tree, [step_in/2]).

/** <module> Check that a graded proof rests on what was supplied

The checker searches for nothing, and repeats none of the prover's rules. Whether those
rules are sound is tested against meaning, in small worlds.
*/

%!  graded_proof_fault(+FormA, +FormB, +Axioms:list, +Knowledge:list, +Proof, -Fault) is semidet.
%
%   Fault is the first thing wrong with Proof, as graded_proof/5 gives it for
%   these arguments. A fault in proving one sentence is in(a, Why) or
%   in(b, Why). Fails if none is found, as for `limit_reached`, which claims
%   nothing.

graded_proof_fault(FormA, FormB, Axioms, Knowledge, Proof, Fault) :-
    Proof \== limit_reached,
    (   Proof = graded(_, _, side(graph(_, _), _, [_|_], _), side(graph(_, _), _, _, _), _, _)
    ->  once(fault(FormA, FormB, Axioms, Knowledge, Proof, Fault))
    ;   Proof \= graded(_, _, side(_, _, [], _), _, _, _),
        Fault = malformed
    ).

fault(FormA, FormB, Axioms, Knowledge, graded(_, _, A, B, _, _), in(Name, Why)) :-
    convlist(mirrored_axiom, Axioms, Back),
    member(Name-Form-Own-Other-Supplied, [a-FormA-A-B-(Axioms-Back), b-FormB-B-A-(Back-Axioms)]),
    side_fault(Form, Own, Other, Supplied, Knowledge, Why).
fault(_, _, _, _, graded(_, Score, side(_, A, _, _), side(_, B, _, _), Conflicts, _),
      wrong_score(Score)) :-
    length(Conflicts, Count),
    abs(Score - (A + B)/2 * 0.75**Count) > 1.0e-9.
fault(_, _, _, _, graded(Verdict, _, A, B, Conflicts, _), wrong_verdict(Verdict)) :-
    follows(A, FollowsA),
    follows(B, FollowsB),
    \+ agrees(FollowsA, FollowsB, Conflicts, Verdict).

follows(side(_, _, _, Derivation), Follows) :-
    ( memberchk(obstacle(_, _), Derivation) -> Follows = false ; Follows = true ).

agrees(true, true, [], equivalent).
agrees(false, true, _, a_entails_b).
agrees(true, false, _, b_entails_a).
agrees(false, false, [_|_], contradiction).
agrees(false, false, _, related).
agrees(false, false, [], unrelated).

side_fault(Form, side(Graph, _, _, _), _, _, [], Why) :-
    Form = form(Worded, Qualifiers),
    form_literals(Worded, Literals),
    graph_nodes(Graph, Variables),
    member(X, Variables),
    concept(Graph, X, Concept),
    Concept =.. [Kind, Word],
    Literal =.. [Kind, Word, X],
    \+ memberchk(Literal, Literals),
    \+ memberchk(means(X, Concept), Qualifiers),
    \+ memberchk(phrase(X, Concept, _), Qualifiers),
    Why = not_given(word(X)).
side_fault(_, side(Graph, _, Steps, _), _, _, _, no_step_for(word(X))) :-
    graph_nodes(Graph, Variables),
    member(X, Variables),
    \+ ( member(What, [word(X, _, _, _), dropped(X), replaced(X)]),
         memberchk(step(What, _, _), Steps) ).
side_fault(_, side(Own, _, Steps, Derivation), side(Other, _, _, _), Forth-Back, Knowledge, Why) :-
    (   member(step(word(X, Y, Link, _), _, _), Steps),
        Use = use(Own-X, Other-Y, Forth)
    ;   ( Taken = Derivation ; memberchk(refutation(Taken), Derivation) ),
        step_in(Taken, used(Role-X, FactRole-Y, Link)),
        atom(X),
        Roles = [goal-Own-Forth, premise-Other-Back, a-Own-Forth, b-Other-Back],
        memberchk(Role-Graph-Axioms, Roles),
        memberchk(FactRole-FactGraph-_, Roles),
        Use = use(Graph-X, FactGraph-Y, Axioms)
    ),
    \+ justified(Link, Use, Knowledge),
    Why = unjustified(word(X)).
side_fault(_, side(_, Coverage, Steps, _), _, _, _, wrong_coverage(Coverage)) :-
    foldl(add_step, Steps, 0-0, Earned-Total),
    abs(Coverage*Total - Earned) > 1.0e-6.

add_step(step(_, Weight, Credit), Earned0-Total0, Earned-Total) :-
    Earned is Earned0 + Weight*Credit,
    Total is Total0 + Weight.

justified(link(Relation, Source, Credit), use(A-X, B-Y, Axioms), Knowledge) :-
    Credit =< 1,
    concept(A, X, Mine),
    concept(B, Y, Theirs),
    once(has_grounds(Source, Relation, A-X-Mine, B-Y-Theirs, Axioms, Knowledge)).

has_grounds(Source, Relation, _-_-Mine, _-_-Theirs, Axioms, _) :-
    memberchk(axiom(Mine, Theirs, link(Relation, Source, _)), Axioms).
has_grounds(Source, Relation, _-_-Mine, _-_-Theirs, Axioms, _) :-
    memberchk(Source, [synonym, hypernym, verb_entailment, everyday]),
    Dictionary = dictionary(_, _),
    memberchk(Dictionary, Axioms),
    member(Relation-Lower-Upper, [narrower-Mine-Theirs, wider-Theirs-Mine, equivalent-Mine-Theirs]),
    (   ( listed_wider(Lower, Upper) ; listed_synonyms(Lower, Upper) )
    ;   ( Named = Upper ; listed_synonyms(Upper, Named) ),
        word_senses(Dictionary, Lower, Senses),
        word_senses(Dictionary, Named, Others),
        member(Sense, Senses),
        member(Other, Others),
        maplist(sense_data, [synset, above, synset], [Sense, Sense, Other], [Own, Above, Synset]),
        ( Relation == equivalent -> Synset == Own ; memberchk(Synset, [Own|Above]) )
    ).
has_grounds(identical, equivalent, _-_-Concept, _-_-Concept, _, _).
has_grounds(word_class, equivalent, _-_-Mine, _-_-Theirs, _, _) :-
    arg(1, Mine, Word),
    arg(1, Theirs, Word).
has_grounds(Source, _, _-_-v(Verb), _-_-v(Other), _, _) :-
    memberchk(Source, [converse, antonym, denied(antonym)]),
    converse_verbs(Verb, Other, _).
has_grounds(value, Relation, A-X-_, B-Y-_, _, _) :-
    has(A, X, value(Mine, _)),
    has(B, Y, value(Theirs, _)),
    compare_values(Mine, Theirs, Comparison),
    (   memberchk(Comparison-Relation, [equal-equivalent, Relation-Relation])
    ;   has(A, X, counts(_))            % an upper bound is proved as the denial of a lower one
    ).
has_grounds(indefinite, _, A-X-_, B-Y-_, _, _) :-
    ( has(A, X, vacuous) ; has(B, Y, vacuous) ).
has_grounds(pronoun, similar, _, _, _, _).
has_grounds(Settled, _, Own, Other, Axioms, Knowledge) :-
    ( Settled = denied(Source) ; Settled == comparative, Source = antonym ),
    member(Relation, [contrary, complementary, equivalent]),
    has_grounds(Source, Relation, Own, Other, Axioms, Knowledge).
has_grounds([Source|Sources], _, _, _, _, Knowledge) :-
    forall(member(Cited, [Source|Sources]), is_supplied(Cited, Knowledge)).

is_supplied(glossary(Relation, File, Line), Knowledge) :-
    memberchk(glossary(Relation, _, _, File, Line), Knowledge).
is_supplied(rule(File, Line), Knowledge) :-
    memberchk(rule(_, _, File, Line), Knowledge).

mirrored_axiom(axiom(X, Y, Link), axiom(Y, X, Mirrored)) :-
    mirrored(Link, Mirrored).
mirrored_axiom(dictionary(Exported, Table), dictionary(Exported, Table)).

mirrored(link(Relation, Source, Credit), link(Mirrored, Source, Credit)) :-
    (   memberchk(Relation-Other, [narrower-wider, wider-narrower])
    ->  Mirrored = Other
    ;   Mirrored = Relation
    ).
