:- module(semsim_profile,
          [ word_profile/3              % +Table, +Concept, -Profile
          ]).
:- use_module(library(lists), [append/3, member/2, subtract/3]).
:- use_module('../lexicon/opposites', [affix_opposite/3, listed_opposite/2]).
:- use_module('../lexicon/series', [directive/2, other_period/2]).
:- use_module(word_table, [table_facts/4]).
:- autoload(library(unicode), [unicode_map/3]).
:- set_prolog_flag(optimise, true).

/** <module> A word's facts, gathered once and cached, so that linking two words is cheap
*/

:- dynamic remembered/3.

most_remembered(16_384).

%!  word_profile(+Table:atom, +Concept, -Profile) is det.
%
%   Profile is profile(Concept, Seeks, Offers, Word). Word is a dict of the
%   table's facts and of the word's spelling.
%
%   Seeks and Offers are a quick filter: a rule of links.pl can hold only if one word's Seeks shares
%   a key with the other's Offers. The two dicts have different values, so >:</2 fails exactly when
%   they share a key.

word_profile(Table, Concept, Profile) :-
    arg(1, Concept, Lemma),
    (   remembered(Lemma, Concept, Known)
    ->  Profile = Known
    ;   new_profile(Table, Concept, Profile),
        most_remembered(Most),
        flag(semsim_profiles, Count, (Count + 1) mod Most),
        ( Count =:= 0 -> retractall(remembered(_, _, _)) ; true ),
        assertz(remembered(Lemma, Concept, Profile))
    ).

new_profile(Table, Concept, profile(Concept, Seeks, Offers, Word)) :-
    Concept =.. [Kind, Lemma],
    table_facts(Table, Concept, Common, Facts),
    Facts = facts(Usual, Senses, Above, Heights, Parents, Entailed, Shades, Near,
                  Opposed, Derived, Antonyms),
    letters(Lemma, Letters),
    initials(Lemma, Initials),
    Word = word{ kind:Kind, lemma:Lemma, common:Common, letters:Letters, initials:Initials,
                 usual:Usual, senses:Senses, above:Above, heights:Heights, parents:Parents,
                 entailed:Entailed, shades:Shades, near:Near, opposed:Opposed,
                 derived:Derived, antonyms:Antonyms
               },
    findall(Key, sought(Lemma, Common, Key), Sought),
    shape(Lemma, 0, Shape),
    key_set([[Letters|Initials], Sought, Senses, Parents, Entailed, Near, Derived, Antonyms,
             Opposed, Above], sought, Seeks),
    key_set([[Lemma, Letters, Shape], Senses, Derived], offered, Offers).

sought(Lemma, _, Other) :-
    (   listed_opposite(Lemma, Other)
    ;   affix_opposite(Lemma, Other, _)
    ;   other_period(Lemma, Other)
    ;   directive(Lemma, _),
        directive(Other, _)
    ).
sought(Lemma, false, Shape) :-
    between(-1, 1, Slip),
    shape(Lemma, Slip, Shape).

% A key for finding misspellings: first letter and length. It is negative, unlike any synset.
shape(Lemma, Slip, Shape) :-
    ( string_code(1, Lemma, First) -> true ; First = 0 ),
    atom_length(Lemma, Length),
    Shape is -2 - First*1000 - Length - Slip.

key_set(Lists, Value, Set) :-
    valued([], Lists, Value, Pairs),
    sort(1, @<, Pairs, Distinct),
    dict_pairs(Set, keys, Distinct).

valued([], Lists, Value, Pairs) :-
    ( Lists = [Keys|Rest] -> valued(Keys, Rest, Value, Pairs) ; Pairs = [] ).
valued([Key|Keys], Lists, Value, [Key-Value|Pairs]) :-
    valued(Keys, Lists, Value, Pairs).

% Hyphens, stops and spaces are a matter of style in "e-mail" and "U.K.", but not in codes
% and addresses.
letters(Lemma, Letters) :-
    (   split_string(Lemma, "", "abcdefghijklmnopqrstuvwxyz", [""])
    ->  Letters = Lemma
    ;   is_address(Lemma)
    ->  Letters = Lemma
    ;   atom_codes(Lemma, Codes),
        (   member(Code, Codes), code_type(Code, digit)
        ->  without("-", Lemma, Letters)
        ;   member(Code, Codes), Code > 127
        ->  unicode_map(Lemma, Plain, [decompose, stripmark]),
            without("-._", Plain, Letters)
        ;   without("-._", Lemma, Letters)
        )
    ).

is_address(Lemma) :-
    (   split_string(Lemma, "@/", "", [_, _|_])
    ;   split_string(Lemma, ".", "", Parts),
        append(_, [Name, Ending], Parts),
        forall(member(Part, [Name, Ending]), ( string_length(Part, Length), Length > 1 ))
    ),
    !.

without(Marks, Text, Rest) :-
    split_string(Text, Marks, "", Parts),
    atomic_list_concat(Parts, Rest).

% [Acronym] for a multiword term, and otherwise [].
initials(Lemma, Initials) :-
    (   atomic_list_concat([First, Second|Rest], '_', Lemma)
    ->  subtract([First, Second|Rest], [of, and, the, for], Main),
        findall(Initial, ( member(Word, Main), sub_atom(Word, 0, 1, _, Initial) ), Letters),
        atomic_list_concat(Letters, Acronym),
        Initials = [Acronym]
    ;   Initials = []
    ).
