:- module(semsim_derive,
          [ derive/5,                   % +Knowledge, +From, +To, -Derived, -Warnings
            opposed/8,                  % +Knowledge, +A, +B, -XA, -PartsA, -XB, -PartsB, -Source
            depth_bound/1               % -Rounds
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2]).
:- use_module(library(varnumbers), [varnumbers_names/3]).
:- use_module('../core/literal', [concept/3, form_literals/2, literal/4]).
:- use_module(mention, [searchable/2, may_mention/2, mention/4]).

/** <module> What follows from a form under the user's glossary and rules

Knowledge is a list of the entries of rows_glossary/3 and the rules of
text_rules/3. Rules are applied forwards, in rounds. A rule fires only where
its conclusions do not hold already, so "buy gives sell" and "sell gives buy"
come to rest.
*/

%!  depth_bound(-Rounds) is det.

depth_bound(8).

inferences_per_round(3 000 000).

%!  derive(+Knowledge:list, +From, +To, -Derived:list, -Warnings:list) is det.
%
%   Derived lists `derived(Literal, Sources, Premises)` for what Knowledge adds
%   to the form From. Sources are `glossary(Relation, File, Line)` and
%   `rule(File, Line)`, in order of use. Premises are literals of From.
%
%   A glossary term that the form To mentions is derived with To's own
%   literals for it. Warnings may hold `depth_bound(Depth)` or `inference_limit`.

derive([], _, _, [], []) :-
    !.
derive(Knowledge, From, To, Derived, Warnings) :-
    include(is_rule, Knowledge, Rules),
    include(is_glossary_entry, Knowledge, Glossary),
    form_literals(From, Facts),
    maplist(given, Facts, Given),
    searchable(From, Sentence),
    searchable(To, Goal),
    (   within_limit(apply_glossary(Glossary, Sentence, Goal, Given, Known0))
    ->  depth_bound(Depth),
        rounds(Depth, Rules, Glossary-Goal, Known0, Known, Warnings),
        append(Given, Derived, Known)
    ;   Derived-Warnings = []-[inference_limit]
    ).

within_limit(Goal) :-
    inferences_per_round(Limit),
    call_with_inference_limit(Goal, Limit, Result),
    !,
    Result \== inference_limit_exceeded.

is_rule(rule(_, _, _, _)).

is_glossary_entry(glossary(_, _, _, _, _)).

given(Fact, derived(Fact, [], [Fact])).

add(Item, Known0, Known) :-
    Item = derived(Literal, _, _),
    (   memberchk(derived(Literal, _, _), Known0)
    ->  Known = Known0
    ;   append(Known0, [Item], Known)
    ).

%!  opposed(+Knowledge:list, +A, +B, -XA, -PartsA:list, -XB, -PartsB:list, -Source) is nondet.
%
%   The terms headed by XA in the form A and by XB in the form B are opposites
%   by the entry Source. Each may be so through synonyms and is-a entries.
%   The Parts are the individuals of each term's concepts.

opposed(Knowledge, A, B, XA, PartsA, XB, PartsB, glossary(opposite, File, Line)) :-
    memberchk(glossary(opposite, _, _, _, _), Knowledge),
    terms_meant(Knowledge, A, InA),
    terms_meant(Knowledge, B, InB),
    member(glossary(opposite, term(Term, _), term(Other, _), File, Line), Knowledge),
    member(TermA-TermB, [Term-Other, Other-Term]),
    member(meant(TermA, XA, PartsA), InA),
    member(meant(TermB, XB, PartsB), InB).

terms_meant(Glossary, Form, Meant) :-
    searchable(Form, Sentence),
    findall(meant(Pieces, Head, Parts),
            ( mentioned(Glossary, Sentence, Term, Head, Literals),
              findall(X, ( member(Literal, Literals), concept(Literal, _, X) ), Parts),
              implies(Glossary, Term, term(Pieces, _), _)
            ),
            Found),
    sort(Found, Meant).


                 /*******************************
                 *         THE GLOSSARY         *
                 *******************************/

apply_glossary(Glossary, Sentence, Goal, Known0, Known) :-
    findall(Item, by_glossary(Glossary, Sentence, Goal, Item), Items),
    foldl(add, Items, Known0, Known).

by_glossary(Glossary, Sentence, Goal, derived(Literal, Sources, Premises)) :-
    mentioned(Glossary, Sentence, Term, Head, Premises),
    implies(Glossary, Term, Other, Sources),
    Sources \== [],
    term_literal(Other, Goal, Head, Premises, Literal).

mentioned(Glossary, Sentence, Term, Head, Literals) :-
    findall(Each,
            ( member(glossary(_, First, Second, _, _), Glossary),
              ( Each = First ; Each = Second ),
              may_mention(Sentence, Each)
            ),
            Listed),
    list_to_set(Listed, Terms),
    member(Term, Terms),
    mention(Sentence, Term, Head, Literals).

