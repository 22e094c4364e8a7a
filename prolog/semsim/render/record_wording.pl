:- module(semsim_record_wording,
          [ record_step_line/2,         % +Step, -Line
            value_text/2,               % +Value, -Text
            clash_reason/4              % +Source, +Steps, +Found, -Reason
          ]).
:- encoding(utf8).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [last/2, member/2, nth1/3]).

/** <module> The steps of a proof from records or by arithmetic, in words and figures
*/

most_operands(12).

%!  record_step_line(+Step, -Line:string) is semidet.
%
%   Step is as in records/proof.pl. Fails for those that are not shown as a line.

record_step_line(read(_, _, Label, Text), Line) :-
    (   Label == []
    ->  atom_string(Text, Line)
    ;   atomic_list_concat(Label, ', ', Name),
        format(string(Line), "~w: ~w", [Name, Text])
    ).
record_step_line(worked(Operation, Operands, Result), Line) :-
    length(Operands, Count),
    most_operands(Most),
    (   memberchk(Operation-Sign, [sum-' + ', minus-' - ', times-' * ', ratio-' / ']),
        Count =< Most
    ->  maplist(value_text, Operands, Texts),
        atomic_list_concat(Texts, Sign, Left),
        value_text(Result, Right),
        format(string(Line), "~w = ~w", [Left, Right])
    ;   record_step_line(summary(Operation, Count, Result), Line)
    ).
record_step_line(summary(Aggregate, Count, Value), Line) :-
    ( Aggregate = end(Direction) -> end_word(Direction, Name) ; Name = Aggregate ),
    value_text(Value, Text),
    format(string(Line), "the ~w of ~D values is ~w", [Name, Count, Text]).
record_step_line(ordered(A, Order, B), Line) :-
    values_line("~w ~w ~w", A, [Order], B, Line).
record_step_line(rounded(Found, Claimed), Line) :-
    values_line("~w is ~w ~w", Found, [about], Claimed, Line).
record_step_line(converted(Found, Claimed), Line) :-
    values_line("~w ~w ~w", Found, [=], Claimed, Line).
record_step_line(counted(Count), Line) :-
    format(string(Line), "the count is ~D", [Count]).
record_step_line(extreme(Direction, Rank, Label), Line) :-
    end_word(Direction, End),
    ( nth1(Rank, ['', 'second ', 'third '], Place) -> true ; format(atom(Place), "~dth ", [Rank]) ),
    format(string(Line), "that is the ~w~w ~w", [Place, End, Label]).

end_word(more, highest).
end_word(less, lowest).

values_line(Format, A, [Between], B, Line) :-
    maplist(value_text, [A, B], [First, Second]),
    format(string(Line), Format, [First, Between, Second]).

%!  clash_reason(+Source:atom, +Steps:list, +Found, -Reason:string) is det.
%
%   What the text called Source gives instead. Found is as in a step clash/3.

clash_reason(Source, Steps, Found, Reason) :-
    findall(Line, ( member(Step, Steps), is_working(Step), record_step_line(Step, Line) ), Working),
    findall(Line, ( member(Step, Steps), Step = read(_, _, _, _), record_step_line(Step, Line) ),
            Read),
    (   Working \== []
    ->  atomic_list_concat(Working, '; ', Sums),
        (   Found \== none
        ->  value_text(Found, Right),
            format(string(Reason), "~w gives ~w: ~w", [Source, Right, Sums])
        ;   format(string(Reason), "by ~w, ~w", [Source, Sums])
        )
    ;   last(Read, Line)
    ->  format(string(Reason), "~w has ~w", [Source, Line])
    ;   format(string(Reason), "~w has no such thing", [Source])
    ).

is_working(Step) :-
    functor(Step, Name, _),
    memberchk(Name, [worked, summary, ordered, counted]).

%!  value_text(+Value, -Text:atom) is semidet.

value_text(unlimited, unlimited).
value_text(either([First|_]), Text) :-
    value_text(First, Text).
value_text(date(Extent), Text) :-
    arg(1, Extent, Fields),
    findall(Part, date_part(Fields, Part), Parts),
    atomic_list_concat(Parts, ' ', Text).
