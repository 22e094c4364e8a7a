:- module(semsim_judge,
          [ graded_proof/5,             % +FormA, +FormB, +Axioms, -Proof, +Options
            rewording_setting/3         % +Axioms, +Options, -Setting
          ]).
:- use_module(library(lists), [member/2, select/3]).
:- use_module(library(option), [option/2]).
:- use_module('../core/values', [value_kind/2]).
:- use_module('../logic/graded_proof', [logical_proof/6]).
:- use_module('../logic/proof_record',
              [ graded_sides/3, graded_verdict/2, set_derivation_of_side/3, set_graded_fields/3,
                side_derivation/2
              ]).
:- autoload(arithmetic, [by_arithmetic/5]).
:- use_module(assumptions, [finished_proof/4]).
:- use_module(rewording, [by_substitution/3, strict_rewording/3]).

/** <module> The one judge of two sentences, which every command asks

Logic proves what it can from the two formulas. This folder says what else may count, and what
must be shown besides:

  | rewording.pl   | Whether two wordings mean the same |
  | arithmetic.pl  | When a sum, a conversion or a rounding finishes a proof |
  | veto.pl        | When an inference model may fill a gap |
  | assumptions.pl | How its answers, and a user's rules between phrases, finish a proof |
  | support.pl     | When a source supports a claim, for `check` |
  | context/       | What a heading, a row or a position does to a statement |
  | revision.pl    | What kind of change an edit is, and what a renaming is, for `diff` |
  | direction.pl   | When a change may be called stronger, weaker or contradicted |
*/

%!  graded_proof(+FormA, +FormB, +Axioms:list, -Proof, +Options:list) is det.
%
%   As logical_proof/6, with these options too:
%
%     - written(+Pair)
%       The two texts, as sentence_places/3 takes them. The options below need them.
%     - phrases(+Rules)
%       The user's rules between phrases, as text_rules/3 gives them.
%     - glossary(+Key)
%       The key of the user's glossary in knowledge/store.pl, for arithmetic.
%     - opinions(+Opinions)
%       An inference model's: opinion(Direction, Claim, Confidence), as in veto.pl.
%     - strict(+Terms)
%       The verdict is `equivalent` only where strict_rewording/3 holds.

graded_proof(A, B, Axioms, Proof, Options) :-
    logical_proof(A, B, Axioms, Logical, Formulas, Options),
    (   Logical \== limit_reached,
        rewording_setting(Axioms, Options, Setting)
    ->  by_substitution(Logical, Setting, Reworded),
        (   \+ option(strict(_), Options),
            could_be_worked_out(A-B, Reworded)
        ->  by_arithmetic(A-B, Setting, Options, Reworded, Unaided)
        ;   Unaided = Reworded
        ),
        finished_proof(Unaided, Formulas, Options, Finished),
        (   option(strict(Terms), Options),
            graded_verdict(Finished, equivalent),
            \+ strict_rewording(Finished, Setting, Terms)
        ->  unaccounted(Finished, Proof)
        ;   Proof = Finished
        )
    ;   Proof = Logical
    ).

% A quick test, which spares most pairs the reading of their words.
could_be_worked_out(form(_, OfA)-form(_, OfB), Proof) :-
    graded_sides(Proof, A, B),
    member(Goal-Side-Premise, [OfA-A-OfB, OfB-B-OfA]),
    side_derivation(Side, Derivation),
    memberchk(obstacle(_, _), Derivation),
    (   has_operands(Premise)
    ;   forall(member(obstacle(_, Places), Derivation),
               ( Places = [goal-X|_], memberchk(value(X, _, _), Goal) ))
    ),
    !.

% Two amounts or two dates. One value may hold both: "3 out of 40", "from 1990 to 2015".
has_operands(Qualifiers) :-
    select(value(_, Value, _), Qualifiers, Others),
    (   Value = quantity(_, out_of(_))
    ;   arg(1, Value, Extent),
        functor(Extent, _, 2)
    ;   value_kind(Value, Kind),
        member(value(_, Other, _), Others),
        value_kind(Other, Kind)
    ).

%!  rewording_setting(+Axioms:list, +Options:list, -Setting) is semidet.
%
%   Setting is as in rewording.pl. Fails if Options do not have the texts.

rewording_setting(Axioms, Options, setting(WrittenA, WrittenB, Dictionary)) :-
    option(written(WrittenA-WrittenB), Options),
    Dictionary = dictionary(_, _),
    ( memberchk(Dictionary, Axioms) -> true ; Dictionary = dictionary(none, none) ).

unaccounted(Proof0, Proof) :-
    graded_sides(Proof0, A0, B0),
    blocked(A0, A),
    blocked(B0, B),
    set_graded_fields([verdict(related), a(A), b(B)], Proof0, Proof).

blocked(Side0, Side) :-
    side_derivation(Side0, Derivation),
    set_derivation_of_side([obstacle(wording, [])|Derivation], Side0, Side).
