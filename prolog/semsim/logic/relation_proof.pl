:- module(semsim_relation_proof,
          [ relation_holds/3,           % +Relation, +Facts, -Rule
            at_least_three/2,           % +Individual, +Facts
            relation_fault/4            % +Relation, +Facts, -Why, -Places
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/values', [compare_values/3]).
:- use_module('../lexicon/role_words',
              [ benefactive/1, converse_prepositions/2, excludes_as_habit/1, names_a_part/1,
                names_role/2, participant/1,
                preposition_entails/2, prepositions/3, symmetric_with/2, way_of_having/2
              ]).
:- use_module('../lexicon/modifiers', [relative_adjective/1]).
:- use_module(facts, [fact_relation/2, fact_words/3]).
:- use_module(names, [in_one_name/2]).

/** <module> When the facts have a relation that the goal asks for

Both of its words have been proved, so its individuals are known. The rules here are the
rewordings: a compound for "of", "has" for "with", a noun's arguments for its verb's.
*/

%!  relation_holds(+Relation, +Facts, -Rule:atom) is semidet.

relation_holds(r(at(H, Via), Label, at(D, DependentVia), Places), Facts, Rule) :-
    nonvar(H),
    nonvar(D),
    maplist(known_via, [Via, DependentVia]),
    (   holds(Rule, Label, H-Via, D-DependentVia, Facts)
    ->  true
    ;   Label = label(_, _, _),
        in_same_skeleton(Places, Via, DependentVia),
        Rule = same_wording
    ).

% The texts differ only in single words, and these two stand at the same places in both.
in_same_skeleton([Side-H, Side-D|_], via(word(Other-H, _, Traits, _), [], _),
                 via(word(Other-D, _, Given, _), [], _)) :-
    Side \== Other,
    memberchk(same_skeleton, Traits),
    \+ ( member(Either, [Traits, Given]), memberchk(given, Either) ).

% A word that was proved case by case, or only supposed, came through no one fact.
known_via(Via) :-
    ignore(Via = via(word(none-none, o(none), [], []), [], none)).

holds(symmetry, Label, H-Via, D-DependentVia, Facts) :-
    (   mirrored_end(Label, H-Via, D-DependentVia, Predicate, Marking, Place, Filler)
    ->  !,
        (   Place == subject
        ->  arc(Facts, Predicate, label(_, Marking, _), Filler, _, _)
        ;   subject(Facts, Predicate, Filler)
        )
    ).
holds(symmetry, label(Role, Marking, _), H-Via, D-DependentVia, Facts) :-
    (   Via = via(word(_, Concept, _, _), [reciprocal], _),
        ( Marking == none -> participant(Role) ; memberchk(Marking, [sole, with, to, from]) )
    ->  Predicate-Party = H-D
    ;   DependentVia = via(word(_, Concept, _, _), [reciprocal], _),
        Role == value,
        Predicate-Party = D-H
    ),
    findall(Each, party(Facts, Concept, Predicate, Each), Parties),
    sort(Parties, [_, _]),              % "Ann and Bo met", "Ann met Bo"
    memberchk(Party, Parties).
holds(Rule, Label, H-Via, D-DependentVia, Facts) :-
    fact_relation(Facts, r(at(FactH, FactVia), Given, at(FactD, _), _)),
    (   FactD == D,
        FactH == H
    ->  fits(Rule, Label, Given, Via, DependentVia),
        \+ describes_another_kind(Label, Via, FactVia, DependentVia)
    ;   FactD == H,
        FactH == D,
        fits_reversed(Rule, Label, Given, Via, DependentVia)
    ).
holds(same_relation, label(Role, Marking, _), H-_, D-_, _) :-
    H == D,                             % "the element hydrogen"
    memberchk(Role-Marking, [isa-none, association-compound]).
holds(name_part, _, _-via(Given, _, identical(Place, Traits)),
      _-via(OtherGiven, _, identical(OtherPlace, OtherTraits)), _) :-
    in_one_name(word(Place, _, Traits, _), word(OtherPlace, _, OtherTraits, _)),
    in_one_name(Given, OtherGiven).
holds(membership, label(isa, none, _), H-_, D-_, Facts) :-
    arc(Facts, H, label(among, _, _), D, _, _).
holds(agent_noun, label(Role, Marking, _), H-Via, D-_, Facts) :-
    Via = via(word(_, _, Traits, _), _, derivation),
    memberchk(doer, Traits),            % "the inventor of the radio" invented it
    (   H == D
    ->  ( Role == agent ; Marking == sole )
    ;   Role-Marking == theme-none,
        arc(Facts, H, label(association, Given, _), D, _, _),
        \+ is_preposition(Given)
    ).
holds(agent_noun, label(Role, Marking, _), H-Via, D-DependentVia, Facts) :-
    Verb = via(word(_, v(_), _, _), _, derivation),
    (   Role == isa
    ->  member(Verb-Event-Doer, [DependentVia-D-H, Via-H-D]),
        arc(Facts, Event, label(agent, _, _), Doer, _, _)
    ;   Role == association,
        \+ is_preposition(Marking),
        Via = Verb,
        arc(Facts, H, label(theme, none, _), D, _, _)
    ).
holds(attachment, Label, H-Via, D-_, Facts) :-
    fact_relation(Facts, r(at(FactH, FactVia), Given, at(FactD, _), _)),
    FactD == D,
    FactH \== H,
    nonvar(FactVia),
    hangs_nearby(Label, Via, Given, FactVia, Facts).
holds(transitivity, label(lesser, _, _), H-via(word(_, Concept, _, _), [], _), D-_, Facts) :-
    exceeds(H, Concept, D, Facts, 6).
holds(same_wording, label(Role, Marking, _), _-Via, _-DependentVia, Facts) :-
    worded_alike(Role, Marking, Via, DependentVia, Facts).
holds(having, label(Role, Marking, _), H-_, D-_, Facts) :-
    (   Role-Marking == association-none
    ->  Owner-Thing = D-H
    ;   Owner-Thing = H-D
    ),
    arc(Facts, Event, label(theme, none, _), Thing, via(word(_, v(Verb), _, _), _, _), _),
    way_of_having(Verb, Markings),
    memberchk(Marking, Markings),
    ( Marking == none -> Role == association ; true ),
    arc(Facts, Event, label(agent, _, _), Owner, _, _).
holds(Rule, Label, H-Via, D-DependentVia, Facts) :-
    Label = label(_, Marking, _),
    arc(Facts, H, Given, Middle, _, MiddleVia),
    Middle \== D,
    (   Marking == in
    ->  Rule = enclosing_place,
        Given = label(location, Preposition, _),
        memberchk(Preposition, [in, at, on, none]),
        DependentVia = via(word(_, _, Traits, _), _, _),
        memberchk(place_name, Traits),
        lies_in(Middle, D, Facts, 3)
    ;   Rule = part_of_group,
        fits(_, Label, Given, Via, MiddleVia),
        stands_for_part(Middle, D, Facts)
    ).

% Filler is the subject or the partner of a word whose two sides have changed places.
mirrored_end(label(Role, Marking, _), H-Via, D-DependentVia, Predicate, Mirror, Place, Filler) :-
    (   Via = via(_, [mirrored(Mirror)], _),
        (   ( Marking == Mirror ; converse_prepositions(Marking, Mirror) )
        ->  Place = partner
        ;   \+ is_preposition(Marking),
            ( Role == agent ; Role == theme, subject_is_theme(Via) ),
            Place = subject
        )
    ->  Predicate-Filler = H-D
    ;   DependentVia = via(_, [mirrored(Mirror)], _),
        memberchk(Role-Marking, [value-none, isa-none]),
        Place-Predicate-Filler = subject-D-H
    ).

subject_is_theme(via(word(_, _, Traits, _), _, _)) :-
    \+ memberchk(with_agent, Traits).

party(Facts, Concept, Predicate, Party) :-
    arg(1, Concept, Word),
    (   arc(Facts, Predicate, label(Role, Marking, _), Party, _, _),
        (   is_preposition(Marking)
        ->  symmetric_with(Word, Marking)
        ;   Role-Marking == theme-none
        ->  symmetric_with(Word, object)
        ;   participant(Role)
        )
    ;   arc(Facts, Party, label(value, none, _), Predicate, _, _)
    ).

subject(Facts, Predicate, Subject) :-
    (   arc(Facts, Predicate, label(agent, _, _), Agent, _, _)
    *-> Agent == Subject
    ;   Predicate == Subject
    ;   arc(Facts, Predicate, label(theme, Marking, _), Subject, _, _),
        \+ is_preposition(Marking)
    ;   arc(Facts, Subject, label(value, none, _), Predicate, _, _)
    ).

% A relation of the facts, between individuals that are known.
arc(Facts, Head, Label, Dependent, HeadVia, DependentVia) :-
    fact_relation(Facts, r(at(H, Via), Label, at(D, DependentVia), _)),
    nonvar(H),
    nonvar(D),
    nonvar(Via),
    HeadVia = Via,
    Head-Dependent = H-D.

% What is said of Whole is said of Part: "fruit such as figs", "Tom, one of them", "a ton of coal".
stands_for_part(Whole, Part, Facts) :-
    (   arc(Facts, Whole, label(Role, Marking, _), Part, via(word(_, _, Traits, _), _, _), _),
        (   memberchk(Marking, [including, such_as])
        ;   Role-Marking == association-none,
            memberchk(amount, Traits)
        ;   Role-Marking == time-compound       % "on Monday morning"
        )
    ;   arc(Facts, Part, label(among, _, _), Whole, _, _)
    ).

% Who is taller than one who is taller than Carl is taller than Carl.
exceeds(Comparison, Concept, Least, Facts, Steps) :-
    Steps > 0,
    arc(Facts, Comparison, label(lesser, _, _), Middle, _, via(word(_, _, Traits, _), _, _)),
    (   Middle == Least
    ->  true
    ;   memberchk(definite(_), Traits),
        Concept = m(_),
        arc(Facts, Next, label(greater, _, _), Middle, via(word(_, Concept, _, _), _, _), _),
        Left is Steps - 1,
        exceeds(Next, Concept, Least, Facts, Left)
    ).

% "In a lift in Moscow", "in the centre of Moscow" and "in Moscow, Russia".
lies_in(Place, Region, Facts, Steps) :-
    Steps > 0,
    arc(Facts, Place, label(Role, Marking, _), Outer, via(word(_, Concept, _, _), _, _), _),
    (   Role == location
    ->  memberchk(Marking, [in, none])
    ;   Role-Marking == association-none,
        Concept = n(Noun),
        names_a_part(Noun)
    ),
    ( Outer == Region -> true ; Left is Steps - 1, lies_in(Outer, Region, Facts, Left) ).

% Where both texts have the same run of words, only the parser can have hung a modifier
% elsewhere. That does not go for a subject or an object, which a longer text may take away.
worded_alike(Role, Marking, Via, DependentVia, Facts) :-
    Via = via(word(FactSide-FactH, Concept, FactTraits, _), [], identical(Side-H, Traits)),
    DependentVia = via(word(FactSide-FactD, _, Given, _), [], identical(Side-D, Own)),
    FactSide \== Side,
    \+ ( member(Either, [FactTraits, Given]), memberchk(given, Either) ),
    (   is_preposition(Marking)
    ->  memberchk(preposition(cue(Marking, _, _)), Given),
        \+ memberchk(also_attaches(_, _), Given)
    ;   Concept \= v(_),
        Role \== isa,
        \+ participant(Role),
        \+ memberchk(preposition(_), Given)
    ),
    \+ memberchk(predicate(_, _), Own),
    ( memberchk(compound, FactTraits) -> memberchk(compound, Traits) ; true ),
    % "Of the mayor's wife" is not "of the mayor".
    \+ ( member(Part, [possessor, compound]), memberchk(Part, Given), \+ memberchk(Part, Own) ),
    maplist(word_number, [H, D, FactH, FactD], [First, Second, FactFirst, FactSecond]),
    Second - First =:= FactSecond - FactFirst,
    abs(Second - First) =< 4,
    Shift is First - FactFirst,
    forall(between_words(Facts, FactSide, FactFirst, FactSecond, Number, Links),
           ( member((_-X)-link(equivalent, _, _), Links),
             word_number(X, Same),
             Same =:= Number + Shift
           )).

between_words(Facts, Side, First, Second, Number, Links) :-
    fact_words(Facts, all, Words),
    member(w(_, _, word(Side-X, _, Traits, Links)), Words),
    \+ memberchk(value(_, _), Traits),
    word_number(X, Number),
    Number > min(First, Second),
    Number < max(First, Second).

word_number(Variable, Number) :-
    atom_concat(x, Digits, Variable),
    atom_number(Digits, Number).

fits(opposite_preposition, denied(label(_, Preposition, _)), label(_, Other, _), _, _) :-
    prepositions(Preposition, Other, opposite).
fits(Rule, label(Role, Marking, _), label(GivenRole, GivenMarking, _), Via, DependentVia) :-
    Via = via(_, Exchanges, _),
    (   memberchk(Role-Exchanged, Exchanges)
    ->  GivenRole == Exchanged,
        Rule = exchanged_roles
    ;   is_preposition(Marking)
    ->  (   Marking == GivenMarking
        ->  Rule = same_relation
        ;   is_preposition(GivenMarking)
        ->  Rule = narrower_preposition,
            (   preposition_entails(GivenMarking, Marking)
            ->  true
            ;   Role-GivenRole == time-time,
                names_role(Marking, time),
                names_role(GivenMarking, time)
            )
        ;   Rule = bare_role,
            stands_for(Marking, Role, GivenRole-GivenMarking, Via, DependentVia)
        )
    ;   is_preposition(GivenMarking)
    ->  (   Marking == compound
        ->  Rule = compound,
            memberchk(GivenMarking, [for, in, from, at, on, about])
        ;   Role-GivenMarking == association-by
        ->  Rule = compound,            % "Bach's fugue", "a fugue by Bach"
            Via = via(word(_, n(_), _, _), _, _)
        ;   Rule = bare_role,
            stands_for(GivenMarking, GivenRole, Role-Marking, Via, DependentVia)
        )
    ;   ( Role == GivenRole ; Marking-GivenMarking == sole-sole )
    ->  Rule = same_relation
    ;   Rule = noun_role,
        sort([Role, GivenRole], Roles),
        traded(Roles, Marking-GivenMarking, Via)
    ).

is_preposition(Marking) :-
    Marking \== none,
    Marking \== compound,
    Marking \== sole.

% A preposition in one sentence, and none in the other.
stands_for(Preposition, Role, BareRole-Bare, Via, via(_, _, DependentSource)) :-
    Via = via(word(_, Concept, _, _), _, Source),
    (   Role-BareRole-Concept = destination-destination-v(Verb)
    ->  ( benefactive(Verb) -> Preposition == for ; Preposition == to )
    ;   Role == BareRole
    ->  ( names_role(Preposition, Role) -> true ; Role == theme, Source \= identical(_, _) )
    ;   Bare == compound
    ->  Preposition == for
    ;   Preposition-Bare == in-sole,
        changes_class(Via)
    ->  arg(1, Concept, Verb),          % "a rise in prices", "prices rose"
        excludes_as_habit(Verb)
    ;   BareRole-DependentSource == value-derivation,  % "German", "from Germany"
        memberchk(Preposition, [from, in])
    ).

% Beside a noun, the parser cannot tell these roles apart.
traded([association, value], _, _).
traded([association, Role], Marking-GivenMarking, Via) :-
    Via = via(word(_, Concept, _, _), _, _),
    memberchk(Role, [theme, time, topic]),
    Concept = n(_),
    ( changes_class(Via) ; Marking == compound ; GivenMarking == compound ).
traded([theme, topic], _, _).
traded([agent, theme], sole-none, Via) :-
    Via = via(word(_, n(_), Traits, _), _, _),
    memberchk(of_doer, Traits),
    changes_class(Via).

% One word is the other's noun, or is spelt the same and is a verb with no object.
changes_class(via(_, _, derivation)).
changes_class(via(word(_, Concept, Given, _), _, identical(_, Traits))) :-
    (   Concept = n(_)
    ->  memberchk(intransitive, Traits),
        memberchk(predicate(past, _), Traits)
    ;   memberchk(intransitive, Given),
        memberchk(existent, Traits)
    ).

% "A good dancer and a poor singer" is no poor dancer, and a large mouse is no large animal.
describes_another_kind(label(Role, _, _), via(Word, _, Source), via(OtherWord, _, _), Dependent) :-
    Word = word(Place, _, Traits, _),
    OtherWord = word(Other, _, OtherTraits, _),
    Dependent = via(word(_, Concept, Modifier, _), _, _),
    (   Place == Other
    ->  Source == hypernym,
        memberchk(kind, Traits),
        Concept = m(Adjective),
        relative_adjective(Adjective)
    ;   memberchk(kind, Traits),
        \+ memberchk(name(_), Modifier),        % a nationality holds of the person
        ( memberchk(kind, OtherTraits) ; Role == value, \+ memberchk(name(_), OtherTraits) )
    ).

% The parser is often wrong about what a phrase hangs on. The goal's could hang where the
% fact's does, and either the reverse is so too, or the fact's describes the whole event.
% What is somewhere while it sleeps or runs is there too.
hangs_nearby(label(_, Marking, Heads), Via, Given, FactVia, Facts) :-
    Given = label(Role, GivenMarking, GivenHeads),
    is_preposition(Marking),
    preposition_entails(GivenMarking, Marking),
    Via = via(word(Side-Matched, _, Host, Own), _, _),
    FactVia = via(word(Place, Concept, Traits, Links), _, _),
    Place = Side-_,
    % In "flew to Rome in May and flew to Cairo in June", each flight keeps its own phrases.
    \+ ( member(Same-link(equivalent, _, _), Own), memberchk(Same-link(equivalent, _, _), Links) ),
    (   member((_-Head)-link(Relation, _, _), Links),
        Relation \== similar,
        memberchk(Head, Heads)
    ->  (   memberchk(Matched, GivenHeads)
        ;   Concept = v(_),
            \+ memberchk(listed, Host)
        )
    ;   memberchk(value(date(_), _), Traits)    % "born on 2 May in Turin"
    ->  memberchk(Matched, GivenHeads)
    ;   Role == location,
        memberchk(intransitive, Traits),
        fact_relation(Facts, r(_, label(_, sole, _), _, [Place, _-Matched]))
    ).

fits_reversed(having, label(_, with, _), label(association, none, _), _, _).
fits_reversed(having, label(association, none, _), label(association, with, _), _, _).
fits_reversed(converse_preposition, label(_, Preposition, _), label(_, Given, _), _, _) :-
    converse_prepositions(Preposition, Given).
% The parser takes "closed" now for an adjective, and now for a passive.
fits_reversed(participle, label(value, none, _), label(theme, none, _), _, via(Word, _, _)) :-
    Word = word(_, v(_), Traits, _),
    memberchk(passive, Traits).
fits_reversed(participle, label(theme, none, _), label(value, none, _), via(Word, _, _), _) :-
    Word = word(_, m(Adjective), _, _),
    sub_atom(Adjective, _, _, 0, ed).

%!  at_least_three(+Individual, +Facts) is semidet.

at_least_three(Individual, Facts) :-
    fact_relation(Facts, r(at(Counted, _), _, at(_, via(word(_, _, Traits, _), _, _)), _)),
    Counted == Individual,
    memberchk(counts(_), Traits),
    memberchk(value(Value, _), Traits),
    compare_values(Value, quantity(at_least(3), unit(number, 1)), narrower),
    !.

%!  relation_fault(+Relation, +Facts, -Why, -Places:list) is det.
%
%   Why a relation does not hold: `role_swap`, `preposition`, `open_pronoun` or `role`.

relation_fault(r(at(H, _), label(Role, Marking, _), at(D, _), Own), Facts, Why, Places) :-
    Own = [Head, Dependent|Cue],
    (   fact_relation(Facts, r(at(FactH, _), Label, at(FactD, FactVia), Theirs)),
        Label = label(Given, GivenMarking, _),
        Theirs = [_, Other|OtherCue],
        (   FactH-FactD == H-D,
            prepositions(Marking, GivenMarking, Difference),
            memberchk(Difference, [opposite, different])
        ->  Fault = preposition,
            Cue = [Mine], OtherCue = [Its],
            At = [Mine, Dependent, Its, Other]
        ;   FactH == H,
            participant(Role),
            (   FactD == D
            ->  Given \== Role,
                participant(Given),
                memberchk(agent, [Role, Given]),
                Marking \== sole
            ;   Given-Role == agent-agent,
                FactD \= missing(_)
            )
        ->  Fault = role_swap,
            At = [Dependent, Other, Head]
        )
    ->  (   is_open_pronoun(FactVia)
        ->  Why-Places = open_pronoun-[Dependent, Other]
        ;   Why-Places = Fault-At
        )
    ;   Why = role,
        Places = Own
    ).

is_open_pronoun(via(word(_, o(Pronoun), Traits, _), _, _)) :-
    memberchk(Pronoun, [he, she, it, they]),
    \+ memberchk(refers(_), Traits).
