:- module(semsim_revision,
          [ revision/6,                 % +Old, +New, +Axioms, -Proof, -Finding, +Options
            may_rename/4                % +Dictionary, +Old, +New, +Defined
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../axioms/senses', [sense_relation/5]).
:- use_module('../lexicon/opposites', [listed_opposite/2]).
:- use_module('../lexicon/parties', [party_side/3]).
:- use_module('../logic/proof_record', [graded_verdict/2]).
:- use_module(direction, [change_kind/5]).
:- use_module(judge, [graded_proof/5, rewording_setting/3]).
:- use_module(rewording, [assumable_rewording/4, harmless_steps/4]).

/** <module> What kind of change an edit is
*/

%!  revision(+Old, +New, +Axioms:list, -Proof, -Finding, +Options:list) is det.
%
%   Options are those of graded_proof/5, with written/1 and strict/1, and edits(Edits) as for
%   harmless_steps/4. Finding is `reworded`, or changed(Kind, Harmless, Assumptions), where Kind
%   is `stronger`, `weaker`, `contradicted` or `changed`. If there are Assumptions, as in
%   assumable_rewording/4, it is a rewording after all where a model agrees to them.

revision(Old, New, Axioms, Proof, Finding, Options) :-
    graded_proof(Old, New, Axioms, Proof, Options),
    (   Proof == limit_reached
    ->  Finding = changed(changed, [], [])
    ;   graded_verdict(Proof, equivalent)
    ->  Finding = reworded
    ;   rewording_setting(Axioms, Options, Setting),
        option(strict(Terms), Options),
        option(edits(Edits), Options),
        harmless_steps(Proof, Setting, Edits, Harmless),
        ( assumable_rewording(Proof, Setting, Terms, Found) -> true ; Found = [] ),
        change_kind(Proof, Setting, Edits, Harmless, Kind),
        Finding = changed(Kind, Harmless, Found)
    ).

%!  may_rename(+Dictionary, +Old:list(atom), +New:list(atom), +Defined:boolean) is semidet.
%
%   The term with the words Old may have been given the name New. Unless each version has
%   Defined its term, the two must be names for one role. No party becomes its counterpart.

may_rename(Dictionary, Old, New, Defined) :-
    \+ ( member(One, Old), member(Other, New),
         \+ memberchk(One, New), \+ memberchk(Other, Old),
         are_counterparts(One, Other)
       ),
    (   Defined == true
    ->  true
    ;   maplist(role_of, [Old, New], [Role, Name]),
        are_one_role(Dictionary, Role, Name)
    ).

% What else a term has beside its noun may tell two parties apart: "Lead Contractor".
role_of([Role], Role).
role_of([Role, party], Role).

are_counterparts(One, Other) :-
    member(X-Y, [One-Other, Other-One]),
    (   party_side(X, Dealing, gives),
        party_side(Y, Dealing, takes)
    ;   listed_opposite(X, Y)
    ;   atom_concat(Stem, ee, X),       % assignee and assignor, payee and payer
        member(Ending, [or, er]),
        atom_concat(Stem, Ending, Y)
    ;   member(Prefix, [sub, 'sub-', non, 'non-', co, 'co-']),
        atom_concat(Prefix, X, Y)
    ),
    !.

are_one_role(Dictionary, Role, Name) :-
    (   party_side(Role, Dealing, Side),
        party_side(Name, Dealing, Side)
    ;   sense_relation(Dictionary, n(Role)-setting(common, []), n(Name)-setting(common, []),
                       equivalent, _)
    ),
    !.
