:- module(semsim_phrases,
          [ placed_sentence/4,          % +Written, +Side, +Formula, -Sentence
            gap_phrases/2,              % +Task, -Phrases
            quoted_phrase/4,            % +Task, +PremiseWords, +GoalWords, -Phrase
            closes_gaps/2               % +Task, +Phrases
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, select/3]).
:- use_module('../align/graph', [graph_nodes/2]).
:- use_module('../align/spans', [place_span/3, sentence_places/3]).
:- use_module('../logic/facts', [box_word/2, inner_box/2]).
:- use_module('../logic/proof_record', [side_graph/2, side_steps/2]).
:- use_module('../logic/proof_tree', [step_in/2]).

/** <module> A phrase of the premise that stands for a phrase of the goal

A tolerant derivation is a proof with holes. An axiom from one phrase to another closes the
holes inside them, provided that the two take the same place in their sentences: they are
tied to the proved words by the same relations, under the same upward operators. Where they
don't, demand/3 names what else the axiom would have to take in.

A task is task(Goal, Premise, Derivation), with two placed sentences. A phrase is
phrase(InGoal, InPremise), and each of these extents is Start-End or `none`.
*/

%!  placed_sentence(+Written, +Side, +Formula, -Sentence) is det.
%
%   The words, relations and operators of a proof's side, with where they stand in its text.

placed_sentence(Written, Side, formula(Box, _), Sentence) :-
    side_graph(Side, Graph),
    side_steps(Side, Steps),
    Written = written(Text, _),
    sentence_places(Written, Graph, Places),
    graph_nodes(Graph, Nodes),
    findall(X-Extent, ( member(X, Nodes), extent(Places, X, Extent) ), Words),
    findall(Condition, condition(Box, Condition), Conditions),
    findall(X-Traits, member(w(_, _, word(_-X, _, Traits, _)), Conditions), Grammar),
    findall(Tie,
            ( member(r(_, label(Role, Marking, _), _, [_-H, _-D|_]), Conditions),
              ( Tie = tie(H, down(Role, Marking), D) ; Tie = tie(D, up(Role, Marking), H) )
            ),
            Ties),
    findall(Scope, ( member(Each, Conditions), scope(Each, Places, Scope) ), Scopes),
    findall(X-Y, member(step(word(X, Y, _, _), _, _), Steps), Partners),
    Sentence = sentence{ text: Text, places: Places, words: Words, grammar: Grammar, ties: Ties,
                         scopes: Scopes, partners: Partners
                       }.

condition(Box, Condition) :-
    member(Each, Box),
    ( Condition = Each ; inner_box(Each, Inner), condition(Inner, Condition) ).

scope(Operator, Places, scope(Cue, Direction, Words, Extent)) :-
    (   Operator = op(_, _-Cue, _, Arguments)
    ->  (   forall(member(arg(Own, _, _), Arguments), Own == up)
        ->  Direction = up
        ;   Direction = other
        )
    ;   ( Operator = not(_-Cue, _) ; Operator = or(_-Cue, _) )
    ->  Direction = other
    ),
    findall(X, box_word([Operator], word(_-X, _, _, _)), Words),
    extent_of_all(Places, [Cue|Words], Extent).

extent(Places, Place, Start-End) :-
    place_span(Places, Place, span(_, Start, End)),
    Start < End.

extent_of_all(Places, Among, Extent) :-
    findall(Own, ( member(Place, Among), extent(Places, Place, Own) ), Extents),
    foldl(hull, Extents, none, Extent).

hull(none, Extent, Extent) :-
    !.
hull(Extent, none, Extent) :-
    !.
hull(From-To, Start0-End0, Start-End) :-
    Start is min(From, Start0),
    End is max(To, End0).

joined(phrase(G1, P1), phrase(G2, P2), phrase(G, P)) :-
    hull(G1, G2, G),
    hull(P1, P2, P).

is_within(Part, Whole) :-
    joined(Part, Whole, Whole).

inside(Sentence, Start-End, X) :-
    get_dict(words, Sentence, Words),
    member(X-(From-To), Words),
    From >= Start,
    To =< End.

listed(Sentence, Key, Item) :-
    get_dict(Key, Sentence, Items),
    member(Item, Items).

%   at(+Task, +Places, -Phrase): the least phrase that holds these goal-Place and premise-Place.

at(task(Goal, Premise, _), Places, phrase(InGoal, InPremise)) :-
    maplist(role_extent(Places), [goal-Goal, premise-Premise], [InGoal, InPremise]).

