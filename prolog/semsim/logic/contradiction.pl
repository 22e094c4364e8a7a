:- module(semsim_contradiction,
          [ refutation/5                % +Facts, +Formula, +Side, +Suspects, -Steps
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, partition/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(entailment, [may_hold/1, strictly/4]).
:- use_module(exclusion, [allows_both/1, is_identifiable/1, may_be_a_total/2]).
:- use_module(facts, [box_word/2, is_flat/1, is_word/1]).
:- use_module(negation, [negate/3]).
:- use_module(proof_tree, [step_in/2]).

/** <module> Contradiction, as the entailment of a denial

One sentence contradicts another if it proves that something which the other claims is
false, of the very things that the other speaks of.
*/

%!  refutation(+Facts, +Formula, +Side, +Suspects:list, -Steps:list) is semidet.
%
%   Facts refute a claim of Formula. Suspects lists, for each word of Formula that has an
%   opposite or another value in the facts, the words that are said along with it.

refutation(Facts, formula(Box, _), Side, Suspects, Steps) :-
    ( Suspects == [] -> \+ maplist(is_flat, Box) ; true ),
    claim(Box, [], Around, Claim),
    denial(Claim, Around, Side, Suspects, Goal),
    may_hold(Goal),
    strictly(Goal, Facts, task(strict, Side, contradict), Steps),
    Steps \== search_limit,
    once(step_in(Steps, used(_, _, _))),        % a misread sentence may refute itself
    \+ ( sub_term(Step, Steps), subsumes_term(by(exclusion, _, _), Step),
         may_be_a_total(Box, Facts) ),
    !.

% A claim is an operator, or words(Operators) for the words that stand outside any.
claim(Box, Outer, Around, Claim) :-
    partition(is_flat, Box, Flat, Operators),
    append(Outer, Flat, Stated),
    include(describes_a_noun(Stated), Operators, Describing),
    append(Stated, Describing, Known),
    (   Claim = words(Operators),
        Around = Known
    ;   member(Operator, Operators),
        \+ describes_a_noun(Known, Operator),
        (   Claim = Operator,
            Around = Known
        ;   Operator = not(Cue, Denied),        % "did not bother to reply"
            include(is_word, Denied, [_]),
            memberchk(op(_, _, _, [arg(_, implied(_, no), Inner)]), Denied),
            Claim = not(Cue, Inner),
            Around = Known
        ;   Operator = op(_, Cue, _, Arguments),
            member(arg(_, Assertion, Inner), Arguments),
            (   memberchk(Assertion, [yes, implied(yes, _)])
            ->  claim(Inner, Known, Around, Claim)
            ;   Assertion = implied(no, _),
                Claim = not(Cue, Inner),
                Around = Known
            )
        )
    ).

describes_a_noun(Known, Operator) :-
    once(box_word([Operator], word(_-X, _, _, _))),
    member(w(_, _, word(_, _, Traits, _)), Known),
    memberchk(description(Words), Traits),
    memberchk(X, Words),
    \+ memberchk(predicate(_, _), Traits),
    !.

denial(words(Operators), Around, Side, Suspects, [not(Side-X, Claim)]) :-
    member(X-Said, Suspects),
    memberchk(w(_, _, word(_-X, _, Traits, _)), Around),
    foldl(with_description(Around), Said, [], Words),
    include(is_about(Words), Around, Own),
    % "Five died" is of the same event as "six died" only if all else about it agrees.
    (   memberchk(value(_, _), Traits),
        \+ is_anchored(Own)
    ->  append(Around, Operators, Claim)
    ;   include(mentions_any(Said), Operators, Bearing),
        append(Own, Bearing, Claim)
    ).
denial(Operator, Around, Side, _, Goal) :-
    Operator \= words(_),
    Operator \= op([under(_)|_], _, _, _),
    arg(1, Operator, First),
    ( Operator = op(_, Cue, _, _) -> true ; Cue = First ),
    Cue = Side-Written,
    \+ ( Written = cue(without, _, _), allows_both(Around) ),
    term_variables(Operator, Variables),
    findall(X,
            ( member(w(at(E, _), _, word(_-X, _, _, _)), Around), is_among(E, Variables) ),
            Free),
    foldl(with_description(Around), Free, [], Words),
    include(is_about(Words), Around, Frame),
    forall(( member(X, Free), memberchk(w(_, _, word(_-X, _, Traits, _)), Frame) ),
           is_identifiable(Traits)),
    negate(Cue, [Operator], Denied),
    append(Frame, Denied, Goal).

is_anchored(Conditions) :-
    member(w(_, _, word(_, _, Traits, _)), Conditions),
    ( memberchk(definite(_), Traits) ; memberchk(scene, Traits) ),
    !.

% A noun comes with what describes it, and a verb with its participants.
with_description(Around, X, Words0, Words) :-
    (   \+ memberchk(X, Words0),
        memberchk(w(_, _, word(_-X, Concept, Traits, _)), Around)
    ->  (   Concept = v(_)
        ->  findall(Y, member(r(_, _, _, [_-X, _-Y|_]), Around), Parts)
        ;   memberchk(description(Parts), Traits)
        ->  true
        ;   Parts = []
        ),
        foldl(with_description(Around), Parts, [X|Words0], Found),
        append(Parts, Found, Words)
    ;   Words = Words0
    ).

is_about(Words, Operator) :-
    \+ is_flat(Operator),
    mentions_any(Words, Operator).
is_about(Words, w(_, _, word(_-X, _, _, _))) :-
    memberchk(X, Words).
is_about(Words, r(_, _, _, [_-H, _-D|_])) :-
    memberchk(H, Words),
    memberchk(D, Words).

mentions_any(Words, Operator) :-
    box_word([Operator], word(_-X, _, _, _)),
    memberchk(X, Words),
    !.

is_among(E, Variables) :-
    member(Variable, Variables),
    Variable == E,
    !.
