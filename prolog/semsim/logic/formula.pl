:- module(semsim_formula,
          [ formula/3                   % +Structure, +Reading, -Formula
          ]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, member/2, select/3, select/4]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../lexicon/operators',
              [ adverb_operator/1, assertion/2, conjunction/2, determiner/2, monotonicity/2,
                operator/2, subordinator/3, under_its_not/1
              ]).
:- use_module('../lexicon/signatures',
              [ auxiliary/3, clause_signature/6, comes_regardless/1, forestalls/1,
                raises_negation/1
              ]).
:- use_module('../lexicon/word_classes', [word_class/2]).
:- use_module(conditions,
              [ context/3, context_graph/2, definite_parts/3, in_setting/3, in_turn/3,
                introduce/6, is_node/2, is_top/1, is_licensed/1, node_concept/3, node_trait/3,
                own_signatures/2, place/3, visible/4
              ]).
:- use_module(facts, [inner_box/2]).
:- use_module(negation, [negate/3]).
:- use_module(permission, [could_be_permission/2]).

/** <module> From a sentence's structure to a formula

A structure is a list of items. Each operator among them stands over the rest of its list.

  | X                              | A concept's variable |
  | op(Cue)                        | A negation, an auxiliary, or any word that is not understood |
  | adverb(X, Cue), late(X, Cue)   | An adverb before its verb, or after it |
  | det(Cue, Joiner, Nouns, Except)| A determiner, with [X, Items] for each noun that it restricts |
  | link(Cue, Items)               | A subordinate clause |
  | joined(Cue, Lists)             | Conjuncts, each of which shares the rest |
  | embed(X, Cue, Frame, Y, Items) | The clause of Y, under the word X |
  | group(Items)                   | Items whose operators reach no further |
  | aside(X, Items)                | What commas set off about X |
  | each(Lists)                    | The readings of "respectively" |

A formula is a box: a list of conditions that all hold, as in discourse representation
theory. Words and relations are those of conditions.pl. The others are not(Cue, Box),
or(Cue, Boxes) and op(Senses, Cue, Focus, Arguments), where an argument is
arg(Direction, Assertion, Box). "No dog barks" is `[not(_, [dog, bark, agent])]`.
*/

%!  formula(+Structure:list, +Reading, -Formula) is det.
%
%   Formula is formula(Box, Presupposed). Presupposed has Step-Box for each box that
%   holds even though it was said under an operator. Reading is as for context/3.

formula(Structure, Reading, formula(Box, Presupposed)) :-
    context(Reading, top, Context),
    phrase(items(Structure, Context, [], _, Main), Lifted),
    partition(is_aside, Lifted, Asides, Presupposed),
    with_asides(Asides, Main, Box).

is_aside(aside(_)).

with_asides([], Box, Box).
with_asides([aside(Aside)|Asides], Box0, Box) :-
    append(Box0, Aside, Box1),
    with_asides(Asides, Box1, Box).

%   items(+Items, +Context, +Visible0, -Visible, -Box)//
%
%   Visible has the words that later relations can reach. The list is of what is lifted out.

items([], _, V, V, []) -->
    [].
items([Item|Rest], C, V0, V, Box) -->
    (   { atom(Item) }
    ->  { introduce(Item, C, V0, V1, Box, Box1) },
        ( { is_top(C) } -> [] ; presupposed(Item, C), remarked(Item, C) ),
        items(Rest, C, V1, V, Box1)
    ;   item(Item, Rest, C, V0, V, Box)
    ).

closed(Items, C, V, Box) -->
    items(Items, C, V, _, Box).

followed_by(Rest, C, V0, V, First, Box) -->
    items(Rest, C, V0, V, Later),
    { append(First, Later, Box) }.

presupposed(X, C) -->
    (   { definite_parts(C, X, Parts) ; node_trait(C, X, sort(Parts)) }
    ->  { in_setting(given, C, Given), phrase(closed([X|Parts], Given, [], Box), _) },
        { place(X, C, Place) },
        [by(presupposition, [Place], [])-Box]
    ;   []
    ).

