:- module(semsim_rewording,
          [ by_substitution/3,          % +Proof0, +Setting, -Proof
            strict_rewording/3,         % +Proof, +Setting, +Terms
            assumable_rewording/4,      % +Proof, +Setting, +Terms, -Assumptions
            harmless_steps/4            % +Proof, +Setting, +Edits, -Steps
          ]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../align/graph', [concept/3, graph_nodes/2]).
:- use_module('../align/spans', [place_span/3, sentence_places/3]).
:- use_module('../align/view', [mirror_link/2]).
:- use_module('../lexicon/drafting', [is_drafting_word/1]).
:- use_module('../lexicon/synonyms', [listed_synonyms/2]).
:- use_module('../logic/proof_record',
              [ graded_graphs/3, graded_sides/3, graded_verdict/2, set_derivation_of_side/3,
                set_graded_fields/3, side_coverage/2, side_graph/2, side_steps/2
              ]).
:- use_module(assumptions, [proof_axiom/5]).
:- autoload('rewording/corrections', [confidence_needed/2, correction/6]).
:- autoload('rewording/cursor',
            [ ahead/2, behind/2, in_class/2, key/2, key_in/2, keys/3, next/3, skip_to/3,
              text_cursor/3, word_data/3
            ]).
:- autoload('rewording/equal_parts', [equal_part/6]).
:- autoload('rewording/rearranging', [rearranged/6]).
:- autoload('rewording/substitution', [substitutions/5]).

/** <module> Whether two wordings mean the same

This is the one place that decides it, for `compare` and `diff` alike.

A formula leaves out what seldom matters: most marks, the order of a list, "although" for "and".
In a contract any of these may be the whole change. So a strict proof needs the two formulas to
be equivalent, and also accounts for every word and mark that differs:

  | rewording/equal_parts.pl | Parts that are equal: values, drafting phrases, idle commas |
  | rewording/rearranging.pl | The same parts in another order |
  | rewording/scope.pl       | Edits that change what a modifier or a condition could reach |
  | rewording/corrections.pl | Edits that an inference model may excuse, and no proof |

Setting is setting(WrittenA, WrittenB, Dictionary). A step is as in substitutions/5.
*/

%!  by_substitution(+Proof0, +Setting, -Proof) is det.
%
%   Two texts that differ only in equal parts are equivalent, even where their formulas differ.

by_substitution(Proof0, Setting, Proof) :-
    (   \+ graded_verdict(Proof0, equivalent),
        Setting = setting(WrittenA, WrittenB, _),
        graded_sides(Proof0, A0, B0),
        could_be_equal(A0, WrittenA, B0),
        could_be_equal(B0, WrittenB, A0),
        reading(Proof0, Setting, Links, _, InA, InB),
        ahead(InA, [_|_]),
        either_order(InA, InB, equal_part(Links), Steps)
    ->  maplist(derivation(Steps), [goal-premise, premise-goal], [ForA, ForB]),
        maplist(set_derivation_of_side, [ForA, ForB], [A0, B0], [A, B]),
        maplist(side_coverage, [A, B], [OfA, OfB]),
        Score is (OfA + OfB)/2,
        set_graded_fields([verdict(equivalent), score(Score), a(A), b(B), conflicts([])],
                          Proof0, Proof)
    ;   Proof = Proof0
    ).

% A quick test, which spares most pairs the reading of their words.
could_be_equal(Side, Written, OtherSide) :-
    side_steps(Side, Steps),
    side_graph(Side, Own),
    side_graph(OtherSide, Other),
    \+ ( member(step(What, _, _), Steps),
         ( What = dropped(X) ; What = replaced(X) ; What = word(X, _, link(Relation, _, _), _) ),
         Relation \== equivalent,
         \+ could_be_spared(X, Written, Own, Other)
       ).

could_be_spared(X, Written, Own, Other) :-
    concept(Own, X, Concept),
    arg(1, Concept, Lemma),
    sentence_places(Written, Own, Places),
    place_span(Places, X, span(Text, Start, _)),
    (   is_drafting_word(Lemma)
    ;   listed_synonyms(Concept, Synonym),
        graph_concept(Other, Synonym)
    ;   string_lower(Text, Lower),
        atom_string(Word, Lower),
        is_drafting_word(Word)
    ;   graph_concept(Other, Concept)
    ;   arg(1, Written, Whole),
        sub_string(Whole, Bracket, 1, _, "("),
        Bracket < Start
    ),
    !.

graph_concept(Graph, Concept) :-
    graph_nodes(Graph, Variables),
    member(X, Variables),
    concept(Graph, X, Concept).

% The steps that are found first must not depend on which text is A.
either_order(A, B, Rule, Steps) :-
    (   B @< A
    ->  substitutions(Rule, end, B, A, Reversed),
        maplist(mirror_step, Reversed, Steps)
    ;   substitutions(Rule, end, A, B, Steps)
    ).

mirror_step(step(Name, One, Other), step(Name, Other, One)).

derivation(Steps, RoleA-RoleB, [by(substitution, [], Below)]) :-
    findall(by(Name, Places, []),
            ( member(step(Name, FromA-ToA, FromB-ToB), Steps),
              Name \== case,
              msort([RoleA-cue('', FromA, ToA), RoleB-cue('', FromB, ToB)], Places)
            ),
            Below).

reading(Proof, setting(WrittenA, WrittenB, Dictionary), links(Dictionary, Aligned), Binding,
        InA, InB) :-
    graded_graphs(Proof, A, B),
    graded_sides(Proof, SideA, _),
    side_steps(SideA, Steps),
    text_cursor(WrittenA, A, InA),
    text_cursor(WrittenB, B, InB),
    findall(X-Y, ( member(step(word(X, Y, _, Role), _, _), Steps), Role \== shared ), Binding),
    findall(Entry,
            ( member(X-Y, Binding),
              memberchk(step(word(X, Y, Link, _), _, _), Steps),
              concept(A, X, Own),
              concept(B, Y, Other),
              ( Entry = Own-Other-Link ; mirror_link(Link, Back), Entry = Other-Own-Back )
            ),
            Aligned).

%!  strict_rewording(+Proof, +Setting, +Terms:list(atom)) is semidet.
%
%   Proof is of equivalence, and every word and mark that differs is accounted for. Terms has the
%   words whose capital makes them a defined term.

strict_rewording(Proof, Setting, Terms) :-
    graded_verdict(Proof, equivalent),
    \+ proof_axiom(Proof, _, _, _, model(_)),
    reading(Proof, Setting, Links, Binding, A, B),
    users_words(Proof, Setting, A-B, Users),
    (   accounted(equal_part(Links), Links, Binding, A, B, Steps)
    ->  true
    ;   substitutions(by_formula(Links, Users), end, A, B, Steps),
        (   memberchk(step(moved_denial, _, _), Steps)
        ->  true
        ;   \+ memberchk(step(with_denial, _, _), Steps)
        )
    ),
    keeps_terms(Steps, Terms, A, B).

accounted(Rule, Links, Binding, A, B, Steps) :-
    (   substitutions(Rule, end, A, B, Found)
    ->  Steps = Found
    ;   rearranged(Rule, Links, Binding, A, B, Steps)
    ).

% The formula is all there is to a denial, and the user has the last word on a term.
by_formula(Links, _, Name, One0, One, Other0, Other) :-
    equal_part(Links, Name, One0, One, Other0, Other).
by_formula(_, Users, Name, One0, One, Other, Other) :-
    next(Word, One0, One),
    (   ( in_class(Word, negation) ; key(Word, unless) )
    ->  Name = moved_denial
    ;   key_in(Word, [any, a, an, if, either, or, anyone, anything, do, does])
    ->  Name = with_denial
    ;   memberchk(Word, Users),
        Name = glossary
    ).

% The words that a glossary or a rule has matched, with the small words on either side.
users_words(Proof, setting(WrittenA, WrittenB, _), InA-InB, Words) :-
    graded_sides(Proof, A, B),
    findall(Word,
            ( member(Cursor-Written-Side-Range, [InA-WrittenA-A-RangeA, InB-WrittenB-B-RangeB]),
              side_graph(Side, Graph),
              side_steps(Side, Steps),
              (   proof_axiom(Proof, _, RangeA, RangeB, rule(_, _))
              ;   member(step(word(X, _, link(_, [_|_], _), _), _, _), Steps),
                  sentence_places(Written, Graph, Places),
                  place_span(Places, X, span(_, From, To)),
                  Range = From-To
              ),
              word_in(Range, Cursor, Word)
            ),
            Words).

word_in(From-To, Start, Word) :-
    skip_to(From, Start, Before),
    skip_to(To, Before, After),
    (   ahead(Before, Words),
        member(Word, Words),
        word_data(start, Word, At),
        At < To
    ;   behind(Before, [Word|_]),
        key_in(Word, [is, are])
    ;   ahead(After, [Word|_]),
        key_in(Word, [of, to, by])
    ).

% "The Goods" are those that the contract defines, and "the goods" are any.
keeps_terms(Steps, Terms, A, B) :-
    \+ ( member(step(case, FromA-_, FromB-_), Steps),
         maplist(case_tells(Terms), [FromA, FromB], [A, B])
       ).

case_tells(Terms, From, Start) :-
    skip_to(From, Start, Cursor),
    next(Word, Cursor, _),
    key_in(Word, Terms),
    word_data(text, Word, Text),
    \+ upcase_atom(Text, Text),
    behind(Cursor, Earlier),
    once(( member(Last, Earlier), \+ key_in(Last, ['"', '\'', '(']) )),
    \+ key_in(Last, ['.', :]).

%!  assumable_rewording(+Proof, +Setting, +Terms:list(atom), -Assumptions:list) is semidet.
%
%   The texts mean the same if an inference model agrees to each of Assumptions:
%   assumption(Name, RangeA, RangeB, Least), as in confidence_needed/2.

assumable_rewording(Proof, Setting, Terms, Assumptions) :-
    reading(Proof, Setting, Links, Binding, A, B),
    accounted(or_correction(Links), Links, Binding, A, B, Steps),
    keeps_terms(Steps, Terms, A, B),
    \+ moves_a_comma(Steps, A, B),
    convlist(assumption, Steps, Found),
    (   Found == []                     % equal in every part, and yet not proved
    ->  confidence_needed(order, Least),
        Assumptions = [assumption(order, 0-0, 0-0, Least)]
    ;   Assumptions = Found
    ).

% A comma may have been forgotten, but one that goes to another place sets other words off.
moves_a_comma(Steps, A, B) :-
    member(step(_, From-_, Same-Same), Steps),
    skip_to(From, A, Dropped),
    keys([','], Dropped, _),
    member(step(_, At-At, Start-_), Steps),
    skip_to(Start, B, Added),
    keys([','], Added, _).

or_correction(Links, Name, One0, One, Other0, Other) :-
    (   equal_part(Links, Name, One0, One, Other0, Other)
    ;   correction(Links, Name, One0, One, Other0, Other)
    ).

assumption(step(Name, InA, InB), assumption(Name, InA, InB, Least)) :-
    confidence_needed(Name, Least).

%!  harmless_steps(+Proof, +Setting, +Edits:list, -Steps:list) is det.
%
%   The equal parts among the Edits of two texts that differ in meaning. An edit is
%   edit(StartA, EndA, StartB, EndB), in characters.

harmless_steps(Proof, Setting, Edits, Steps) :-
    reading(Proof, Setting, Links, _, A, B),
    foldl(harmless_edit(Links, A, B), Edits, Steps, []).

harmless_edit(Links, A0, B0, edit(FromA, ToA, FromB, ToB), Steps, Tail) :-
    skip_to(FromA, A0, AtA),
    skip_to(FromB, B0, AtB),
    maplist(succ, [FromA, FromB], [IntoA, IntoB]),
    back_over_shared(4, AtA, AtB, A, B),
    (   member(Goal, [in_step_after(ToA, ToB), past(IntoA, IntoB)]),  % all of it, or its start
        substitutions(equal_part(Links), Goal, A, B, Found),
        Found \== []
    ->  append(Found, Tail, Steps)
    ;   Steps = Tail
    ).

% A phrase may begin with words that both texts share.
back_over_shared(Most, A0, B0, A, B) :-
    (   Most > 0,
        keys([Key], A1, A0),
        keys([Key], B1, B0)
    ->  Left is Most - 1,
        back_over_shared(Left, A1, B1, A, B)
    ;   A-B = A0-B0
    ).