% Breadth first, so that Sources is a shortest path and cycles end.
implies(Glossary, Term, Other, Sources) :-
    reach([Term-[]], Glossary, [Term-[]], Reached),
    member(Other-Sources, Reached).

reach([], _, Reached, Reached).
reach([Term-Path|Queue0], Glossary, Reached0, Reached) :-
    findall(Next-Longer,
            ( entry_from(Glossary, Term, Next, Source),
              append(Path, [Source], Longer)
            ),
            Neighbours),
    foldl(visit, Neighbours, Queue0-Reached0, Queue-Reached1),
    reach(Queue, Glossary, Reached1, Reached).

visit(term(Pieces, Case)-Path, Queue0-Reached0, Queue-Reached) :-
    (   memberchk(term(Pieces, _)-_, Reached0)
    ->  Queue-Reached = Queue0-Reached0
    ;   append(Queue0, [term(Pieces, Case)-Path], Queue),
        append(Reached0, [term(Pieces, Case)-Path], Reached)
    ).

entry_from(Glossary, term(Pieces, _), Next, glossary(Relation, File, Line)) :-
    member(glossary(Relation, Term, Other, File, Line), Glossary),
    (   Relation \== opposite, Term = term(Pieces, _)
    ->  Next = Other
    ;   Relation == synonym, Other = term(Pieces, _)
    ->  Next = Term
    ).

% A term is derived twice: as the goal's literals for it, and as one concept for rules to match.
term_literal(Term, Goal, Head, _, Literal) :-
    mention(Goal, Term, GoalHead, GoalLiterals),
    member(GoalLiteral, GoalLiterals),
    literal(GoalLiteral, Kind, Name, GoalArguments),
    maplist(moved(GoalHead, Head), GoalArguments, Arguments),
    literal(Literal, Kind, Name, Arguments).
term_literal(term(Pieces, _), _, Head, Premises, Literal) :-
    member(Premise, Premises),
    concept(Premise, _, Head),
    literal(Premise, Kind, _, _),
    atomic_list_concat(Pieces, '_', Word),
    literal(Literal, Kind, Word, [Head]).

moved(GoalHead, Head, X, Moved) :-
    ( X == GoalHead -> Moved = Head ; Moved = part(Head, X) ).


                 /*******************************
                 *             RULES            *
                 *******************************/

rounds(_, [], _, Known, Known, []) :-
    !.
rounds(Left, Rules, Lexicon, Known0, Known, Warnings) :-
    within_limit(foldl(apply_rule(Lexicon, Known0), Rules, Known0, Known1)),
    !,
    (   Known1 == Known0
    ->  Known-Warnings = Known0-[]
    ;   Left =:= 0
    ->  depth_bound(Depth),
        Known-Warnings = Known0-[depth_bound(Depth)]
    ;   Fewer is Left - 1,
        rounds(Fewer, Rules, Lexicon, Known1, Known, Warnings)
    ).
rounds(_, _, _, Known, Known, [inference_limit]).

% Conditions see only earlier rounds, so depth does not depend on the rules' order.
apply_rule(Lexicon, Earlier, rule(Head, Body, File, Line), Known0, Known) :-
    varnumbers_names(Head-Body, Conclusions-Conditions, _),
    findall(firing(Conclusions, Sources, Premises),
            ( maplist(known(Earlier), Conditions, SourceLists, PremiseLists),
              merged(SourceLists, [rule(File, Line)], Sources),
              merged(PremiseLists, [], Premises)
            ),
            Firings),
    foldl(fire(Lexicon), Firings, Known0, Known).

known(Known, Literal, Sources, Premises) :-
    member(derived(Literal, Sources, Premises), Known).

merged(Lists, Last, Set) :-
    append(Lists, Joined),
    append(Joined, Last, All),
    list_to_set(All, Set).

fire(_, firing(Conclusions, _, _), Known, Known) :-
    \+ \+ maplist(known(Known), Conclusions, _, _),
    !.
fire(Glossary-Goal, firing(Conclusions, Sources, Premises), Known0, Known) :-
    term_variables(Conclusions, NewIndividuals),
    length(Known0, Count),
    foldl(new_individual, NewIndividuals, Count-1, _),
    findall(derived(Literal, AllSources, Premises),
            ( concluded(Conclusions, Glossary, Goal, Literal, Further),
              append(Sources, Further, AllSources)
            ),
            Items),
    foldl(add, Items, Known0, Known).

new_individual(new(Firing, Number), Firing-Number, Firing-Next) :-
    Next is Number + 1.

concluded(Conclusions, _, _, Literal, []) :-
    member(Literal, Conclusions).
concluded(Conclusions, Glossary, Goal, Literal, Sources) :-
    searchable(Conclusions, Sentence),
    by_glossary(Glossary, Sentence, Goal, derived(Literal, Sources, _)).
