:- module(semsim_claim_words,
          [ sorted_words/2,             % +Tokens, -Words
            matter/2,                   % +Tokens, -Positions
            is_a/2,                     % +Word, ?Kind
            has/2,                      % +Words, +Kinds
            form/2,                     % +Word, ?Form
            tag/2,                      % +Word, ?Tag
            relation/2,                 % +Word, ?Relation
            position/2,                 % +Word, ?Position
            head/3,                     % +Words, +Word, -Head
            under/3,                    % +Words, +Head, -Phrase
            talk_prefix/3,              % +Words, -Talk, -Rest
            is_source/2,                % +Words, +Noun
            with_subject/3,             % +Clause, +Predicate, -Words
            is_subject/1,               % +Word
            is_finite/1,                % +Word
            trimmed/2                   % +Words, -Trimmed
          ]).
:- use_module(library(lists), [append/3, member/2, reverse/2, select/4]).
:- use_module('../../lexicon/conversation', [set_phrase/2, talk_word/2]).
:- use_module('../../lexicon/word_classes', [word_class/2]).

/** <module> The words of a parse, sorted into talk and matter

A token is token(Position, Form, Lemma, Tag, Relation, Head), in lower case. A word is `matter`
if it is neither a function word nor one with which a text speaks of itself. So an unknown word
is always matter, and is checked.
*/

%!  sorted_words(+Tokens:list, -Words:list) is det.

sorted_words(Tokens, Words) :-
    sorted_words(Tokens, [], Words).

sorted_words([], _, []) :-
    !.
sorted_words(Tokens, Before, Words) :-
    (   fixed_run(Tokens, Before, Run, Kind, Rest)
    ->  findall(Word, ( member(Token, Run), word(Token, [Kind], Word) ), Found)
    ;   Tokens = [Token|Rest],
        findall(Kind, kind(Token, Before, Rest, Kind), Kinds),
        ( Kinds == [] -> word(Token, [matter], Word) ; word(Token, Kinds, Word) ),
        Found = [Word]
    ),
    append(Found, Later, Words),
    reverse(Found, Latest),
    sorted_words(Rest, Latest, Later).

word(token(Position, Form, Lemma, Tag, Relation, Head), Kinds,
     word(Position, Form, Tag, Relation, Head, [lemma(Lemma)|Kinds])).

fixed_run(Tokens, _, Run, Kind, Rest) :-
    Tokens = [token(_, First, _, _, _, _)|_],
    set_phrase([First|Forms], Kind),
    spelt([First|Forms], Tokens, Run, Rest).
fixed_run(Tokens, _, Run, interjection, Rest) :-
    Tokens = [token(_, have, _, _, _, _), _, token(_, Wish, _, _, _, _)|_],
    memberchk(Wish, [good, great, nice, lovely, wonderful, pleasant, safe]),
    spelt([have, a, Wish, Time], Tokens, Run, Rest),
    memberchk(Time, [day, evening, weekend, trip, journey, stay, flight, holiday]).
% The question that is quoted is the reader's.
fixed_run([Open|Tokens], [Last|_], [Open|Run], other, Rest) :-
    is_a(Last, lemma(question)),
    Open = token(_, '"', _, _, _, _),
    Close = token(_, '"', _, _, _, _),
    append(Quoted, [Close|Rest], Tokens),
    append(Quoted, [Close], Run).

spelt([], Rest, [], Rest).
spelt([Form|Forms], [Token|Tokens], [Token|Run], Rest) :-
    arg(2, Token, Form),
    spelt(Forms, Tokens, Run, Rest).

kind(token(_, Form, Lemma, Tag, _, _), _, _, Kind) :-
    (   talk_word(Lemma, Kind)
    ;   Form \== Lemma, talk_word(Form, Kind)
    ;   Tag == 'NNPS', atom_concat(Singular, s, Form), talk_word(Singular, Kind)
    ).
