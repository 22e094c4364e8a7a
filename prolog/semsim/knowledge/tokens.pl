:- module(semsim_tokens,
          [ text_tokens/3               % +File, +Text, -Tokens
          ]).
:- use_module(library(dcg/basics),
              [digit//1, digits//1, string//1, string_without//2, xinteger//1]).
:- use_module(library(lists), [append/3]).
:- use_module('../core/bad_input', [bad_input/3]).

/** <module> Split a user's forms and rules into Prolog's tokens

read_term/2 is not used on users' text. It recurses on the C stack, so deep
nesting would crash the process that embeds Prolog, and it runs the parsers
of quasi quotations.
*/

%!  text_tokens(+File, +Text, -Tokens:list(pair)) is det.
%
%   Each token is `Place-Token`, where Place is `File-Line` and Token is
%   `name(Atom)`, `variable(Name)`, `symbol(Atom)` or, last of all, `end`.
%   Numbers and strings are names.

text_tokens(File, Text, Tokens) :-
    string_codes(Text, Codes),
    phrase(tokens(File-1, File-1, Tokens), Codes).

% The end is placed at the last token, which is where something is missing.
tokens(Place, Last, Tokens) -->
    layout(Place, Next),
    !,
    tokens(Next, Last, Tokens).
tokens(Place, _, [Place-Token|Tokens]) -->
    token(Place, Token),
    !,
    tokens(Place, Place, Tokens).
tokens(_, Last, [Last-end]) -->
    [].

layout(File-Line, File-Next) -->
    ( "\r\n" | "\n" | "\r" ),
    { Next is Line + 1 }.
layout(Place, Place) -->
    [Code],
    { code_type(Code, space) ; memberchk(Code, [0xA0, 0xFEFF]) }.
layout(Place, Place) -->
    "%",
    string_without(`\r\n`, _).
layout(File-Line, File-Next) -->
    "/*",
    (   string(Codes), "*/"
    ->  { split_string(Codes, "\n", "", Lines),
          length(Lines, Count),
          Next is Line + Count - 1
        }
    ;   { bad_input(File-Line, "this comment has no closing */.", []) }
    ).

token(_, name(Number)) -->
    digit(First), digits(Whole), ".", digit(Tenth), digits(Fraction),
    { append([First|Whole], [0'., Tenth|Fraction], Codes),
      atom_codes(Number, Codes)
    }.
token(_, Token) -->
    word_code(First),
    word_codes(Rest),
    { atom_codes(Word, [First|Rest]),
      ( code_type(First, prolog_var_start) -> Token = variable(Word) ; Token = name(Word) )
    }.
token(Place, name(Name)) -->
    [Quote],
    { memberchk(Quote, `'"`) },
    quoted(Quote, Place, Codes),
    { atom_codes(Name, Codes) }.
token(_, symbol(:-)) -->
    ":-".
token(_, symbol(Symbol)) -->
    [Code],
    { char_code(Symbol, Code) }.

word_codes([Code|Codes]) -->
    word_code(Code),
    !,
    word_codes(Codes).
word_codes([]) -->
    [].

word_code(Code) -->
    [Code],
    { code_type(Code, prolog_identifier_continue) }.

quoted(Quote, Place, Codes) -->
    (   quoted_code(Quote, Code)
    ->  { Codes = [Code|Rest] },
        quoted(Quote, Place, Rest)
    ;   [Quote]
    ->  { Codes = [] }
    ;   "\\"
    ->  { bad_input(Place, "unknown escape in a quoted word. Write a backslash twice.", []) }
    ;   { bad_input(Place, "a quoted word has no closing ~c.", [Quote]) }
    ).

quoted_code(Quote, Quote) -->
    [Quote, Quote].
quoted_code(_, Code) -->
    "\\",
    escape(Code).
quoted_code(Quote, Code) -->
    [Code],
    { \+ memberchk(Code, [Quote, 0'\\, 0'\n, 0'\r]) }.

escape(0'\n) --> "n".
escape(0'\r) --> "r".
escape(0'\t) --> "t".
escape(Code) --> [Code], { memberchk(Code, `\\'"`) }.
escape(Code) -->
    "x", xinteger(Code), "\\",
    { Code =< 0x10FFFF, \+ between(0xD800, 0xDFFF, Code) }.
