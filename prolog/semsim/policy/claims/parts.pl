:- module(semsim_claim_parts,
          [ sentence_parts/3            % +Tokens, +Ending, -Parts
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, nth1/3, subtract/3]).
:- use_module('../../lexicon/word_classes', [word_class/2]).
:- use_module(presupposed, [presupposed/3]).
:- use_module(talk).
:- use_module(words).

/** <module> What a sentence claims, and what it only says about the conversation

"Sorry, I can't say why, but the text states that the plant closed" has one claim: "the plant
closed". Talk is taken off from the left, and whatever no rule knows to be talk is a claim.
*/

%!  sentence_parts(+Tokens:list, +Ending:atom, -Parts:list) is det.
%
%   Ending is `stop`, `lead` (a colon), `heading`, `question`, or `request`, for "Let me know
%   if ...", which the parser reads as a question. Each part is Kind-Positions, where Kind is:
%
%     | claim          | It is asserted |
%     | open           | It is asserted with each item of the list that it leads |
%     | fact           | A clause that is taken for granted, though the rest is withheld |
%     | thing          | A phrase that takes for granted that there is such a thing |
%     | silence        | What the sources are said not to give |
%     | cited(Numbers) | It names the sources with these numbers |
%     | aside(Reason)  | Talk. Any fact, thing or silence within it is a part of its own too |

sentence_parts(Tokens, Ending, Parts) :-
    sorted_words(Tokens, Words),
    once(phrase(sentence(Words, Ending), Found)),
    findall(Kind-Positions,
            ( member(Kind-Part, Found), maplist(position, Part, Positions) ),
            Parts).

sentence(Words, Ending) -->
    { attribution(Words, Before, Phrase, After),
      joined(Before, After, Rest)
    },
    !,
    % In brackets, it vouches only for what they hold.
    (   { After = [Close|_], form(Close, ')'), \+ ( last(Before, Open), form(Open, '(') ) }
    ->  []
    ;   cited(Phrase)
    ),
    sentence(Rest, Ending).
sentence(Words, Ending) -->
    { append(Before, [Open|Later], Words),
      form(Open, ','),
      append(Aside, [Close|After], Later),
      form(Close, ','),
      Aside = [First|_],
      \+ ( member(Word, Aside), \+ is_a(Word, connective) ),
      \+ relation(First, conj),
      has(Before, [matter]),
      % Between two clauses, one comma stays.
      ( is_clause(Before) -> append(Before, [Open|After], Rest) ; append(Before, After, Rest) )
    },
    !,
    sentence(Rest, Ending).
sentence(Words, Ending) -->
    clauses(Words, Ending).

% The commas or brackets around a phrase go with it.
joined(Before, After, Words) :-
    (   append(Left, [Open], Before),
        After = [Close|Right],
        form(Open, First),
        form(Close, Second),
        memberchk(First-Second, [','-',', '('-')'])
    ->  true
    ;   append(Left, [Comma], Before),
        form(Comma, ',')
    ->  Right = After
    ;   After = [Comma|Right],
        form(Comma, ','),
        last(Before, Last),
        \+ is_a(Last, matter)
    ->  Left = Before
    ;   Left-Right = Before-After
    ),
    append(Left, Right, Words).

clauses(Untrimmed, Ending) -->
    { trimmed(Untrimmed, Words) },
    (   { \+ ( member(Word, Words), \+ is_a(Word, mark) ) }
    ->  []
    ;   { opener(Words, Opener, Rest) }
    ->  cited(Opener),
        clauses(Rest, Ending)
    ;   { reported(Words, Report, Said), \+ only_leads(Report, Ending) }
    ->  cited(Report),
        { without_topic_words(Report, Said, Rest), asserting(Ending, Inner) },
        clauses(Rest, Inner)
    ;   { cut(Words, Ending, Left-First, Right-Second) }
    ->  { with_subject(Left, Right, Clause) },
        clauses(Left, First),
        clauses(Clause, Second)
    ;   { talk_clause(Words, Ending, Reason, Stance) }
    ->  [aside(Reason)-Words],
        matter(Words, Ending, Stance)
    ;   { Ending == heading }
    ->  [aside('a heading')-Words],
        matter(Words, Ending, titles)
    ;   claim(Words, Ending)
    ).

