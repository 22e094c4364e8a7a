:- module(semsim_obstacles,
          [ partner_place/3,            % +Views, +Place, -Partner
            word_obstacle/5,            % +Condition, +Facts, +Views, +Side, -Obstacle
            operator_obstacles//3,      % +Operator, +Facts, +ViewsAndSide
            obstacle_kind/3             % ?Why, ?Kind, ?Gap
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [has/3]).
:- use_module('../align/view', [other/2, partner/4]).
:- use_module('../core/values', [value_kind/2]).
:- use_module(facts, [box_word/2, fact_operators/2, fact_words/3]).
:- use_module(word_proof, [may_be_proved/1]).

/** <module> Why a word or an operator could not be proved

The score's alignment says what each was most likely meant to match, and so tells a gap
in knowledge from something that logic forbids. Views is views(FromA, FromB).
*/

%!  obstacle_kind(?Why, ?Kind:atom, ?Gap:boolean) is nondet.
%
%   Gap is true if more knowledge could remove the obstacle.

obstacle_kind(unproved, word, true).
obstacle_kind(sense, word, true).
obstacle_kind(open_pronoun, pronoun, true).
obstacle_kind(role, role, true).
obstacle_kind(mentioned, word, true).
obstacle_kind(construction, construction, true).
obstacle_kind(number, number, true).
obstacle_kind(article, article, true).
obstacle_kind(doubtful_parse, parse, true).
obstacle_kind(search_limit, search_limit, true).
obstacle_kind(nothing_said, word, true).
obstacle_kind(wording, construction, true).
obstacle_kind(too_narrow, monotonicity, false).
obstacle_kind(too_wide, monotonicity, false).
obstacle_kind(restriction, monotonicity, false).
obstacle_kind(needed(figure), monotonicity, false).
obstacle_kind(needed(rate), monotonicity, false).
obstacle_kind(needed(scope), monotonicity, true).
obstacle_kind(needed(rule), monotonicity, true).
obstacle_kind(group, monotonicity, false).
obstacle_kind(whole, quantifier, false).
obstacle_kind(scope, quantifier, false).
obstacle_kind(generic, quantifier, false).
obstacle_kind(one_way_rule, monotonicity, false).
obstacle_kind(not_asserted, not_asserted, false).
obstacle_kind(alternative, not_asserted, false).
obstacle_kind(hedged(_), not_asserted, false).
obstacle_kind(denied, negation, false).
obstacle_kind(not_denied, negation, false).
obstacle_kind(weaker, modality, false).
obstacle_kind(antonym, antonym, false).
obstacle_kind(quantity, quantity, false).
obstacle_kind(of_whole, quantity, false).
obstacle_kind(listed, quantity, false).
obstacle_kind(date, date, false).
obstacle_kind(name, name, false).
obstacle_kind(pronoun, pronoun, false).
obstacle_kind(tense, tense, false).
obstacle_kind(degree, degree, false).
obstacle_kind(party, party, false).
obstacle_kind(obligation, obligation, false).
obstacle_kind(role_swap, role_swap, false).
obstacle_kind(preposition, preposition, false).

%!  partner_place(+Views, +Place, -Partner) is semidet.

partner_place(Views, Place, Partner) :-
    aligned(Views, Place, Partner, _, _).

aligned(views(View, _), a-X, b-Y, Link, Other) :-
    partner(View, X, Y, Link),
    other(View, Other).
aligned(views(_, View), b-X, a-Y, Link, Other) :-
    partner(View, X, Y, Link),
    other(View, Other).

%!  word_obstacle(+Condition, +Facts, +Views, +Side, -Obstacle) is det.
%
%   No fact proves the word of Condition. Side is the goal's. Where a fact fills the
%   word's place, the condition's individual is bound to it, so that its roles are checked too.

word_obstacle(w(At, _, word(Place, _, Traits, Links)), Facts, Views, Side, obstacle(Why, Places)) :-
    (   aligned(Views, Place, Partner, Aligned, Other)
    ->  ( memberchk(Partner-Link, Links) -> true ; Link = Aligned ),
        (   Link \= link(counterpart, _, _),
            fact_words(Facts, all, Known),
            memberchk(w(at(Found, _), _, word(Partner, C, T, L)), Known)
        ->  ignore(At = at(Found, via(word(Partner, C, T, L), [], assumed)))
        ;   true
        ),
        (   difference(Link, Place-Traits, Partner-Other, Side, Difference)
        ->  Why = Difference,
            Places = [Place, Partner]
        ;   enclosing(Facts, Partner, Operator)
        ->  hidden_by(Operator, Why, Cue),
            Places = [Place, Partner, Cue]
        ;   Why = construction,
            Places = [Place, Partner]
        )
    ;   ( Place = Side-_ -> Why = unproved ; Why = restriction ),
        Places = [Place]
    ).

difference(link(Relation, Source, _), Place-Traits, (_-Y)-Other, Side, Why) :-
    (   Source == value
    ->  Relation \== equivalent,
        Relation \== wider,
        memberchk(value(Value, _), Traits),
        value_kind(Value, Why)
    ;   Source == pronoun
    ->  Why = open_pronoun
    ;   Source == unsettled
    ->  Why = sense
    ;   Source == directive
    ->  Why = weaker
    ;   Relation == narrower
    ->  ( Place = Side-_ -> Why = too_narrow ; Why = too_wide )
    ;   memberchk(Relation-Why, [contrary-antonym, complementary-antonym, disjoint-date])
    ->  true
    ;   Relation == counterpart,
        memberchk(name(_), Traits),
        has(Other, Y, name(_))
    ->  Why = name
    ;   memberchk(Relation, [similar, counterpart]),
        Why = unproved
    ).

enclosing(Facts, Place, Operator) :-
    fact_operators(Facts, Operators),
    member(Operator, Operators),
    box_word([Operator], word(Place, _, _, _)),
    !.

hidden_by(not(Cue, _), denied, Cue).
hidden_by(or(Cue, _), alternative, Cue).
hidden_by(op(Senses, Cue, _, _), Why, Cue) :-
    ( Senses == [doubtful_parse] -> Why = doubtful_parse ; Why = not_asserted ).

%!  operator_obstacles(+Operator, +Facts, +ViewsAndSide:pair)// is det.
%
%   The facts have no operator that could prove this one. Its unknown words are listed too.

operator_obstacles(Operator, Facts, Views-Side) -->
    { findall(Word, box_word([Operator], Word), Words),
      findall(Partner,
              ( member(word(Place, Concept, Traits, _), Words),
                ( Concept = v(_) -> true ; memberchk(predicate(_, _), Traits) ; Words = [_] ),
                aligned(Views, Place, Partner, link(Relation, _, _), _),
                memberchk(Relation, [equivalent, narrower, wider])
              ),
              Partners),
      hidden_by(Operator, _, Cue),
      (   Partners = [Partner|_]
      ->  mismatch(Operator, Facts, Partner, Why, Rival)
      ;   Why = construction,
          Rival = []
      ),
      findall(obstacle(unproved, [Place|Aligned]),
              ( member(Word, Words),
                \+ may_be_proved(Word),
                Word = word(Place, _, _, _),
                Place = Side-_,
                findall(Other, partner_place(Views, Place, Other), Aligned)
              ),
              Unknown)
    },
    [obstacle(Why, [Cue|Rival])],
    obstacles(Unknown).

obstacles([]) -->
    [].
obstacles([Obstacle|Obstacles]) -->
    [Obstacle],
    obstacles(Obstacles).

% The other sentence says the same thing, under another operator or none.
mismatch(Operator, Facts, Partner, Why, [Rival]) :-
    (   enclosing(Facts, Partner, Given)
    ->  hidden_by(Given, Hidden, Rival)
    ;   Given-Rival-Hidden = none-Partner-none
    ),
    (   Operator = not(_, _)
    ->  ( Hidden == none -> Why = not_denied ; Why = construction )
    ;   Hidden == denied
    ->  Why = denied
    ;   Operator = op([Sense|_], _, _, _),
        is_scalar(Sense),
        \+ is_instruction(Sense, Given)
    ->  Why = weaker
    ;   Why = construction
    ).

% "Do it" may be put for "you should do it", and "Place steaks" is often misread as no order.
is_instruction(order, none).
is_instruction(order, op([Sense|_], _, _, _)) :-
    memberchk(Sense, [obliged, advised]).
is_instruction(Sense, op([order], _, _, _)) :-
    memberchk(Sense, [advised, permitted]).

is_scalar(Sense) :-
    memberchk(Sense,
              [ obliged, advised, permitted, certain, always, usually, often, every, almost_all,
                most, only, question, order, if, only_if
              ]).
