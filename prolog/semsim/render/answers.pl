:- module(semsim_answers,
          [ print_answers/3             % +Format, +Names, +Rows
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/4]).
:- if(exists_source(library(json))).    % its home since version 10
:- use_module(library(json), [json_write/3]).
:- else.
:- use_module(library(http/json), [json_write/3]).
:- endif.

/** <module> Print the answers to a goal as a table or as JSON
*/

%!  print_answers(+Format, +Names:list(atom), +Rows:list(list)) is det.
%
%   Each row has a value for each of the variables Names. Format is `table` or
%   `json`, which gives a list of objects. There, atoms are strings, an unbound
%   variable is null, and a compound other than a list is its Prolog text.

print_answers(json, Names, Rows) :-
    maplist(object(Names), Rows, Objects),
    json_write(current_output, Objects, [null(@(null)), true(@(true)), false(@(false))]),
    nl.
print_answers(table, Names, Rows) :-
    (   Rows == []
    ->  writeln('false.')
    ;   Names == []
    ->  writeln('true.')
    ;   maplist(maplist(term_text), Rows, Cells),
        maplist(string_length, Names, Least),
        foldl(widen, Cells, Least, Widths),
        maplist(print_row(Widths), [Names|Cells])
    ).

object(Names, Values, json(Fields)) :-
    maplist(field, Names, Values, Fields).

field(Name, Value, Name=Json) :-
    json_value(Value, Json).

json_value(Value, Json) :-
    (   var(Value)
    ->  Json = @(null)
    ;   is_list(Value)
    ->  maplist(json_value, Value, Json)
    ;   ( integer(Value) ; float(Value), abs(Value) < inf )
    ->  Json = Value
    ;   ( atom(Value) ; string(Value) )
    ->  atom_string(Value, Json)
    ;   term_text(Value, Json)
    ).

term_text(Term, Text) :-
    copy_term(Term, Copy, _),
    term_variables(Copy, Variables),
    maplist(=('$VAR'('_')), Variables),
    format(string(Text), '~W', [Copy, [quoted(true), numbervars(true)]]).

widen(Cells, Widths0, Widths) :-
    maplist(wider, Cells, Widths0, Widths).

wider(Cell, Width0, Width) :-
    string_length(Cell, Length),
    Width is max(Length, Width0).

print_row([_], [Last]) :-
    !,
    writeln(Last).
print_row([Width|Widths], [Cell|Cells]) :-
    format(string(Padded), '~w~t~*|  ', [Cell, Width]),
    write(Padded),
    print_row(Widths, Cells).