% A manual may be what the source is about. But "the manual does not say" is talk of the source.
kind(token(_, Form, _, _, _, _), Before, After, Kind) :-
    word_class(publication, Form),
    (   After = [token(_, _, Next, _, _, _)|_],
        talk_word(Next, source)
    ->  Kind = other
    ;   Before = [The],
        form(The, the),
        is_silent(After),
        Kind = source
    ).
kind(token(_, Form, Lemma, Tag, _, _), _, _, denial) :-
    ( memberchk(Lemma, [not, none]) ; word_class(negation, Form) ; Lemma == lack, Tag \== 'NN' ).
kind(token(_, Form, _, 'RB', _, _), [Last|_], _, other) :-
    ( is_a(Last, source) ; is_a(Last, label) ),
    sub_atom(Form, _, _, 0, ly).
kind(token(_, _, Lemma, Tag, _, _), _, _, function) :-
    (   memberchk(Lemma, [be, do, have])
    ;   memberchk(Tag, [ 'DT', 'PDT', 'IN', 'TO', 'CC', 'PRP', 'PRP$', 'MD', 'WDT', 'WP', 'WRB',
                         'EX', 'POS', 'RP'
                       ])
    ).
kind(token(_, Form, _, _, _, _), _, _, mark) :-
    atom_chars(Form, Characters),
    forall(member(Each, Characters), sub_atom('.,;:!?-()[]"\'*#&', _, 1, _, Each)).
% "Passages 1 and 2", "step 3", "in 50 words".
kind(token(_, Form, _, 'CD', _, _), [Last|_], _, label) :-
    atom_length(Form, Length),
    Length =< 5,
    ( is_a(Last, source) ; is_a(Last, lemma(step)) ; is_a(Last, label)
    ; form(Last, :), is_a(Last, reply)
    ).
kind(token(_, Form, _, _, _, _), [Last|_], [token(_, _, _, Tag, _, _)|After], label) :-
    is_a(Last, label),
    memberchk(Form, [',', and, '&', or]),
    (   Tag == 'CC'
    ;   Tag == 'CD',
        ( Form \== ',' ; After = [token(_, Next, _, _, _, _)|_], memberchk(Next, [',', and, or]) )
    ).
kind(token(_, _, _, 'CD', _, _), _, After, other) :-
    ( After = [token(_, '-', _, _, _, _), Next|_] ; After = [Next|_] ),
    arg(3, Next, Lemma),
    memberchk(Lemma, [word, sentence, bullet, passage, excerpt]).

is_silent([token(_, about, _, _, _, _)|_]).     % "nothing in the policy about meals"
is_silent([token(_, _, First, _, _, _), token(_, _, Second, _, _, _)|After]) :-
    (   First-Second == do-not
    ->  once(( member(token(_, _, Verb, Tag, _, _), After), Tag \== 'RB' )),
        is_saying(Verb)
    ;   Second == nothing
    ->  is_saying(First)
    ;   Second == no,
        After = [token(_, _, Noun, _, _, _)|_],
        talk_word(Noun, informing)
    ).

is_saying(Verb) :-
    memberchk(Verb, [say, mention, specify, state, explain, indicate, discuss]).

%!  matter(+Tokens:list, -Positions:list) is det.

matter(Tokens, Positions) :-
    sorted_words(Tokens, Words),
    findall(Position,
            ( member(Word, Words), is_a(Word, matter), position(Word, Position) ),
            Positions).

%!  is_a(+Word, ?Kind) is semidet.
%
%   Kind is one of talk_word/2, `matter`, `function`, `denial`, `mark`, `label` or lemma(Lemma).

is_a(word(_, _, _, _, _, Kinds), Kind) :-
    memberchk(Kind, Kinds).

%!  has(+Words:list, +Kinds:list) is semidet.
%
%   One of Words is of one of Kinds.

has(Words, Kinds) :-
    member(Word, Words),
    member(Kind, Kinds),
    is_a(Word, Kind),
    !.

%!  position(+Word, ?Position) is semidet.
%!  form(+Word, ?Form) is semidet.
%!  tag(+Word, ?Tag) is semidet.
%!  relation(+Word, ?Relation) is semidet.

