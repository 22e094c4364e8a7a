:- module(semsim_bad_input,
          [ bad_input/3,                % +Place, +Format, +Arguments
            checked/3                   % :Goal, ?Result, -Outcome
          ]).

/** <module> Report a mistake in what a user wrote, with its place
*/

:- meta_predicate checked(0, ?, -).

%!  bad_input(+Place:pair, +Format, +Arguments:list)
%
%   Throws `error(bad_input(File, Line, Message), _)` for the Place `File-Line`.

bad_input(File-Line, Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(error(bad_input(File, Line, Message), _)).

%!  checked(:Goal, ?Result, -Outcome) is det.
%
%   Outcome is `ok(Result)`, or `bad_input(Message)` if Goal finds a mistake.

checked(Goal, Result, Outcome) :-
    Error = error(bad_input(_, _, _), _),
    catch(( Goal, Outcome = ok(Result) ),
          Error,
          ( message_to_string(Error, Message), Outcome = bad_input(Message) )).

:- multifile prolog:error_message//1.

prolog:error_message(bad_input(File, Line, Message)) -->
    [ '~w, line ~d: ~w'-[File, Line, Message] ].
