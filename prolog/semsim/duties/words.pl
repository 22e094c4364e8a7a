:- encoding(utf8).
:- module(semsim_duty_words,
          [ sentence_words/2,           % +Tokens, -Words
            quoted_words/2,             % +Tokens, -Words
            class/2,                    % +Word, ?Class
            class_in/2,                 % +Word, +Classes
            form/2,                     % +Word, ?Form
            form_in/2,                  % +Word, +Forms
            lemma/2,                    % +Word, ?Lemma
            is_kind/2,                  % +Word, ?Kind
            marked/2,                   % +Word, ?Mark
            with_mark/3,                % +Mark, +Word0, -Word
            classed/3,                  % +Class, +Word0, -Word
            aside/3,                    % +Words, +Span, -Aside
            respelt/3,                  % +Spelling, +Word0, -Word
            is_duty_modal/1,            % +Word
            is_base_verb/1,             % +Word
            is_separator/1,             % +Word
            trimmed/2,                  % +Words, -Trimmed
            words_span/2,               % +Words, -Span
            words_text/2                % +Words, -Text
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(lists), [last/2, member/2, reverse/2]).
:- use_module('../lexicon/headings', [document_noun/1]).
:- use_module('../lexicon/obligations', [cue_phrase/3, drafting_word/2]).
:- use_module('../lexicon/word_classes', [word_class/2]).

/** <module> A sentence as a list of classified words

The sentences of a contract are too long for a parser's tree to be trusted. So duties are read
from the order of the words and from their classes, most of which are closed.

A token is token(Written, Lemma, Tag, Start, End, Marks). Its marks are `verb` (it can be a bare
verb), `personal` (a verb whose subject is mostly a person), `animate`, `party`, `name`, `land`,
`event`, `relative` (the parser has it head a relative clause), ing(Verb) and value(Value).

A phrase such as "in the event of" becomes one word. So does what stands in brackets, of the class
aside(Words), and a list's "(a)", of the class `item`.
*/

%!  sentence_words(+Tokens:list, -Words:list) is det.
%!  quoted_words(+Tokens:list, -Words:list) is det.
%
%   Only the second keeps the quotation marks.

sentence_words(Tokens, Words) :-
    exclude(is_quote, Tokens, Unquoted),
    quoted_words(Unquoted, Words).

quoted_words(Tokens, Words) :-
    foldl(token_words, Tokens, Flat, []),
    joined(Flat, none, Joined),
    bracketed(Joined, top, none, Words, []).

is_quote(token(Written, _, Tag, _, _, _)) :-
    ( Written == '"' -> true ; Written == '\'', Tag \== 'POS' ).

token_words(token('):', _, _, Start, End, _), [Close, Colon|Words], Words) :-
    !,
    Middle is Start + 1,
    Close = word(')', ')', close, Start, Middle, ')', []),
    Colon = word(:, :, colon, Middle, End, :, []).
token_words(token(Written, Lemma, Tag, Start, End, Given), [Word|Words], Words) :-
    downcase_atom(Written, Form),
    once(classified(Form, Tag, Given, Class)),
    ( Form == Written -> Marks = [tag(Tag)|Given] ; Marks = [capital, tag(Tag)|Given] ),
    Word = word(Form, Lemma, Class, Start, End, Written, Marks).

classified(Form, _, _, Class) :-
    closed_class(Form, Class).
classified(Form, Tag, _, modal) :-
    ( Tag == 'MD' ; Form == shall ; Form == must ).
classified(_, _, Marks, noun) :-
    memberchk(party, Marks).
classified(that, Tag, _, Class) :-
    ( Tag == 'DT' -> Class = determiner ; Class = that ).
classified(Form, Tag, Marks, Class) :-
    sub_atom(Form, _, _, 0, ly),
    memberchk(Tag, ['JJ', 'RB']),
    ( memberchk(verb, Marks) -> Class = verb ; Class = adverb ).    % "comply"
classified(Form, _, _, preposition) :-
    word_class(basic_preposition, Form).
classified(_, Tag, _, Class) :-
    tag_class(Tag, Class).
classified(_, _, _, other).

term_expansion(classes(Name, Lists), Clauses) :-
    findall(Clause,
            ( member(Class-Keys, Lists), member(Key, Keys), Clause =.. [Name, Key, Class] ),
            Clauses).

classes(closed_class,
        [ comma-[',', '--', —, –], semicolon-[;], colon-[:], stop-['.', !, ?], open-['(', '['],
          close-[')', ']'], quote-['"'], coordinator-[and, or, but, nor, 'and/or'], to-[to],
          not-[not, 'n\'t', never], then-[then], relative-[which, who, whom, whose, what],
          determiner-[no, neither, each, any, such, either, every], preposition-[including]
        ]).
classes(tag_class,
        [ noun-['NN', 'NNS', 'NNP', 'NNPS', 'FW'], pronoun-['PRP', 'EX'], possessive-['POS'],
          determiner-['DT', 'PDT', 'PRP$'], adjective-['JJ', 'JJR', 'JJS', 'AFX'],
          adverb-['RB', 'RBR', 'RBS'], number-['CD', $], verb-['VB'], finite-['VBZ', 'VBP'],
          participle-['VBN', 'VBD'], gerund-['VBG'], preposition-['IN', 'RP'], hyphen-['HYPH'],
          relative-['WDT', 'WP', 'WRB']
        ]).

joined([], _, []).
joined([Word|Words], Before, [Joined|Later]) :-
    Word = word(Form, _, _, Start, _, _, _),
    (   cue_phrase(Form, Forms, Class),
        spelt(Forms, Words, Others, Rest)
    ->  last([Word|Others], word(_, _, _, _, End, _, _)),
        atomic_list_concat([Form|Forms], '_', Phrase),
        words_text([Word|Others], Written),
        Joined = word(Phrase, Phrase, Class, Start, End, Written, [])
    ;   Rest = Words,
        (   in_place(Form, Before, Word, Words, Class)
        ->  classed(Class, Word, Joined)
        ;   Joined = Word
        )
    ),
    joined(Rest, Joined, Later).

spelt([], Rest, [], Rest).
spelt([Form|Forms], [Word|Words], [Word|Others], Rest) :-
    form(Word, Form),
    spelt(Forms, Words, Others, Rest).

% The words whose class depends on their neighbours.
in_place(Form, none, _, [Next|_], item) :-      % a clause's number, out of its order
    marked(Next, capital),
    atomic_list_concat([First, Second|_], '.', Form),
    atom_number(First, _),
    atom_number(Second, _).
in_place(save, Before, _, [Next|_], cue(exception, either)) :-
    ( Before == none ; class_in(Before, [comma, open]) ),
    class(Next, preposition).
in_place(provided, Before, _, [Next|_], cue(condition, proviso)) :-
    ( Before == none ; class_in(Before, [comma, semicolon, open]) ),
    class_in(Next, [determiner, noun, pronoun]).
in_place(once, _, _, [Next|_], cue(condition, clause)) :-
    class_in(Next, [determiner, noun, pronoun, participle]),
    \+ form_in(Next, [a, each, every]).
in_place(following, Before, _, [_|_], cue(condition, phrase)) :-
    \+ class(Before, determiner).
in_place(should, Before, _, [Next|_], cue(condition, clause)) :-
    ( Before == none ; class_in(Before, [comma, semicolon, coordinator, that]) ),
    class_in(Next, [determiner, noun, pronoun]).
in_place(need, _, _, [Next|_], modal) :-
    class(Next, not).
in_place(neither, Before, _, _, not) :-
    class(Before, modal).
in_place(_, Before, Word, _, noun) :-
    class_in(Word, [finite, verb]),
    ( class(Before, possessive) ; form_in(Before, [the, a, an, its, their, your, our]) ).
% The tagger takes "Provider warrants" for a compound.
in_place(_, Before, Word, [Next|_], finite) :-
    marked(Word, tag('NNS')),
    \+ marked(Word, capital),
    class_in(Before, [noun, adverb, coordinator]),
    lemma(Word, Lemma),
    (   drafting_word(Lemma, declaration)
    ->  ( class_in(Next, [that, to, coordinator, comma, colon]) ; form(Next, that) )
    ;   memberchk(Lemma, [rest, lie])
    ->  form(Next, with)
    ;   memberchk(Lemma, [grant, permit, reserve, consent]),
        \+ class(Before, coordinator),
        ( class_in(Next, [determiner, to, pronoun]) ; marked(Next, capital) )
    ).
in_place(_, Before, Word, [Next|_], noun) :-
    class(Next, modal),
    ( Before == none ; form(Before, the), marked(Word, capital) ),
    class_in(Word, [finite, verb, adjective]).
in_place(_, Before, Word, [Next|_], adjective) :-   % "hourly employees"
    class(Word, adverb),
    class(Next, noun),
    ( marked(Word, tag('JJ')) ; form_in(Word, [hourly, daily, weekly, monthly, yearly]) ),
    ( marked(Next, verb) -> class(Before, determiner) ; true ).
in_place(that, Before, _, _, that) :-
    is_kind(Before, declaration).
in_place(Form, _, _, _, finite) :-
    memberchk(Form, [was, were, did]).

%!  classed(+Class, +Word0, -Word) is det.

classed(Class, word(Form, Lemma, _, Start, End, Written, Marks0),
        word(Form, Lemma, Class, Start, End, Written, Marks)) :-
    exclude(=(tag('VBD')), Marks0, Marks).

% A bracket that is never closed, or never opened, is passed over.
bracketed([], top, _, [], []).
bracketed([Word|Words], Depth, Before, Found, Rest) :-
    (   class(Word, close),
        Depth == inner
    ->  Found = [],
        Rest = [Word|Words]
    ;   class(Word, open),
        closes(Words, 0),
        bracketed(Words, inner, none, Inner, [Close|After])
    ->  words_span([Word, Close], Span),
        aside(Inner, Span, Aside),
        ( is_item(Before, Inner) -> classed(item, Aside, Whole) ; Whole = Aside ),
        Found = [Whole|Later],
        bracketed(After, Depth, Word, Later, Rest)
    ;   class(Word, open)
    ->  bracketed(Words, Depth, Before, Found, Rest)
    ;   ( class(Word, close) -> classed(other, Word, Kept) ; Kept = Word ),
        Found = [Kept|Later],
        bracketed(Words, Depth, Word, Later, Rest)
    ).

%!  aside(+Words:list, +Span:pair, -Aside) is det.
%
%   The "(30)" of "thirty (30) days" is part of a value.

aside(Words, Start-End, word('()', '()', aside(Words), Start, End, Written, Marks)) :-
    ( Words = [Word], marked(Word, value(Value)) -> Marks = [value(Value)] ; Marks = [] ),
    words_text(Words, Text),
    format(atom(Written), "(~w)", [Text]).

closes([Word|Words], Depth) :-
    (   class(Word, close)
    ->  ( Depth =:= 0 -> true ; Less is Depth - 1, closes(Words, Less) )
    ;   class(Word, open)
    ->  More is Depth + 1,
        closes(Words, More)
    ;   closes(Words, Depth)
    ).

is_item(Before, [Word]) :-
    form(Word, Form),
    atom_chars(Form, Characters),
    (   Characters = [_]
    ;   forall(member(Character, Characters), memberchk(Character, [i, v, x]))
    ),
    \+ class(Before, number),
    \+ ( lemma(Before, Noun), ( document_noun(Noun) ; Noun == subsection ; Noun == paragraph ) ),
    Form \== s,
    !.

%!  class(+Word, ?Class) is semidet.
%!  class_in(+Word, +Classes:list) is semidet.
%!  form(+Word, ?Form) is semidet.
%!  form_in(+Word, +Forms:list) is semidet.
%!  lemma(+Word, ?Lemma) is semidet.
%!  marked(+Word, ?Mark) is semidet.
%
%   Forms and lemmas are in lower case. All of these fail for `none`.

class(word(_, _, Class, _, _, _, _), Class).

class_in(word(_, _, Class, _, _, _, _), Classes) :-
    \+ \+ memberchk(Class, Classes).

form(word(Form, _, _, _, _, _, _), Form).

form_in(word(Form, _, _, _, _, _, _), Forms) :-
    memberchk(Form, Forms).

lemma(word(_, Lemma, _, _, _, _, _), Lemma).

marked(word(_, _, _, _, _, _, Marks), Mark) :-
    memberchk(Mark, Marks).

%!  is_kind(+Word, +Kind) is semidet.
%
%   Kind is one of drafting_word/2.

is_kind(word(_, Lemma, _, _, _, _, _), Kind) :-
    once(drafting_word(Lemma, Kind)).

%!  with_mark(+Mark, +Word0, -Word) is det.
%!  respelt(+Spelling:atom, +Word0, -Word) is det.

with_mark(Mark, word(Form, Lemma, Class, Start, End, Written, Marks),
          word(Form, Lemma, Class, Start, End, Written, [Mark|Marks])).

respelt(Spelling, word(Form, Lemma, Class, Start, End, _, Marks),
        word(Spelling, Base, Class, Start, End, Spelling, Marks)) :-
    ( Spelling == Form -> Base = Lemma ; Base = Spelling ).

%!  is_base_verb(+Word) is semidet.
%
%   The tagger takes Word for a verb, and it has no ending.

is_base_verb(Word) :-
    ( class(Word, verb) -> true ; marked(Word, tag('VBP')), marked(Word, verb) ).

%!  is_separator(+Word) is semidet.
%!  trimmed(+Words:list, -Trimmed:list) is det.
%
%   Trimmed has no separator at either end.

is_separator(Word) :-
    class_in(Word, [comma, semicolon, colon, stop, coordinator, item]).

trimmed(Words, Trimmed) :-
    without_separators(Words, Opened),
    reverse(Opened, Backward),
    without_separators(Backward, Closed),
    reverse(Closed, Trimmed).

without_separators([Word|Words], Rest) :-
    is_separator(Word),
    !,
    without_separators(Words, Rest).
without_separators(Words, Words).

%!  words_span(+Words:list, -Span:pair) is semidet.
%
%   Span is Start-End, in characters of the sentence. Fails if there are no words.

words_span([word(_, _, _, Start, End, _, _)|Words], Span) :-
    foldl(widened, Words, Start-End, Span).

widened(word(_, _, _, Start, End, _, _), Start0-End0, First-Last) :-
    First is min(Start, Start0),
    Last is max(End, End0).

%!  words_text(+Words:list, -Text:atom) is det.

words_text(Words, Text) :-
    spaced(Words, none, Pieces),
    atomic_list_concat(Pieces, Text).

spaced([], _, []).
spaced([Word|Words], Before, Pieces) :-
    Word = word(_, _, Class, Start, _, Written, _),
    (   (   Before == none
        ;   arg(5, Before, Start), \+ arg(4, Before, Start)     % a supplied word has no width
        ;   memberchk(Class, [possessive, semicolon, colon, stop])
        ;   Written == ','
        )
    ->  Pieces = [Written|Later]
    ;   Pieces = [' ', Written|Later]
    ),
    spaced(Words, Word, Later).

%!  is_duty_modal(+Word) is semidet.

is_duty_modal(Word) :-
    form_in(Word, [shall, will, must, may]).
