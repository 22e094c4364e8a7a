:- module(semsim_claim_commands,
          [ warns_against/2             % +Tokens, +Position
          ]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../../lexicon/conversation', [warning_word/1]).
:- use_module('../../lexicon/headings', [status_modifier/2, status_noun/2]).
:- use_module('../../lexicon/word_classes', [word_class/2]).
:- use_module(words).

/** <module> Whether a sentence tells its reader not to run a command
*/

%!  warns_against(+Tokens:list, +Position) is semidet.
%
%   The command is the word at Position, or is `below` the sentence. "If it does not start, run
%   this" is no warning, nor is "Don't use X; use this".

warns_against(Tokens, Position) :-
    sorted_words(Tokens, Words),
    clauses(Words, Clauses),
    (   Position == below
    ->  last(Clauses, Clause)
    ;   member(Clause, Clauses),
        member(Command, Clause),
        position(Command, Position)
    ),
    append(_, [Word|After], Clause),
    warns(Words, Word, After, Position),
    !.

clauses(Words, [Clause|Clauses]) :-
    (   append(Clause, [Joint, Next|Rest], Words),
        (   has([Joint], [lemma(;), lemma(but)])
        ;   form(Joint, ','),
            ( tag(Next, 'VB') ; has([Next], [lemma(so), lemma(you), lemma(instead), lemma(then)]) )
        )
    ->  clauses([Next|Rest], Clauses)
    ;   Clause-Clauses = Words-[]
    ).

warns(Words, Word, _, _) :-
    is_a(Word, denial),
    \+ ( head(Words, Word, Verb),
         (   has([Verb], [lemma(forget), lemma(hesitate), lemma(worry)])
         ;   member(Link, Words),
             head(Words, Link, Verb),
             form(Link, Form),
             word_class(condition, Form)
         )
       ).
warns(_, Word, After, Position) :-
    form(Word, Form),
    (   Form == avoid
    ->  \+ relation(Word, advcl)        % "To avoid delays, run this"
    ;   warning_word(Form)
    ;   member(Status, [forbidden, untrue]),
        ( status_modifier(Form, Status) ; status_noun(Form, Status) )
    ;   memberchk(Form, [instead, rather]),
        After = [Link|Later],
        has([Link], [lemma(of), lemma(than)]),
        ( Later = [Command|_] ; Later = [_, Command|_] ),
        position(Command, Position)
    ).
