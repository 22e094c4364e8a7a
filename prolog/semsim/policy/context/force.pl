:- module(semsim_context_force,
          [ frame_operator/3,           % +Kind, +Words, -Operator
            frame_effects/4,            % +Operators, +Shape, +Words, -Effects
            has_marker/2                % +Words, ?Status
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3]).
:- use_module('../../lexicon/headings',
              [attitude_verb/1, bygone/1, statement_noun/1, status_modifier/2, status_noun/2]).
:- use_module('../../lexicon/signatures', [keeps_out/1]).
:- use_module('../../lexicon/word_classes', [word_class/2]).

/** <module> A heading, a lead or a footnote as an operator over a statement

What a statement stands under is called a frame. Most frames only name a topic. But "Myths"
takes its statements back, "Not covered" says something of each, and "If you cancel" is a
condition of each. Words are Form-Stem pairs in lower case.

    ?- frame_operator(heading, [not-not, covered-cover], Operator).
    Operator = predicate(denied).
*/

%!  frame_operator(+Kind, +Words:list(pair), -Operator) is det.
%
%   Kind is `heading`, `lead`, `question` or `note`. Operator is one of:
%
%     | none              | A topic, or a thing |
%     | status(Status)    | What is under it has a status of lexicon/headings.pl |
%     | predicate(Status) | It is said of each thing under it: "Covered", "Not covered" |
%     | command(Status)   | It starts each instruction under it: "Do", "Never" |
%     | condition         | It is a subordinate clause |
%     | qualification     | It is a note that limits its statement |

frame_operator(Kind, Given, Operator) :-
    exclude(is_number, Given, Words),
    ( operator(Kind, Words, Found) -> Operator = Found ; Operator = none ).

is_number(Form-_) :-
    atom_number(Form, _).

operator(note, Words, qualification) :-
    !,
    length(Words, Size),
    nth1(Position, Words, Form-Stem),
    (   Position =:= 1,
        ( word_class(basic_preposition, Form) ; Form == subject ),
        Size =< 15
    ;   ( Position =< 4 ; Size =< 30 ),
        (   member(Class, [condition, exception, focus_adverb, negation]),
            word_class(Class, Form)
        ;   keeps_out(Stem)
        ;   memberchk(Stem, [apply, require, limit, subject, exclusion, restriction])
        )
    ).
operator(Kind, Words, condition) :-
    Kind \== question,
    append(Opening, [Next-_|_], Words),
    between(1, 4, Size),
    length(Opening, Size),
    findall(Form, member(Form-_, Opening), Forms),
    atomic_list_concat(Forms, '_', Phrase),
    word_class(condition, Phrase),
    % "When to call" and "When can I pay" ask.
    \+ memberchk(Next, [to, is, are, do, does]),
    \+ word_class(modal, Next),
    \+ ( Phrase == when, ( memberchk(was-_, Words) ; memberchk(were-_, Words) ) ).
operator(heading, [Verb-_, _, _|_], condition) :-
    memberchk(Verb, [should, were, had]).
operator(_, [in-_, scope-_], predicate(true)).
operator(_, [out-_, of-_, scope-_], predicate(denied)).
operator(_, Words, predicate(Status)) :-
    (   Words = [what-_, _-be|Predicate]
    ->  true
    ;   Predicate = Words
    ),
    (   Predicate = [Negation-_, Word],
        word_class(negation, Negation),
        Negation \== no
    ->  Status = denied
    ;   Predicate = [Word],
        \+ has_status(Word, untrue),
        \+ has_status(Word, unsettled),
        ( denies(Word) -> Status = denied ; Status = true )
    ),
    is_predicate(Word).
operator(_, Words, command(Status)) :-
    findall(Form, member(Form-_, Words), Forms),
    (   memberchk(Forms, [[do, not], [never], [avoid], [please, do, not], [do, not, ever]])
    ->  Status = forbidden
    ;   memberchk(Forms, [[do], [always]]),
        Status = true
    ).
operator(Kind, Words, status(Status)) :-
    setof(Each, names_status(Kind, Words, Each), Statuses),
    % "Myths and facts" and "Do's and don'ts" have both under them.
    (   memberchk(true, Statuses)
    ->  Statuses = [Status],
        \+ Words = [_, _, _|_]
    ;   \+ append(_, [_-do, and-_|_], Words),
        member(Status, [untrue, unsettled, forbidden, denied]),
        memberchk(Status, Statuses)
    ).