role_extent(Places, Role-Sentence, Extent) :-
    findall(Place, member(Role-Place, Places), Own),
    get_dict(places, Sentence, In),
    extent_of_all(In, Own, Extent).

gap(Task, Phrase) :-
    Task = task(_, _, Derivation),
    member(obstacle(Why, Places), Derivation),
    Why \== search_limit,
    at(Task, Places, Found),
    ( Found == phrase(none, none) -> whole(Task, Phrase) ; Phrase = Found ).

whole(task(Goal, Premise, _), phrase(InGoal, InPremise)) :-
    maplist(whole_text, [Goal, Premise], [InGoal, InPremise]).

whole_text(Sentence, 0-Length) :-
    get_dict(text, Sentence, Text),
    string_length(Text, Length).

%!  closes_gaps(+Task, +Phrases:list) is semidet.
%
%   With these phrases as axioms, the derivation is a proof.

closes_gaps(Task, Phrases) :-
    forall(member(Phrase, Phrases), stands_alone(Task, Phrase)),
    forall(gap(Task, Gap), ( member(Phrase, Phrases), is_within(Gap, Phrase) )).

stands_alone(Task, Phrase) :-
    forall(demand(Task, Phrase, More), is_within(More, Phrase)).

%   demand(+Task, +Phrase, -More): as an axiom, Phrase is of use only if it takes in More.

demand(Task, Phrase, More) :-
    Task = task(Goal, Premise, Derivation),
    Phrase = phrase(InGoal, InPremise),
    (   member(Role-Sentence-Extent, [goal-Goal-InGoal, premise-Premise-InPremise]),
        listed(Sentence, scopes, scope(Cue, Direction, Words, Reach)),
        once(( inside(Sentence, Extent, X), memberchk(X, Words)
             ; member(obstacle(_, Places), Derivation), memberchk(Role-Cue, Places),
               at(Task, Places, Gap), is_within(Gap, Phrase)
             )),
        \+ ( Direction == up,
             step_in(Derivation, by(operator, Cues, _)),
             memberchk(Role-Cue, Cues)
           ),
        ( Role == goal -> More = phrase(Reach, none) ; More = phrase(none, Reach) )
    ;   loose_tie(Task, Phrase, _, X),
        at(Task, [goal-X], More)
    ;   inside(Premise, InPremise, V),  % a toy gun is no weapon
        listed(Premise, grammar, V-Traits),
        member(hedged(Modifier, _), Traits),
        at(Task, [premise-Modifier], More)
    ;   inside(Goal, InGoal, W),
        listed(Goal, partners, W-V),
        has_trait(Goal, W, predicate(Tense, Cue)),
        has_trait(Premise, V, predicate(Other, OtherCue)),
        Tense \== Other,
        findall(Role-Said, ( member(Role-Said, [goal-Cue, premise-OtherCue]), Said = cue(_, _, _) ),
                Cues),
        at(Task, Cues, More)
    ).

% An unproved word of the phrase is tied to X, and the premise's phrase has no such tie.
loose_tie(task(Goal, Premise, Derivation), phrase(InGoal, InPremise), Arc, X) :-
    inside(Goal, InGoal, W),
    \+ proved_by(Derivation, W, _),
    listed(Goal, ties, tie(W, Arc, X)),
    \+ inside(Goal, InGoal, X),
    \+ ( \+ ( member(Trait, [generic, singled_out, standard, under_downward]),
              has_trait(Goal, W, Trait) ),
         proved_by(Derivation, X, Y),
         listed(Premise, ties, tie(V, Arc, Y)),
         inside(Premise, InPremise, V)
       ).

proved_by(Derivation, X, Y) :-
    step_in(Derivation, used(goal-X, premise-Y, _)).

has_trait(Sentence, X, Trait) :-
    get_dict(grammar, Sentence, Grammar),
    memberchk(X-Traits, Grammar),
    memberchk(Trait, Traits).

%!  gap_phrases(+Task, -Phrases:list) is det.
%
%   Narrow phrases that close the gaps, with the premise's words that most likely bear them out.

gap_phrases(Task, Phrases) :-
    findall(Gap, gap(Task, Gap), Gaps),
    sort(Gaps, Seeds),
    foldl(add_grown(Task), Seeds, [], Grown),
    sort(Grown, Phrases).