opener([Word|Rest], [Word], Rest) :-
    has([Word], [lemma(therefore), lemma(thus), lemma(hence)]),
    !.
opener(Words, Opener, Rest) :-
    talk_prefix(Words, Talk, Matter),
    append(Opener, [Mark|Later], Talk),
    form(Mark, Form),
    memberchk(Form, [',', :, !, -]),
    is_a(Mark, mark),
    \+ is_a(Mark, label),
    \+ tag(Mark, 'HYPH'),
    !,
    is_opener(Opener),
    append(Later, Matter, Rest),
    Rest \== [].

% "The text gives the steps:" says no more than "Here are the steps:".
only_leads(Report, lead) :-
    last(Report, Last),
    \+ form(Last, that).

% "The text provides information on", "talks about".
without_topic_words(Report, Said, Rest) :-
    (   last(Report, Verb),
        \+ has([Verb], [lemma(that), lemma(be)]),
        talk_prefix(Said, Talk, Matter),
        append(Words, [Link|Later], Talk),
        has([Link], [lemma(on), lemma(about), lemma(regard), lemma(how)]),
        \+ ( Later = [To|_], form(To, to), is_a(Link, lemma(how)) ),
        \+ has(Words, [denial])
    ->  append(Later, Matter, Rest)
    ;   Rest = Said
    ).

% "Did you know that it closed?" asserts it.
asserting(Ending, Inner) :-
    ( Ending == lead -> Inner = lead ; Inner = stop ).

%   cut(+Words, +Ending, -Left, -Right): two clauses, of which one is talk.

cut(Words, Ending, Left-First, Right-Second) :-
    append(Left, Later, Words),
    Left \== [],
    joint(Later, Strength, Right),
    has_words(Right),
    ( Ending == request -> First = request, Second = stop
    ; Later = [Colon|_], form(Colon, :), opens_lead(Left) -> First = lead, Second = Ending
    ; First = stop, Second = Ending
    ),
    (   talk_clause(Left, First, _, _)
    ->  (   Strength == strong
        ->  true
        ;   is_clause(Right),
            \+ ( Later = [And|_], form(And, and), \+ is_clause(Left) ),
            \+ ( Later = [Comma|Right], form(Comma, ','), lacks_subject(Right) )
        )
    ;   ( Strength \== weak ; Ending == question, \+ has(Right, [matter]) ),
        \+ ( Ending == question, Left = [Opening|_], is_asking(Opening) ),
        \+ ( Later = [Colon|_], form(Colon, :) ),
        is_clause(Left),
        \+ ( member(Word, Left), form(Word, Form), word_class(condition, Form) ),
        trimmed(Right, Clause),
        ( Ending == question ; \+ has_only_verb(Clause) ),
        ( opener(Clause, _, Inner) -> true ; Inner = Clause ),
        ( talk_clause(Inner, Second, _, _), Second \== lead ; reported(Inner, _, _) )
    ),
    !.

is_asking(Word) :-
    ( is_finite(Word) ; tag(Word, Tag), sub_atom(Tag, 0, 1, _, 'W') ),
    !.

lacks_subject([First|Words]) :-
    \+ tag(First, 'VB'),
    \+ ( member(Word, [First|Words]), is_subject(Word) ).

% In "They like it, and note that it is cheap", it is they who note it.
has_only_verb([First|_]) :-
    relation(First, conj),
    tag(First, Tag),
    sub_atom(Tag, 0, 2, _, 'VB').

opens_lead([First|_]) :-
    has([First], [lemma(here), lemma(below)]).

has_words(Words) :-
    member(Word, Words),
    \+ is_a(Word, mark),
    !.