is_predicate(Form-Stem) :-
    (   is_participle(Form-Stem)
    ;   member(Ending, [able, ible]),
        atom_concat(Start, Ending, Form),
        atom_length(Start, Size),
        Size > 2
    ;   status_modifier(Form, _)
    ).

is_participle(Form-Stem) :-
    member(Ending, [ed, en]),
    atom_concat(_, Ending, Form),
    ( Form \== Stem ; has_negative_prefix(Form) ),
    \+ atom_concat(_, men, Form),
    Form \== children,
    !.

has_negative_prefix(Form) :-
    ( atom_concat(un, Rest, Form) ; atom_concat(non, Rest, Form) ),
    \+ ( member(Start, [der, it, i]), atom_concat(Start, _, Rest), \+ atom_concat(in, _, Rest) ),
    !.

denies(Word) :-
    ( has_status(Word, denied) ; has_status(Word, forbidden) ),
    !.

has_status(Form-Stem, Status) :-
    (   status_modifier(Form, Listed)
    ->  Status = Listed
    ;   is_participle(Form-Stem),
        keeps_out(Stem)
    ->  Status = forbidden
    ;   has_negative_prefix(Form),
        is_predicate(Form-Stem)
    ->  Status = denied
    ).

% A title that is a whole sentence speaks for itself, and so does a long lead.
names_status(_, Words, Status) :-
    length(Words, Size),
    Size =< 6,
    (   append(Before, [Word|After], Words),
        has_status(Word, Status),
        ( Before = [] ; Before = [_] ; After = [] ),
        (   ( Status \== untrue ; Size =:= 1 )
        ;   member(_-Noun, Words),
            statement_noun(Noun)
        )
    ;   append(Before, [Form-Stem|After], Words),
        \+ last(Before, to-_),
        ( status_noun(Stem, Status) ; status_noun(Form, Status) ),
        % "Proposal for a new office" is a title, and "Goal setting" a topic.
        ( After = [] ; Form \== Stem, After = [Next-_|_], word_class(function_word, Next) )
    ).
names_status(lead, Words, Status) :-
    append(_, [Pointing-_|Rest], Words),
    memberchk(Pointing, [following, these, are]),
    ( Rest = [Word|_] ; Rest = [_, Word|_] ),
    ( Word = _-Stem, status_noun(Stem, Status) ; has_status(Word, Status) ).
names_status(_, Words, unsettled) :-
    append(Before, [Form-Verb|After], Words),
    attitude_verb(Verb),
    length(Before, Size),
    between(1, 7, Size),
    ( After = [] ; After = [_], Before = [what-_|_] ),
    \+ last(Before, to-_),
    % As a noun it is a topic, as in "Insurance claims" and "Basic plan".
    (   Before = [what-_, _|_]
    ;   last(Before, Subject-Noun),
        ( Subject \== Noun, Form == Verb, Verb \== plan ; memberchk(Subject, [we, they, people]) )
    ;   last(Before, _-be)
    ),
    % "What the law says" and "What we say" speak for the text.
    \+ ( memberchk(Verb, [say, tell]), ( Form \== Verb ; memberchk(we-_, Before) ) ).
names_status(_, [according-_, to-_|Rest], unsettled) :-
    last(Rest, Form-Noun),
    Form \== Noun.
names_status(_, [Form-_, _-Noun|_], untrue) :-
    bygone(Form),
    statement_noun(Noun).
names_status(_, Words, untrue) :-
    append(_, [no-_, longer-_, Form-_|Rest], Words),
    ( memberchk(Form, [valid, true, current, applies, apply]) ; Form-Rest = in-[_] ).
names_status(lead, Words, unsettled) :-
    append(_, [_-Noun, Like-_|_], Words),
    memberchk(Like, [like, such]),
    memberchk(Noun, [message, text, email, phrase, line, excuse, promise, claim, statement]).
names_status(_, Words, true) :-
    member(_-Stem, Words),
    status_noun(Stem, true),
    Words \= [in-_|_].
