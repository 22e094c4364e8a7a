:- module(semsim_events,
          [ asserted_literals/3,        % +Form, +Lexicon, -Literals
            form_events/3               % +Form, +Lexicon, -Events
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [member/2, reverse/2, select/3]).
:- use_module('../align/graph', [arc/3, concept/3, form_graph/2, graph_nodes/2, has/3]).
:- use_module('../core/literal', [form_literals/2, literal/4]).
:- use_module(entailment, [premise_facts/3]).
:- use_module(facts, [box_word/2, fact_relation/2, fact_words/3, inner_box/2]).
:- use_module(flat_forms, [with_structure/2]).
:- use_module(reading, [read_formula/7, with_operators_absorbed/2]).

/** <module> What one sentence says of its events: that they happen, must happen, or do not

Both are read from the formula that the graded proof uses. Lexicon is as in modifiers.pl.
*/

read_alone(Given, Lexicon, Form, Graph, Formula) :-
    with_structure(Given, form(Worded, Stated)),
    form_literals(Worded, Literals),
    maplist(as_timed(Literals), Stated, Timed),
    with_operators_absorbed(form(Worded, Timed), Form),
    Form = form(_, Qualifiers),
    form_graph(form(Literals, Qualifiers), Graph),
    read_formula(a, Form, Graph, [], Lexicon, _, Formula).

% "At most three came" leaves open whether any did, but who pays within three days does pay.
as_timed(Literals, Qualifier, Timed) :-
    (   Qualifier = value(X, quantity(at_most(Size), Unit), Text),
        memberchk(sr(time, _, X), Literals)
    ->  Timed = value(X, quantity(about(Size), Unit), Text)
    ;   Timed = Qualifier
    ).

%!  asserted_literals(+Form, +Lexicon, -Literals:list) is det.
%
%   Those of Form's literals that hold if the sentence is true. "Ann refused to pay" asserts the
%   refusal, and "Ann must pay the rent" only that there are Ann and the rent.

asserted_literals(Given, Lexicon, Literals) :-
    read_alone(Given, Lexicon, form(Worded, Qualifiers), Graph, Formula),
    premise_facts(Formula, a, Facts),
    findall(X, known_word(Facts, X), Known),
    findall(Pair, ( fact_relation(Facts, Relation), joined(Relation, Pair) ), Related),
    Formula = formula(Box, _),
    findall(X, box_word(Box, word(_-X, _, _, _)), Said),
    findall(Pair, ( box_relation(Box, Relation), joined(Relation, Pair) ), Mentioned),
    form_literals(Worded, All),
    include(holds(standing(Graph, Qualifiers, Known, Said, Related, Mentioned)), All, Literals).

% A "suspected tumour" or a "toy gun" is not known to be one.
known_word(Facts, X) :-
    fact_words(Facts, all, Words),
    member(w(_, _, word(_-X, _, Traits, _)), Words),
    \+ memberchk(complement, Traits),
    \+ ( memberchk(hedged(_, _), Traits), \+ memberchk(name(_), Traits) ).

box_relation(Box, Relation) :-
    member(Condition, Box),
    (   Condition = r(_, _, _, _)
    ->  Relation = Condition
    ;   inner_box(Condition, Inner),
        box_relation(Inner, Relation)
    ).

joined(r(_, _, _, [_-X, _-Y|_]), Pair) :-
    msort([X, Y], Pair).

holds(standing(Graph, Qualifiers, Known, Said, Related, Mentioned), Literal) :-
    literal(Literal, _, Name, Arguments),
    Name \== not,
    findall(Node, ( member(X, Arguments), survivor(X, Qualifiers, Node) ), Nodes),
    forall(member(Node, Nodes),
           ( memberchk(Node, Known) ; \+ memberchk(Node, Said), \+ concept(Graph, Node, v(_)) )),
    msort(Nodes, Pair),
    ( memberchk(Pair, Mentioned) -> memberchk(Pair, Related) ; true ).

survivor(X, Qualifiers, Node) :-
    (   select(absorbed(X, Into), Qualifiers, Others)
    ->  survivor(Into, Others, Node)
    ;   Node = X
    ).

%!  form_events(+Form, +Lexicon, -Events:list) is det.
%
%   An event is event(X, Verb, Polarity, Force, Conditions, Roles), for each verb X. Polarity is
%   `positive` or `negative`, and Roles has Role-Y. Each of Conditions has a cue, and the variables
%   of its words. Force is one of:
%
%     | asserted, will                | It is said to be so, or that it will be |
%     | must, may, should, can, might | It is under such a modal |
%     | condition                     | It is in an "if" clause |
%     | under(Verb)                   | It is wanted, denied or reported, and so left open |
%     | open                          | It is asked, one of two alternatives, or the like |

form_events(Given, Lexicon, Events) :-
    read_alone(Given, Lexicon, _, Graph, formula(Box, Presupposed)),
    findall(X-Standing,
            (   ( member(_-Own, Presupposed) ; Own = Box ),
                standing(Own, Graph, in(positive, asserted, []), X, Standing)
            ),
            Standings),
    graph_nodes(Graph, Variables),
    findall(event(X, Verb, Polarity, Force, Conditions, Roles),
            ( member(X, Variables),
              concept(Graph, X, v(Verb)),
              \+ has(Graph, X, attributive(_)),
              memberchk(X-in(Polarity, Stated, Innermost), Standings),
              ( Stated == asserted, has(Graph, X, predicate(future, _)) -> Force = will
              ; Force = Stated
              ),
              reverse(Innermost, Conditions),
              findall(Role-Y, arc(Graph, X, down(Role, Y)), Roles)
            ),
            Events).

standing(Box, Graph, In, X, Standing) :-
    member(Condition, Box),
    within(Condition, Graph, In, X, Standing).

within(w(_, _, word(_-X, v(_), _, _)), Graph, In, X, Standing) :-
    (   In \= in(positive, asserted, _),
        describes(Graph, X)             % "no tenant who smokes" does not deny the smoking
    ->  Standing = in(positive, open, [])
    ;   Standing = In
    ).
within(not(_-Cue, Box), Graph, In, X, Standing) :-
    (   atom(Cue)                       % a ceiling, such as "at most three"
    ->  under(open, In, Inner)
    ;   In = in(Polarity, Force, Conditions),
        opposite(Polarity, Other),
        Inner = in(Other, Force, Conditions)
    ),
    standing(Box, Graph, Inner, X, Standing).
within(or(_, Boxes), Graph, In, X, Standing) :-
    member(Box, Boxes),
    under(open, In, Inner),
    standing(Box, Graph, Inner, X, Standing).
within(op([Sense|Senses], _-Cue, _, Arguments), Graph, In, X, Standing) :-
    (   Arguments = [arg(_, _, Own), arg(_, _, Main)],
        is_conditional(Sense)
    ->  (   standing(Own, Graph, in(positive, condition, []), X, Standing)
        ;   In = in(Polarity, Force, Conditions),
            findall(Y, box_word(Own, word(_-Y, _, _, _)), Words),
            standing(Main, Graph, in(Polarity, Force, [Cue-Words|Conditions]), X, Standing)
        )
    ;   member(arg(_, Assertion, Box), Arguments),
        inside(Assertion, [Sense|Senses], Cue, In, Inner),
        standing(Box, Graph, Inner, X, Standing)
    ).

describes(Graph, X) :-
    arc(Graph, X, down(_, Noun)),
    has(Graph, Noun, description(Words)),
    memberchk(X, Words),
    !.

is_conditional(Sense) :-
    memberchk(Sense, [if, only_if, at(_), subject_to, if_and_only_if]).

inside(implied(Affirmed, Denied), _, cue(Verb, _, _), In, Inner) :-
    !,
    In = in(Polarity, Force, Conditions),
    ( Polarity == positive -> Implied = Affirmed ; Implied = Denied ),
    (   memberchk(Implied-Own, [yes-positive, no-negative])
    ->  Inner = in(Own, Force, Conditions)
    ;   Inner = in(positive, under(Verb), Conditions)
    ).
inside(unknown, Senses, _, In, Inner) :-
    !,
    ( member(Sense, Senses), sense_word(Sense, Force) -> true ; Force = open ),
    under(Force, In, Inner).
inside(_, _, _, In, In).

% The outermost modal counts. Under a denial, as in "no one may enter", it turns into its dual.
under(Force, in(Polarity, Outer, Conditions), in(Polarity, Inner, Conditions)) :-
    (   Outer \== asserted
    ->  Inner = Outer
    ;   Polarity == negative,
        memberchk(Force-Dual, [must-may, may-must, can-must, might-asserted])
    ->  Inner = Dual
    ;   Inner = Force
    ).

opposite(positive, negative).
opposite(negative, positive).

sense_word(obliged, must).
sense_word(unavoidable, must).
sense_word(order, must).
sense_word(advised, should).
sense_word(permitted, may).
sense_word(able, can).
sense_word(perhaps, might).
sense_word(probable, might).