add_grown(Task, Seed, Known, Phrases) :-
    (   select(Other, Known, Others),
        overlaps(Seed, Other)
    ->  joined(Seed, Other, Both),
        ( Both == Other -> Phrases = Known ; add_grown(Task, Both, Others, Phrases) )
    ;   (   evidence(Task, Seed, More)
        ;   demand(Task, Seed, More)
        ;   last_resort(Task, Seed, More)
        ),
        \+ is_within(More, Seed)
    ->  joined(More, Seed, Wider),
        add_grown(Task, Wider, Known, Phrases)
    ;   Phrases = [Seed|Known]
    ).

overlaps(phrase(Start1-End1, _), phrase(Start2-End2, _)) :-
    Start1 < End2,
    Start2 < End1.

%   evidence(+Task, +Phrase, -More): what a reader would expect the phrase to take in.

evidence(Task, Phrase, More) :-
    Task = task(Goal, Premise, Derivation),
    Phrase = phrase(InGoal, InPremise),
    (   inside(Goal, InGoal, W),
        ( proved_by(Derivation, W, V) -> true ; listed(Goal, partners, W-V) )
    ;   loose_tie(Task, Phrase, Arc, X),
        proved_by(Derivation, X, Y),
        listed(Premise, ties, tie(V, Arc, Y)),
        is_spare(Task, V)
    ;   once(( inside(Goal, InGoal, W), \+ proved_by(Derivation, W, _) )),
        inside(Premise, InPremise, Y),
        listed(Premise, ties, tie(Y, Arc, V)),
        is_spare(Task, V),
        ( Arc = down(_, _) -> true ; is_unfounded(Task, Phrase) )
    ),
    at(Task, [premise-V], More).

is_spare(task(_, Premise, Derivation), V) :-
    \+ proved_by(Derivation, _, V),
    \+ listed(Premise, partners, V-_).

% The goal's phrase has a word of its own, and the premise's has none that could bear it out.
is_unfounded(task(Goal, Premise, Derivation), phrase(InGoal, InPremise)) :-
    once(( inside(Goal, InGoal, W), \+ proved_by(Derivation, W, _) )),
    \+ ( inside(Premise, InPremise, V), \+ proved_by(Derivation, _, V) ).

last_resort(Task, Phrase, More) :-
    Task = task(Goal, Premise, Derivation),
    Phrase = phrase(InGoal, InPremise),
    whole(Task, phrase(AllGoal, AllPremise)),
    (   InGoal == none,
        inside(Premise, InPremise, V),
        ( Y = V ; listed(Premise, ties, tie(V, _, Y)) ),
        listed(Premise, partners, Y-X),
        at(Task, [goal-X], More)
    ;   ( InGoal == none ; has_every_word(Goal, InGoal) ),
        More = phrase(AllGoal, none)
    ;   (   InPremise == none
        ;   has_every_word(Premise, InPremise)
        ;   is_unfounded(Task, Phrase),
            listed(Premise, words, V-_),
            \+ proved_by(Derivation, _, V)
        ),
        More = phrase(none, AllPremise)
    ;   maplist(whole_words, [Goal, Premise], [InGoal, InPremise], [WiderGoal, WiderPremise]),
        More = phrase(WiderGoal, WiderPremise)
    ).

has_every_word(Sentence, Extent) :-
    forall(listed(Sentence, words, X-_), inside(Sentence, Extent, X)).

% One more character on each side, if the extent ends in the middle of a word.
whole_words(Sentence, Start-End, From-To) :-
    get_dict(text, Sentence, Text),
    ( splits_word(Text, Start) -> From is Start - 1 ; From = Start ),
    ( splits_word(Text, End) -> To is End + 1 ; To = End ).

splits_word(Text, At) :-
    At > 0,
    Before is At - 1,
    sub_atom(Text, Before, 2, _, Pair),
    forall(sub_atom(Pair, _, 1, _, Char), char_type(Char, alnum)).

%!  quoted_phrase(+Task, +PremiseWords, +GoalWords, -Phrase) is nondet.
%
%   The two texts have these words, in any case, where they could serve as an axiom.

quoted_phrase(Task, PremiseWords, GoalWords, Phrase) :-
    Task = task(Goal, Premise, _),
    Phrase = phrase(InGoal, InPremise),
    occurrence(Goal, GoalWords, InGoal),
    occurrence(Premise, PremiseWords, InPremise),
    stands_alone(Task, Phrase).

occurrence(Sentence, Words, Start-End) :-
    get_dict(text, Sentence, Text),
    maplist(string_lower, [Text, Words], [Lower, Sought]),
    sub_string(Lower, Start, Length, _, Sought),
    End is Start + Length,
    \+ splits_word(Text, Start),
    \+ splits_word(Text, End).
