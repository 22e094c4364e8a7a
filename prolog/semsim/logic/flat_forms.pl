:- module(semsim_flat_forms,
          [ with_structure/2            % +Form0, -Form
          ]).
:- use_module(library(apply), [exclude/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2]).
:- use_module('../core/literal', [concept/3, form_literals/2]).

/** <module> A structure for a form that has none

Knowledge bases of format 1 mark each denied, qualified or merely mentioned word with a
qualifier. A hand-written form has only m(not, X). Both become the items of formula.pl.
*/

%!  with_structure(+Form0, -Form) is det.

with_structure(Form, Form) :-
    Form = form(_, Qualifiers),
    memberchk(structure(_), Qualifiers),
    !.
with_structure(form(Worded, Given), form(Worded, [structure(Items)|Qualifiers])) :-
    form_literals(Worded, Literals),
    findall(Denial, written_not(Literals, Given, Denial), Denials),
    append(Denials, Given, Flat),
    findall(X, ( member(Literal, Literals), concept(Literal, _, X) ), Found),
    list_to_set(Found, Words),
    items(Words, Literals, Flat, Items),
    findall(Trait, ( member(Old, Flat), renamed(Old, Literals, Trait) ), Traits),
    exclude(is_operator, Flat, Kept),
    append(Traits, Kept, Qualifiers).

% "Not" denies what it is related to, or else the next concept.
written_not(Literals, Given, Qualifier) :-
    append(_, [Not|Later], Literals),
    concept(Not, not, X),
    \+ memberchk(absorbed(X, _), Given),
    once(( member(sr(_, Focus, X), Literals) ; member(Next, Later), concept(Next, _, Focus) )),
    findall(Y, ( member(sr(Role, Focus, Y), Literals), Role \== agent ), Scope),
    member(Qualifier, [absorbed(X, Focus), negation(Focus, cue("not", 0, 0), Scope)]).

is_operator(negation(_, _, _)).
is_operator(force(_, _, _, _)).

renamed(past(X), _, predicate(X, past, X)).
renamed(force(X, modal, certain, Cue), _, predicate(X, future, Cue)).
renamed(force(X, quantifier, some, cue(_, Start, End)), _, Trait) :-
    member(Trait, [indefinite(X, marked), determiner(X, cue(some, Start, End))]).
renamed(of_indefinite(X), _, indefinite(X, marked)).
renamed(rigid(X, Scope), _, Trait) :-
    member(Trait, [singled_out(X), description(X, Scope)]).
renamed(preposition(X, _), Literals, attaches(X, Hosts, [])) :-
    findall(Host, ( member(sr(Role, Host, X), Literals), Role \== agent ), Hosts).

items(Words, Literals, Flat, Items) :-
    (   member(X, Words),
        determiner(X, Flat, Cue, Own)
    ->  partition(is_in([X|Own]), Words, Restrictor, Rest),
        Items = [det(Cue, Cue, [[X, Restrictor]], none)|Later],
        items(Rest, Literals, Flat, Later)
    ;   member(X, Words),
        findall(op(Cue), operator(X, Flat, Cue), Operators),
        Operators \== []
    ->  scope(X, Literals, Flat, Scope),
        exclude(==(X), Words, Others),
        partition(is_in(Scope), Others, Under, Rest),
        items(Under, Literals, Flat, Inner),
        append([Operators, [X], Inner], Group),
        items(Rest, Literals, Flat, Outer),
        append(Outer, [group(Group)], Items)
    ;   Items = Words
    ).

is_in(List, X) :-
    memberchk(X, List).

determiner(X, Flat, Cue, Own) :-
    (   member(force(X, quantifier, Level, cue(Word, Start, End)), Flat),
        Level \== some,
        \+ memberchk(negation(_, cue(Word, Start, End), _), Flat)
    ->  Cue = cue(Level, Start, End),
        ( Level == all, memberchk(downward(X, Own), Flat) -> true ; Own = [] )
    ;   memberchk(downward(X, _), Flat),
        member(value(Number, quantity(Extent, unit(number, _)), _), Flat),
        memberchk(Extent, [at_most(_), less_than(_)])
    ->  Cue = count(Number, plain),
        Own = [Number]
    ).

operator(X, Flat, cue(Reason, 0, 0)) :-
    member(unasserted(X, Reason), Flat).
operator(X, Flat, cue(Level, Start, End)) :-
    member(force(X, Scale, Level, cue(Word, Start, End)), Flat),
    Scale \== quantifier,
    Level \== certain,
    \+ memberchk(negation(X, cue(Word, Start, End), _), Flat).
operator(X, Flat, cue(not, Start, End)) :-
    member(negation(X, cue(_, Start, End), _), Flat).

scope(X, Literals, Flat, Scope) :-
    findall(Y,
            (   ( member(negation(X, _, Under), Flat) ; member(downward(X, Under), Flat) ),
                member(Y, Under)
            ;   member(sr(Role, X, Y), Literals),
                Role \== agent,
                \+ memberchk(negation(X, _, _), Flat),
                \+ memberchk(unasserted(Y, condition), Flat)
            ),
            Scope).
