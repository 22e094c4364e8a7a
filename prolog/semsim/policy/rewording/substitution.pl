:- module(semsim_substitution,
          [ substitutions/5             % :Rule, +Goal, +A, +B, -Steps
          ]).
:- use_module(library(nb_set), [add_nb_set/3, empty_nb_set/1]).
:- use_module(cursor, [ahead/2, behind/2, key/2, next/3, offset/2, passed/3, word_data/3]).
:- use_module(word_forms, [same_but_for_case/2]).

/** <module> Reading two texts side by side, with a rule for each place where they differ

Equal parts can stand for one another in any context. So two texts that differ only in such
parts mean the same, however long they are and however they were parsed.
*/

:- meta_predicate substitutions(5, +, +, +, -).

% No phrase of the lexicon begins further than this before its first word that differs.
look_ahead(6).

%!  substitutions(:Rule, +Goal, +A, +B, -Steps:list) is semidet.
%
%   The cursors A and B reach Goal together. call(Rule, Name, One0, One, Other0, Other) moves
%   two cursors past words that are equal, and is tried both ways round. Each of Steps is
%   step(Name, RangeA, RangeB), and a word that only changes its case has the name `case`.
%   Goal is `end`, or names an offset in each text: up_to/2 stops there, past/2 may run over, and
%   in_step_after/2 must also end before a word that both texts have.

substitutions(Rule, Goal, A, B, Steps) :-
    empty_nb_set(Seen),
    once(path(Rule, Goal, Seen, A, B, Steps)).

path(_, Goal, _, A, B, []) :-
    reached(Goal, A, B).
path(Rule, Goal, Seen, A0, B0, Steps) :-
    offset(A0, AtA),
    offset(B0, AtB),
    add_nb_set(AtA-AtB, Seen, true),
    (   same_word(A0, A, B0, B, Name)
    ;   look_ahead(Count),
        ahead(A0, WordsA),
        ahead(B0, WordsB),
        ( Goal = up_to(_, _) -> true ; differ_within(Count, WordsA, WordsB) ),
        ( call(Rule, Name, A0, A, B0, B) ; call(Rule, Name, B0, B, A0, A) )
    ),
    \+ overshot(Goal, A, B),
    (   Name == same
    ->  Steps = Later
    ;   passed(A0, A, InA),
        passed(B0, B, InB),
        Steps = [step(Name, InA, InB)|Later]
    ),
    path(Rule, Goal, Seen, A, B, Later).

same_word(A0, A, B0, B, Name) :-
    next(One, A0, A),
    next(Other, B0, B),
    key(One, Key),
    key(Other, Key),
    (   word_data(text, One, Text),
        word_data(text, Other, Text)
    ->  Name = same
    ;   same_but_for_case(A0, B0),
        Name = case
    ).

differ_within(Count, WordsA, WordsB) :-
    (   WordsA = [One|As],
        WordsB = [Other|Bs],
        key(One, Key),
        key(Other, Key)
    ->  Count > 0,
        Left is Count - 1,
        differ_within(Left, As, Bs)
    ;   true
    ).

reached(end, A, B) :-
    ahead(A, []),
    ahead(B, []).
reached(up_to(EndA, EndB), A, B) :-
    reached(past(EndA, EndB), A, B).
reached(past(EndA, EndB), A, B) :-
    is_past(EndA, A),
    is_past(EndB, B).
reached(in_step_after(EndA, EndB), A, B) :-
    reached(past(EndA, EndB), A, B),
    ( reached(end, A, B) -> true ; same_word(A, _, B, _, _) ).

is_past(End, Cursor) :-
    offset(Cursor, At),
    At >= End.

overshot(up_to(EndA, EndB), A, B) :-
    ( took_word_from(EndA, A) -> true ; took_word_from(EndB, B) ).

took_word_from(End, Cursor) :-
    behind(Cursor, [Word|_]),
    word_data(start, Word, Start),
    Start >= End.
