:- module(semsim_pair_request,
          [ pair_request/5              % +Pair, -FormA, -FormB, -Axioms, -Options
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module('../axioms/sources', [sources_axioms/2]).
:- use_module('../knowledge/store', [knowledge_within_reach/3, phrases_within_reach/3]).

/** <module> A pair of sentences as Python sends it
*/

%!  pair_request(+Pair, -FormA, -FormB, -Axioms:list, -Options:list) is det.
%
%   Pair is pair(FormA, FormB, Sources, Key, WrittenA, WrittenB), where Key names the user's
%   knowledge. The rest are the arguments for graded_proof/5.

pair_request(pair(A, B, Sources, Key, WrittenA, WrittenB), A, B, Axioms,
             [written(WrittenA-WrittenB), knowledge(Knowledge), phrases(Rules), glossary(Key)]) :-
    maplist(arg(1), [A, B], Bodies),
    knowledge_within_reach(Key, Bodies, Knowledge),
    sources_axioms(Sources, Axioms),
    maplist(arg(1), [WrittenA, WrittenB], Texts),
    phrases_within_reach(Key, Texts, Rules).
