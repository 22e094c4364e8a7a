:- module(semsim_marks,
          [ formula_marks/3             % +Formula, +Graph, -Marks
          ]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module('../align/graph', [graph_nodes/2, node_parts/5]).
:- use_module('../lexicon/operators', [sense_force/3]).
:- use_module('../lexicon/series', [directive/2]).
:- use_module(facts, [box_word/2, inner_box/2]).

/** <module> A formula's operators, as marks on the words that they bear on

The score and the conflicts are read from one flat alignment, and need to know only which
word is denied or qualified: negation(Cue, Scope) and force(Scale, Level, Cue).
*/

%!  formula_marks(+Formula, +Graph, -Marks:list(pair)) is det.

formula_marks(formula(Box, _), Graph, Marks) :-
    findall(Mark, box_mark(Box, affirmed, Mark), OfOperators),
    findall(Mark, word_mark(Graph, OfOperators, Mark), Found, OfOperators),
    sort(Found, Marks).

box_mark(Box, Polarity, Mark) :-
    member(Operator, Box),
    Operator \= w(_, _, _),
    Operator \= r(_, _, _, _),
    (   Operator = not(Cue, [op([Sense], Cue, Focus, Arguments)])      % few, rarely
    ->  (   Cue = _-Word,
            memberchk(Sense-Scale-Level,
                      [numerous-quantifier-few, appreciable-quantifier-few,
                       often-frequency-rarely]),
            bearer(Focus, Arguments, X),
            Mark = X-force(Scale, Level, Word)
        ;   Sense == appreciably,
            own_mark(not(Cue, [op([Sense], Cue, Focus, Arguments)]), Polarity, Mark)
        ;   member(arg(_, _, Inner), Arguments),
            box_mark(Inner, Polarity, Mark)
        )
    ;   own_mark(Operator, Polarity, Mark)
    ;   inner_box(Operator, Inner),
        ( Operator = not(_, _) -> Within = denied ; Within = affirmed ),
        box_mark(Inner, Within, Mark)
    ).

own_mark(not(_-Cue, Box), _, Mark) :-
    negation_mark(Cue, Box, Mark).
own_mark(op(_, _-Cue, _, [arg(_, implied(no, _), Box)]), affirmed, Mark) :-
    negation_mark(Cue, Box, Mark).
own_mark(op([Sense|_], _-Cue, Focus, Arguments), _, X-force(Scale, Level, Cue)) :-
    sense_force(Sense, Scale, Level),
    bearer(Focus, Arguments, X).

% An upper bound is a denial too, but its value speaks for it.
negation_mark(Cue, Box, X-negation(Cue, Scope)) :-
    Cue = cue(_, _, _),
    predicate(Box, X),
    findall(Y, box_word(Box, word(_-Y, _, _, _)), All),
    sort(All, Words),
    selectchk(X, Words, Scope).

bearer(none, [arg(_, _, Box)], X) :-
    predicate(Box, X).
bearer(at(Individual, _), [arg(_, _, Box)|_], X) :-
    member(w(at(Other, _), _, word(_-X, _, _, _)), Box),
    Other == Individual,
    !.

predicate(Box, X) :-
    (   box_word(Box, word(_-X, Concept, Traits, _)),
        ( Concept = v(_) ; memberchk(predicate(_, _), Traits) ),
        \+ ( box_word(Box, word(_, _, Other, _)),
             memberchk(description(Words), Other),
             memberchk(X, Words),
             \+ memberchk(existent, Other)
           )
    ->  true
    ;   once(box_word(Box, word(_-X, _, _, _)))
    ).

word_mark(Graph, Marks, X-force(Scale, Level, Cue)) :-
    graph_nodes(Graph, Variables),
    member(X, Variables),
    node_parts(Graph, X, Concept, _, Traits),
    (   memberchk(predicate(future, Cue), Traits)
    ->  Scale-Level = modal-certain
    ;   memberchk(determiner(Cue), Traits),
        Cue = cue(some, _, _)
    ->  Scale-Level = quantifier-some
    ;   arg(1, Concept, Word),
        directive(Word, Own),
        memberchk(predicate(_, _), Traits)
    ->  Scale-Cue = modal-X,
        (   memberchk(X-negation(_, _), Marks),
            memberchk(Own-Dual, [necessary-possible, possible-necessary, optional-necessary])
        ->  Level = Dual
        ;   Level = Own
        )
    ).