% Under a denial any word may be added. So a remark is said outside it too, and must be proved.
remarked(X, C) -->
    (   { is_licensed(C), node_trait(C, X, remark(Words)) }
    ->  { in_setting(top, C, Top),
          findall(Y, ( member(Y, Words), is_node(Y, C) ), Nodes),
          phrase(closed(Nodes, Top, [], Box), _),
          place(X, C, Place)
        },
        [aside([op([remark], Place, none, [arg(up, unknown, Box)])])]
    ;   []
    ).

item(group(Items), Rest, C, V0, V, Box) -->
    { dated_first(Items, C, Ordered) },
    items(Ordered, C, V0, V1, First),
    followed_by(Rest, C, V1, V, First, Box).
item(op(Cue), Rest, C, V0, V, Box) -->
    { Cue = cue(Word, _, _) },
    (   { under_its_not(Word),
          Rest = [op(Not)|Later],
          Not = cue(Denial, _, _),
          operator(Denial, [not])
        }
    ->  (   { Word == may, \+ could_forbid(Later, C) }
        ->  steps([[perhaps]], Cue, Rest, C, V0, V, Box)
        ;   item(op(Not), [op(Cue)|Later], C, V0, V, Box)
        )
    ;   { memberchk(Word, [doubtful_parse, withheld]) }     % nothing is lifted out of these either
    ->  { phrase(steps([[Word]], Cue, Rest, C, V0, V, Box), _) }
    ;   { operator(Word, Meaning) -> true ; Meaning = [[Word]] },
        steps(Meaning, Cue, Rest, C, V0, V, Box)
    ).
item(adverb(X, Cue), Rest, C, V0, V, Box) -->
    { as_operator(X, Cue, C) -> Items = [op(Cue)|Rest] ; Items = [X|Rest] },
    items(Items, C, V0, V, Box).
item(late(X, Cue), Rest, C, V0, V, Box) -->
    { as_operator(X, Cue, C) -> Items = [op(Cue)|Rest] ; append(Rest, [X], Items) },
    items(Items, C, V0, V, Box).
item(aside(X, Items), Rest, C, V0, V, Box) -->
    (   { \+ is_top(C), definite_parts(C, X, Parts) }
    ->  { in_setting(top, C, Top), append([X|Parts], Items, All) },
        closed(All, Top, [], Aside),
        [aside(Aside)],
        items(Rest, C, V0, V, Box)
    ;   item(group(Items), Rest, C, V0, V, Box)
    ).
item(each(Lists), Rest, C, V0, V, Box) -->
    turns(Lists, 1, C, V0, First),
    followed_by(Rest, C, V0, V, First, Box).
item(link(Cue, Items), Rest, C, V0, V, Box) -->
    { Cue = cue(Word, _, _), link_meaning(Word, Items, Rest, C, Meaning) },
    (   { Meaning == and }
    ->  items([group(Items)|Rest], C, V0, V, Box)
    ;   { Meaning = denying(Sense) -> denied(Cue, Items, Own) ; Sense-Own = Meaning-Items },
        { V = V0 },
        two_place(Sense, Cue, none, Own, Rest, C, V0, Box)
    ).
item(joined(Cue, Lists), Rest, C, V0, V, Box) -->
    { Cue = cue(Word, _, _) },
    { conjunction(Word, Meaning) -> true ; Meaning = unknown },
    coordination(Meaning, Cue, Lists, Rest, C, V0, V, Box).
item(det(Cue, Joiner, [Noun, Next|Nouns], Except), Rest, C, V0, V, Box) -->
    !,
    { findall([det(Cue, Joiner, [Each], Except)], member(Each, [Noun, Next|Nouns]), Lists) },
    { Joiner = cue(_, Start, End) },
    { is_downward(Cue, C) -> Shared = cue(and, Start, End) ; Shared = Joiner },
    item(joined(Shared, Lists), Rest, C, V0, V, Box).
% The parse has "20 of whom" as the whole group that "whom" stands for, so nothing follows from it.
item(det(Cue, cue(_, Start, End), [[none, Items]], _), Rest, C, V0, V, Box) -->
    { determiner_meaning(Cue, C, Meaning), \+ memberchk(Meaning, [every, no]) },
    !,
    steps([[some_of]], cue(of, Start, End), [group(Items)|Rest], C, V0, V, Box).
