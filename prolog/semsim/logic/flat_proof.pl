:- module(semsim_flat_proof,
          [ flat//4                     % +Box, +Facts, +Task, -Operators
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(budget, [check_budget/0]).
:- use_module(exclusion, [excludes_safely/1]).
:- use_module(facts, [fact_words/3, grounds//2]).
:- use_module(obstacles, [partner_place/3, word_obstacle/5]).
:- use_module(proof_tree, [steps//1]).
:- use_module(relation_proof, [relation_fault/4, relation_holds/3]).
:- use_module(word_proof, [may_match_across/1, word_fact/5, word_fault/5]).

/** <module> Finding a box's words and relations among the facts

The modes and the steps are those of entailment.pl.
*/

%!  flat(+Box:list, +Facts, +Task, -Operators:list)// is nondet.
%
%   The steps for all of Box but its Operators.

flat([], _, _, []) -->
    [].
flat([Condition|Box], Facts, Task, Operators) -->
    (   { Condition = w(_, _, _) }
    ->  word(Task, Condition, Facts),
        { Operators = Others }
    ;   { Condition = r(_, _, _, _) }
    ->  relation(Task, Condition, Facts),
        { Operators = Others }
    ;   { Operators = [Condition|Others] }
    ),
    flat(Box, Facts, Task, Others).

word(task(strict, Side, _), Condition, Facts) -->
    { check_budget },
    (   { proving_fact(Condition, Facts, Side, Fact, Step, Faults), Faults == [],
          excludes_safely(Condition)
        },
        grounds(Fact, Facts),
        [Step]
    ;   anaphor(Condition, Facts)
    ;   only_one(Condition)
    ).
word(task(tolerant(Views), Side, _), Condition, Facts) -->
    { Condition = w(At, _, Word), Word = word(Place, _, _, _) },
    (   { may_match_across(Word),
          (   partner_place(Views, Place, Partner), Step = used(_, Partner, _),
              proving_fact(Condition, Facts, Side, Fact, Step, Faults)
          ;   proving_fact(Condition, Facts, Side, Fact, Step, Faults),
              Place = Own-_,
              Step \= used(_, Own-_, _)
          )
        }
    ->  grounds(Fact, Facts),
        [Step],
        steps(Faults)
    ;   anaphor(Condition, Facts)
    ->  []
    ;   { \+ partner_place(Views, Place, _) },
        only_one(Condition)
    ->  []
    ;   { word_obstacle(Condition, Facts, Views, Side, Obstacle),
          At = at(Individual, _),
          ( var(Individual) -> Individual = missing(Place) ; true )
        },
        [Obstacle]
    ).

proving_fact(Condition, Facts, Side, Fact, used(Place, FactPlace, Link), Faults) :-
    Condition = w(at(Individual, Via), _, Word),
    Word = word(Place, _, Traits, _),
    word_fact(Condition, Facts, Fact, Link, Exchanges),
    Fact = w(at(Found, _), _, Given),
    Given = word(FactPlace, _, GivenTraits, _),
    Individual = Found,
    % A later mention is of the same individual, where both sentences say which that is.
    \+ ( Traits = [same_as(Earlier)|_], nonvar(Earlier), Earlier \== Found, Earlier \= missing(_),
         memberchk(refers(_), GivenTraits), memberchk(pronoun, Traits) ),
    (   Link = link(_, Same, _),
        ( Same == identical ; Same == word_class )
    ->  Source = identical(Place, Traits)
    ;   Link = link(_, Source, _)
    ),
    ( var(Via) -> Via = via(Given, Exchanges, Source) ; true ),
    ( Place = Side-_ -> Direction = forwards ; Direction = reversed ),
    findall(obstacle(Why, [Place, FactPlace]),
            word_fault(Word, Given, Found, Direction, Why),
            Faults).

% A resolved pronoun stands for its antecedent, unless the facts use another pronoun for that.
anaphor(w(at(Individual, Via), _, Word), Facts) -->
    { Word = word(Place, Concept, [same_as(Earlier)|Traits], _),
      memberchk(pronoun, Traits),
      nonvar(Earlier),
      Individual = Earlier,
      \+ ( fact_words(Facts, all, Words),
           member(w(at(Other, _), _, word(_, o(Pronoun), _, _)), Words),
           Other == Earlier,
           o(Pronoun) \== Concept
         ),
      ( var(Via) -> Via = via(Word, [], pronoun) ; true )
    },
    [by(antecedent, [Place], [])].

% "One man" asks for no more than "a man".
only_one(w(at(single, _), _, word(Place, o(one), Traits, _))) -->
    { memberchk(counts(_), Traits),
      memberchk(value(Value, _), Traits),
      Value = quantity(exactly(1), _),
      Traits \= [denied|_]
    },
    [by(article, [Place], [])].

relation(task(Mode, _, _), Relation, Facts) -->
    { check_budget },
    (   { Relation = r(at(_, Via), _, at(Count, _), Counted), Count == single }
    ->  (   { Via = via(word(_, _, Traits, _), _, _), memberchk(plural, Traits) }
        ->  { Mode \== strict },
            [obstacle(role, Counted)]
        ;   []
        )
    ;   { Relation = r(at(H, _), _, at(D, _), _), ( is_missing(H) ; is_missing(D) ) }
    ->  { Mode \== strict }
    ;   { relation_holds(Relation, Facts, Rule) }
    ->  (   { Rule == same_relation }
        ->  []
        ;   { Relation = r(_, _, _, [Head, Dependent|_]) },
            [by(Rule, [Head, Dependent], [])]
        )
    ;   { Mode \== strict, relation_fault(Relation, Facts, Why, Places) },
        [obstacle(Why, Places)]
    ).

is_missing(Individual) :-
    ( var(Individual) -> true ; Individual = missing(_) ).
