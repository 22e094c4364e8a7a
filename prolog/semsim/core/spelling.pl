:- module(semsim_spelling,
          [ pieces/2,                   % +Text, -Pieces
            text_words/2,               % +Text, -Words
            in_capitals/1,              % +Text
            capitals/2                  % +Term, -Text
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(dcg/basics), [digit//1, digits//1]).
:- use_module(library(lists), [member/2]).

/** <module> Reduce a term's spelling to what matters for matching it
*/

%!  pieces(+Text, -Pieces:list(atom)) is det.
%
%   Pieces are the runs of letters, the runs of digits and the symbols of Text,
%   in lower case. They are the same however a tokeniser has cut Text up, and
%   for "P.S.U." and "psu", or "power-supply" and "power supply".

pieces(Text, Pieces) :-
    downcase_atom(Text, Lower),
    (   Lower \== '',
        split_string(Lower, "", "abcdefghijklmnopqrstuvwxyz", [""])
    ->  Pieces = [Lower]
    ;   atom_codes(Lower, Codes),
        phrase(pieces(Pieces), Codes)
    ).

pieces(Pieces) -->
    [Code],
    { separator(Code) },
    !,
    pieces(Pieces).
pieces([Piece|Pieces]) -->
    piece(Codes),
    !,
    { atom_codes(Piece, Codes) },
    pieces(Pieces).
pieces([]) -->
    [].

piece([Digit|Digits]) --> digit(Digit), digits(Digits).
piece([Letter|Letters]) --> letter(Letter), letters(Letters).
piece([Symbol]) --> [Symbol].

letters([Letter|Letters]) --> letter(Letter), !, letters(Letters).
letters(Letters) --> ".", !, letters(Letters).
letters([]) --> [].

letter(Code) -->
    [Code],
    { code_type(Code, alpha), Code \== 0'_, \+ code_type(Code, digit) }.

% Beyond ASCII, these are no-break spaces, dashes, curly apostrophes and invisible marks.
separator(Code) :- code_type(Code, space).
separator(Code) :- memberchk(Code, `-_'`).
separator(Code) :- memberchk(Code, [0xA0, 0x202F, 0x2018, 0x2019, 0x200B, 0xFEFF]).
separator(Code) :- between(0x2010, 0x2015, Code).

%!  text_words(+Text, -Words:list(atom)) is det.
%
%   The runs of letters and digits of Text, in lower case.

text_words(Text, Words) :-
    string_lower(Text, Lower),
    string_chars(Lower, Chars),
    maplist(word_char, Chars, Spaced),
    atom_chars(Plain, Spaced),
    atomic_list_concat(Runs, ' ', Plain),
    exclude(==(''), Runs, Words).

word_char(Char, Kept) :-
    ( char_type(Char, alnum) -> Kept = Char ; Kept = ' ' ).

%!  in_capitals(+Text) is semidet.
%
%   Text has letters, and none is in lower case.

in_capitals(Text) :-
    atom_codes(Text, Codes),
    \+ ( member(Code, Codes), code_type(Code, lower) ),
    once(( member(Capital, Codes), code_type(Capital, upper) )).

%!  capitals(+Term, -Text:string) is det.
%
%   Term as text, with a to z in upper case. In SWI-Prolog 9.0, upcase_atom/2
%   and string_upper/2 abort the process on a micro sign.

capitals(Term, Text) :-
    format(codes(Codes), "~w", [Term]),
    maplist(capital, Codes, Capitals),
    string_codes(Text, Capitals).

capital(Code, Capital) :-
    ( between(0'a, 0'z, Code) -> Capital is Code - 0'a + 0'A ; Capital = Code ).
