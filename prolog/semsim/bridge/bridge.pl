:- module(semsim_bridge,
          [ serve/2                     % +Batch, -Answer
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [last/2]).

/** <module> Answer Python's requests

Python sends one string that holds the clause `batch(Service, Requests).` It is read as
data and never called. The answer is one string of nested lists, numbers and
quoted strings, which is JSON but for a few escapes.

A service is a module in `services/`, loaded at its first use:

```
:- module(semsim_echo_service, []).
:- multifile semsim_bridge:service/3.

semsim_bridge:service(echo, Request, Request).
```
*/

%!  service(+Name:atom, +Request, -Reply) is det.
%
%   Hook. Reply must be ground. Only the first solution is used.

:- multifile service/3.

:- dynamic loaded/1, load_error/2.
:- thread_local loading/1.

%!  serve(+Batch:string, -Answer:string) is det.
%
%   Answer is the text of `["replies", Replies]` or `["error", Message]`.

serve(Batch, Answer) :-
    catch(replies(Batch, Answer), Error, failure(Error, Answer)).

replies(Batch, Answer) :-
    read_batch(Batch, batch(Service, Requests)),
    ensure_service(Service),
    maplist(reply(Service), Requests, Replies),
    separated(Replies, Parts),
    atomics_to_string(['["replies",['|Parts], Answer).

separated([], [']]']).
separated([Reply|Replies], [Reply|Parts]) :-
    ( Replies == [] -> Parts = Later ; Parts = [','|Later] ),
    separated(Replies, Later).

% A stream that counts no lines is read a third faster than by term_string/3.
read_batch(Text, Batch) :-
    setup_call_cleanup(open_string(Text, Stream),
                       ( set_stream(Stream, record_position(false)),
                         read_term(Stream, Batch, [double_quotes(string)])
                       ),
                       close(Stream)).

% Backtracking frees one request's memory before the next is served. Each request has a
% findall/3 of its own, because an inference limit can strike as an inner one opens its bag.
% That bag then takes the place of ours, with whatever it holds.
reply(Service, Request, Text) :-
    findall(Found, written_reply(Service, Request, Found), Bag),
    last(Bag, Text).

written_reply(Service, Request, Text) :-
    (   service(Service, Request, Reply)
    ->  written(Reply, Text)
    ;   throw(error(domain_error(Service, Request), _))
    ).

failure(Error, Answer) :-
    message_to_string(Error, Message),
    written([error, Message], Answer).

% Not term_string/2, which in SWI-Prolog 9.0 doubles a quote where JSON needs it escaped.
written(Term, Text) :-
    plain(Term, Plain),
    format(string(Text), '~W', [Plain, [quoted(true)]]).

%   plain(+Term, -Plain): Term in lists, numbers and strings alone. Python has the text of a span.

plain(Term, Plain) :-
    (   atom(Term)
    ->  atom_string(Term, Plain)
    ;   compound(Term)
    ->  (   Term = [_|_]
        ->  plain_list(Term, Plain)
        ;   Term = span(_, Start, End),
            Start < End
        ->  Plain = [Start, End]
        ;   compound_name_arguments(Term, Name, Arguments),
            plain_list([Name|Arguments], Plain)
        )
    ;   var(Term)
    ->  throw(error(instantiation_error, _))
    ;   rational(Term, _, Denominator),
        Denominator > 1
    ->  Plain is float(Term)
    ;   Plain = Term
    ).

plain_list([], []).
plain_list([Term|Terms], [Plain|Plains]) :-
    (   atom(Term)                      % most cells are leaves, and this spares them a call
    ->  atom_string(Term, Plain)
    ;   ( integer(Term) ; string(Term) ; float(Term) )
    ->  Plain = Term
    ;   plain(Term, Plain)
    ),
    plain_list(Terms, Plains).


                 /*******************************
                 *       LOADING SERVICES       *
                 *******************************/

ensure_service(Service) :-
    loaded(Service),
    !.
ensure_service(Service) :-
    module_property(semsim_bridge, file(Bridge)),
    file_directory_name(Bridge, Directory),
    atomic_list_concat([Directory, services, Service], /, File),
    setup_call_cleanup(asserta(loading(Service)),
                       load_files(File, [if(not_loaded), imports([]), optimise(true)]),
                       retractall(loading(_))),
    (   load_error(Service, Message)
    ->  throw(format('~w', [Message]))
    ;   assertz(loaded(Service))
    ).

% The loader prints an error and carries on, which would leave half a program.

:- multifile user:message_hook/3.

user:message_hook(Term, error, _) :-
    loading(Service),
    message_to_string(Term, Message),
    assertz(load_error(Service, Message)).
