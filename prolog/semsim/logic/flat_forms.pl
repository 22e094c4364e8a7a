:- module(semsim_flat_forms,
          [ with_structure/2            % +Form0, -Form
          ]).
:- use_module(library(apply), [exclude/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2]).
:- use_module('../core/literal', [concept/3, form_literals/2]).
:- use_module('../older_formats/kb_v1').

/** <module> A structure for a form that has none

A hand-written form has only m(not, X), and a knowledge base of format 1 has the flags
that older_formats/kb_v1.pl reads. Both become the items of formula.pl.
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
    findall(Trait, ( member(Old, Flat), flag_trait(Old, Literals, Trait) ), Traits),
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

items(Words, Literals, Flat, Items) :-
    (   member(X, Words),
        flag_determiner(X, Flat, Cue, Own)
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

operator(X, Flat, Cue) :-
    flag_operator(X, Flat, Cue).
operator(X, Flat, cue(not, Start, End)) :-
    member(negation(X, cue(_, Start, End), _), Flat).

scope(X, Literals, Flat, Scope) :-
    findall(Y,
            (   member(negation(X, _, Under), Flat),
                member(Y, Under)
            ;   flag_scope(X, Literals, Flat, Y)
            ),
            Scope).
