:- module(semsim_tally_service, []).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module('../../paper/direction', [directions/3, prove_direction/6]).
:- use_module('../../paper/proof', [dropped_literals/2]).
:- use_module('../../render/wording', [warning_text/2]).

/** <module> What each proof of a pair drops: all that scores and features need
*/

:- multifile semsim_bridge:service/3.

semsim_bridge:service(tally, tally(Pair, Modes, Options), Tallies) :-
    directions(Pair, AToB, BToA),
    foldl(mode_tallies(AToB, BToA, Options), Modes, Tallies, []).

mode_tallies(AToB, BToA, Options, Mode, [Forward, Backward|Tallies], Tallies) :-
    tally(AToB, Mode, Options, Forward),
    tally(BToA, Mode, Options, Backward).

tally(Direction, Mode, Options, [Score, Total, Dropped, Texts]) :-
    prove_direction(Direction, Mode, _, Goal, proof(Score, Steps, Warnings), Options),
    dropped_literals(Steps, Literals),
    labels_atom(Goal, Total),
    labels_atom(Literals, Dropped),
    maplist(warning_text, Warnings, Texts).

% One atom crosses the bridge several times as fast as a list of them.
labels_atom(Literals, Atom) :-
    labels(Literals, Labels),
    atomic_list_concat(Labels, ' ', Atom).

labels([], []).
labels([Literal|Literals], Labels) :-
    (   Literal = sr(Relation, _, _)
    ->  Labels = [sr, Relation|Rest]
    ;   functor(Literal, Kind, _),
        Labels = [Kind|Rest]
    ),
    labels(Literals, Rest).