item(det(Cue, _, [[X, Items]], Except), Rest, C, V0, V, Box) -->
    { determiner_meaning(Cue, C, Meaning) },
    (   { Except = except(Marker, Excepted) }
    ->  { findall(group(Own), member([_, Own], Excepted), Groups),
          append(Items, [group([op(cue(except, Start, End))|Groups])], Restrictor),
          Marker = cue(_, Start, End)
        },
        quantified(Meaning, Cue, X, Restrictor, Rest, C, V0, V, Rule),
        exceptions(Excepted, Meaning-Marker, X, Rest, C, V0, Exceptions),
        { append(Rule, Exceptions, Box) }
    ;   quantified(Meaning, Cue, X, Items, Rest, C, V0, V, Box)
    ).
item(embed(X, Cue, Frame, _, Items), Rest, C, V0, V, Box) -->
    { Cue = cue(Word, _, _) },
    (   { visible(X, C, V0, Focus), is_node(X, C) }
    ->  embedded(Focus, Cue, Frame, Items, C, V0, First),
        { V1 = V0 }
    ;   { auxiliary(Word, Frame, Meaning) -> true ; Meaning = [[Word]] },
        steps(Meaning, Cue, Items, C, V0, V1, First)
    ),
    followed_by(Rest, C, V1, V, First, Box).

could_forbid(Items, C) :-
    context_graph(C, Graph),
    sub_term(X, Items),
    atom(X),
    node_trait(C, X, predicate(_, _)),
    !,
    could_be_permission(Graph, X).

% "It did not leak after we fixed it" does not deny that we fixed it.
dated_first(Items, C, Ordered) :-
    (   append(Before, [link(Cue, Own)|After], Items),
        Cue = cue(Word, _, _),
        memberchk(Word, [before, after]),
        has_operator(Before),
        clause_word(Own, X),
        node_trait(C, X, predicate(past, _)),
        \+ ( member(op(cue(Other, _, _)), Before), \+ operator(Other, [not]) )
    ->  append([link(Cue, Own)|Before], After, Ordered)
    ;   Ordered = Items
    ).

denied(cue(_, Start, End), Items, [op(cue(not, Start, End))|Items]).

as_operator(X, cue(Word, _, _), C) :-
    adverb_operator(Word),
    \+ is_node(X, C).

link_meaning(Word, Items, Main, C, Meaning) :-
    (   clause_word(Items, X),
        node_trait(C, X, predicate(past, _))
    ;   \+ ( clause_word(Items, X), node_trait(C, X, predicate(Tense, _)), Tense \== none ),
        is_one_occasion(Main, C)        % a participle has the time of its main clause
    ),
    subordinator(Word, past, Found),
    !,
    (   Found == then(before),
        clause_word(Main, Y),
        node_concept(C, Y, v(Verb)),
        forestalls(Verb),
        \+ happens_anyway(Items, C)
    ->  Meaning = forestalling
    ;   Meaning = Found
    ).
link_meaning(Word, _, _, _, Meaning) :-
    ( subordinator(Word, other, Found) -> Meaning = Found ; Meaning = Word ).

happens_anyway(Items, C) :-
    clause_word(Items, X),
    node_concept(C, X, v(Verb)),
    comes_regardless(Verb),
    node_trait(C, X, predicate(past, _)),
    \+ ( clause_word(Items, Y), node_trait(C, Y, pronoun) ).

is_one_occasion(Items, C) :-
    clause_word(Items, X),
    node_trait(C, X, predicate(Tense, _)),
    ( Tense == past ; Tense == present, node_trait(C, X, progressive) ),
    !.

clause_word(Items, X) :-
    member(Item, Items),
    ( atom(Item) -> X = Item ; Item = joined(_, [First|_]), clause_word(First, X) ).

turns([], _, _, _, []) -->
    [].
turns([Items|Lists], Turn, C, V, Box) -->
    { in_turn(Turn, C, Own), Next is Turn + 1 },
    closed(Items, Own, V, First),
    turns(Lists, Next, C, V, Later),
    { append(First, Later, Box) }.


                 /*******************************
                 *           OPERATORS          *
                 *******************************/

