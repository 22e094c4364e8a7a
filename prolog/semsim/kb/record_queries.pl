:- module(semsim_kb_records,
          [ field_number/3,             % ?Record, ?Key, ?Number
            field_flag/3,               % ?Record, ?Key, ?Truth
            record_fields/2             % ?Record, -Pairs
          ]).
:- use_module(exports, [check_exports/0]).
:- autoload('../records/store', [cell_value/3]).

/** <module> The records of the knowledge bases that are loaded

`semsim-prolog kb --records` writes these facts in the module `user`, so they
need no library. They are multifile, so several files load together.

  - record(Id, Kind): Kind is from its array's key, its sheet or its caption,
    or else from the file's name.
  - field(Id, Key, Value): one for each value of a list, and none for an empty
    cell. Key is an atom such as `gift_wrap` or `address_city`.
  - record_parent(Id, Parent): the record that it is nested in.
  - record_titles(Id, Titles): all that it stands under, outermost first.
  - record_place(Id, File, Where)
  - field_place(Id, Key, Value, place(Text, Where, Start, End)): as it is written.
  - field_quantity(Id, Key, Quantity): a bare number, in its column's unit.
  - field_qualified(Id, Key): a footnote or an unread part goes with the value.
  - unread_part(File, Where, Reason): a picture, say.

A Value is a number, a string, `true`, `false`, `null`, `[]` for an empty list
or object, or a quantity or a date of library(semsim/values).

```
?- field(R, sso, true), field(R, plan, Plan), field_number(R, price, Price).
```
*/

:- dynamic(user:[ record/2, field/3, record_parent/2, record_titles/2, record_place/3,
                  field_place/4, field_quantity/3, field_qualified/2, unread_part/3
                ],
           [multifile(true)]).

%!  field_number(?Record, ?Key, ?Number:number) is nondet.
%
%   The field is Number, or an exact quantity of Number units: 40 for "$40",
%   and 2.5 for "2.5 kg". To compare across units, use compare_values/3.

field_number(Record, Key, Number) :-
    check_exports,
    user:field(Record, Key, Value),
    value_number(Value, Found),
    ( var(Number) -> Number = Found ; Number =:= Found ).

value_number(Number, Number) :-
    number(Number).
value_number(quantity(exactly(Amount), _), Number) :-
    Exact is Amount,
    ( integer(Exact) -> Number = Exact ; Number is float(Exact) ).
value_number(either([Reading|_]), Number) :-
    value_number(Reading, Number).

%!  field_flag(?Record, ?Key, ?Truth:boolean) is nondet.
%
%   The field is Truth, or a text that says so: "yes", "not included", a tick.

field_flag(Record, Key, Truth) :-
    check_exports,
    user:field(Record, Key, Value),
    (   string(Value)
    ->  atom_string(Text, Value),
        cell_value(Text, text([]), Meaning),
        Meaning = flag(Truth)
    ;   memberchk(Value, [true, false]),
        Truth = Value
    ).

%!  record_fields(?Record, -Pairs:list(pair)) is nondet.
%
%   Pairs has Key-Value for each field of Record, in the order of its file.

record_fields(Record, Pairs) :-
    check_exports,
    user:record(Record, _),
    findall(Key-Value, user:field(Record, Key, Value), Pairs).
