:- use_module(library(plunit)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module('../../prolog/semsim/knowledge/derive').
:- use_module('../../prolog/semsim/knowledge/glossary').
:- use_module('../../prolog/semsim/knowledge/store').

word(Word) :-
    random_member(Word, [dax, 'Dax', 'DAXs', 'd.a.x', blick, 'dax blick', 'dax-2', '2', +, wug]).

row(Line, row(Line, [Term, Relation, Other])) :-
    word(Term),
    random_member(Relation, [synonym, isa]),
    word(Other).

rule(Line, rule([n(Concluded, X)], [n(Needed, X)], r, Line)) :-
    X = '$VAR'('X'),
    word(Concluded),
    word(Needed).

noun(X, n(Word, X)) :-
    word(Word).

:- begin_tests(knowledge_store).

test(only_entries_within_reach_are_given, Lines == [1, 3]) :-
    rows_glossary(g, [ row(1, [psu, isa, 'power supply']), row(2, [power, isa, force]),
                       row(3, ['power supply', isa, part])
                     ], Entries),
    store_knowledge(test, Entries),
    knowledge_within_reach(test, [[n(psu, x1)]], Reached),
    maplist(arg(5), Reached, Lines).

test(holding_entries_back_changes_nothing_derived, Changed == []) :-
    findall(Seed, ( between(1, 500, Seed), \+ derives_the_same(Seed) ), Changed).

derives_the_same(Seed) :-
    set_random(seed(Seed)),
    maplist(row, [1, 2, 3], Rows),
    rows_glossary(g, Rows, Glossary),
    maplist(rule, [1, 2], Rules),
    append(Glossary, Rules, Entries),
    maplist(noun, [x1, x2], From),
    maplist(noun, [x1, x2], To),
    store_knowledge(test, Entries),
    knowledge_within_reach(test, [From, To], Reached),
    maplist(derived(From, To), [Reached, Entries], [Some, All]),
    Some == All.

derived(From, To, Knowledge, Literals) :-
    derive(Knowledge, From, To, Derived, _),
    maplist(arg(1), Derived, Unsorted),
    sort(Unsorted, Literals).

:- end_tests(knowledge_store).
