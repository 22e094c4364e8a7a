:- module(semsim_graded_check_links,
          [ check_links/4               % +Goal, +Premise, +Axioms, +Knowledge
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../lexicon/role_words', [converse_verbs/3]).
:- use_module(reading, [cited_entry/3]).
:- use_module(side, [bound/4, edge/4, marked/3, mirrored_link/2, require/2, step/2, word/4]).

/** <module> Words are bound one to one, by links that the request supports
*/

%!  check_links(+Goal, +Premise, +Axioms:list, +Knowledge:list) is det.
%
%   @throws proof_fault(Why)

check_links(Goal, Premise, Axioms, Knowledge) :-
    forall(step(Goal, word(X, Y, Link, Role)),
           ( require(word(Goal, X, Mine, _), not_given(word(X))),
             require(word(Premise, Y, Theirs, _), not_in_premise(Y)),
             require(( Link = link(_, _, Credit), number(Credit), Credit >= 0, Credit =< 1,
                       justified(Link, at(Goal, X, Mine), at(Premise, Y, Theirs), Axioms-Knowledge)
                     ),
                     unjustified(word(X))),
             require(is_mutual(Role, Premise, X, Y, Link), inconsistent_binding(X))
           )).

is_mutual(shared, Premise, X, Y, link(equivalent, _, _)) :-
    bound(Premise, Y, Other, _),
    Other \== X.
is_mutual(Role, Premise, X, Y, Link) :-
    Role \== shared,
    mirrored_link(Link, Mirrored),
    bound(Premise, Y, X, Mirrored).

justified(Link, Own, Other, Supplied) :-
    between_words(Link, Own, Other, Supplied).
justified(Link, Own, Other, Supplied) :-
    reworded(Link, Own, Other),
    between_words(link(equivalent, _, _), Own, Other, Supplied).
justified(Link, Own, Other, Supplied) :-
    settled(Link, Opposition, Own, Other),
    (   ignore(Link = link(_, denied(Source), _)),
        between_words(link(Opposition, Source, _), Own, Other, Supplied)
    ;   Opposition = contrary,
        between_words(link(_, converse, _), Own, Other, Supplied)
    ).
justified(link(equivalent, denied(directive), 0.9), Own, Other, Supplied) :-
    between_words(link(_, directive, _), Own, Other, Supplied),
    member(Denied-at(Side, X, _), [Own-Other, Other-Own]),
    is_denied(Denied),
    marked(Side, X, force(modal, optional, _)).
justified(link(Relation, value, Credit), at(Goal, X, _), at(Premise, Y, _), _) :-
    marked(Goal, X, value(Mine, _)),
    marked(Premise, Y, value(Theirs, _)),
    ( plainly(Mine, Theirs, Plain) -> Relation == Plain ; true ),
    value_credit(Relation, Least, Most),
    Credit >= Least,
    Credit =< Most + 1.0e-9.
justified(link(narrower, indefinite, 0.6), _, at(Premise, Y, _), _) :-
    marked(Premise, Y, vacuous).
justified(link(wider, indefinite, 0.6), at(Goal, X, _), _, _) :-
    marked(Goal, X, vacuous).
justified(link(similar, pronoun, 0.3), Own, Other, _) :-
    member(at(Side, X, _)-at(_, _, n(_)), [Own-Other, Other-Own]),
    marked(Side, X, pronoun).

between_words(Link, at(Goal, X, Mine), at(Premise, Y, Theirs), Supplied) :-
    between_concepts(Link, Mine, Theirs, Supplied),
    \+ marked(Goal, X, value(_, _)),
    \+ marked(Premise, Y, value(_, _)).

between_concepts(link(equivalent, identical, 1), Concept, Concept, _).
between_concepts(link(equivalent, word_class, 0.9), Mine, Theirs, _) :-
    arg(1, Mine, Word),
    arg(1, Theirs, Word).
between_concepts(link(equivalent, converse, 0.9), v(Verb), v(Other), _) :-
    converse_verbs(Verb, Other, _).
between_concepts(Link, Mine, Theirs, Axioms-_) :-
    member(axiom(Mine, Theirs, Link), Axioms).
between_concepts(link(Relation, Sources, Credit), _, _, _-Knowledge) :-
    ( var(Sources) -> Sources = [glossary(_, _, _)] ; Sources = [_|_] ),
    are_glossary_entries(Sources, Knowledge),
    (   memberchk(glossary(opposite, _, _), Sources)
    ->  Relation-Credit = contrary-0.3
    ;   memberchk(glossary(isa, _, _), Sources)
    ->  member(Relation-Credit, [narrower-0.8, wider-0.8])
    ;   Relation-Credit = equivalent-1
    ).

are_glossary_entries([], _).
are_glossary_entries([Source|Sources], Knowledge) :-
    cited_entry(Knowledge, Source, glossary(_, _, _, _, _)),
    are_glossary_entries(Sources, Knowledge).

reworded(Link, at(Goal, X, _), _) :-
    marked(Goal, X, derived(Link, _)).
reworded(Link, _, at(Premise, Y, _)) :-
    mirrored_link(Link, Mirrored),
    marked(Premise, Y, derived(Mirrored, _)).

% settled(+Link, -Opposition, +Own, +Other): what two opposites may come to in a sentence.
settled(link(contrary, antonym, 0.4), contrary, at(_, _, v(Verb)), at(_, _, v(Other))) :-
    converse_verbs(Verb, Other, _).
settled(link(equivalent, comparative, 0.9), Opposition, Own, Other) :-
    member(Opposition, [contrary, complementary]),
    member(at(Side, X, _), [Own, Other]),
    edge(Side, X, greater, _).
settled(link(equivalent, denied(_), 0.9), complementary, Own, Other) :-
    ( is_denied(Own) ; is_denied(Other) ).
settled(link(wider, denied(_), 0.6), contrary, Own, _) :-
    is_denied(Own).
settled(link(narrower, denied(_), 0.6), contrary, _, Other) :-
    is_denied(Other).

is_denied(at(Side, X, _)) :-
    ( Focus = X ; edge(Side, Focus, value, X) ),
    marked(Side, Focus, negation(_, _)).

% The comparisons that need no knowledge of units, bounds or calendars.
plainly(Value, Value, equivalent).
plainly(quantity(exactly(Mine), Unit), quantity(exactly(Theirs), Unit), disjoint) :-
    Mine =\= Theirs.

value_credit(equivalent, 1, 1).
value_credit(narrower, 0.5, 0.8).
value_credit(wider, 0.5, 0.8).
value_credit(overlapping, 0.3, 0.6).
value_credit(disjoint, 0, 0.3).