steps([], _, Items, C, V0, V, Box) -->
    items(Items, C, V0, V, Box).
steps([Step|Steps], Cue, Items, C, V, V, Box) -->
    { place(Cue, C, Place), inner_setting(Step, C, Inside) },
    steps(Steps, Cue, Items, Inside, V, _, Inner),
    { step(Step, Cue, Place, Inner, Box) }.

step(not, _, Place, Inner, Box) :-
    !,
    negate(Place, Inner, Box).
step(cue, cue(Word, _, _), Place, Inner, [op([Word], Place, none, [])|Inner]) :-
    !.
step([obliged], cue(shall, _, _), _, Box, Box) :-
    Box = [op([Sense], _, _, _)],       % "shall be entitled to" is "may"
    memberchk(Sense, [obliged, permitted]),
    !.
step([Sense], Cue, Place, [op([every], Every, Focus, Arguments)], Box) :-
    Arguments = [Restrictor, arg(Direction, Assertion, Scope)],
    is_demand(Sense),                   % "must check every file" is "every file must be checked"
    !,
    step([Sense], Cue, Place, Scope, Demanded),
    Box = [op([every], Every, Focus, [Restrictor, arg(Direction, Assertion, Demanded)])].
step(Senses, _, Place, Inner, [op(Senses, Place, none, Arguments)]) :-
    Senses = [Sense|_],
    arguments(Sense, [Inner], Arguments).

is_demand(obliged).
is_demand(advised).

inner_setting(Step, C, Inside) :-
    (   Step == not
    ->  in_setting(denied, C, Inside)
    ;   Step = [Sense],
        \+ monotonicity(Sense, [up])
    ->  in_setting(open, C, Inside)
    ;   in_setting(nested, C, Inside)
    ).

arguments(Sense, Boxes, Arguments) :-
    (   Sense = then(_),
        Boxes = [_, Main],
        box_denies(Main)                % another event would mark another stretch of time
    ->  Directions = [none, up]
    ;   signature(monotonicity, Sense, Boxes, none, Directions)
    ),
    signature(assertion, Sense, Boxes, unknown, Assertions),
    zip_arguments(Directions, Assertions, Boxes, Arguments).

box_denies(Box) :-
    member(Condition, Box),
    ( Condition = not(_, _) ; inner_box(Condition, Inner), box_denies(Inner) ),
    !.

signature(Kind, Sense, Boxes, Default, Values) :-
    length(Boxes, Count),
    length(Values, Count),
    (   call(Kind, Sense, Values)
    ->  true
    ;   findall(Default, member(_, Boxes), Values)
    ).

zip_arguments([], [], [], []).
zip_arguments([D|Ds], [A|As], [Box|Boxes], [arg(D, A, Box)|Arguments]) :-
    zip_arguments(Ds, As, Boxes, Arguments).

two_place(Sense, Cue, X, First, Second, C, V0, [op([Sense], Place, Focus, Arguments)]) -->
    { place(Cue, C, Place),
      ( X == none -> in_setting(open, C, Inside) ; in_setting(denied, C, Inside) )
    },
    items(First, Inside, V0, V1, Own),
    closed(Second, Inside, V1, Later),
    { visible(X, C, V1, At) -> Focus = At ; Focus = none },
    { partition(ties_to_outside(Focus, V0), Own, Ties, BoxA),
      append(Ties, Later, BoxB),
      arguments(Sense, [BoxA, BoxB], Arguments)
    }.

% In "the owner of every car", owning is what is said of each car.
ties_to_outside(Focus, Outside, r(Head, _, Dependent, _)) :-
    ( Head == Focus -> Other = Dependent ; Dependent == Focus, Other = Head ),
    member(_-At, Outside),
    At == Other,
    !.

