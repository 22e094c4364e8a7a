:- module(semsim_kb_v1,
          [ flag_trait/3,               % +Flag, +Literals, -Trait
            flag_determiner/4,          % +Noun, +Flags, -Cue, -Restrictor
            flag_operator/3,            % +Word, +Flags, -Cue
            flag_scope/4                % +Word, +Literals, +Flags, -Inside
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Read the qualifiers of a knowledge base of format 1

That format has no structure. It flags single words instead, as in
`force(x2, modal, possible, cue("may", 4, 7))` or `unasserted(x2, condition)`.
logic/flat_forms.pl builds a structure from what these predicates read.
*/

%!  flag_trait(+Flag, +Literals:list, -Trait) is nondet.
%
%   Trait is a qualifier of the current format that Flag implies.

flag_trait(past(X), _, predicate(X, past, X)).
flag_trait(force(X, modal, certain, Cue), _, predicate(X, future, Cue)).
flag_trait(force(X, quantifier, some, cue(_, Start, End)), _, Trait) :-
    member(Trait, [indefinite(X, marked), determiner(X, cue(some, Start, End))]).
flag_trait(of_indefinite(X), _, indefinite(X, marked)).
flag_trait(rigid(X, Scope), _, Trait) :-
    member(Trait, [singled_out(X), description(X, Scope)]).
flag_trait(preposition(X, _), Literals, attaches(X, Hosts, [])) :-
    findall(Host, ( member(sr(Role, Host, X), Literals), Role \== agent ), Hosts).

%!  flag_determiner(+Noun, +Flags:list, -Cue, -Restrictor:list) is semidet.
%
%   Noun has the quantifier Cue, whose restrictor also holds the words Restrictor.

flag_determiner(X, Flags, Cue, Restrictor) :-
    (   member(force(X, quantifier, Level, cue(Word, Start, End)), Flags),
        Level \== some,
        \+ memberchk(negation(_, cue(Word, Start, End), _), Flags)
    ->  Cue = cue(Level, Start, End),
        ( Level == all, memberchk(downward(X, Restrictor), Flags) -> true ; Restrictor = [] )
    ;   memberchk(downward(X, _), Flags),
        member(value(Number, quantity(Extent, unit(number, _)), _), Flags),
        memberchk(Extent, [at_most(_), less_than(_)])
    ->  Cue = count(Number, plain),
        Restrictor = [Number]
    ).

%!  flag_operator(+Word, +Flags:list, -Cue) is nondet.
%
%   Word is under the operator Cue: a modal, a condition or a question, for example.

flag_operator(X, Flags, cue(Reason, 0, 0)) :-
    member(unasserted(X, Reason), Flags).
flag_operator(X, Flags, cue(Level, Start, End)) :-
    member(force(X, Scale, Level, cue(Word, Start, End)), Flags),
    Scale \== quantifier,
    Level \== certain,
    \+ memberchk(negation(X, cue(Word, Start, End), _), Flags).

%!  flag_scope(+Word, +Literals:list, +Flags:list, -Inside) is nondet.
%
%   Inside is in the scope of Word's operators. Only negation recorded its scope, so the
%   others take Word's arguments, except for its agent and any condition.

flag_scope(X, _, Flags, Y) :-
    member(downward(X, Under), Flags),
    member(Y, Under).
flag_scope(X, Literals, Flags, Y) :-
    member(sr(Role, X, Y), Literals),
    Role \== agent,
    \+ memberchk(negation(X, _, _), Flags),
    \+ memberchk(unasserted(Y, condition), Flags).
