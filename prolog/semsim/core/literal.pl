:- module(semsim_literal,
          [ literal/4,                  % ?Literal, ?Kind, ?Name, ?Arguments
            concept/3,                  % ?Literal, ?Word, ?Individual
            relation/1,                 % ?Name
            form_literals/2,            % +Form, -Literals
            in_mode/3                   % +Mode, +Literals, -Kept
          ]).
:- use_module(library(apply), [exclude/3]).

/** <module> Literals, logic forms and the three modes

A logic form is a list of ground literals in word order. "A woman dances":

```
[n(woman,x1), v(dance,x2), sr(agent,x2,x1)]
```

Words are arguments and never functors, so no word can name a predicate.
Glossary terms also match words that give no literal, so a form may come as
`worded(Literals, Words)`, with a `w(Text, Lemma, Individual)` for each word.
Individual is `-` for a word with no concept.
*/

%!  literal(?Literal, ?Kind, ?Name, ?Arguments:list) is nondet.
%
%   The six kinds of literal. Deterministic when Literal or Kind is known.

literal(n(Word, X),         n,  Word,     [X]).
literal(v(Word, X),         v,  Word,     [X]).
literal(m(Word, X),         m,  Word,     [X]).
literal(o(Word, X),         o,  Word,     [X]).
literal(ne(Type, X),        ne, Type,     [X]).
literal(sr(Relation, X, Y), sr, Relation, [X, Y]).

%!  concept(?Literal, ?Word, ?Individual) is nondet.
%
%   Literal is a noun, verb, modifier or other word for Individual.

concept(n(Word, X), Word, X).
concept(v(Word, X), Word, X).
concept(m(Word, X), Word, X).
concept(o(Word, X), Word, X).

%!  relation(?Name) is nondet.
%
%   The semantic relations. The paper names the first nine.

relation(agent).
relation(theme).
relation(location).
relation(value).
relation(part).
relation(quantification).
relation(time).
relation(topic).
relation(manner).
relation(instrument).
relation(purpose).
relation(cause).
relation(recipient).
relation(experiencer).
relation(possession).
relation(kinship).
relation(source).
relation(destination).
relation(isa).
relation(association).

%!  form_literals(+Form, -Literals:list) is det.

form_literals(worded(Literals0, _), Literals) :-
    !,
    Literals = Literals0.
form_literals(Literals, Literals).

%!  in_mode(+Mode, +Literals:list, -Kept:list) is det.
%
%   Kept is what Mode keeps of a full form.
%
%     - basic: nouns, verbs, modifiers, entity types and numerals. A numeral
%       is an `o` with an entity type, which alone would match any number.
%     - semrels: relations, and what describes their arguments. A form with
%       no relation falls back to basic.
%     - full: everything.

in_mode(full, Literals, Literals).
in_mode(basic, Literals, Kept) :-
    basic(Literals, Kept).
in_mode(semrels, Literals, Kept) :-
    related(Literals, Related),
    (   Related == []
    ->  basic(Literals, Kept)
    ;   about(Literals, Related, Kept)
    ).

basic(Literals, Kept) :-
    exclude(beyond_basic(Literals), Literals, Kept).

beyond_basic(_, sr(_, _, _)).
beyond_basic(Literals, o(_, X)) :-
    \+ memberchk(ne(_, X), Literals).

related([], []).
related([Literal|Literals], Related) :-
    (   Literal = sr(_, X, Y)
    ->  Related = [X, Y|Rest]
    ;   Related = Rest
    ),
    related(Literals, Rest).

about([], _, []).
about([Literal|Literals], Individuals, Kept) :-
    arg(2, Literal, X),
    (   memberchk(X, Individuals)
    ->  Kept = [Literal|Rest]
    ;   Kept = Rest
    ),
    about(Literals, Individuals, Rest).
