:- module(semsim_reading_figures,
          [ is_misread/5                % +Claim, +Keyed, +Run, +Value, +Field
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../../lexicon/measures', [key_class/2]).
:- use_module('../../lexicon/reckoning', [prose_word/2]).
:- use_module('../../records/selection', [spelling_in/3]).
:- use_module('../../records/store', [column/4, is_forecast/1]).
:- use_module(claim, [base/3, form/3, note/3]).

/** <module> A figure that a field has, but that the claim gives as something else

The model takes any figure that it finds in the fields for the one that the claim speaks of.
*/

%!  is_misread(+Claim, +Keyed:list, +Run:pair, +Value, +Field:pair) is semidet.
%
%   The words Run of the claim have the quantity Value, which Field, a Record-Column, agrees with.

% A maximum, a plan or a rate is given as the thing itself.
is_misread(Claim, _, _, quantity(exactly(_), _), Record-Column) :-
    column(Column, _, Needed, _),
    (   member(Word, Needed),
        key_class(qualifying, Word),
        ( Needed = [_, _|_] ; atom_concat(_, ed, Word) ),
        \+ memberchk(Word, [average, avg, mean])
    ;   is_forecast(Record)
    ),
    \+ ( base(Claim, _, Said), is_qualifier(Said) ),
    !.
% "$40 per seat".
is_misread(Claim, _, _-End, quantity(_, unit(money(_), _)), _-Column) :-
    Next is End + 1,
    form(Claim, Next, per),
    column(Column, _, Needed, Spare),
    \+ ( member(Word, [per, unit]), ( memberchk(Word, Needed) ; memberchk(Word, Spare) ) ),
    !.
% "97 contributors" for 97 forks, and "89 in history" for 89 in English.
is_misread(Claim, Keyed, _-End, quantity(exactly(_), unit(number, 1)), _-Column) :-
    \+ memberchk(key(_, Column), Keyed),
    column(Column, _, [_|_], _),
    Next is End + 1,
    ( form(Claim, Next, in) -> At is Next + 1 ; At = Next ),
    note(Claim, At, lemma(n, Noun)),
    \+ note(Claim, At, key(_, _, _)),
    \+ note(Claim, At, spelt(_, _)),
    \+ prose_word(light, Noun),
    !.
is_misread(_, _, _, quantity(_, unit(money(Currency), _)), Record-Column) :-
    column(Column, Set, _, _),
    column(Other, Set, Needed, _),
    memberchk(currency, Needed),
    spelling_in(Record, Other, Given),
    atom_length(Given, 3),
    Given \== Currency,
    !.

is_qualifier(Word) :-
    (   key_class(qualifying, Word)
    ;   prose_word(unreal, Word)
    ;   memberchk(Word, [can, up, will, should, capacity, most, least, top, each, every])
    ),
    !.
