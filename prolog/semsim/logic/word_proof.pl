:- module(semsim_word_proof,
          [ word_fact/5,                % +Condition, +Facts, -Fact, -Link, -Exchanges
            word_fault/5,               % +Word, +FactWord, +Individual, +Direction, -Why
            may_match_across/1,         % +Word
            may_be_proved/1             % +Word
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/values', [compare_values/3, value_kind/2]).
:- use_module('../lexicon/role_words',
              [converse_verbs/3, may_go_unanswered/1, symmetric_with/2, symmetric_word/1]).
:- use_module('../lexicon/series', [directive/2]).
:- use_module(exclusion, [is_habit/2]).
:- use_module(facts, [fact_words/3]).
:- use_module(names, [names_differ/2]).

/** <module> When one word proves another

A fact's word must be the same or narrower by some axiom, and its grammar must say no
less. A goal word with the trait `denied` asks for the reverse: a word that excludes it.
*/

%!  word_fact(+Condition, +Facts, -Fact, -Link, -Exchanges:list) is nondet.
%
%   The word of Fact proves that of Condition, if their roles are exchanged as listed.
%   What a clause says, and a ceiling's number, must be found inside their own operator.
%   Nouns may be found outside.

word_fact(w(_, _, Word), Facts, Fact, Link, Exchanges) :-
    Word = word(_, Concept, Traits, _),
    (   ( Concept = v(_) ; memberchk(predicate(_, _), Traits) ; memberchk(value(_, ""), Traits) )
    ->  Reach = own
    ;   Reach = all
    ),
    fact_words(Facts, Reach, Words),
    candidate(Word, Words, Fact, Link),
    Fact = w(_, _, Given),
    Given = word(_, _, GivenTraits, _),
    (   Traits = [denied|_]
    ->  excludes(Link, Word, Given, Exchanges)
    ;   GivenTraits = [complement|_]
    ->  Link = link(complementary, _, _),
        Exchanges = []
    ;   proves(Link, Word, Given, Exchanges)
    ).

candidate(word(_, _, Traits, _), Words, Fact, link(Relation, value, 1)) :-
    memberchk(value(Value, _), Traits),
    !,
    Fact = w(_, _, word(_, _, Given, _)),
    member(Fact, Words),
    memberchk(value(Other, _), Given),
    compare_values(Value, Other, Comparison),
    ( Comparison == equal -> Relation = equivalent ; Relation = Comparison ).
candidate(word(_, _, _, Links), Words, Fact, Link) :-
    member(Place-Link, Links),
    Link \= link(similar, _, _),
    Fact = w(_, _, word(Place, _, _, _)),
    member(Fact, Words).
candidate(word(Side-_, Concept, _, _), Words, Fact, link(equivalent, identical, 1)) :-
    Fact = w(_, _, word(Side-_, Concept, Given, _)),
    \+ \+ memberchk(Fact, Words),
    member(Fact, Words),
    \+ memberchk(value(_, _), Given).
candidate(word(_, n(Indefinite), Traits, _), Words, Fact, link(wider, indefinite, 1)) :-
    memberchk(vacuous, Traits),
    Fact = w(_, _, word(_, Concept, Given, _)),
    member(Fact, Words),
    ( Concept = n(_) ; Concept = o(_) ),
    ( Indefinite == someone -> memberchk(animate, Given) ; true ).

proves(link(Relation, Source, _), Word, Given, Exchanges) :-
    Word = word(_, Concept, Traits, _),
    Given = word(_, GivenConcept, GivenTraits, _),
    (   Source == converse
    ->  Concept-GivenConcept = v(Verb)-v(Other),
        converse_verbs(Verb, Other, Exchanges),
        % With no side named, to import is not to export.
        once(( memberchk(with_agent, Traits) ; memberchk(with_agent, GivenTraits) )),
        \+ may_go_unanswered(Other),
        \+ may_go_unanswered(Verb)
    ;   Source == directive
    ->  directive_level(Concept, Level),
        directive_level(GivenConcept, GivenLevel),
        ( Level == GivenLevel -> true ; weaker_directive(Level, GivenLevel) ),
        Exchanges = []
    ;   Relation == contrary
    ->  memberchk(compares, Traits),
        memberchk(compares, GivenTraits),
        Exchanges = [greater-lesser, lesser-greater]
    ;   ( Relation == equivalent -> true ; Relation == wider ),
        (   Exchanges = []
        ;   Concept = v(Verb),
            symmetric_with(Verb, object),
            Exchanges = [agent-theme, theme-agent]
        ;   arg(1, Concept, Reciprocal),
            symmetric_word(Reciprocal),
            \+ ( member(Either, [Traits, GivenTraits]), memberchk(severally, Either) ),
            \+ ( has_partner(Traits), has_partner(GivenTraits) ),
            Exchanges = [reciprocal]
        ;   member(partner(Marking), GivenTraits),
            mirrors(Concept, Traits, Marking),
            Exchanges = [mirrored(Marking)]
        )
    ).

has_partner(Traits) :-
    (   member(partner(Marking), Traits),
        memberchk(Marking, [with, to, from])
    ->  true
    ;   memberchk(with_agent, Traits),
        \+ memberchk(intransitive, Traits)
    ).

% The subject and what follows Marking may change places.
mirrors(Concept, Traits, Marking) :-
    arg(1, Concept, Word),
    (   memberchk(Marking-Converse, [before-after, after-before])
    ->  memberchk(partner(Converse), Traits)
    ;   symmetric_with(Word, Marking)
    ).

directive_level(Concept, Level) :-
    arg(1, Concept, Word),
    once(directive(Word, Level)).

weaker_directive(advisable, necessary).
weaker_directive(possible, Level) :-
    Level \== possible.

excludes(link(Relation, Source, _), word(_, Concept, Traits, _), word(_, Other, _, _), Exchanges) :-
    (   Source == directive
    ->  directive_level(Concept, Level),
        directive_level(Other, OtherLevel),
        msort([Level, OtherLevel], [necessary, optional]),
        Exchanges = []
    ;   Relation == equivalent,
        Source \== converse
    ->  memberchk(compares, Traits),
        Exchanges = [greater-lesser, lesser-greater]
    ;   ( Source == converse ; memberchk(Relation, [contrary, complementary, disjoint]) )
    ->  Exchanges = []
    ).

%!  may_match_across(+Word) is semidet.
%
%   A quick test, which fails only where word_fact/5 could find no word of the other sentence.

may_match_across(word(_, _, Traits, Links)) :-
    (   member(_-link(Relation, _, _), Links),
        Relation \== similar
    ;   memberchk(value(_, _), Traits)
    ;   memberchk(vacuous, Traits)
    ),
    !.

%!  may_be_proved(+Word) is semidet.
%
%   A quick test, which fails only where no fact could prove Word.

may_be_proved(word(_, _, Traits, Links)) :-
    (   member(_-link(Relation, _, _), Links),
        Relation \== similar,
        Relation \== narrower
    ;   member(Trait, [value(_, _), vacuous, refers(_)]),
        memberchk(Trait, Traits)
    ),
    !.

%!  word_fault(+Word, +FactWord, +Individual, +Direction, -Why) is nondet.
%
%   The grammar of the two words stands in the way. Direction is `reversed` where
%   the premise's word is being proved from the goal's, as under a negation.

word_fault(Word, Given, Individual, Direction, Why) :-
    Word = word(_, _, Traits, _),
    Given = word(_, _, GivenTraits, _),
    (   member(Trait, Traits),
        unmet(Trait, Word, Given, Individual, Direction, Why)
    ;   member(Trait, GivenTraits),
        unheeded(Trait, Word, Given, Why)
    ;   names_differ(Word, Given),
        Why = name
    ).

%   unmet(+Trait, ...): the goal's word has Trait, and the fact does not bear it out.

unmet(predicate(Tense, _), word(_, Concept, Traits, _), word(_, Other, Given, _), _, _, Why) :-
    ( memberchk(predicate(GivenTense, _), Given) -> true ; GivenTense = none ),
    (   Concept = v(_),
        Other = n(_),
        memberchk(doer, Given)          % "is the founder of" says that one founded it
    ->  \+ tenses_agree(Tense, GivenTense),
        \+ ( Tense == past, memberchk(the_one, Given) ),
        Why = tense
    ;   \+ tenses_agree(Tense, GivenTense),
        \+ ( GivenTense-Other = past-v(_), memberchk(doer, Traits), memberchk(the_one, Traits) ),
        Why = tense
    ;   Concept = v(_),
        Other = n(_),
        Tense \== none,
        \+ is_attested(Given),
        Why = mentioned
    ).
unmet(doer, word(_, _, Traits, _), word(_, v(Verb), Given, _), _, _, mentioned) :-
    memberchk(indefinite(_), Traits),   % one who drove a bus need not be a bus driver
    \+ is_habit(v(Verb), Given).
unmet(plural, word(_, _, Traits, _), word(_, n(_), Given, _), _, _, number) :-
    \+ ( member(Trait, [uncounted, generic]), memberchk(Trait, Traits) ),
    \+ ( member(Trait, [plural, name(_), compound]), memberchk(Trait, Given) ),
    \+ ( memberchk(uncounted, Given), \+ memberchk(definite(_), Traits) ).
unmet(definite(_), _, word(_, _, Given, _), _, reversed, article) :-
    \+ memberchk(superlative_noun, Given),
    \+ memberchk(definite(_), Given),
    \+ memberchk(predicate(_, _), Given).
unmet(definite(_), Word, Given, _, reversed, group) :-      % "the car" is not "the stolen car"
    Word = word(Side-_, n(_), _, _),
    Given = word(Other-_, n(_), Traits, _),
    Side \== Other,
    memberchk(definite(_), Traits),
    ( memberchk(name(_), Traits) -> memberchk(personal, Traits) ; true ),  % but "in good French"
    \+ keeps_description(Word, Given).
unmet(definite(_), _, word(_, _, Given, _), Individual, forwards, article) :-
    memberchk(determiner(cue(Word, _, _)), Given),      % "not every buyer" is not "the buyer"
    memberchk(Word, [every, each, all]),
    Individual \= witness(_, _).
unmet(the_one, Word, Given, witness(_, _), forwards, whole) :-
    Word = word(_, _, Traits, _),       % all who paid need not be "the students"
    memberchk(plural, Traits),
    \+ memberchk(determiner(_), Traits),
    \+ describes_alike(Word, Given).
unmet(definite(_), word(_, n(_), Traits, _), word(_, _, Given, _), _, forwards, whole) :-
    \+ memberchk(name(_), Traits),
    \+ memberchk(partial, Traits),
    is_only_some(Given).
unmet(definite(_), word(_, o(_), Traits, _), word(_, _, Given, _), _, forwards, whole) :-
    \+ memberchk(partial, Traits),      % "some of them" are not "they"
    memberchk(partial, Given).
unmet(partial, word(_, _, Traits, _), word(_, _, Given, _), _, reversed, whole) :-
    memberchk(determiner(cue(some, _, _)), Traits),     % one who lacks some may have others
    \+ memberchk(determiner(cue(some, _, _)), Given).
unmet(the_one, word(_, _, Traits, _), word(_, _, Given, _), _, _, whole) :-
    memberchk(kind, Traits),
    ( memberchk(indefinite(marked), Given) -> memberchk(kind, Given) ; memberchk(partial, Given) ).
unmet(hedged(_, _), _, word(_, _, Given, _), _, reversed, group) :-
    \+ memberchk(hedged(_, _), Given).
unmet(stage(Stage), _, word(_, _, Given, _), _, _, tense) :-
    memberchk(stage(Other), Given),
    Other \== Stage.
unmet(counts(_), _, word(_, _, Given, _), _, _, listed) :-     % "the numbers are 4 and 6"
    memberchk(listed, Given),
    memberchk(predicate(_, _), Given).
unmet(pointed(Which), _, word(_, _, Given, _), _, _, article) :-
    \+ memberchk(pointed(Which), Given).
unmet(comparative, _, word(_, _, Given, _), _, _, degree) :-
    \+ memberchk(comparative, Given).
unmet(superlative, _, word(_, _, Given, _), _, _, degree) :-
    \+ memberchk(superlative, Given).
unmet(reflexive, _, word(_, _, Given, _), _, _, pronoun) :-
    memberchk(pronoun, Given),
    \+ memberchk(reflexive, Given).
unmet(generic, Word, Given, Individual, _, generic) :-
    Given = word(_, _, Traits, _),
    (   Individual = witness(every, _)
    ->  \+ describes_alike(Word, Given)
    ;   memberchk(indefinite(marked), Traits),
        \+ memberchk(given, Traits)
    ->  true
    ;   memberchk(kind, Traits)
    ->  true
    ;   \+ describes_alike(Word, Given)
    ).
unmet(existent, _, word(_, n(_), Given, _), _, _, mentioned) :-
    memberchk(indefinite(_), Given),
    ( memberchk(mentioned, Given) -> true ; memberchk(under_downward, Given) ).
unmet(subject, word(_, n(_), Traits, _), word(_, _, Given, _), _, forwards, mentioned) :-
    memberchk(mentioned, Given),        % who wants a law that bans jets has none yet
    memberchk(indefinite(marked), Given),
    \+ memberchk(mentioned, Traits).
unmet(existent, _, word(_, n(_), Given, _), _, _, mentioned) :-
    memberchk(may_not_exist, Given).
unmet(range(Certainty), word(_, _, Traits, _), word(_, _, Given, _), _, Direction, Why) :-
    (   memberchk(range(_), Given)
    ->  true
    ;   Certainty-Direction == sure-forwards,
        Traits \= [denied|_]
    ),
    memberchk(value(Value, _), Traits),
    memberchk(value(Other, _), Given),
    compare_values(Value, Other, wider),
    value_kind(Value, Why).
unmet(value(quantity(_, Unit), _), word(_, _, Traits, _), word(_, _, Given, _), _, forwards,
      construction) :-
    memberchk(value(quantity(_, per(_, _)), _), Given),     % $3 a metre is not $3
    Unit \= per(_, _),
    Traits \= [denied|_].
unmet(outscoped, _, word(_, _, Given, _), _, _, scope) :-
    memberchk(subject, Given).
unmet(singled_out, Word, Given, _, _, group) :-
    \+ describes_alike(Word, Given).
unmet(standard, Word, Given, _, _, group) :-
    Word = word(_, _, Traits, _),
    \+ memberchk(definite(_), Traits),
    \+ describes_alike(Word, Given).
unmet(in_general, Word, Given, _, forwards, group) :-
    \+ describes_alike(Word, Given).
unmet(under_downward, Word, Given, _, _, group) :-
    Word = word(_, _, Traits, _),
    \+ memberchk(definite(_), Traits),
    \+ describes_alike(Word, Given).

%   unheeded(+Trait, ...): the fact has Trait, which the goal's word cannot do without.

unheeded(given, word(_, _, Traits, _), word(_, _, Given, _), mentioned) :-
    memberchk(sort(_), Given),
    \+ memberchk(subject, Traits),
    \+ memberchk(sort(_), Traits).
unheeded(of_either, word(_, v(_), Traits, _), _, mentioned) :-
    \+ memberchk(intransitive, Traits).
unheeded(of_whole, word(_, _, Traits, _), _, of_whole) :-
    \+ memberchk(of_whole, Traits).
unheeded(distributed, word(_, _, Traits, _), _, scope) :-
    memberchk(subject, Traits).
unheeded(hedged(Modifier, Equals), Word, Given, hedged(Modifier)) :-
    Word = word(Side-_, _, Traits, _),
    \+ ( is_equal(Word, Given),
         ( Given = word(Side-_, _, _, _) -> Kept = [Modifier] ; Kept = Equals ),
         member(Trait, Traits),
         (   Trait = hedged(Modifying, Like),
             ( Like == [value] -> member(Own, [Modifying, value]) ; Own = Modifying )
         ;   Trait = description(Words),
             member(Own, Words)
         ),
         memberchk(Own, Kept)
       ).
unheeded(only_in_name(Modifier), word(_, _, Traits, _), _, hedged(Modifier)) :-
    memberchk(kind, Traits).
unheeded(comparative, word(_, m(_), Traits, _), _, degree) :-
    \+ memberchk(comparative, Traits).
unheeded(ongoing, word(_, _, Traits, _), _, tense) :-
    memberchk(predicate(past, _), Traits),
    \+ memberchk(ongoing, Traits),
    \+ memberchk(intransitive, Traits).
unheeded(reflexive, word(_, _, Traits, _), _, pronoun) :-
    memberchk(pronoun, Traits),
    \+ memberchk(reflexive, Traits),
    \+ memberchk(refers(_), Traits).
unheeded(listed, word(_, _, Traits, _), word(_, _, Given, _), listed) :-
    memberchk(value(Value, _), Traits),
    memberchk(value(Other, _), Given),
    Value = quantity(_, _),
    \+ compare_values(Value, Other, equal).

tenses_agree(Tense, Given) :-
    (   ( Tense == Given ; Tense == none ; Tense == any ; Given == any )
    ->  true
    ;   Given == none,
        Tense \== future
    ).

% "The" with a plural or a mass is all of it. In a scene, that is all that the scene shows.
is_only_some(Traits) :-
    (   memberchk(partial, Traits)
    ->  true
    ;   memberchk(determiner(cue(Word, _, _)), Traits)
    ->  \+ memberchk(Word, [all, both, each, every]),
        \+ ( Word == only, memberchk(definite(_), Traits) ),
        \+ ( memberchk(scene, Traits), \+ memberchk(plural, Traits) )
    ;   \+ memberchk(scene, Traits),
        \+ memberchk(mentioned_again, Traits),
        ( memberchk(mass, Traits) ; memberchk(plural, Traits), memberchk(indefinite(_), Traits) )
    ),
    !.

% "After the city's destruction" says that it was destroyed. "Plans for its destruction" does not.
is_attested(Traits) :-
    once(( member(Trait, [definite(_), existent, predicate(_, _)]), memberchk(Trait, Traits) )),
    \+ memberchk(mentioned, Traits),
    \+ memberchk(unrealised, Traits),
    \+ memberchk(under_downward, Traits),
    \+ ( memberchk(preposition(cue(Word, _, _)), Traits),
         \+ memberchk(Word, [after, during, since, following, in, at, because_of, despite, due_to])
       ).

is_equal(word(Place, Concept, _, _), word(_, Other, _, Links)) :-
    ( Concept == Other -> true ; memberchk(Place-link(equivalent, _, _), Links) ).

% The fact's noun and each word that narrows it has its equal in the goal's phrase.
describes_alike(Word, Given) :-
    is_equal(Word, Given),
    keeps_description(Word, Given).

keeps_description(word(_-X, _, Traits, _), word(_, _, GivenTraits, _)) :-
    ( memberchk(description(Own), Traits) -> true ; Own = [] ),
    ( memberchk(described_as(Alike), GivenTraits) -> true ; Alike = [] ),
    forall(member(Partners, Alike), ( member(Y, Partners), memberchk(Y, [X|Own]) )).
