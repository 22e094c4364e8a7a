:- module(semsim_glossary,
          [ rows_glossary/3             % +File, +Rows, -Entries
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../core/bad_input', [bad_input/3]).
:- use_module('../core/spelling', [pieces/2, in_capitals/1]).

/** <module> Check the rows of a glossary, and turn them into data

```
term,relation,other
PSU,synonym,power supply
power supply,isa,component
online,opposite,offline
```
*/

%!  rows_glossary(+File, +Rows:list, -Entries:list) is det.
%
%   A row is `row(Line, Cells)`, and an entry `glossary(Relation, Term, Other,
%   File, Line)`. Term and Other are `term(Pieces, Case)`, with the pieces/2 of
%   their text and the Case `capitals` or `any`.
%
%   @error bad_input(File, Line, Message)

rows_glossary(File, Rows, Entries) :-
    exclude(remark, Rows, Filled),
    layout(File, Filled, Columns, Body),
    exclude(header, Body, Data),
    maplist(entry(File, Columns), Data, Entries),
    check_consistent(Entries).

remark(row(_, Cells)) :-
    exclude(blank, Cells, Filled),
    (   Filled = [Cell]
    ->  sub_atom(Cell, 0, _, _, #)
    ;   Filled == []
    ).

blank(Cell) :-
    pieces(Cell, []).

% Rows above the header are skipped as titles, unless one looks like an entry.
layout(_, Rows, Columns, Body) :-
    append(Titles, [Header|Body], Rows),
    header(Header, Columns),
    \+ ( member(Title, Titles), like_entry(Title) ),
    !.
layout(_, Rows, columns(1, 2, 3, Width), Rows) :-
    Rows = [First|_],
    like_entry(First),
    !,
    First = row(_, Cells),
    length(Cells, Width).
layout(File, Rows, _, _) :-
    ( Rows = [row(Line, _)|_] -> true ; Line = 1 ),
    bad_input(File-Line, "expected a header with the columns term, relation and other.", []).

like_entry(row(_, [_, Cell, _|_])) :-
    relation_named(Cell, _).

header(Row) :-
    header(Row, _).

header(row(_, Cells), columns(Term, Relation, Other, Width)) :-
    maplist(pieces, Cells, Names),
    nth1(Term, Names, [term]),
    nth1(Relation, Names, [relation]),
    nth1(Other, Names, [other]),
    !,
    length(Cells, Width).

entry(File, columns(TermAt, RelationAt, OtherAt, Width), row(Line, Cells),
      glossary(Relation, Term, Other, File, Line)) :-
    Place = File-Line,
    (   nth1(Position, Cells, Extra), Position > Width, \+ blank(Extra)
    ->  bad_input(Place, "more cells than columns. Put quotes around a term with a comma.", [])
    ;   true
    ),
    cell(Place, term, TermAt, Cells, TermText),
    cell(Place, relation, RelationAt, Cells, Name),
    cell(Place, other, OtherAt, Cells, OtherText),
    (   relation_named(Name, Relation)
    ->  true
    ;   ( sub_string(Name, 0, 40, _, Shown) -> true ; atom_string(Name, Shown) ),
        bad_input(Place, "the relation is ~q. Use synonym, isa or opposite.", [Shown])
    ),
    term(TermText, Term),
    term(OtherText, Other).

cell(Place, Column, Position, Cells, Cell) :-
    (   nth1(Position, Cells, Cell), \+ blank(Cell)
    ->  true
    ;   bad_input(Place, "the column ~w is empty. A row needs a term, a relation and an other.",
                  [Column])
    ).

relation_named(Cell, Relation) :-
    pieces(Cell, Pieces),
    memberchk(Pieces-Relation,
              [ [synonym]-synonym, [isa]-isa, [is, a]-isa,
                [opposite]-opposite, [antonym]-opposite
              ]).

term(Text, term(Pieces, Case)) :-
    pieces(Text, Pieces),
    ( in_capitals(Text) -> Case = capitals ; Case = any ).

check_consistent(Entries) :-
    maplist(keyed_by_terms, Entries, Keyed),
    msort(Keyed, Sorted),
    (   member([Same, Same]-opposite-Place, Sorted)
    ->  bad_input(Place, "a term cannot be its own opposite.", [])
    ;   append(_, [Terms-Relation1-(File-Line1), Terms-Relation2-(_-Line2)|_], Sorted),
        Relation1 \== Relation2,
        memberchk(opposite, [Relation1, Relation2])
    ->  msort([Line1, Line2], [Earlier, Later]),
        bad_input(File-Later, "this contradicts line ~d. Keep one of the two.", [Earlier])
    ;   true
    ).

keyed_by_terms(glossary(Relation, term(A, _), term(B, _), File, Line),
               Terms-Relation-(File-Line)) :-
    msort([A, B], Terms).