embedded(Focus, Cue, Frame, Items, C, V, Box) -->
    { Cue = cue(Word, _, _),
      own_signatures(C, Own),
      clause_signature(Own, Word, Frame, Listed, Affirmed, Denied),
      in_setting(open, C, Inside),
      place(Cue, C, Place),
      Frame = frame(_, Marker),
      % The relation between the word and its clause is the operator itself.
      select(X-At, V, Others),
      At == Focus,
      !
    },
    closed(Items, Inside, [hidden(X, Focus)|Others], Inner),
    (   { Affirmed-Denied == yes-yes, \+ is_top(C) }
    ->  [by(signature, [Place], [])-Inner],
        { Argument = arg(none, implied(unknown, unknown), Inner) }
    ;   { Argument = arg(Listed, implied(Affirmed, Denied), Inner) }
    ),
    { ( Marker == purpose -> Senses = [under(to)] ; Senses = [under(Marker)] ),
      ( raises_negation(Word) -> Raising = [raising] ; Raising = [] ),
      append(Senses, Raising, All),
      Box = [op(All, Place, Focus, [Argument])]
    }.


                 /*******************************
                 *          DETERMINERS         *
                 *******************************/

determiner_meaning(count(Number, Exactness), C, count(Number, Ceiling)) :-
    (   node_trait(C, Number, value(quantity(Extent, Unit), _)),
        ceiling(Extent, Exactness, Unit, Found)
    ->  Ceiling = Found
    ;   Ceiling = none
    ).
determiner_meaning(cue(Word, _, _), C, Meaning) :-
    (   determiner(Word, Listed)
    ->  (   Listed \== any
        ->  Meaning = Listed
        ;   is_licensed(C)
        ->  Meaning = some
        ;   Meaning = every
        )
    ;   Meaning = Word
    ).

% "At most three" denies "more than three". "Exactly three" also affirms three.
ceiling(at_most(N), _, Unit, only_below(quantity(more_than(N), Unit))).
ceiling(less_than(N), _, Unit, only_below(quantity(at_least(N), Unit))).
ceiling(between(_, N), _, Unit, also_below(quantity(more_than(N), Unit))).
ceiling(exactly(N), Exactness, Unit, Ceiling) :-
    (   N =:= 0
    ->  Ceiling = zero
    ;   Exactness == exact,
        Ceiling = also_below(quantity(more_than(N), Unit))
    ).

is_downward(Cue, C) :-
    determiner_meaning(Cue, C, Meaning),
    memberchk(Meaning, [every, no]).

quantified(Meaning, _, _, Items, Rest, C, V0, V, Box) -->
    { Meaning == some ; Meaning = count(_, none) },
    !,
    item(group(Items), Rest, C, V0, V, Box).
quantified(count(Number, Ceiling), _, _, Items, Rest, C, V0, V, Box) -->
    !,
    { in_setting(denied, C, Inside), place(Number, C, Place) },
    item(group(Items), Rest, Inside, V0, _, Counted),
    { recounted(Ceiling, Place, Counted, Excess), negate(Place, Excess, Denial) },
    (   { Ceiling = also_below(_) }
    ->  { in_setting(open, C, Exact) },
        item(group(Items), Rest, Exact, V0, V, Affirmed),
        { append(Affirmed, Denial, Box) }
    ;   { V = V0, Box = Denial }
    ).
quantified(no, Cue, X, Items, Rest, C, V, V, Box) -->
    !,
    two_place(every, Cue, X, Items, Rest, C, V, [op(_, Place, Focus, [Restrictor, Scope])]),
    { Scope = arg(Direction, Assertion, Said),
      (   Said = [op([Sense], Modal, none, [arg(up, unknown, Demanded)])],
          is_demand(Sense),             % "no one shall enter" forbids it
          Modal = _-cue(Word, _, _),    % but "no one has to" and "no one need" do not
          word_class(modal, Word),
          \+ under_its_not(Word)
      ->  negate(Place, Demanded, Forbidden),
          Denied = [op([Sense], Modal, none, [arg(up, unknown, Forbidden)])]
      ;   negate(Place, Said, Denied)
      ),
      universal(op([every], Place, Focus, [Restrictor, arg(Direction, Assertion, Denied)]), Box)
    }.
quantified(not(Sense), Cue, X, Items, Rest, C, V, V, [not(Place, Inner)]) -->
    !,
    two_place(Sense, Cue, X, Items, Rest, C, V, Inner),
    { place(Cue, C, Place) }.
