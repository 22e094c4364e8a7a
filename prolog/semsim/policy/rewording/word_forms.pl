:- module(semsim_word_forms,
          [ same_but_for_case/2,        % +A, +B
            spelling_variants/2,        % +Key, +Other
            one_slip_apart/2,           % +Key, +Other
            inflection/3,               % +Key, -Stem, -Ending
            is_in_capitals/1,           % +Word
            ending/2                    % +Word, -Ending
          ]).
:- use_module(library(apply), [foldl/4, include/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(cursor,
              [ ahead/2, behind/2, is_mark/1, is_number/1, key/2, word_concept/2,
                word_data/3
              ]).

/** <module> The forms of one word: its case, its spellings and its endings
*/

%!  same_but_for_case(+A, +B) is semidet.
%
%   The next words have one key, and their capitals say nothing. Those of "MB" and "MUST" do.

same_but_for_case(A, B) :-
    (   ( amid_capitals(A) ; amid_capitals(B) )
    ->  true
    ;   has_plain_tail(A),
        has_plain_tail(B),
        \+ ( behind(A, [Number|_]), is_number(Number), ahead(A, [Unit|_]), is_short(Unit) )
    ).

has_plain_tail(Cursor) :-
    ahead(Cursor, [Word|_]),
    word_data(text, Word, Text),
    sub_atom(Text, 1, _, 0, Tail),
    downcase_atom(Tail, Tail).

is_short(Word) :-
    key(Word, Key),
    atom_length(Key, Length),
    Length =< 3.

amid_capitals(Cursor) :-
    ahead(Cursor, Ahead),
    behind(Cursor, Behind),
    Ahead = [Word|_],
    is_in_capitals(Word),
    first_words(4, Ahead, Later),
    first_words(3, Behind, Earlier),
    append(Later, Earlier, Around),
    include(is_in_capitals, Around, Capitals),
    ( Capitals = [_, _, _|_] -> true ; Capitals == Around ).

%!  is_in_capitals(+Word) is semidet.

is_in_capitals(Word) :-
    word_data(text, Word, Text),
    upcase_atom(Text, Text).

first_words(Count, Words, First) :-
    (   Count > 0,
        Words = [Word|Rest]
    ->  (   ( is_mark(Word) ; is_number(Word) )
        ->  first_words(Count, Rest, First)
        ;   Left is Count - 1,
            First = [Word|Later],
            first_words(Left, Rest, Later)
        )
    ;   First = []
    ).

%!  spelling_variants(+Key:atom, +Other:atom) is semidet.
%
%   The two differ as British and American spellings do. So do "filled" and "filed", so the
%   caller must also know that they share a sense.

spelling_variants(Key, Other) :-
    Pairs = [ is-iz, ys-yz, our-or, ence-ense, ogue-og, ll-l, tre-ter, bre-ber, mme-m, ae-e, oe-e,
              gement-gment, que-ck, ey-ay, inium-inum
            ],
    foldl(respell, Pairs, Key, Plain),
    foldl(respell, Pairs, Other, Plain).

respell(British-American, Word, Respelt) :-
    atomic_list_concat(Parts, British, Word),
    atomic_list_concat(Parts, American, Respelt).

%!  one_slip_apart(+Key:atom, +Other:atom) is semidet.
%
%   One letter was added, dropped, changed or exchanged with the next. Inside a long word, two
%   may be. The first letter is never a slip, since it may be a prefix: "atypical".

one_slip_apart(Key, Other) :-
    atom_codes(Key, [First|One]),
    atom_codes(Other, [First|Two]),
    length(Two, Length),
    Length >= 3,
    ( Length >= 7, last(One, Last), last(Two, Last) -> Slips = 2 ; Slips = 1 ),
    once(slips(One, Two, Slips)).

slips([], [], _).
slips([Code|One], [Code|Two], Slips) :-
    slips(One, Two, Slips).
slips(One0, Two0, Slips) :-
    Slips > 0,
    Left is Slips - 1,
    member(One0-Two0,
           [[_|One]-Two, One-[_|Two], [_|One]-[_|Two], [X, Y|One]-[Y, X|Two]]),
    slips(One, Two, Left).

%!  inflection(+Key:atom, -Stem:atom, -Ending:atom) is multi.
%
%   Key could be the verb Stem with Ending, which is `base`, `s`, `ing` or `ed`.

inflection(Key, Key, base).
inflection(Key, Stem, Ending) :-
    irregular(Key, Stem, Ending).
inflection(Key, Stem, Ending) :-
    member(Suffix-Restored-Ending,
           [s-''-s, es-''-s, ies-y-s, ing-''-ing, ing-e-ing, ed-''-ed, ed-e-ed, ied-y-ed]),
    atom_concat(Start, Suffix, Key),
    (   atom_concat(Start, Restored, Stem)
    ;   Restored == '',
        sub_atom(Start, _, 1, 0, Doubled),
        atom_concat(Stem, Doubled, Start),
        sub_atom(Stem, _, 1, 0, Doubled)
    ).

irregular(is, be, s).
irregular(are, be, base).
irregular(am, be, base).
irregular(has, have, s).
irregular(Key, Stem, ed) :-
    memberchk(Key-Stem,
              [ was-be, were-be, had-have, made-make, gave-give, given-give, took-take, taken-take,
                paid-pay, repaid-repay, set-set, led-lead, went-go
              ]).

%!  ending(+Word, -Ending:atom) is semidet.
%
%   That of a word with a concept. An irregular form has the ending `ed`.

ending(Word, Ending) :-
    key(Word, Key),
    word_concept(Word, Concept),
    arg(1, Concept, Name),
    atomic_list_concat([Lemma|_], '_', Name),
    (   inflection(Key, Lemma, Found)
    ->  Ending = Found
    ;   Concept = v(_)
    ->  Ending = ed
    ;   Ending = Key
    ).
