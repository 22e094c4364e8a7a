:- module(semsim_names,
          [ names_differ/2,             % +Word, +FactWord
            in_one_name/2               % +Word, +Other
          ]).
:- use_module(library(lists), [append/3, last/2, member/2, same_length/2]).

/** <module> When one name stands for another

A name is kept whole: West Virginia is not Virginia. Only a person may lose a given name,
and a firm its legal form. Words are those of conditions.pl, and a name of several has the
trait whole_name(Start, Words).
*/

%!  names_differ(+Word, +FactWord) is semidet.
%
%   The words match, but one is only a part of a name that the other text does not have.

names_differ(word(_, Concept, Traits, _), word(_, GivenConcept, Given, _)) :-
    (   part_of_name(Traits, Words)
    ->  (   part_of_name(Given, Whole)
        ->  \+ shortens(Words, Whole, Given)
        ;   memberchk(indefinite(marked), Given)
        ->  true
        ;   arg(1, Concept, Word),
            \+ arg(1, GivenConcept, Word)
        )
    ;   part_of_name(Given, Whole),
        memberchk(name(_), Traits),
        arg(1, GivenConcept, Word),
        \+ ( member(Spelt, Whole), sub_atom(Spelt, 0, _, _, Word), shortens([Spelt], Whole, Given) )
    ).

% A term that an axiom or a glossary has joined is whole already.
part_of_name(Traits, Words) :-
    memberchk(whole_name(_, Words), Traits),
    \+ memberchk(derived(_, _), Traits),
    \+ ( memberchk(joined(Parts), Traits), same_length([_|Parts], Words) ).

shortens(Words, Whole, Traits) :-
    (   Words == Whole
    ->  true
    ;   append(Words, [Form], Whole)
    ->  legal_form(Form)
    ;   memberchk(personal, Traits),
        last(Words, Surname),
        last(Whole, Surname),
        is_subsequence(Words, Whole)
    ).

legal_form(Word) :-
    memberchk(Word, [ inc, incorporated, corp, corporation, co, ltd, limited, llc, llp, plc, gmbh,
                      ag, sa, nv, bv, pty
                    ]).

is_subsequence([], _).
is_subsequence([Word|Words], [First|Rest]) :-
    ( Word == First -> is_subsequence(Words, Rest) ; is_subsequence([Word|Words], Rest) ).

%!  in_one_name(+Word, +Other) is semidet.

in_one_name(word(Side-_, _, Traits, _), word(Side-_, _, Others, _)) :-
    memberchk(whole_name(Start, _), Traits),
    memberchk(whole_name(Start, _), Others).