quantified(Sense, Cue, X, Items, Rest, C, V, V, Box) -->
    two_place(Sense, Cue, X, Items, Rest, C, V, [Operator]),
    {   Operator = op(Senses, Place, Focus, [arg(_, Assertion, Restrictor), arg(_, _, [])])
    ->  Box = [op(Senses, Place, Focus, [arg(none, Assertion, Restrictor)])]    % a bare phrase
    ;   universal(Operator, Box)
    }.

% "Every dog does not bark" and "no dog barks" are one formula.
universal(Operator, Box) :-
    (   Operator = op([every], _, _, [arg(_, _, Restrictor), arg(_, _, [not(Cue, Said)])])
    ->  append(Restrictor, Said, Denied),
        Box = [not(Cue, Denied)]
    ;   Box = [Operator]
    ).

recounted(zero, Place, Box0, Box) :-
    !,
    partition(mentions_directly(Place), Box0, _, Box).
recounted(Ceiling, Place, Box0, Box) :-
    arg(1, Ceiling, Value),
    (   select(w(At, Name, word(Place, Concept, Traits, Links)), Box0,
               w(At, Name, word(Place, Concept, [value(Value, "")|Traits], Links)), Box)
    ->  true
    ;   Box = Box0
    ).

mentions_directly(Place, w(_, _, word(Place, _, _, _))).
mentions_directly(Place, r(_, _, _, [_, Place|_])).

% What is said of all is denied of the exception, and what is said of none is affirmed.
exceptions([], _, _, _, _, _, []) -->
    [].
exceptions([[Y, Items]|Excepted], Meaning-Marker, X, Rest, C, V0, Box) -->
    items(Items, C, V0, V1, Own),
    (   { visible(Y, C, V1, At), memberchk(Meaning-Steps, [every-[not], no-[]]) },
        steps(Steps, Marker, Rest, C, [X-At|V0], _, Said),
        % In "keys for all rooms except the shed" there is no word to deny.
        { \+ memberchk(not(_, []), Said) }
    ->  []
    ;   { Said = [] }
    ),
    exceptions(Excepted, Meaning-Marker, X, Rest, C, V0, Others),
    { append(Said, Others, Later), append(Own, Later, Box) }.


                 /*******************************
                 *         COORDINATION         *
                 *******************************/

coordination(and, _, Lists, Rest, C, V0, V, Box) -->
    (   { Rest \== [], member(Items, [Rest|Lists]), has_operator(Items) }
    ->  distributed(Lists, Rest, C, V0, Boxes),
        { V = V0, append(Boxes, Box) }
    ;   { findall(group(Items), member(Items, Lists), Groups), append(Groups, Rest, All) },
        items(All, C, V0, V, Box)
    ).
coordination(or, Cue, Lists, Rest, C, V, V, [or(Place, Boxes)]) -->
    { place(Cue, C, Place), in_setting(nested, C, Inside) },
    distributed(Lists, Rest, Inside, V, Boxes).
coordination(nor, Cue, Lists, Rest, C, V, V, Box) -->
    { maplist(denied(Cue), Lists, Denied) },
    distributed(Denied, Rest, C, V, Boxes),
    { append(Boxes, Box) }.
coordination(unknown, Cue, Lists, Rest, C, V, V, [op([Word], Place, none, Arguments)]) -->
    { Cue = cue(Word, _, _), place(Cue, C, Place), in_setting(open, C, Inside) },
    distributed(Lists, Rest, Inside, V, Boxes),
    { arguments(unknown(Word), Boxes, Arguments) }.

distributed([], _, _, _, []) -->
    [].
distributed([Items|Lists], Rest, C, V, [Box|Boxes]) -->
    { append(Items, Rest, All), length(Lists, Left), in_turn(copy(Left), C, Own) },
    closed(All, Own, V, Box),
    distributed(Lists, Rest, C, V, Boxes).

has_operator(Items) :-
    member(Item, Items),
    (   Item = op(_)
    ;   Item = det(Cue, _, _, _),
        Cue \= cue(some, _, _)
    ;   Item = joined(cue(nor, _, _), _)
    ;   Item = joined(_, Lists),
        member(Inner, Lists),
        has_operator(Inner)
    ),
    !.
