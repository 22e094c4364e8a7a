:- module(semsim_policy_glosses,
          [ chosen_glosses/3,           % +Needs, +Glosses, -Choice
            least_entailment/2          % ?Wording, ?Probability
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [max_member/2, member/2]).

/** <module> When the glosses of a claim settle it

Logic has found whether each gloss is true, and the model how likely it is that the claim means it.
So the model only translates, and is never believed on a sum. See glosses/cues.pl.
*/

%!  least_entailment(?Wording:atom, ?Probability:float) is nondet.
%
%   How sure the model must be that the chosen glosses say all that the claim does. In a `bare`
%   wording logic has accounted for every word, and the model only has to see some sense.

least_entailment(free, 0.5).
least_entailment(bare, 0.02).

%!  chosen_glosses(+Needs:list, +Glosses:list, -Choice) is det.
%
%   A gloss is gloss(Id, Truth, Covers, Probability). Choice is supported(Ids) if there is a true
%   one for each of Needs, and no rival that is as likely; contradicted([Id]); or open([]).

chosen_glosses(Needs, Glosses, Choice) :-
    (   maplist(met(Glosses), Needs, Ids),
        Ids \== []
    ->  sort(Ids, Distinct),
        Choice = supported(Distinct)
    ;   findall(Probability-Id, refuting(Needs, Glosses, Id, Probability), Refuting),
        max_member(_-Id, Refuting)
    ->  Choice = contradicted([Id])
    ;   Choice = open([])
    ).

met(Glosses, Need, Id) :-
    findall(Probability-Each, covering(Glosses, Need, true, Each, Probability), True),
    max_member(Best-Id, True),
    \+ ( covering(Glosses, Need, Truth, _, Rival), Truth \== true, Rival >= max(0.5, Best - 0.02) ).

% A need that nothing meets may be what changes the sense: "$5 per deal" is no number of deals.
refuting(Needs, Glosses, Id, Probability) :-
    member(gloss(Id, false, Covers, Probability), Glosses),
    Probability >= 0.8,
    forall(member(Need, Needs), covering(Glosses, Need, _, _, _)),
    \+ ( member(Own, Covers),
         covering(Glosses, Own, Truth, _, Rival),
         Truth \== false,
         Rival >= 0.5
       ).

covering(Glosses, Need, Truth, Id, Probability) :-
    member(gloss(Id, Truth, Covers, Probability), Glosses),
    memberchk(Need, Covers).