value_text(quantity(Extent, Unit), Text) :-
    arg(1, Extent, Written),
    Number is Written,
    ( unit_text(Unit, Before, After) -> true ; Before-After = ''-'' ),
    Size is abs(Number),
    number_text(Size, Unit, Digits),
    ( Number < 0 -> Sign = - ; Sign = '' ),
    atomic_list_concat([Sign, Before, Digits, After], Text).

date_part(Fields, Part) :-
    (   memberchk(weekday(Day), Fields),
        format_time(atom(Part), '%A', date(2024, 1, Day), posix)
    ;   memberchk(day(Part), Fields)
    ;   memberchk(month(Month), Fields),
        format_time(atom(Part), '%B', date(2000, Month, 1), posix)
    ;   memberchk(quarter(Quarter), Fields),
        atom_concat('Q', Quarter, Part)
    ;   memberchk(year(Part), Fields)
    ;   memberchk(dial(Dial), Fields),
        ( memberchk(pm(Half), Fields) -> true ; Half = 0 ),
        Hour is Half * 12 + Dial // 3600,
        Minute is Dial // 60 mod 60,
        format(atom(Part), "~d:~|~`0t~d~2+", [Hour, Minute])
    ).

number_text(Number, Unit, Text) :-
    (   member(Size-Name, [1000000000-billion, 1000000-million]),
        Number >= Size,
        Thousandths is Number * 1000 rdiv Size,
        integer(Thousandths)
    ->  Scaled is Number rdiv Size,
        number_text(Scaled, none, Digits),
        atomic_list_concat([Digits, Name], ' ', Text)
    ;   integer(Number)
    ->  ( Number < 10000 -> atom_number(Text, Number) ; format(atom(Text), "~D", [Number]) )
    ;   ( Unit = unit(money(_), _) -> Least = 2 ; Least = 1 ),
        once(( between(Least, 3, Decimals), Whole is Number * 10^Decimals, integer(Whole)
             ; Decimals = 2, Whole is round(Number * 100)
             )),
        format(atom(Text), "~*D", [Decimals, Whole])
    ).

unit_text(unit(money(Currency), 1), Before, After) :-
    (   memberchk(Currency-Before, [usd-'$', eur-'€', gbp-'£', jpy-'¥'])
    ->  After = ''
    ;   upcase_atom(Currency, Code),
        atom_concat(' ', Code, After),
        Before = ''
    ).
unit_text(per(Unit, Period), Before, After) :-
    unit_text(Unit, Before, Own),
    unit_text(Period, '', Plural),
    ( atom_concat(Name, s, Plural) -> true ; Name = Plural ),
    atomic_list_concat([Own, ' per', Name], After).
unit_text(difference(Unit), Before, After) :-
    unit_text(Unit, Before, After).
unit_text(shifted(unit(temperature, Size), _), '', After) :-
    ( Size =:= 1 -> After = ' °C' ; After = ' °F' ).
unit_text(unit(Dimension, Written), '', After) :-
    Size is Written,
    unit_names(Dimension, Names),
    memberchk(Size-Name, Names),
    ( memberchk(Name, ['', '%']) -> After = Name ; atom_concat(' ', Name, After) ).

unit_names(number, [1-'', 1r100-'%']).
unit_names(percentage_points, [1-points]).
unit_names(months, [1-months, 12-years]).
unit_names(duration, [1r1000-ms, 1-seconds, 60-minutes, 3600-hours, 86400-days, 604800-weeks]).
unit_names(length, [1r1000-mm, 1r100-cm, 1-m, 1000-km, 127r5000-in, 381r1250-ft, 201168r125-miles]).
unit_names(mass, [1r1000000-mg, 1r1000-g, 1-kg, 1000-tonnes, 45359237r100000000-lb,
                  45359237r1600000000-oz]).
unit_names(volume, [1r1000000-ml, 1r1000-litres]).
unit_names(data, [8000000-'MB', 8000000000-'GB', 8000000000000-'TB']).