position(word(Position, _, _, _, _, _), Position).
form(word(_, Form, _, _, _, _), Form).
tag(word(_, _, Tag, _, _, _), Tag).
relation(word(_, _, _, Relation, _, _), Relation).

%!  head(+Words:list, +Word, -Head) is semidet.
%
%   Fails for the root, and if the head is not among Words.

head(Words, word(Position, _, _, _, At, _), Head) :-
    At \== Position,
    Head = word(At, _, _, _, _, _),
    memberchk(Head, Words).

%!  under(+Words:list, +Head, -Phrase:list) is det.
%
%   Phrase has Head and those of Words that depend on it.

under(Words, Head, Phrase) :-
    descendants([Head], Words, Found),
    sort(1, @<, Found, Phrase).

descendants([], _, []).
descendants([Head|Heads], Words, [Head|Found]) :-
    position(Head, At),
    Child = word(Position, _, _, _, At, _),
    findall(Child, ( member(Child, Words), Position \== At ), Waiting, Heads),
    descendants(Waiting, Words, Found).

%!  talk_prefix(+Words:list, -Talk:list, -Rest:list) is det.
%
%   Rest starts at the first word of matter.

talk_prefix([Word|Words], [Word|Talk], Rest) :-
    \+ is_a(Word, matter),
    !,
    talk_prefix(Words, Talk, Rest).
talk_prefix(Rest, [], Rest).

%!  is_source(+Words:list, +Noun) is semidet.
%
%   Noun, among Words, means what the writer was given: "the passage" or "the data provided", but
%   not "the tax document", "a source" or "the text box".

is_source(Words, Noun) :-
    ( is_a(Noun, source) -> true ; is_a(Noun, content) ),
    \+ ( relation(Noun, compound), head(Words, Noun, Compound), is_a(Compound, matter) ),
    under(Words, Noun, Phrase),
    once(append(Before, [Noun|After], Phrase)),
    \+ has(Before, [matter, lemma(a), lemma(an)]),
    once(append(Earlier, [Noun|Later], Words)),
    (   ( has(Phrase, [supplied]) ; Later = [Next|_], has([Next], [supplied, label]) )
    ->  true
    ;   is_a(Noun, source),
        \+ ( After = [Of|_], form(Of, of), has(After, [matter]) ),
        ( Before \== [] ; has(Earlier, [supplied]) )
    ),
    !.

%!  is_subject(+Word) is semidet.
%!  is_finite(+Word) is semidet.

is_subject(Word) :-
    relation(Word, Relation),
    memberchk(Relation, [nsubj, nsubjpass, expl]).

is_finite(Word) :-
    tag(Word, Tag),
    memberchk(Tag, ['VBZ', 'VBP', 'VBD', 'MD']).

%!  with_subject(+Clause:list, +Predicate:list, -Words:list) is det.
%
%   Predicate follows "and" or "but". If it opens with a finite verb, it gets the subject of Clause.

with_subject(Clause, Predicate, Words) :-
    (   Predicate = [First|_],
        is_finite(First),
        ( relation(First, aux), head(Predicate, First, Verb) -> true ; Verb = First ),
        \+ ( member(Own, Predicate), is_subject(Own), head(Predicate, Own, Verb) ),
        member(Subject, Clause),
        is_subject(Subject)
    ->  under(Clause, Subject, Phrase),
        Subject = word(Position, Form, Tag, Relation, _, Kinds),
        position(Verb, At),
        once(select(Subject, Phrase, word(Position, Form, Tag, Relation, At, Kinds), Lent)),
        append(Lent, Predicate, Words)
    ;   Words = Predicate
    ).

%!  trimmed(+Words:list, -Trimmed:list) is det.
%
%   Without the commas and the conjunctions that are left at its ends by a cut.

trimmed(Words, Trimmed) :-
    without_loose(Words, Opened),
    reverse(Opened, Backward),
    without_loose(Backward, Closed),
    reverse(Closed, Trimmed).

without_loose([Word|Words], Rest) :-
    form(Word, Form),
    memberchk(Form, [',', ;, :, -, '--', !, and, but]),
    !,
    without_loose(Words, Rest).
without_loose(Words, Words).