names_status(Kind, Words, Status) :-
    length(Words, Size),
    (   Kind == lead
    ->  Size =< 25
    ;   Size =< 8,
        ( Kind == heading ; Words = [What-_|_], memberchk(What, [what, which, who]) )
    ),
    append(Before, [Form-Stem|After], Words),
    (   word_class(negative_adverb, Form)
    ->  denial(Kind, Before, After, Status)
    ;   keeps_out(Stem),
        ( Kind == lead ; last(Before, to-_), After = [] ),
        Status = forbidden
    ).
names_status(_, Words, denied) :-
    append(_, [out-_, of-_, scope-_|_], Words).

% "Printer does not start" is a situation, under which come things to do.
denial(Kind, Before, After, Status) :-
    (   ( After = [to-_|_] ; After = [] ; Before = [] ; Before = [do-_] )
    ->  Status = forbidden
    ;   last(Before, Modal-_),
        word_class(modal, Modal),
        ( Kind == lead ; After = [do-_] )
    ->  Status = forbidden
    ;   ( Kind \== heading ; last(After, Word), is_predicate(Word) ; Before = [what-_|_] )
    ->  Status = denied
    ).

%!  frame_effects(+Operators:list, +Shape, +Words:list(pair), -Effects:list(atom)) is det.
%
%   Operators are those of a statement's frames, the nearest first, and Shape is `sentence`,
%   `imperative` or `fragment`. Each frame has one effect. With `predicate`, `command` or
%   `condition`, the frame and the statement are to be read as one sentence. With `qualified` or a
%   status other than `true`, the statement is only quoted. Otherwise it is `none`.

frame_effects(Operators, Shape, Words, Effects) :-
    effects(Operators, nearest, statement(Shape, Words), Effects).

effects([], _, _, []).
effects([Operator|Outer], Reach, Statement, [Effect|Effects]) :-
    ( effect(Operator, Reach, Statement, Found) -> Effect = Found ; Effect = none ),
    (   ( Reach == affirmed ; Operator == status(true) )
    ->  Next = affirmed
    ;   Operator == qualification
    ->  Next = Reach
    ;   Next = outer
    ),
    effects(Outer, Next, Statement, Effects).

effect(condition, _, _, condition).
effect(qualification, _, _, qualified).
effect(predicate(_), nearest, statement(fragment, Words), predicate) :-
    \+ has_marker(Words, denied).
effect(command(forbidden), nearest, statement(Shape, Words), command) :-
    Shape \== sentence,
    \+ has_marker(Words, denied).
effect(Operator, Reach, statement(Shape, Words), Effect) :-
    Reach \== affirmed,
    reaches(Operator, Shape, Effect),
    \+ speaks_for_itself(Words, Effect).

reaches(status(untrue), _, untrue).
reaches(status(unsettled), Shape, unsettled) :-
    Shape \== imperative.
reaches(status(denied), fragment, denied).
reaches(status(forbidden), Shape, denied) :-
    Shape \== sentence.
reaches(predicate(denied), _, denied).
reaches(command(forbidden), _, denied).

speaks_for_itself(Words, Status) :-
    (   has_marker(Words, Status)
    ;   Status == untrue,
        ( Words = [in-_, Noun-_|_], status_noun(Noun, true) ; Words = [actually-_|_] )
    ).

%!  has_marker(+Words:list(pair), ?Status) is nondet.
%
%   One of Words gives their sentence the Status `denied`, `untrue`, `unsettled` or `asked`.

has_marker(Words, denied) :-
    append(_, [out-_, of-_, scope-_|_], Words).
has_marker(Words, Status) :-
    member(Form-Stem, Words),
    (   ( has_status(Form-Stem, Found) ; status_noun(Stem, Found) ),
        ( Found == forbidden -> Status = denied ; Status = Found )
    ;   ( word_class(negation, Form) ; keeps_out(Stem) ),
        Status = denied
    ;   (   memberchk(Form, [may, might, could, would, should, perhaps, possibly])
        ;   member(Ending, [d, ed]),
            atom_concat(Stem, Ending, Participle),
            status_modifier(Participle, unsettled),
            Form \== plan
        ),
        Status = unsettled
    ;   memberchk(Stem, [ask, question, wonder, whether]),
        Status = asked
    ).
