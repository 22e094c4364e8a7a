:- module(semsim_safe_links,
          [ safe_links/5                % +Dictionary, +GraphA, +GraphB, +Candidates, -Safe
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../align/graph', [arc/3, concept/3, graph_nodes/2, has/3]).
:- use_module('../axioms/senses', [sense_relation/5, word_senses/3]).
:- use_module('../axioms/word_table', [sense_data/3]).
:- use_module('../lexicon/synonyms', [listed_synonyms/2, listed_wider/2]).

/** <module> The links that a verdict may rest on

The score gives credit to two words that share any usual sense. The verdict takes such a link
only as far as the senses in these two sentences bear it out.
*/

%!  safe_links(+Dictionary, +GraphA, +GraphB, +Candidates:list, -Safe:list) is det.
%
%   Safe has each bind(X, Y, Link) of Candidates. A link that is not borne out becomes
%   `similar`, from the source `unsettled`. If Dictionary is `given`, the caller vouches for all.

safe_links(given, _, _, Candidates, Candidates) :-
    !.
safe_links(Dictionary, A, B, Candidates, Safe) :-
    maplist(safe_link(Dictionary, A, B), Candidates, Safe).

safe_link(Dictionary, A, B, bind(X, Y, Link0), bind(X, Y, Link)) :-
    Link0 = link(Claimed, Source, Credit),
    (   Source \== identical,
        rests_on_senses(Source, A-X, B-Y)
    ->  (   same_kind(A-X, B-Y),
            maplist(use(Dictionary), [A-X, B-Y], [UseA, UseB]),
            sense_relation(Dictionary, UseA, UseB, Relation, Warrant)
        ->  (   Source-Warrant == verb_entailment-hypernym
            ->  Link = link(Relation, Source, Credit)
            ;   Link = link(Relation, Warrant, Credit)
            )
        ;   Claimed == similar
        ->  Link = Link0
        ;   Link = link(similar, unsettled, Credit)
        )
    ;   Source == directive,
        member(Graph-Verb, [A-X, B-Y]),
        directs_nothing(Graph, Verb)
    ->  Link = link(similar, unsettled, Credit)
    ;   Link = Link0
    ).

% To advise a client is not to recommend one.
directs_nothing(Graph, Verb) :-
    concept(Graph, Verb, v(_)),
    arc(Graph, Verb, down(_, Person)),
    \+ arc(Graph, Verb, down(agent, Person)),
    has(Graph, Person, animate),
    \+ has(Graph, Person, preposition(_)),
    \+ ( arc(Graph, Verb, down(_, Deed)), \+ has(Graph, Deed, animate) ).

rests_on_senses(Source, A-X, B-Y) :-
    (   Source == vector
    ->  concept(A, X, Own),
        concept(B, Y, Other),
        (   listed_synonyms(Own, Other)
        ;   Own-Other = n(_)-n(_),      % what falls under a word falls under its synonym
            ( listed_synonyms(Own, _) ; listed_synonyms(Other, _) )
        ;   listed_wider(Own, Other)
        ;   listed_wider(Other, Own)
        )
    ;   memberchk(Source,
                  [synonym, hypernym, verb_entailment, similar_to, see_also, further_sense])
    ),
    !.

same_kind(A-X, B-Y) :-
    concept(A, X, Own),
    concept(B, Y, Other),
    functor(Own, Kind, _),
    functor(Other, Kind, _).

use(Dictionary, Graph-X, Concept-setting(Frame, Neighbours)) :-
    concept(Graph, X, Concept),
    frame(Concept, Dictionary, Graph, X, Frame),
    findall(Word, ( near(Graph, X, Y), concept(Graph, Y, C), arg(1, C, Word) ), Near),
    (   Concept = v(_),
        arc(Graph, X, down(agent, Doer)),
        object_class(Dictionary, Graph, Doer, Class),
        memberchk(Class, [thing, abstraction])
    ->  Words = [impersonal|Near]
    ;   Concept = n(_)
    ->  graph_nodes(Graph, Nodes),
        findall(Word, ( member(Y, Nodes), Y \== X, concept(Graph, Y, C), arg(1, C, Word) ), All),
        Words = [sentence(All)|Near]
    ;   Words = Near
    ),
    (   arc(Graph, X, down(theme, Given)),
        ( has(Graph, Given, refers(Object)) -> true ; Object = Given ),
        concept(Graph, Object, Thing)
    ->  arg(1, Thing, Noun),
        Neighbours = [object(Noun)|Words]
    ;   Neighbours = Words
    ).

near(Graph, X, Y) :-
    arc(Graph, X, Arc),
    arg(2, Arc, Next),
    ( Y = Next ; arc(Graph, Next, Further), arg(2, Further, Y) ),
    Y \== X.

frame(v(_), Dictionary, Graph, X, Frame) :-
    !,
    (   has(Graph, X, intransitive)
    ->  Frame = nothing
    ;   arc(Graph, X, down(theme, Object)),
        \+ has(Graph, Object, preposition(_))
    ->  object_class(Dictionary, Graph, Object, Frame)
    ;   Frame = any
    ).
frame(n(_), _, Graph, X, Frame) :-
    !,
    ( has(Graph, X, name(_)) -> Frame = name ; Frame = common ).
frame(_, _, _, _, any).

object_class(Dictionary, Graph, Object, Class) :-
    concept(Graph, Object, Concept),
    (   ( Concept = v(_) ; has(Graph, Object, predicate(_, _)) )
    ->  Class = clause
    ;   ( has(Graph, Object, pronoun) ; has(Graph, Object, personal) ),
        has(Graph, Object, animate),
        Concept \== o(they)
    ->  Class = somebody
    ;   \+ has(Graph, Object, name(_)),
        word_senses(Dictionary, Concept, Senses),
        member(Sense, Senses),
        sense_data(share, Sense, Share),
        Share > 50,
        sense_data(field, Sense, Field),
        field_class(Field, Found)
    ->  Class = Found
    ;   Class = any
    ).

field_class(Field, Class) :-
    (   Field == person
    ->  Class = somebody
    ;   memberchk(Field, [artifact, food, object, plant, substance, body])
    ->  Class = thing
    ;   memberchk(Field, [act, attribute, cognition, event, feeling, possession, relation, state])
    ->  Class = abstraction
    ).
