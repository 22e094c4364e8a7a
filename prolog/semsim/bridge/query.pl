:- module(semsim_query,
          [ query_main/0
          ]).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/4]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module('../render/answers', [print_answers/3]).
:- use_module('../kb/exports', [kb_sentence/1]).

/** <module> The Prolog side of `semsim-prolog query`

The goal and the knowledge bases are programs that the user chose to run.
*/

:- dynamic loading/0.

%!  query_main is det.
%
%   The program's arguments are `Format Limit Goal File...`. With the Format
%   `toplevel`, it returns once the files are loaded. Otherwise it prints the
%   answers to Goal and halts, with status 1 after an error.

query_main :-
    current_prolog_flag(argv, [Format, Limit, Goal|Files]),
    maplist(use_utf8, [user_input, user_output, user_error]),
    catch(run(Format, Limit, Goal, Files), Error, stop(Error)).

use_utf8(Stream) :-
    set_stream(Stream, encoding(utf8)).

run(toplevel, _, _, Files) :-
    !,
    maplist(load_kb, Files).
run(Format, LimitText, Text, Files) :-
    maplist(load_kb, Files),
    read_goal(Text, Goal, Names, Values),
    atom_number(LimitText, Limit),
    % What the goal itself prints must not spoil the JSON.
    ( Format == json -> set_output(user_error) ; true ),
    findall(Values, at_most(Limit, user:Goal), Rows),
    set_output(user_output),
    print_answers(Format, Names, Rows),
    flush_output,
    halt(0).

at_most(0, Goal) :-
    !,
    call(Goal).
at_most(Limit, Goal) :-
    limit(Limit, Goal).

% The loader reports an error and carries on, which would answer from half a file.
load_kb(File) :-
    setup_call_cleanup(assertz(loading),
                       load_files(user:File, [silent(true), encoding(utf8)]),
                       retractall(loading)),
    ignore(kb_sentence(_)),
    (   user:asked(Id),
        findall(Id, user:sentence(Id, _), [_, _|_])
    ->  throw(format("The knowledge base has a sentence ~q already. Give --sentence another id.",
                     [Id]))
    ;   true
    ).

:- multifile user:message_hook/3.

user:message_hook(Term, error, _) :-
    retract(loading),
    prolog_load_context(source, File),
    message_to_string(Term, Text),
    format(user_error, "Error: Cannot load ~w as a knowledge base. Make one with \c
                        `semsim-prolog kb`.~n~w~n", [File, Text]),
    halt(1).

read_goal(Text, Goal, Names, Values) :-
    (   normalize_space(string(""), Text)
    ->  throw(format("The goal is empty.", []))
    ;   term_string(Term, Text, [variable_names(Bindings), module(user)])
    ),
    (   has_second_clause(Text)
    ->  throw(format("There is more than one goal. Join them with a comma.", []))
    ;   true
    ),
    ( nonvar(Term), Term = (?- Inner) -> Goal = Inner ; Goal = Term ),
    exclude(hidden, Bindings, Shown),
    maplist(binding, Shown, Names, Values).

% term_string/3 reads up to the first full stop and ignores the rest.
has_second_clause(Text) :-
    setup_call_cleanup(open_string(Text, Stream),
                       ( catch(read(Stream, _), error(syntax_error(_), _), fail),
                         catch(read(Stream, Next), error(syntax_error(_), _), Next = unfinished)
                       ),
                       close(Stream)),
    Next \== end_of_file.

hidden(Name=_) :-
    sub_atom(Name, 0, _, _, '_').

binding(Name=Value, Name, Value).

stop(unwind(Reason)) :-
    !,
    throw(unwind(Reason)).
stop(error(existence_error(procedure, Name/Arity), _)) :-
    !,
    stop(format("There is no predicate ~q/~d.", [Name, Arity])).
stop(error(resource_error(_), _)) :-
    !,
    stop(format("The goal ran out of memory. If its answers are endless, give --limit.", [])).
stop(Error) :-
    message_to_string(Error, Text),
    format(user_error, "Error: ~w~n", [Text]),
    halt(1).