joint([Word|Words], Strength, Right) :-
    form(Word, Form),
    \+ has([Word], [other, reply]),      % within a quoted question or a set phrase
    (   memberchk(Form, [;, :, but])
    ->  Strength-Right = strong-Words
    ;   memberchk(Form, [',', -]),
        \+ tag(Word, 'HYPH')
    ->  (   Words = [Next|Right],
            form(Next, Link),
            ( word_class(concessive, Link) ; memberchk(Link, [and, but, yet, so, while]) )
        ->  Strength = plain
        ;   Words = [Next|Right],
            has([Next], [lemma(as), lemma(since), lemma(because), lemma(mean)])
        ->  Strength = weak
        ;   Words = [Next|_],
            \+ has([Next], [lemma(which), lemma(who), lemma(or), lemma(if), lemma(nor)]),
            Strength-Right = weak-Words
        )
    ;   ( word_class(concessive, Form) ; memberchk(Form, [because, since, and])
        ; Form == as, relation(Word, mark)
        )
    ->  Strength-Right = weak-Words
    ).

% It has a verb of its own, with a subject or as a command, and asks nothing.
is_clause(Words) :-
    Words = [First|_],
    \+ ( tag(First, Wh), memberchk(Wh, ['WRB', 'WP', 'WDT']) ),
    \+ has([First], [lemma(whether), lemma(such), lemma(include)]),
    member(Verb, Words),
    \+ head(Words, Verb, _),
    \+ ( relation(Verb, Relation), memberchk(Relation, [relcl, acl, pcomp]) ),
    tag(Verb, Tag),
    sub_atom(Tag, 0, 2, _, 'VB'),
    (   member(Subject, Words),
        head(Words, Subject, Verb),
        ( is_subject(Subject) ; relation(Subject, csubj) )
    ;   \+ has([First], [lemma(to)]),
        memberchk(Tag, ['VB', 'VBP', 'VBZ', 'VBD'])
    ),
    !.

% After a label: "Price: the text says that it is $5".
claim(Words, Ending) -->
    { append(Label, [Colon|Later], Words),
      form(Colon, :),
      ( opener(Later, Talk, Said) ; reported(Later, Talk, Said) ),
      append([Label, [Colon], Said], Rest)
    },
    !,
    cited(Talk),
    claim(Rest, Ending).
claim(Words, lead) -->
    !,
    [open-Words].
claim(Words, _) -->
    [claim-Words].

matter(Words, Ending, Stance, Parts, Rest) :-
    findall(Part, matter_part(Words, Ending, Stance, Part), Found),
    append(Found, Rest, Parts).

matter_part(_, _, silent(Topic), silence-Topic) :-
    has(Topic, [matter]).
matter_part(Words, Ending, Stance, Part) :-
    (   Ending == lead,
        without_pointer(Words, Clause)
    ->  Part = claim-Clause
    ;   presupposed(Words, Stance, Part)
    ).

% "Acme closed for the following reasons:" asserts that Acme closed.
without_pointer(Words, Clause) :-
    append(Clause, [As, Follows|_], Words),
    form(As, as),
    form(Follows, follows),
    member(Verb, Clause),
    \+ head(Clause, Verb, _),
    is_a(Verb, matter),
    is_finite(Verb),
    !.
without_pointer(Words, Clause) :-
    member(Link, Words),
    tag(Link, 'IN'),
    head(Words, Link, Verb),
    \+ head(Words, Verb, _),
    is_a(Verb, matter),
    under(Words, Link, Pointer),
    has(Pointer, [pointing]),
    has(Pointer, [lemma(reason), lemma(way)]),
    subtract(Words, Pointer, Clause),
    \+ has(Clause, [lemma(you), pointing]),
    is_clause(Clause),
    !.

cited(Words) -->
    { findall(Number, source_number(Words, Number), Numbers),
      Numbers \== [],
      source_phrase(Words, Phrase)
    },
    !,
    [cited(Numbers)-Phrase].
cited(_) -->
    [].

source_number(Words, Number) :-
    has(Words, [source]),
    append(Before, [Word|After], Words),
    form(Word, Form),
    (   is_a(Word, label),
        \+ has(Before, [lemma(step)]),
        ( atom_number(Form, Number) -> integer(Number) ; nth1(Number, [one, two, three], Form) )
    ;   After = [Noun|_],
        is_a(Noun, source),
        tag(Noun, 'NN'),
        nth1(Number, [first, second, third], Form)
    ).

source_phrase(Words, Phrase) :-
    exclude(is_no_name, Words, Phrase).

is_no_name(Word) :-
    \+ has([Word], [source, label, lemma(first), lemma(second), lemma(third)]).
