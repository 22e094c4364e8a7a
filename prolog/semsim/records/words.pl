:- module(semsim_record_words,
          [ form_words/3,               % +Form, +Written, -Words
            plain_words/2,              % +Text, -Words
            spelling/2,                 % +Text, -Spelling
            joined/2,                   % +Forms, -Spelling
            singular/2,                 % +Form, -Singular
            word_base/2,                % +Word, -Base
            words_span/2                % +Words, -Span
          ]).
:- encoding(utf8).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(dcg/basics), [eos//0]).
:- use_module(library(lists), [last/2, member/2]).
:- set_prolog_flag(optimise, true).

/** <module> A claim, a key or a value as a list of words

All three are cut up alike, so that they can be matched however they are spelt. A word is

    w(Form, Start, End, Notes)

with Form in lower case. Hyphens between words, quotation marks and emphasis are left out. Notes are

  | capital                     | It starts with one |
  | lemma(Kind, Lemma)          | The parser's, where Kind is `n`, `v`, `m` or `o` |
  | value(Length, Value, Span)  | A value of core/values.pl starts here, and has Length words |

mentions.pl adds more.
*/

%!  form_words(+Form, +Written, -Words:list) is det.
%
%   Form is form(Literals, Qualifiers), and Written is written(Text, Spans).

form_words(form(Body, Qualifiers), written(Text, Spans), Words) :-
    ( Body = worded(Literals, _) -> true ; Literals = Body ),
    findall(Start-End-lemma(Kind, Lemma),
            ( member(Literal, Literals),
              Literal =.. [Kind, Lemma, X],
              Kind \== ne,
              memberchk(at(X, Start, End), Spans)
            ),
            Lemmas),
    findall(Start-End-Value,
            ( member(Qualifier, Qualifiers),
              Qualifier =.. [value, X, Value|_],
              memberchk(at(X, Start, End), Spans)
            ),
            Values),
    plain_words(Text, Plain),
    noted(Plain, -1, Lemmas, Values, Noted),
    with_fractions(Noted, Words).

% The reader of values takes a plain "a quarter" for a period, and "a third" for a rank.
with_fractions([], []).
with_fractions([Word|Words0], [Marked|Words]) :-
    (   Word = w(Before, _, _, _),
        memberchk(Before, [in, for, within, after, per, every, than, about, over, nearly, almost]),
        Words0 = [Article|Later],
        Article = w(a, _, _, _)
    ->  Marked-Words = Word-[Article|Rest],
        with_fractions(Later, Rest)
    ;   Word = w(a, Start, End, Notes),
        \+ ( memberchk(value(Length, _, _), Notes), Length > 2 ),
        Words0 = [w(Form, From, To, _)|Later],
        memberchk(Form-Parts, [third-3, quarter-4, fifth-5, tenth-10]),
        \+ ( Later = [w(Next, _, _, Own)|_],
             ( memberchk(lemma(n, _), Own) ; memberchk(Next, [ago, later, earlier, before, after]) )
           )
    ->  Value = quantity(exactly(1 rdiv Parts), unit(number, 1)),
        Marked = w(a, Start, End, [value(2, Value, Start-To)|Notes]),
        with_fractions([w(Form, From, To, [])|Later], Words)
    ;   Marked = Word,
        with_fractions(Words0, Words)
    ).

noted([], _, _, _, []).
noted([w(Form, Start, End, Notes0)|Rest], Before, Lemmas, Values,
      [w(Form, Start, End, Notes)|Words]) :-
    ( memberchk(Start-End-Lemma, Lemmas) -> Notes1 = [Lemma|Notes0] ; Notes1 = Notes0 ),
    (   member(From-To-Value, Values),
        Before < From, From =< Start, Start < To
    ->  words_before(Rest, To, 1, Length),
        Notes = [value(Length, Value, From-To)|Notes1]
    ;   Notes = Notes1
    ),
    noted(Rest, Start, Lemmas, Values, Words).

words_before(Words, Limit, Count0, Count) :-
    (   Words = [w(_, Start, _, _)|Rest],
        Start < Limit
    ->  Count1 is Count0 + 1,
        words_before(Rest, Limit, Count1, Count)
    ;   Count = Count0
    ).

%!  plain_words(+Text, -Words:list) is det.

plain_words(Text, Words) :-
    atom_codes(Text, Codes),
    words(0, Words, Codes, []).

words(At, Words) -->
    (   eos
    ->  { Words = [] }
    ;   [Code],
        { Next is At + 1 },
        (   { code_type(Code, alnum) }
        ->  run(Code, Codes, Next, End),
            { atom_codes(Written, [Code|Codes]),
              downcase_atom(Written, Form),
              ( code_type(Code, upper) -> Notes = [capital] ; Notes = [] ),
              Words = [w(Form, At, End, Notes)|Later]
            },
            ending(Form, End, After, Later, Rest),
            words(After, Rest)
        ;   { is_layout(Code) }
        ->  words(Next, Words)
        ;   { ( Code == 0'& -> Form = and ; char_code(Form, Code) ),
              Words = [w(Form, At, Next, [])|Rest]
            },
            words(Next, Rest)
        )
    ).

run(Last, Codes, At, End) -->
    (   \+ denial,
        [Code],
        (   { code_type(Code, alnum) }
        ->  []
        ;   { memberchk(Code, `.,:`), code_type(Last, digit) },
            \+ \+ ( [Digit], { code_type(Digit, digit) } )
        )
    ->  { Codes = [Code|More], Next is At + 1 },
        run(Code, More, Next, End)
    ;   { Codes = [], End = At }
    ).

denial --> "n", apostrophe, "t", \+ alphanumeric.

ending(Form, At, After, Words, Rest) -->
    (   denial
    ->  { After is At + 3, Words = [w(not, At, After, [])|Rest] }
    ;   apostrophe, "s", \+ alphanumeric
    ->  { After is At + 2, Words = [w('\'s', At, After, [])|Rest] }
    ;   { sub_atom(Form, _, 1, 0, s) }, apostrophe, \+ \+ " "
    ->  { After is At + 1, Words = [w('\'s', At, After, [])|Rest] }
    ;   [Hyphen], { memberchk(Hyphen, `-‐‑`) }, \+ \+ alphanumeric
    ->  { After is At + 1, Words = Rest }
    ;   { After = At, Words = Rest }
    ).

apostrophe --> [Code], { memberchk(Code, `'’`) }.

alphanumeric --> [Code], { code_type(Code, alnum) }.

is_layout(Code) :-
    (   code_type(Code, space)
    ->  true
    ;   memberchk(Code, [0xA0, 0xFE0F|`_*"'‘’“”\``])
    ).

%!  spelling(+Text, -Spelling:atom) is det.
%
%   The same for "Wi-Fi" and "wifi", or "The A.B.C. Co." and "ABC Co".

spelling(Text, Spelling) :-
    plain_words(Text, Words),
    maplist(arg(1), Words, All),
    ( All = [the|Forms], Forms \== [] -> true ; Forms = All ),
    joined(Forms, Spelling).

%!  joined(+Forms:list(atom), -Spelling:atom) is det.
%
%   Two numbers stay apart, so that "1 2" is not "12".

joined([Form], Spelling) :-
    !,
    Spelling = Form.
joined(Forms, Spelling) :-
    pieces(Forms, false, Pieces),
    atomic_list_concat(Pieces, Spelling).

pieces([], _, []).
pieces([Form|Forms], AfterDigit, Pieces) :-
    (   memberchk(Form, ['.', ','])
    ->  pieces(Forms, AfterDigit, Pieces)
    ;   ( AfterDigit == true, has_digit(Form, 0, _) -> Pieces = [' ', Form|Rest]
        ; Pieces = [Form|Rest]
        ),
        ( has_digit(Form, _, 0) -> Ends = true ; Ends = false ),
        pieces(Forms, Ends, Rest)
    ).

has_digit(Form, Before, After) :-
    sub_atom(Form, Before, 1, After, Character),
    char_type(Character, digit).

%!  singular(+Form:atom, -Singular:atom) is det.
%
%   By the regular rules. Both sides of a match go through it, so it need not be a word.

singular(Form, Singular) :-
    (   memberchk(Form-Irregular, [people-person, children-child, men-man, women-woman,
                                   movies-movie, earnings-earnings, species-species,
                                   headquarters-headquarters])
    ->  Singular = Irregular
    ;   atom_concat(_, s, Form),
        atom_length(Form, Length),
        Length > 3,
        member(Ending-Replacement,
               [ss-ss, us-us, is-is, ies-y, sses-ss, xes-x, ches-ch, shes-sh, s-'']),
        atom_concat(Stem, Ending, Form)
    ->  atom_concat(Stem, Replacement, Singular)
    ;   Singular = Form
    ).

%!  word_base(+Word, -Base:atom) is multi.
%
%   Its singular, and then its lemma if that is another.

word_base(w(Form, _, _, Notes), Base) :-
    singular(Form, Singular),
    (   Base = Singular
    ;   memberchk(lemma(_, Lemma), Notes),
        Lemma \== Singular,
        Base = Lemma
    ).

%!  words_span(+Words:list, -Span:pair) is semidet.

words_span(Words, Start-End) :-
    Words = [w(_, Start, _, _)|_],
    last(Words, w(_, _, End, _)).
